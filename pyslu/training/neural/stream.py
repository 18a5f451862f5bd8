"""The batches of an epoch, varied afresh each time."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from pyslu import _core
from pyslu.grammar.tokens import split
from pyslu.training.augment.augmenter import Augmenter
from pyslu.training.augment.synthesis import UserSynthesizer, left_open
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.samples import Sample
from pyslu.training.neural.batches import Batcher, Encoded
from pyslu.training.recipe import Recipe

_POOL = 16  # batches that are sorted by length together, so that little of each is padding
_STAYS_LISTED = 0.5  # of the disguised values, as a name added at run time would be


class SampleStream:
    """Varies, shuffles and encodes the samples."""

    def __init__(
        self, corpus: Corpus, recipe: Recipe, augmenter: Augmenter, batcher: Batcher
    ) -> None:
        self._corpus, self._recipe, self._augmenter = corpus, recipe, augmenter
        self._batcher, self._random = batcher, augmenter.random
        self._users = UserSynthesizer(corpus, augmenter.random)
        undecided = left_open(corpus.samples) if corpus.user_info.keys else []
        self._left_to_user = set(map(_identity, undecided))

    def batches(self, samples: list[Sample]) -> Iterator[tuple[float, list[Encoded]]]:
        """Each batch, after the share of the epoch that is over."""
        size = self._recipe.fit.batch_size
        order = [*samples, *self._augmenter.outsiders(len(samples))]
        self._random.shuffle(order)
        for first in range(0, len(order), _POOL * size):
            pool = [self._prepare(sample) for sample in order[first : first + _POOL * size]]
            pool.sort(key=lambda item: len(item.words))
            count = math.ceil(len(pool) / size)
            for number, i in enumerate(self._random.sample(range(count), count)):
                begin, end = i * len(pool) // count, (i + 1) * len(pool) // count
                yield (first + number * size) / len(order), pool[begin:end]

    def _prepare(self, example: Sample) -> Encoded:
        augmenter, recipe = self._augmenter, self._recipe
        sample = augmenter.vary(example)
        hidden = augmenter.hidden(sample) if recipe.network.marks_width else []
        disguised = augmenter.disguised(sample, recipe.augment.disguise)
        listed = [fill.span for fill in disguised if self._random.random() < _STAYS_LISTED]
        analysis = self._corpus.analyzer.analyze(
            sample.text, [span for span in hidden if span not in listed]
        )
        if len(analysis) != len(sample.tokens):  # splicing has joined or cut a token
            sample = sample._replace(tokens=split(sample.text), fills=(), tagged=False)
            disguised = []

        may_mislead = _identity(example) not in self._left_to_user
        item = self._batcher.encode(sample, analysis, self._user(sample, analysis, may_mislead))
        for fill in disguised:
            for token in range(fill.begin, fill.end):
                item.words[token] = self._batcher.row(augmenter.stranger())
        return item

    def _user(
        self, sample: Sample, analysis: _core.Analysis, may_mislead: bool
    ) -> Mapping[str, Any] | None:
        """The sample's own information, or made-up information; either is sometimes absent."""
        rates = self._recipe.augment
        if sample.user is None and self._recipe.network.user_input != "ignored":
            misleading = rates.user_misleading if may_mislead else 0
            return self._users.draw(sample, analysis, rates.user_absent, misleading)
        if sample.user and self._random.random() < rates.user_absent:
            return None
        return sample.user


def _identity(sample: Sample) -> object:
    """What tells samples apart. Their user information cannot be hashed."""
    return sample.tokens, sample.label, sample.fills
