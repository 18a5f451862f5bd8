"""Trains the topic SVM (Wu et al. 2006, section 2.2)."""

from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from sklearn.preprocessing import normalize

from pyslu.model_format import TopicLabels, TopicScales, TopicSettings, TopicWeight
from pyslu.tensors import Array, Tensors, offsets, pack, quantize, table
from pyslu.training.augment.augmenter import Augmenter
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.labels import Labels
from pyslu.training.corpus.samples import NO_CLASS, Sample
from pyslu.training.intent.svm import binary_matrix, fit_svm
from pyslu.training.recipe import TopicRecipe

_SMALL_CORPUS, _MOST_COPIES = 1500, 8  # it is filled up with variants of its examples
_MOST_WEIGHTS = 2500  # for each class, on average
_LEAST_CLASSES = 16  # fewer still get the room of this many
_LEAST_WEIGHT = 0.02


class _Features(NamedTuple):
    matrix: Any  # [sample, feature], binary
    keys: Array
    is_word: Array  # a word of the domain, which is always kept: one with no row counts as unknown
    rarities: Array


def train_topic(
    corpus: Corpus, samples: list[Sample], augmenter: Augmenter, recipe: TopicRecipe, seed: int
) -> Tensors:
    """The SVM's tensors, learned from these samples of the corpus."""
    labelled = [sample for sample in samples if sample.label != NO_CLASS]
    copies = min(_MOST_COPIES, _SMALL_CORPUS // max(1, len(labelled)))
    labelled += [augmenter.vary(sample) for sample in labelled for _ in range(copies)]
    labelled += augmenter.outsiders(len(labelled))

    settings = TopicSettings(
        labels=TopicLabels.number(recipe.labels),
        pairs=recipe.pairs,
        openers=recipe.openers,
        ending=recipe.ending,
    )
    features = _extract(corpus, labelled, augmenter, settings, recipe.rarity)
    classes = np.array([sample.label for sample in labelled])
    cost = recipe.cost / (1 + copies) ** 0.5  # variants tell less than new examples would
    weights, bias = _fit(features, classes, corpus.labels, cost, recipe.balance, seed)
    return pack("topic", settings=settings, bias=bias) | _weight_tensors(features, _pruned(weights))


def _extract(
    corpus: Corpus, samples: list[Sample], augmenter: Augmenter, settings: Any, by_rarity: bool
) -> _Features:
    """The words, and the other features that come more than once."""
    rows, words = [], set()
    for sample in samples:
        analysis = corpus.analyzer.analyze(sample.text, augmenter.hidden(sample))
        rows.append(list(dict.fromkeys(analysis.topic_features(**settings._asdict()))))
        if sample.label != corpus.labels.background:
            words.update(analysis.word_keys())
    flat = np.fromiter(chain.from_iterable(rows), np.uint64)
    keys, columns, counts = np.unique(flat, return_inverse=True, return_counts=True)
    matrix = binary_matrix(columns, [len(row) for row in rows], len(keys))
    is_word = np.isin(keys, np.fromiter(words, np.uint64))
    rarities = np.log((1 + len(rows)) / (1 + counts)) + 1 if by_rarity else np.ones(len(keys))
    kept = is_word | (counts > 1)
    return _Features(matrix[:, kept], keys[kept], is_word[kept], rarities[kept])


def _fit(
    features: _Features, classes: Array, labels: Labels, cost: float, balance: float, seed: int
) -> tuple[Array, Array]:
    if not len(features.keys):
        return np.zeros((0, labels.class_count), np.float32), np.zeros(labels.class_count)
    matrix = normalize(features.matrix.multiply(features.rarities).tocsr())
    emphasis = None
    if balance:
        emphasis = np.bincount(classes)[classes] ** -float(balance)
        emphasis = np.where(classes < labels.null, emphasis / emphasis.mean(), 1)
    return fit_svm(matrix, classes, labels.class_count, cost, seed, emphasis=emphasis)


def _pruned(weights: Array) -> Array:
    """Without the smallest weights, so that the file stays small."""
    sizes = np.sort(np.abs(weights[weights != 0]))[::-1]
    budget = _MOST_WEIGHTS * max(weights.shape[1], _LEAST_CLASSES)
    least = max(_LEAST_WEIGHT, sizes[budget] if len(sizes) > budget else 0)
    return np.where(np.abs(weights) < least, 0, weights)


def _weight_tensors(features: _Features, weights: Array) -> Tensors:
    kept = features.is_word | weights.any(axis=1)
    values, scale = quantize(weights[kept], np.int16)
    rows, classes = np.nonzero(values)
    rarest = float(features.rarities.max(initial=1))
    return pack(
        "topic",
        scales=TopicScales(weight=scale, rarity=rarest / 255, unknown=rarest),
        weights=TopicWeight(label=classes, value=values[rows, classes]),
        offsets=offsets(np.count_nonzero(values, axis=1)),
        rarities=np.round(features.rarities[kept] * 255 / rarest),
        rows=table(features.keys[kept].tolist()),
    )
