"""Training from start to finish."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

import numpy as np

import pyslu
from pyslu import _core
from pyslu.data import Dataset, Example
from pyslu.engine import Engine
from pyslu.tensors import Tensors, to_raw
from pyslu.training.augment import Augmenter
from pyslu.training.calibration import Calibration, calibrate, prior_mix
from pyslu.training.corpus import Corpus
from pyslu.training.decisions import train_decisions
from pyslu.training.observer import Observer
from pyslu.training.pretrained import Pretrained, load_pretrained
from pyslu.training.recipe import Recipe
from pyslu.training.samples import Sample
from pyslu.training.topic import train_topic

if TYPE_CHECKING:
    from pyslu.training.neural import NeuralTrainer

_HELD_OUT_SHARE, _MOST_HELD_OUT, _LEAST_TO_SPLIT = 0.12, 1500, 200
_HELD_OUT_UNTIL = 0.75  # of the epochs
_MOST_THREADS = 4  # more only slow these small products down


class Trainer:
    def __init__(
        self,
        dataset: Dataset,
        recipe: Recipe,
        language: str | None = None,
        observer: Observer | None = None,
    ) -> None:
        self.recipe, self._observer = recipe, observer or Observer()
        self.corpus = corpus = Corpus(dataset, recipe, language)
        self.neural: NeuralTrainer | None = None
        for note in (
            *dataset.notes,
            *corpus.notes,
            *_contradictions(corpus),
            *_lookalikes(corpus),
            self._summary(),
        ):
            self._observer.note(note)

        self.pretrained = Pretrained()
        if recipe.model != "successive":
            known = {word for sample in corpus.samples for word in corpus.words(sample.text)}
            self.recipe = recipe = replace(
                recipe, pretrained=recipe.pretrained or corpus.language.pretrained
            )
            self.pretrained = load_pretrained(
                str(recipe.pretrained), recipe.pretrained_width, known, corpus.tokenizer
            )
        self.augmenter = Augmenter(corpus, recipe, self.pretrained)
        self._learned: Tensors = {}
        has_null, has_negated_null = (
            any(sample.label == corpus.null for sample in samples)
            for samples in (corpus.samples, self.augmenter.outsiders(1000))
        )
        self.calibration = Calibration(prior_mix(recipe), has_null, has_negated_null)

    def run(
        self, dev: Dataset | None = None, after_epoch: Callable[[int], None] | None = None
    ) -> Engine:
        """Without `dev`, some examples are held out for calibration and are learned afterwards."""
        corpus, recipe = self.corpus, self.recipe
        samples, held_out = (
            (corpus.samples, corpus.align(dev.examples)) if dev is not None else self._hold_out()
        )
        rejoin = held_out if dev is None else []
        self._learned |= train_topic(corpus, samples, self.augmenter, recipe)
        if recipe.model == "successive":
            self._learned |= train_decisions(corpus, corpus.samples, self.augmenter, recipe)
            self._calibrate(held_out)
        else:
            with _torch_settings():
                self._run_network(samples, held_out, rejoin, after_epoch)
        if rejoin:
            self._learned |= train_topic(corpus, corpus.samples, self.augmenter, recipe)
        return self.engine()

    def _run_network(
        self,
        samples: list[Sample],
        held_out: list[Sample],
        rejoin: list[Sample],
        after_epoch: Callable[[int], None] | None,
    ) -> None:
        from pyslu.training.neural import NeuralTrainer

        self.neural = neural = NeuralTrainer(
            self.corpus, self.recipe, self.pretrained, self.augmenter
        )
        if self.recipe.teacher:
            from pyslu.training.teacher import Teacher

            neural.teacher = Teacher(
                self.corpus, self.recipe, self.augmenter, self.pretrained, neural.device
            )
            neural.teacher.fine_tune(samples, self._observer.progress)
        calibrate_at = int(neural.epochs * _HELD_OUT_UNTIL) if rejoin else -1
        for epoch in range(neural.epochs):
            if epoch == calibrate_at:
                self._calibrate(held_out)
                samples = [*samples, *rejoin, *rejoin]  # twice, to catch up
            loss = neural.run_epoch(epoch, samples)
            self._observer.progress("training", epoch + 1, neural.epochs, loss)
            if after_epoch:
                after_epoch(epoch + 1)
        if not rejoin:
            self._calibrate(held_out)

    def _hold_out(self) -> tuple[list[Sample], list[Sample]]:
        samples = self.corpus.samples
        # Sentences drawn from one template are too alike to tell how new ones will fare.
        written = min(len(samples), len(self.corpus.dataset))
        if written < _LEAST_TO_SPLIT or not self.corpus.intents:
            return samples, []
        by_class = defaultdict(list)
        for index in Random(self.recipe.seed).sample(range(written), written):
            by_class[samples[index].label].append(index)
        share = min(_HELD_OUT_SHARE, _MOST_HELD_OUT / written)
        chosen = {
            index
            for indexes in by_class.values()
            for index in indexes[: round(share * len(indexes))]
        }
        return [s for i, s in enumerate(samples) if i not in chosen], [
            samples[i] for i in sorted(chosen)
        ]

    def _calibrate(self, held_out: list[Sample]) -> None:
        self.calibration = calibrate(self.calibration, self.engine, held_out, self.corpus.null)

    def engine(self, calibration: Calibration | None = None) -> Engine:
        """The model as it stands."""
        tensors = self.corpus.tensors | self._learned | (calibration or self.calibration).tensors()
        tensors |= self.neural.tensors() if self.neural else {}
        tensors["info"] = np.frombuffer(
            json.dumps(self._info(), ensure_ascii=False).encode(), np.uint8
        )
        return Engine.from_bytes(_core.write_model(to_raw(tensors)))

    def _info(self) -> dict[str, object]:
        corpus, recipe = self.corpus, self.recipe
        return {
            "model": recipe.model,
            "pyslu": pyslu.__version__,
            "language": corpus.language.code,
            "examples": len(corpus.dataset),
            "seed": recipe.seed,
            "pretrained": recipe.pretrained if self.pretrained.width else None,
            "teacher": recipe.teacher,
            "concepts": list(corpus.grammar.visible),
            "builtins": [
                name
                for name, symbol in corpus.grammar.visible.items()
                if corpus.grammar.is_builtin(symbol)
            ],
            "user_info": {key: spec.kind for key, spec in corpus.dataset.user_info.items()},
            "roles": corpus.dataset.roles,
            "credits": "Places: GeoNames, CC BY 4.0" if "places.rows" in corpus.tensors else None,
        }

    def _summary(self) -> str:
        corpus = self.corpus
        return (
            f"training {self.recipe.model} on {corpus.dataset.summary()}: "
            f"{len(corpus.intents)} intents, "
            f"{len(corpus.slots)} slots, language {corpus.language.code}"
        )


def _contradictions(corpus: Corpus) -> Iterator[str]:
    first: dict[int, Example] = {}
    found = 0
    for example in corpus.dataset:
        key = corpus.tokenizer.phrase_key(example.text)
        other = first.setdefault(key, example) if example.has_intent and key else example
        if other.intent != example.intent and (found := found + 1) <= 10:
            yield (
                f'warning: {example.where}: "{example.text}" is {example.intent} here, '
                f"but {other.intent} at {other.where}"
            )
    if found > 10:
        yield f"warning: {found - 10} more sentences stand under two intents"


def _lookalikes(corpus: Corpus) -> Iterator[str]:
    for noun, names in (("intents", corpus.intents), ("slots", [name for name, _ in corpus.slots])):
        first: dict[int, str] = {}
        for name in names:
            key = corpus.tokenizer.phrase_key(name[: _core.MAX_CHARACTERS])
            if (other := first.setdefault(key, name)) != name:
                yield f'warning: "{other}" and "{name}" look alike, but are two {noun}'


@contextmanager
def _torch_settings() -> Iterator[None]:
    """Leaves the caller's settings and random state as they were."""
    import torch

    threads = torch.get_num_threads()
    torch.set_num_threads(min(threads, _MOST_THREADS))
    torch.set_flush_denormal(True)
    if on_gpu := torch.cuda.is_available() and not torch.are_deterministic_algorithms_enabled():
        torch.use_deterministic_algorithms(True, warn_only=True)
    try:
        with torch.random.fork_rng():
            yield
    finally:
        if on_gpu:
            torch.use_deterministic_algorithms(False)
        torch.set_flush_denormal(False)
        torch.set_num_threads(threads)
