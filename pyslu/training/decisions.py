"""Trains the decision lists (Wu et al. 2006, section 2.3), and the finder of unlisted names."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from pyslu import _core
from pyslu.tensors import Array, Tensors, quantize, table
from pyslu.training.augment import Augmenter
from pyslu.training.corpus import Corpus
from pyslu.training.linear import binary_matrix, fit_svm
from pyslu.training.recipe import Recipe
from pyslu.training.samples import Fill, Sample

_NO_SLOT = _ANY_INTENT = -1
_SLOT_BITS, _CERTAIN = 11, 8190  # as in DecisionLists
_SMALL_CORPUS = 2000  # is filled up with variants of its examples
_UBIQUITOUS = 0.99  # a feature in this share of a concept's cases tells nothing


def train_decisions(
    corpus: Corpus, samples: list[Sample], augmenter: Augmenter, recipe: Recipe
) -> Tensors:
    # The null class has no slots, unless the model has no other.
    tagged = [
        s
        for s in samples
        if s.tagged and corpus.slots and (s.label != corpus.null or not corpus.intents)
    ]
    copies = min(40, _SMALL_CORPUS // max(1, len(tagged)))
    tagged += [augmenter.vary(sample) for sample in tagged for _ in range(copies)]
    rules, spans = _Rules(corpus, recipe), _Spans(corpus)
    for number, sample in enumerate(tagged):
        corpus.preprocessor.read(sample.text, ())
        rules.observe_listed(sample)
        if recipe.unlisted_spans:
            is_copy = number >= len(tagged) // (copies + 1)
            hidden = (
                augmenter.hidden(sample)
                if is_copy
                else _new_names(corpus, sample, augmenter, recipe)
            )
            for _, begin, end in (
                augmenter.disguised(sample, 2 * recipe.disguise) if is_copy else ()
            ):
                sample = _disguise(corpus, sample, begin, end, augmenter)
            # Nor is every unknown word a name.
            for at in sample.outside() if is_copy else ():
                if augmenter.random.random() < recipe.word_dropout:
                    sample = _disguise(corpus, sample, at, at + 1, augmenter)
            corpus.preprocessor.read(sample.text, hidden)
            unlisted = rules.unmatched(sample)
            rules.observe_unlisted(sample, unlisted)
            spans.observe(sample, unlisted)
    return rules.tensors(least=2 if len(tagged) > _SMALL_CORPUS else 1) | spans.tensors(recipe.seed)


def _new_names(
    corpus: Corpus, sample: Sample, augmenter: Augmenter, recipe: Recipe
) -> list[tuple[int, int]]:
    """Values that only this example lists, and some declared ones, as if they were new."""
    return [
        (fill.begin, fill.end)
        for fill in sample.fills
        if corpus.is_one_off(sample, fill)
        or (
            corpus.schema.is_declared(corpus.concept(sample, fill))
            and augmenter.random.random() < 2 * recipe.unlist
        )
    ]


def _disguise(corpus: Corpus, sample: Sample, begin: int, end: int, augmenter: Augmenter) -> Sample:
    other = sample.splice(begin, end, [" " + augmenter.stranger() for _ in range(begin, end)])
    intact = len(other.text) <= _core.MAX_CHARACTERS and len(corpus.split(other.text)) == len(
        sample.pieces
    )
    return other if intact else sample


class _Rules:
    """Counts how often each feature goes with each slot, in each intent."""

    def __init__(self, corpus: Corpus, recipe: Recipe) -> None:
        self._corpus, self._recipe = corpus, recipe
        self._symbols = cache(corpus.symbols)
        self._features: list[Array] = []
        self._cases: list[tuple[int, int, int]] = []  # concept, intent, slot

    def observe_listed(self, sample: Sample) -> None:
        row, candidates = self._corpus.schema.row(sample), self._corpus.preprocessor.candidates()
        unmatched = self.unmatched(sample)
        for begin, end, symbol in candidates:
            fill = next((f for f in sample.fills if f.begin <= begin and end <= f.end), None)
            is_it = fill and fill[1:] == (begin, end) and symbol in self._symbols(row, fill.slot)
            # Inside a longer value a candidate is never asked, so it has nothing to teach.
            if is_it or not fill or fill in unmatched or fill[1:] == (begin, end):
                self._observe(sample, (begin, end), symbol, fill if is_it else None)

    def observe_unlisted(self, sample: Sample, fills: list[Fill]) -> None:
        for fill in fills:
            self._observe(sample, fill[1:], len(self._corpus.grammar.visible), fill)

    def unmatched(self, sample: Sample) -> list[Fill]:
        """The open slots that no candidate of the chart that was read last can fill."""
        corpus, row = self._corpus, self._corpus.schema.row(sample)
        candidates = set(corpus.preprocessor.candidates())
        return [
            fill
            for fill in sample.fills
            if not any(
                (*fill[1:], symbol) in candidates for symbol in self._symbols(row, fill.slot)
            )
        ]

    def _observe(
        self, sample: Sample, span: tuple[int, int], symbol: int, fill: Fill | None
    ) -> None:
        features = set(
            memoryview(self._corpus.preprocessor.context_features(span, symbol)).cast("Q")
        )
        if fill and self._recipe.second_pass:
            at, window = sample.fills.index(fill), _core.SLOT_WINDOW
            around = sample.fills[max(0, at - window) : at] + sample.fills[at + 1 : at + 1 + window]
            features.update(_core.slot_context_feature(symbol, other.slot) for other in around)
        self._features.append(np.fromiter(features, np.uint64, len(features)))
        self._cases.append(
            (symbol, self._corpus.schema.row(sample), fill.slot if fill else _NO_SLOT)
        )

    def tensors(self, least: int) -> Tensors:
        rules: dict[int, tuple[int, float]] = {}
        for pooled in (True, False) if self._cases else ():
            for feature, intent, slot, confidence in self._best_rules(pooled, least):
                shared_slot, shared_confidence = rules.get(feature, (None, 0))
                # An intent needs no rule of its own where backing off gives the same.
                if pooled or slot != shared_slot or confidence > shared_confidence + 0.01:
                    rules[feature if pooled else _core.rule_key(feature, intent)] = slot, confidence
        packed = [round(sure * _CERTAIN) << _SLOT_BITS | slot + 1 for slot, sure in rules.values()]
        return {"decisions.rules": table(list(rules), packed)}

    def _best_rules(self, pooled: bool, least: int) -> Iterator[tuple[int, int, int, float]]:
        """For each feature, in each intent or in all of them pooled: its likeliest slot."""
        cases = np.array(self._cases)
        cases[:, 1] = _ANY_INTENT if pooled else cases[:, 1]
        lists, list_of = np.unique(cases[:, :2], axis=0, return_inverse=True)
        outcomes = len(self._corpus.slots) + 1
        choices = np.bincount(np.unique(list_of * outcomes + cases[:, 2] + 1) // outcomes)
        list_sizes = np.bincount(list_of)

        sizes = [len(features) for features in self._features]
        keys, feature_of = np.unique(np.concatenate(self._features), return_inverse=True)
        pair_of = feature_of * len(lists) + np.repeat(list_of, sizes)
        triples, counts = np.unique(
            pair_of * outcomes + np.repeat(cases[:, 2] + 1, sizes), return_counts=True
        )
        pairs, starts = np.unique(triples // outcomes, return_index=True)
        totals = np.add.reduceat(counts, starts)
        best = np.lexsort((-counts, triples // outcomes))[starts]
        in_list, delta = pairs % len(lists), self._recipe.smoothing
        confidence = (counts[best] + delta) / (
            totals + np.maximum(choices[in_list], 2) * delta
        )  # equations 1 and 2
        is_default = totals == list_sizes[in_list]
        kept = is_default | ((totals >= least) & (totals < _UBIQUITOUS * list_sizes[in_list]))
        columns = (
            keys[pairs // len(lists)],
            lists[in_list, 1],
            triples[best] % outcomes - 1,
            confidence,
        )
        return zip(*(column[kept].tolist() for column in columns), strict=True)


class _Spans:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._features: list[Array] = []
        self._tags: list[int] = []

    def observe(self, sample: Sample, unlisted: list[Fill]) -> None:
        tags = sample._replace(fills=tuple(fill._replace(slot=0) for fill in unlisted)).tags()
        features = np.frombuffer(
            self._corpus.preprocessor.token_features(self._corpus.schema.row(sample)), np.uint32
        )
        rows = features.reshape(-1, 1 + _core.TOKEN_FEATURES)
        self._features.append(rows[:, 1:])
        self._tags += [tags[token] for token in rows[:, 0]]

    def tensors(self, seed: int) -> Tensors:
        if not any(self._tags):
            return {
                "unlisted.weights": np.zeros(0, np.int8),
                "unlisted.bias": np.zeros(2, np.int32),
            }
        features = np.concatenate(self._features)
        buckets = 1 << min(19, max(12, (2 * len(np.unique(features))).bit_length()))
        matrix = binary_matrix(
            features.ravel() % buckets, [features.shape[1]] * len(features), buckets
        )
        weights, bias = fit_svm(matrix, np.array(self._tags), 3, 0.1, seed, passes=50)
        values, scale = quantize(weights[:, 1:] - weights[:, :1], np.int8)
        margins = np.clip((bias[1:] - bias[0]) / scale, -1e6, 1e6)
        return {"unlisted.weights": values, "unlisted.bias": np.round(margins).astype(np.int32)}
