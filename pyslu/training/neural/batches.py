"""Samples as batches of tensors. Every feature comes from the core."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch

from pyslu import _core
from pyslu.grammar.tokens import words_of
from pyslu.tensors import Array
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.samples import Sample
from pyslu.training.neural.pretrained import Pretrained
from pyslu.training.recipe import NetworkRecipe

_MOST_WORDS = 20_000
_MOST_AFFIXES = 2048


class Encoded(NamedTuple):
    sample: Sample
    words: list[int]  # rows of the batcher's tables
    marks: Array  # pairs of token and feature
    user: Array  # [key, token] closeness; or the raw information, for the concatenating baseline
    user_tags: list[int]


@dataclass
class Batch:
    """Padded to [utterance, token, ...]."""

    mask: torch.Tensor
    words: torch.Tensor
    affixes: torch.Tensor
    pretrained: torch.Tensor
    mark_tokens: torch.Tensor  # positions in the flattened batch
    marks: torch.Tensor
    user: torch.Tensor
    user_tags: torch.Tensor
    tags: torch.Tensor
    tagged: torch.Tensor
    labels: torch.Tensor

    def to(self, device: torch.device) -> Batch:
        return Batch(**{name: tensor.to(device) for name, tensor in vars(self).items()})


class Batcher:
    """Encodes samples for the network, and pads them into batches."""

    def __init__(self, corpus: Corpus, recipe: NetworkRecipe, pretrained: Pretrained) -> None:
        self._corpus, self._recipe, self._pretrained = corpus, recipe, pretrained
        counts = Counter(word for sample in corpus.samples for word in words_of(sample.text))
        # Words seen once stay unknown, which teaches the network what to do with a new word.
        self.vocabulary = [word for word, count in counts.most_common(_MOST_WORDS) if count > 1]
        self.affix_buckets = min(_MOST_AFFIXES, 1 << len(counts).bit_length())
        self._numbers = {word: number for number, word in enumerate(self.vocabulary, 1)}
        self._rows: dict[str, int] = {}
        self._features: Array = np.zeros((256, 5), np.int64)  # the word's number, and its affixes
        self._vectors: Array = np.zeros((256, pretrained.width), np.float32)

    def row(self, word: str) -> int:
        """The word's row of the tables, which grow as words turn up."""
        if (row := self._rows.get(word)) is None:
            row = self._rows[word] = len(self._rows)
            if row == len(self._features):
                self._features, self._vectors = (
                    np.concatenate([t, t]) for t in (self._features, self._vectors)
                )
            affixes = [key % self.affix_buckets for key in _core.affixes(word)]
            self._features[row] = [self._numbers.get(word, 0), *affixes]
            self._vectors[row] = self._pretrained.vector(word)
        return row

    def encode(
        self,
        sample: Sample,
        analysis: _core.Analysis,
        user: Mapping[str, Any] | None,
        user_tags: list[int] | None = None,
    ) -> Encoded:
        """`user_tags` are the spans that distances are taken over; by default, the gold ones."""
        corpus, mode = self._corpus, self._recipe.user_input
        keys = len(corpus.user_info.keys)
        user = user if keys else None
        marks: Array = np.zeros((0, 2), np.int32)
        if self._recipe.marks_width:
            pairs = analysis.marks(user if mode == "marks" else None)
            marks = np.frombuffer(pairs, np.int32).reshape(-1, 2)
        values: Array = np.zeros((0, len(analysis)), np.float32)
        if mode == "progressive":
            user_tags = user_tags or corpus.user_info.tags(sample)
            closeness = analysis.closeness(user, user_tags)
            values = np.frombuffer(closeness, np.float32).reshape(keys, len(analysis))
        elif mode == "concatenated":
            values = np.array(corpus.analyzer.raw_user(user), np.float32)[:, None]
        words = [self.row(word) for word, _, _ in analysis.words()]
        return Encoded(sample, words, marks, values, user_tags or [])

    def batch(self, items: Sequence[Encoded]) -> Batch:
        """Padded to the longest."""
        lengths = np.array([len(item.words) for item in items])
        shape = len(items), int(lengths.max())
        rows, tags, user_tags = (np.zeros(shape, np.int64) for _ in range(3))
        user = np.zeros((*shape, len(items[0].user)), np.float32)
        for i, item in enumerate(items):
            rows[i, : lengths[i]] = item.words
            user_tags[i, : len(item.user_tags)] = item.user_tags
            if user.size:
                user[i, : lengths[i]] = item.user.T
            tags[i, : lengths[i]] = item.sample.tags()
        marks = np.concatenate([item.marks for item in items]).astype(np.int64)
        firsts = np.repeat(np.arange(len(items)) * shape[1], [len(item.marks) for item in items])
        features = self._features[rows]
        arrays = {
            "mask": np.arange(shape[1]) < lengths[:, None],
            "words": features[..., 0],
            "affixes": features[..., 1:],
            "pretrained": self._vectors[rows],
            "mark_tokens": firsts + marks[:, 0],
            "marks": marks[:, 1],
            "user": user,
            "user_tags": user_tags,
            "tags": tags,
            "tagged": np.array([item.sample.tagged for item in items]),
            "labels": np.array([item.sample.label for item in items]),
        }
        return Batch(**{name: torch.from_numpy(array) for name, array in arrays.items()})
