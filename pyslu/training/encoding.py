"""Samples as batches of tensors. Every feature comes from the core."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch

from pyslu import _core
from pyslu.tensors import Array
from pyslu.training.corpus import Corpus
from pyslu.training.pretrained import Pretrained
from pyslu.training.recipe import Recipe
from pyslu.training.samples import Sample

_MOST_WORDS = 20_000


class Encoded(NamedTuple):
    sample: Sample
    words: list[int]  # rows of the encoder's tables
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

    def to(self, device: torch.device) -> "Batch":
        return Batch(**{name: tensor.to(device) for name, tensor in vars(self).items()})


class Encoder:
    def __init__(self, corpus: Corpus, recipe: Recipe, pretrained: Pretrained) -> None:
        self._corpus, self._recipe, self._pretrained = corpus, recipe, pretrained
        counts = Counter(word for sample in corpus.samples for word in corpus.words(sample.text))
        # Words seen once stay unknown, which teaches the network what to do with a new word.
        self.vocabulary = [word for word, count in counts.most_common(_MOST_WORDS) if count > 1]
        self.affix_buckets = min(2048, 1 << len(counts).bit_length())
        self._numbers = {word: number for number, word in enumerate(self.vocabulary, 1)}
        self._rows: dict[str, int] = {}
        self._features: Array = np.zeros((256, 5), np.int64)  # the word's number, and its affixes
        self._vectors: Array = np.zeros((256, pretrained.width), np.float32)

    def row(self, word: str) -> int:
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
        self, sample: Sample, user: Mapping[str, Any] | None, user_tags: list[int] | None = None
    ) -> Encoded:
        """For the sample that the preprocessor read last. User tags default to the gold."""
        corpus, mode = self._corpus, self._recipe.user_input
        preprocessor, keys = corpus.preprocessor, len(corpus.user_info.keys)
        user = user if keys else None
        marks = (
            preprocessor.marks(user if mode == "marks" else None)
            if self._recipe.marks_width
            else b""
        )
        values: Array = np.zeros((0, len(sample.pieces)), np.float32)
        if mode == "progressive":
            user_tags = user_tags or corpus.user_info.tags(sample)
            values = np.frombuffer(preprocessor.closeness(user, user_tags), np.float32)
            values = values.reshape(keys, len(sample.pieces))
        elif mode == "concatenated":
            values = np.array(preprocessor.raw_user(user), np.float32)[:, None]
        words = [self.row(word) for word in corpus.words(sample.text)]
        return Encoded(
            sample, words, np.frombuffer(marks, np.int32).reshape(-1, 2), values, user_tags or []
        )

    def batch(self, items: Sequence[Encoded]) -> Batch:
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
        arrays = (
            np.arange(shape[1]) < lengths[:, None],
            features[..., 0],
            features[..., 1:],
            self._vectors[rows],
            firsts + marks[:, 0],
            marks[:, 1],
            user,
            user_tags,
            tags,
            np.array([item.sample.tagged for item in items]),
            np.array([item.sample.label for item in items]),
        )
        return Batch(*map(torch.from_numpy, arrays))
