"""Regular expressions to DFAs, with a limit on their size.

Python's own parser reads the syntax and says what each character class holds, so a pattern means
here what it means to `re` with IGNORECASE.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from random import Random
from typing import Any

from pyslu.domain.templates import Written
from pyslu.errors import DataError

MAX_STATES = 2000
_CHARACTERS = 0x32400  # the tokenizer reads everything above as a space
_parser, _compiler = import_module("re._parser"), import_module("re._compiler")
_WORD, _WORD_ATOM = _parser.parse(r"\w")[0], "word"


@dataclass(frozen=True)
class Dfa:
    """State 0 starts. Characters of one range share a column of `transitions`, where -1 is dead."""

    range_starts: list[int]
    range_classes: list[int]
    transitions: list[list[int]]
    accepting: list[bool]

    def sample(self, random: Random) -> str:
        """Some matching text, of ASCII letters and digits where the pattern allows."""
        ranges = zip(
            self.range_starts,
            [*self.range_starts[1:], _CHARACTERS],
            self.range_classes,
            strict=True,
        )
        characters = [
            (chr(code), column, 1 if code > 127 else 1e6 if chr(code).isalnum() else 1e4)
            for start, end, column in ranges
            for code in range(start, max(start + 1, min(end, 128)))
            if chr(code).isprintable()
        ]
        text, state = "", 0
        while len(text) < 60 and not (self.accepting[state] and text and random.random() < 0.3):
            if not (
                steps := [step for step in characters if self.transitions[state][step[1]] >= 0]
            ):
                break
            ((character, column, _),) = random.choices(steps, [step[2] for step in steps])
            text, state = text + character, self.transitions[state][column]
        return text


@cache
def _every_character() -> str:
    return "".join(map(chr, range(_CHARACTERS)))


class _Positions:
    """Glushkov's automaton: a state for each character of the pattern, after the start at 0."""

    def __init__(self, parsed: Any) -> None:
        self._state = parsed.state
        self.atoms: dict[str, list[tuple[int, int]]] = {}  # the ranges of each character class
        self.atom_at = [""]
        self.boundaries: set[int] = set()  # the positions that stand for \b
        self.follow: list[set[int]] = [set()]
        self._flags: tuple[tuple[int, int], ...] = ()  # set and cleared by the open groups
        self.final = self._extend({0}, _without_outer_anchors(parsed, True, True))

    def _extend(self, ends: set[int], items: Iterable[Any]) -> set[int]:
        for operation, argument in items:
            match str(operation):
                case "LITERAL" | "NOT_LITERAL" | "IN" | "ANY":
                    ends = self._add_position(ends, self._with_flags((operation, argument)))
                case "SUBPATTERN":
                    ends = self._group(ends, *argument[1:])
                case "BRANCH":
                    ends = set[int]().union(*(self._extend(ends, option) for option in argument[1]))
                case "MAX_REPEAT" | "MIN_REPEAT":
                    ends = self._repeat(ends, *argument)
                case "AT" if str(argument) == "AT_BOUNDARY":
                    ends = self._add_boundary(ends)
                case "AT" if str(argument) != "AT_NON_BOUNDARY":
                    raise ValueError("it has ^ or $ elsewhere than at its start or end")
                case _:
                    raise ValueError("it uses lookaround, a backreference, \\B or an atomic group")
        return ends

    def _group(self, ends: set[int], on: int, off: int, items: Any) -> set[int]:
        outer = self._flags
        self._flags += ((on, off),) if on or off else ()
        ends = self._extend(ends, items)
        self._flags = outer
        return ends

    def _with_flags(self, item: Any) -> Any:
        """The character class inside groups such as `(?-i:...)`."""
        for on, off in reversed(self._flags):
            item = _parser.SUBPATTERN, (None, on, off, _parser.SubPattern(self._state, [item]))
        return item

    def _add_boundary(self, ends: set[int]) -> set[int]:
        """A position that reads nothing, and is passed only between a word and what is none."""
        self._atom(self._with_flags(_WORD), _WORD_ATOM)
        (position,) = self._add_position(ends, None)
        self.boundaries.add(position)
        return {position}

    def _repeat(self, ends: set[int], least: int, most: int, items: Any) -> set[int]:
        unbounded = most == _parser.MAXREPEAT
        if least > MAX_STATES or (most > MAX_STATES and not unbounded):
            raise ValueError(f"it repeats more than {MAX_STATES} times")
        for _ in range(least):
            ends = self._extend(ends, items)
        reached = set(ends)
        for _ in range(1 if unbounded else most - least):
            entry = self._add_position(set(), None)  # a stand-in that collects the first positions
            last = self._extend(entry, items) - entry
            for position in ends | (last if unbounded else set()):
                self.follow[position] |= self.follow[min(entry)]
            reached |= (ends := last)
        return reached

    def _add_position(self, ends: set[int], item: Any) -> set[int]:
        if len(self.follow) > 2 * MAX_STATES:
            raise ValueError("it is too long")
        if item:
            self._atom(item, repr(item))
        for position in ends:
            self.follow[position].add(len(self.follow))
        self.atom_at.append(repr(item))
        self.follow.append(set())
        return {len(self.follow) - 1}

    def _atom(self, item: Any, name: str) -> None:
        if name in self.atoms:
            return
        single = _parser.SubPattern(self._state, [item])
        runs = _parser.SubPattern(
            self._state, [(_parser.MAX_REPEAT, (1, _parser.MAXREPEAT, single))]
        )
        matches = _compiler.compile(runs, re.IGNORECASE).finditer(_every_character())
        self.atoms[name] = [match.span() for match in matches]

    def past_boundaries(self, state: frozenset[int]) -> frozenset[int]:
        """The positions, and those of the boundaries that follow them."""
        while True:
            more = {p for position in state for p in self.follow[position] & self.boundaries}
            if more <= state:
                return state
            state |= more


def _without_outer_anchors(parsed: Any, is_first: bool, is_last: bool) -> list[Any]:
    """^, $ and \\b at the ends say nothing, since a match begins and ends at a token's edge."""
    items = list(parsed)

    def is_anchor(item: Any, *kinds: str) -> bool:
        return str(item[0]) == "AT" and str(item[1]).startswith(("AT_BOUNDARY", *kinds))

    while is_first and items and is_anchor(items[0], "AT_BEGINNING"):
        del items[0]
    while is_last and items and is_anchor(items[-1], "AT_END"):
        del items[-1]
    for i, (operation, argument) in enumerate(items):
        sides = is_first and i == 0, is_last and i == len(items) - 1
        if str(operation) == "SUBPATTERN":
            items[i] = operation, (*argument[:3], _without_outer_anchors(argument[3], *sides))
        elif str(operation) == "BRANCH":
            options = [_without_outer_anchors(option, *sides) for option in argument[1]]
            items[i] = operation, (None, options)
    return items


@lru_cache(maxsize=256)
def compile_pattern(pattern: Written) -> Dfa:
    try:
        return _determinize(_Positions(_parser.parse(pattern.text)))
    except (re.error, ValueError, OverflowError, RecursionError) as error:
        raise DataError(
            f'{pattern.where}: the pattern "{pattern.text}" is not supported: {error}.'
        ) from None


def _determinize(positions: _Positions) -> Dfa:
    changes: dict[int, set[str]] = {0: set()}
    for atom, ranges in positions.atoms.items():
        for bound in (bound for span in ranges for bound in span):
            changes.setdefault(bound, set()).add(atom)
    starts, classes = sorted(changes), []
    columns: dict[frozenset[str], int] = {}
    active = frozenset[str]()
    for start in starts:
        active ^= changes[start]
        classes.append(columns.setdefault(active, len(columns)))

    # A state is a set of positions, and whether the last character was part of a word.
    states = [(frozenset([0]), False)]
    numbers, rows, accepting = {states[0]: 0}, [], []
    for state, in_word in states:  # which grows as states are reached
        at_boundary = positions.past_boundaries(state)
        following = {
            is_word: set[int]().union(*(positions.follow[position] for position in reached))
            for is_word, reached in ((in_word, state), (not in_word, at_boundary))
        }
        row = []
        for atoms in columns:
            is_word = _WORD_ATOM in atoms
            reached = frozenset(p for p in following[is_word] if positions.atom_at[p] in atoms)
            if reached and numbers.setdefault((reached, is_word), len(states)) == len(states):
                states.append((reached, is_word))
            row.append(numbers[reached, is_word] if reached else -1)
        rows.append(row)
        accepting.append(bool((at_boundary if in_word else state) & positions.final))
        if len(states) > MAX_STATES:
            raise ValueError(f"it needs more than {MAX_STATES} states")
    return Dfa(starts, classes, rows, accepting)
