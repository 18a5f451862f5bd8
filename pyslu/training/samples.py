"""Examples as the learners see them: tokens, with slots and classes as numbers."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from pyslu import _core

NO_CLASS = -100  # which torch's losses ignore


class Fill(NamedTuple):
    slot: int
    begin: int
    end: int


class Sample(NamedTuple):
    pieces: tuple[str, ...]  # each token as it was written, with whatever stood before it
    label: int
    fills: tuple[Fill, ...] = ()
    tagged: bool = True  # whether `fills` is known
    user: Mapping[str, Any] | None = None
    paraphrased: bool = False  # by a teacher, which then scores it

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    def phrase(self, fill: Fill) -> str:
        return "".join(self.pieces[fill.begin : fill.end])

    def tags(self) -> list[int]:
        """0 outside slots, 2s + 1 where slot s begins, and 2s + 2 inside it."""
        tags = [0] * len(self.pieces)
        for slot, begin, end in self.fills:
            tags[begin:end] = [2 * slot + 1] + [2 * slot + 2] * (end - begin - 1)
        return tags

    def outside(self) -> list[int]:
        """The positions of the tokens that fill no slot."""
        inside = {i for fill in self.fills for i in range(fill.begin, fill.end)}
        return [i for i in range(len(self.pieces)) if i not in inside]

    def splice(self, begin: int, end: int, pieces: Iterable[str]) -> "Sample":
        """With other tokens in place of [begin, end). A slot that holds the range stretches."""
        new, rest = list(pieces), list(self.pieces[end:])
        for side in (new, rest):
            if side and not side[0].startswith(" "):
                side[0] = " " + side[0]
        shift = len(new) - (end - begin)
        fills = tuple(
            Fill(
                slot, first + shift * (first >= end), last + shift * (last > begin and last >= end)
            )
            for slot, first, last in self.fills
        )
        return self._replace(pieces=(*self.pieces[:begin], *new, *rest), fills=fills)


def split(tokenizer: _core.Tokenizer, text: str) -> tuple[str, ...]:
    ends = [0, *(end for _, _, end in tokenizer.words(text))]
    return tuple(text[start:end] for start, end in pairwise(ends))
