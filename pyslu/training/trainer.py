"""Training from start to finish."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pyslu import _core
from pyslu.domain.dataset import Dataset
from pyslu.engine import Engine
from pyslu.grammar.tokens import words_of
from pyslu.model_format import LearnerKind
from pyslu.notes import Note
from pyslu.tensors import Tensors, pack, to_raw
from pyslu.training.augment.augmenter import Augmenter
from pyslu.training.corpus.corpus import build_corpus
from pyslu.training.corpus.held_out import hold_out
from pyslu.training.corpus.samples import Sample
from pyslu.training.hub import credit, public_name
from pyslu.training.info import info_tensors, summary
from pyslu.training.intent.calibration import Calibration, calibrate, prior_mix
from pyslu.training.intent.topic import train_topic
from pyslu.training.neural.pretrained import Pretrained, load_pretrained
from pyslu.training.observer import Observer
from pyslu.training.recipe import Recipe
from pyslu.training.successive.learner import train_successive

if TYPE_CHECKING:
    from pyslu.training.cascade.stage import CascadeTrainer
    from pyslu.training.neural.loop import NeuralTrainer

_HELD_OUT_UNTIL = 0.75  # of the epochs


class Trainer:
    """Holds the parts of a model while they are learned."""

    def __init__(
        self,
        dataset: Dataset,
        recipe: Recipe,
        language: str | None = None,
        observer: Observer | None = None,
    ) -> None:
        self.recipe, self._observer = recipe, observer or Observer()
        self.corpus = corpus = build_corpus(dataset, language, recipe.skipping, recipe.seed)
        for note in (*dataset.notes, *corpus.notes, summary(corpus, recipe)):
            self._observer.note(note)
        self._pretrained_name = self._choose_pretrained()
        self.pretrained = self._load_pretrained()
        self.augmenter = Augmenter(corpus, recipe.augment, recipe.seed, self.pretrained.words)
        self.neural: NeuralTrainer | None = None
        self.cascade = self._start_cascade()
        self._learned: Tensors = {}
        self._calibration = self._prior_calibration()

    def run(
        self, dev: Dataset | None = None, after_epoch: Callable[[int], None] | None = None
    ) -> Engine:
        """Without `dev`, some examples are held out for calibration and are learned afterwards."""
        corpus = self.corpus
        if dev is None:
            samples, held_out = hold_out(corpus, self.recipe.seed)
        else:
            samples, held_out = corpus.samples, corpus.align(dev.examples)
        rejoins = dev is None and bool(held_out)

        self._train_topic(samples)
        if self.recipe.is_neural:
            self._train_network(samples, held_out, rejoins, after_epoch)
        else:
            self._learned |= train_successive(corpus, self.augmenter, self.recipe)
            self._calibrate(held_out)
        if rejoins:
            self._train_topic(corpus.samples)
        if self.cascade:
            self._learned |= self.cascade.run(
                self._tensors(self._calibration), [] if dev is None else held_out
            )
        return self.engine()

    def engine(self) -> Engine:
        """The model as it stands."""
        return Engine.from_bytes(self.corpus.model_file(self._tensors(self._calibration)))

    def _choose_pretrained(self) -> str:
        """An encoder in a folder lends its word pieces, so that nothing has to be downloaded."""
        if self.recipe.network.pretrained:
            return self.recipe.network.pretrained
        encoder = self.recipe.encoder.name
        if encoder and Path(encoder, "vocab.txt").is_file():
            return encoder
        return self.corpus.language.pretrained

    def _load_pretrained(self) -> Pretrained:
        if not self.recipe.is_neural:
            return Pretrained()
        known = {word for sample in self.corpus.samples for word in words_of(sample.text)}
        return load_pretrained(self._pretrained_name, self.recipe.network.pretrained_width, known)

    def _start_cascade(self) -> CascadeTrainer | None:
        """Before any training, so that an encoder that cannot be had costs no time."""
        if self.recipe.model != "cascade":
            return None
        if not self.corpus.labels.intents:
            self._observer.note(Note("there are no intents, so the model gets no encoder"))
            return None
        from pyslu.training.cascade.stage import CascadeTrainer  # imports torch

        return CascadeTrainer(self.corpus, self.recipe, self._observer)

    def _prior_calibration(self) -> Calibration:
        has_null = any(sample.label == self.corpus.labels.null for sample in self.corpus.samples)
        return Calibration(prior_mix(self.recipe), has_null)

    def _train_topic(self, samples: list[Sample]) -> None:
        self._learned |= train_topic(
            self.corpus, samples, self.augmenter, self.recipe.topic, self.recipe.seed
        )

    def _train_network(
        self,
        samples: list[Sample],
        held_out: list[Sample],
        rejoins: bool,
        after_epoch: Callable[[int], None] | None,
    ) -> None:
        from pyslu.training.neural.loop import NeuralTrainer, torch_settings  # imports torch

        with torch_settings():
            self.neural = neural = NeuralTrainer(
                self.corpus, self.recipe, self.pretrained, self.augmenter
            )
            for epoch in range(neural.epochs):
                if rejoins and epoch == int(neural.epochs * _HELD_OUT_UNTIL):
                    self._calibrate(held_out)
                    samples = [*samples, *held_out, *held_out]  # twice, to catch up
                loss = neural.run_epoch(epoch, samples)
                self._observer.progress("training", epoch + 1, neural.epochs, loss)
                if after_epoch:
                    after_epoch(epoch + 1)
            if not rejoins:
                self._calibrate(held_out)

    def _calibrate(self, held_out: list[Sample]) -> None:
        self._calibration = calibrate(
            self._calibration, self._model_file, held_out, self.corpus.labels.null
        )

    def _model_file(self, calibration: Calibration) -> bytes:
        return _core.write_model(to_raw(self._tensors(calibration)))

    def _tensors(self, calibration: Calibration) -> Tensors:
        tensors = self.corpus.tensors | self._learned | calibration.tensors()
        if self.neural:
            tensors |= self.neural.tensors()
        kind = LearnerKind.NEURAL if self.recipe.is_neural else LearnerKind.SUCCESSIVE
        pretrained = public_name(self._pretrained_name) if self.pretrained.width else None
        encoder = public_name(self.cascade.name) if self.cascade else None
        credits = [credit(name) for name in dict.fromkeys((encoder, pretrained)) if name]
        info = info_tensors(self.corpus, self.recipe, pretrained, encoder, credits)
        return tensors | pack("model", learner=kind) | info
