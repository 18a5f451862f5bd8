"""Trains the last stage of a cascade, once its first learner is finished."""

import math
from dataclasses import dataclass, replace
from functools import partial

import torch
from torch import Tensor

from pyslu.grammar.language import load_bank
from pyslu.tensors import Array, Tensors
from pyslu.training.augment.augmenter import Augmenter
from pyslu.training.cascade.background import bank_weight, choose_background
from pyslu.training.cascade.calibration import Trial, calibrate_cascade
from pyslu.training.cascade.examples import example_tensors, find_suspects
from pyslu.training.cascade.opposites import leaning_tensors, special_verb_tensors
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.held_out import folds
from pyslu.training.corpus.samples import NO_CLASS, Sample
from pyslu.training.encoder.checkpoint import load_checkpoint
from pyslu.training.encoder.export import encoder_tensors, head_tensors
from pyslu.training.encoder.fine_tuning import fine_tune, name_samples
from pyslu.training.encoder.heads import Reader, likeness
from pyslu.training.encoder.preparation import prepare_encoder
from pyslu.training.neural.loop import torch_settings
from pyslu.training.observer import Observer
from pyslu.training.recipe import EncoderRecipe, Recipe

_FOLD_EFFORT = 0.7  # a fold only has to show how sure the encoder is of new sentences


@dataclass(frozen=True)
class Tuned:
    """A fine-tuned encoder in floats."""

    reader: Reader
    background: Tensor
    bank_weight: float

    @torch.no_grad()
    def cosines(self, texts: list[str]) -> Array:
        """[text, class], as the core computes them."""
        vectors = self.reader.vectors(texts)
        outside = self.bank_weight * likeness(vectors, self.background)
        return torch.cat([self.reader.cosines(vectors), outside[:, None]], 1).cpu().numpy()

    def trials(self, samples: list[Sample]) -> list[Trial]:
        """What it makes of examples that it has not seen."""
        return list(
            map(Trial, samples, self.cosines([sample.text for sample in samples]), strict=True)
        )


class CascadeTrainer:
    """Holds a published encoder until the first learner is finished, and then fine-tunes it."""

    def __init__(self, corpus: Corpus, recipe: Recipe, observer: Observer) -> None:
        self._corpus, self._recipe, self._observer = corpus, recipe.encoder, observer
        self._seed = recipe.seed
        self._augmenter = Augmenter(corpus, recipe.augment, recipe.seed, ())
        self.name = recipe.encoder.name or corpus.language.encoder
        self._checkpoint = load_checkpoint(self.name)
        self.tuned: Tuned | None = None

    def run(self, first: Tensors, dev: list[Sample]) -> Tensors:
        """`first` is the model without this stage. With no `dev`, it is cross-validated."""
        with torch_settings():
            torch.manual_seed(self._seed)
            return self._train(first, dev)

    def _train(self, first: Tensors, dev: list[Sample]) -> Tensors:
        corpus, random = self._corpus, self._augmenter.random
        self._observer.progress("preparing the encoder", 0, 1, math.nan)
        prepared = prepare_encoder(
            self._checkpoint, corpus, self._recipe, self._room(first), random
        )
        reader = prepared.reader
        for note in find_suspects(corpus, reader):
            self._observer.note(note)
        self._observer.progress("preparing the encoder", 1, 1, math.nan)

        dev = [sample for sample in dev if sample.label != NO_CLASS]
        trials = [] if dev else self._cross_validate(reader)
        self.tuned = self._tune(reader, corpus.samples, self._recipe, "fine-tuning the encoder")
        trials += self.tuned.trials(dev)

        self._observer.progress("compressing the encoder", 0, 1, math.nan)
        typical = reader.batches(prepared.typical_texts)
        tensors = (
            prepared.vocabulary.tensors
            | encoder_tensors(reader.transformer, prepared.table, typical)
            | head_tensors(reader, self.tuned.background, bool(corpus.labels.slots))
            | leaning_tensors(corpus)
            | special_verb_tensors(corpus)
            | example_tensors(corpus, random)
        )
        self._observer.progress("compressing the encoder", 1, 1, math.nan)
        return tensors | calibrate_cascade(corpus, first | tensors, trials, is_dev=bool(dev))

    def _room(self, first: Tensors) -> float:
        """Only the language's own encoder is known to fit its size."""
        language = self._corpus.language
        if self.name != language.encoder:
            return math.inf
        return 1e6 * language.megabytes - sum(tensor.nbytes for tensor in first.values())

    def _cross_validate(self, reader: Reader) -> list[Trial]:
        splits = folds(self._corpus, self._augmenter.random)
        recipe = replace(self._recipe, effort=_FOLD_EFFORT * self._recipe.effort)
        trials = []
        for number, (kept, held_out) in enumerate(splits, 1):
            stage = f"cross-validating the encoder, fold {number} of {len(splits)}"
            trials += self._tune(reader.copy(), kept, recipe, stage).trials(held_out)
        return trials

    def _tune(
        self, reader: Reader, samples: list[Sample], recipe: EncoderRecipe, stage: str
    ) -> Tuned:
        labels = self._corpus.labels
        progress = partial(self._observer.progress, stage)
        fine_tune(reader, samples + name_samples(labels), recipe, self._augmenter, progress)
        nulls = [sample.text for sample in samples if sample.label == labels.null]
        bank = load_bank(self._corpus.language)
        background = choose_background(reader, bank, nulls, self._augmenter.random)
        return Tuned(reader, background, bank_weight(self._corpus))
