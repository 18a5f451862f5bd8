"""The encoder with what is made of its states. csrc/cascade/heads.cc is the twin of the latter."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from pyslu import _core
from pyslu.model_format import BANK_NEIGHBOURS
from pyslu.training.encoder.transformer import Packed, Transformer, pack_sentences, pool

_READ_AT_ONCE = 64  # sentences


class Scores(NamedTuple):
    cosines: Tensor  # [sentence, class]
    tags: Tensor  # [token, tag], for the tokens of one sentence after the other


class Reader(nn.Module):
    """Text in, scores out."""

    def __init__(
        self, transformer: Transformer, tokenizer: _core.PieceTokenizer, classes: int, tags: int
    ) -> None:
        super().__init__()
        self.transformer, self._tokenizer = transformer, tokenizer
        width = transformer.shape.width
        self.prototypes = nn.Parameter(torch.zeros(classes, width))
        self.tagger = nn.Linear(width, 2 * tags)  # for a token that starts a piece, and one inside
        nn.init.zeros_(self.tagger.weight)
        nn.init.zeros_(self.tagger.bias)

    def copy(self) -> Reader:
        """One that can be trained apart from this."""
        shared = self._tokenizer, *self.buffers()
        return deepcopy(self, {id(part): part for part in shared})

    def batches(self, texts: Sequence[str]) -> Iterator[Packed]:
        """The transformer's input, a few sentences at a time."""
        for first in range(0, len(texts), _READ_AT_ONCE):
            pieces = [
                self._tokenizer.read(text)[0] for text in texts[first : first + _READ_AT_ONCE]
            ]
            yield pack_sentences(pieces, self.prototypes.device)

    @torch.no_grad()
    def vectors(self, texts: Sequence[str]) -> Tensor:
        """A unit vector for each text."""
        self.eval()
        vectors = [pool(self._states(batch), batch) for batch in self.batches(texts)]
        return torch.cat([self.prototypes[:0], *vectors])

    def cosines(self, vectors: Tensor) -> Tensor:
        """With each class's prototype."""
        return vectors @ normalize(self.prototypes, dim=1).T

    def forward(self, texts: Sequence[str]) -> Scores:
        pieces, places = zip(*map(self._tokenizer.read, texts), strict=True)
        batch = pack_sentences(pieces, self.prototypes.device)
        states = self._states(batch)
        rows = [
            2 * (first + piece) + is_inner
            for first, tokens in zip(batch.firsts.tolist(), places, strict=True)
            for piece, is_inner in tokens
        ]
        tags = self.tagger(states).view(2 * len(states), -1)[rows]
        return Scores(self.cosines(pool(states, batch)), tags)

    def _states(self, batch: Packed) -> Tensor:
        device = batch.pieces.device.type
        with torch.autocast(device, torch.bfloat16, enabled=_is_bfloat16_fast(device)):
            states: Tensor = self.transformer(batch)
        return states.float()


def _is_bfloat16_fast(device: str) -> bool:
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


def likeness(vectors: Tensor, bank: Tensor) -> Tensor:
    """Of each vector to the nearest in the bank."""
    floor = vectors.new_zeros(len(vectors), BANK_NEIGHBOURS)
    return torch.cat([vectors @ bank.T, floor], 1).topk(BANK_NEIGHBOURS).values.mean(1)
