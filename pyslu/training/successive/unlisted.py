"""Learns the tagger that proposes names which no list holds."""

import numpy as np

from pyslu import _core
from pyslu.model_format import SpanBias, SpanWeights
from pyslu.tensors import Array, Tensors, pack, quantize
from pyslu.training.corpus.labels import Labels
from pyslu.training.corpus.samples import Fill, Sample
from pyslu.training.intent.svm import binary_matrix, fit_svm

_FEWEST_BITS, _MOST_BITS = 12, 19  # of a feature's hash, which choose its weights
_LARGEST_BIAS = 1e6


class SpanCases:
    """Each token's features, and whether it is outside such a name, begins one or is inside."""

    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        self._features: list[Array] = []
        self._tags: list[int] = []

    def observe(self, sample: Sample, analysis: _core.Analysis, unlisted: list[Fill]) -> None:
        """`unlisted` are the sample's slots that the chart did not find."""
        tags = sample._replace(fills=tuple(fill._replace(slot=0) for fill in unlisted)).tags()
        flat = np.frombuffer(analysis.token_features(self._labels.row(sample)), np.uint32)
        rows = flat.reshape(-1, 1 + _core.TOKEN_FEATURES)
        self._features.append(rows[:, 1:])
        self._tags += [tags[token] for token in rows[:, 0]]

    def tensors(self, seed: int) -> Tensors:
        """With no name among the cases, the tagger is empty."""
        if not any(self._tags):
            return pack("unlisted", weights=[], bias=SpanBias(begin=0, inside=0))
        features = np.concatenate(self._features)
        bits = (2 * len(np.unique(features))).bit_length()
        buckets = 1 << min(_MOST_BITS, max(_FEWEST_BITS, bits))
        matrix = binary_matrix(
            features.ravel() % buckets, [features.shape[1]] * len(features), buckets
        )
        weights, bias = fit_svm(
            matrix, np.array(self._tags), class_count=3, cost=0.1, seed=seed, passes=50
        )

        values, scale = quantize(weights[:, 1:] - weights[:, :1], np.int8)
        begin, inside = np.round(
            np.clip((bias[1:] - bias[0]) / scale, -_LARGEST_BIAS, _LARGEST_BIAS)
        )
        return pack(
            "unlisted",
            weights=SpanWeights(begin=values[:, 0], inside=values[:, 1]),
            bias=SpanBias(begin=begin, inside=inside),
        )
