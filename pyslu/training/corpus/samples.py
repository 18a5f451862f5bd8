"""Examples as the learners see them: tokens, with slots and classes as numbers."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from pyslu import _core
from pyslu.grammar.tokens import split, tokenize

NO_CLASS = -100  # which torch's losses ignore


class Fill(NamedTuple):
    """A slot over tokens [begin, end)."""

    slot: int
    begin: int
    end: int

    @property
    def span(self) -> tuple[int, int]:
        return self.begin, self.end


class Sample(NamedTuple):
    """One example."""

    tokens: tuple[str, ...]  # each token as it was written, with whatever stood before it
    label: int
    fills: tuple[Fill, ...] = ()
    tagged: bool = True  # whether `fills` is known
    user: Mapping[str, Any] | None = None

    @property
    def text(self) -> str:
        return "".join(self.tokens)

    def phrase(self, fill: Fill) -> str:
        """The slot's words as they were written."""
        return "".join(self.tokens[fill.begin : fill.end])

    def tags(self) -> list[int]:
        """0 outside slots, 2s + 1 where slot s begins, and 2s + 2 inside it."""
        tags = [0] * len(self.tokens)
        for slot, begin, end in self.fills:
            tags[begin:end] = [2 * slot + 1] + [2 * slot + 2] * (end - begin - 1)
        return tags

    def fill_around(self, begin: int, end: int) -> Fill | None:
        """The slot that holds all of these tokens."""
        return next((fill for fill in self.fills if fill.begin <= begin and end <= fill.end), None)

    def outside(self) -> list[int]:
        """The positions of the tokens that fill no slot."""
        inside = {i for fill in self.fills for i in range(fill.begin, fill.end)}
        return [i for i in range(len(self.tokens)) if i not in inside]

    def splice(self, begin: int, end: int, tokens: Iterable[str]) -> Sample:
        """With other tokens in place of [begin, end). A slot that holds the range stretches."""
        new, rest = list(tokens), list(self.tokens[end:])
        for side in (new, rest):
            if side and not side[0].startswith(" "):
                side[0] = " " + side[0]
        shift = len(new) - (end - begin)

        def moved(fill: Fill) -> Fill:
            first = fill.begin + shift if fill.begin >= end else fill.begin
            last = fill.end + shift if fill.end > begin and fill.end >= end else fill.end
            return Fill(fill.slot, first, last)

        spliced = (*self.tokens[:begin], *new, *rest)
        return self._replace(tokens=spliced, fills=tuple(map(moved, self.fills)))

    def wrapped(self, frame: str) -> Sample:
        """The sample in the place of the frame's "{}"."""
        before, after = map(split, frame.split("{}"))
        end = len(self.tokens)
        return self.splice(end, end, after).splice(0, 0, before)

    def is_intact(self) -> bool:
        """Whether its text, after splicing, still fits the limit and splits into these tokens."""
        return len(self.text) <= _core.MAX_CHARACTERS and len(tokenize(self.text)) == len(
            self.tokens
        )
