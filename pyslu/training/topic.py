"""Trains the topic SVM (Wu et al. 2006, section 2.2)."""

from itertools import chain

import numpy as np
from sklearn.preprocessing import normalize

from pyslu.tensors import Tensors, offsets, quantize, table
from pyslu.training.augment import Augmenter
from pyslu.training.corpus import Corpus
from pyslu.training.linear import binary_matrix, fit_svm
from pyslu.training.recipe import Recipe
from pyslu.training.samples import NO_CLASS, Sample

_LABELS = ("none", "added", "replacing", "both")
_SMALL_CORPUS = 1500  # is filled up with variants of its examples
_MOST_WEIGHTS = 2500  # for each class, on average


def train_topic(
    corpus: Corpus, samples: list[Sample], augmenter: Augmenter, recipe: Recipe
) -> Tensors:
    labelled = [sample for sample in samples if sample.label != NO_CLASS]
    copies = min(8, _SMALL_CORPUS // max(1, len(labelled)))
    labelled += [augmenter.vary(sample) for sample in labelled for _ in range(copies)]
    labelled += augmenter.outsiders(len(labelled))

    # With few examples, counting the first words twice drowns out a telling "off" at the end.
    openers = 0 if copies else recipe.topic_openers
    settings = _LABELS.index(recipe.topic_labels), recipe.topic_pairs, openers
    rows, words = [], set()
    for sample in labelled:
        corpus.preprocessor.read(sample.text, augmenter.hidden(sample))
        rows.append(list(dict.fromkeys(corpus.preprocessor.topic_features(*settings))))
        if sample.label != corpus.background:
            words.update(np.frombuffer(corpus.preprocessor.word_keys(), np.uint64).tolist())
    flat = np.fromiter(chain.from_iterable(rows), np.uint64)
    keys, columns, counts = np.unique(flat, return_inverse=True, return_counts=True)
    # Every word of the domain is kept, since a word that has no row counts as unknown.
    is_word = np.isin(keys, np.fromiter(words, np.uint64))
    rarities = (
        np.log((1 + len(rows)) / (1 + counts)) + 1 if recipe.topic_rarity else np.ones(len(keys))
    )
    usable = is_word | (counts > 1)
    keys, is_word, rarities = keys[usable], is_word[usable], rarities[usable]

    weights, bias = (
        np.zeros((len(keys), corpus.class_count), np.float32),
        np.zeros(corpus.class_count),
    )
    if len(keys):
        matrix = binary_matrix(columns, [len(row) for row in rows], len(usable))[:, usable]
        matrix = normalize(matrix.multiply(rarities).tocsr())
        labels = np.array([sample.label for sample in labelled])
        cost, emphasis = recipe.topic_cost / (1 + copies) ** 0.5, None
        if recipe.topic_balance:
            emphasis = np.bincount(labels)[labels] ** -recipe.topic_balance
            emphasis = np.where(labels < corpus.null, emphasis / emphasis.mean(), 1)
        weights, bias = fit_svm(
            matrix, labels, corpus.class_count, cost, recipe.seed, emphasis=emphasis
        )

    sizes = np.sort(np.abs(weights[weights != 0]))[::-1]
    budget = _MOST_WEIGHTS * max(corpus.class_count, 16)
    weights[np.abs(weights) < max(0.02, sizes[budget] if len(sizes) > budget else 0)] = 0
    kept = is_word | weights.any(axis=1)
    values, scale = quantize(weights[kept], np.int16)
    features, classes = np.nonzero(values)
    rarest = float(rarities.max(initial=1))
    return {
        "topic.settings": np.array(settings, np.int32),
        "topic.scales": np.array([scale, rarest / 255, rarest], np.float32),
        "topic.bias": bias.astype(np.float32),
        "topic.weights": np.stack([classes, values[features, classes]], 1).astype(np.int16),
        "topic.offsets": offsets(np.count_nonzero(values, axis=1)),
        "topic.rarities": np.round(rarities[kept] * 255 / rarest).astype(np.uint8),
        "topic.rows": table(keys[kept].tolist()),
    }
