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

from pyslu.domain.dataset import Written
from pyslu.errors import DataError

MAX_STATES = 2000
_CHARACTERS = 0x32400  # the tokenizer reads everything above as a space
_parser, _compiler = import_module("re._parser"), import_module("re._compiler")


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
        self.follow: list[set[int]] = [set()]
        self.final = self._extend({0}, parsed)

    def _extend(self, ends: set[int], items: Iterable[Any]) -> set[int]:
        for operation, argument in items:
            match str(operation):
                case "LITERAL" | "NOT_LITERAL" | "IN" | "ANY":
                    ends = self._add_position(ends, (operation, argument))
                case "SUBPATTERN":
                    ends = self._extend(ends, argument[3])
                case "BRANCH":
                    ends = set[int]().union(*(self._extend(ends, option) for option in argument[1]))
                case "MAX_REPEAT" | "MIN_REPEAT":
                    ends = self._repeat(ends, *argument)
                case "AT" if str(argument) != "AT_NON_BOUNDARY":
                    pass  # ^, $ and \b: a match always begins and ends at the edge of a token
                case _:
                    raise ValueError("it uses lookaround, a backreference, \\B or an atomic group")
        return ends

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
        if item and repr(item) not in self.atoms:
            single = _parser.SubPattern(self._state, [item])
            runs = _parser.SubPattern(
                self._state, [(_parser.MAX_REPEAT, (1, _parser.MAXREPEAT, single))]
            )
            matches = _compiler.compile(runs, re.IGNORECASE).finditer(_every_character())
            self.atoms[repr(item)] = [match.span() for match in matches]
        for position in ends:
            self.follow[position].add(len(self.follow))
        self.atom_at.append(repr(item))
        self.follow.append(set())
        return {len(self.follow) - 1}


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

    states = [frozenset([0])]
    numbers, rows = {states[0]: 0, frozenset(): -1}, []
    for state in states:  # which grows as states are reached
        following = set[int]().union(*(positions.follow[position] for position in state))
        targets = [
            frozenset(p for p in following if positions.atom_at[p] in atoms) for atoms in columns
        ]
        for target in targets:
            if numbers.setdefault(target, len(states)) == len(states):
                states.append(target)
        rows.append([numbers[target] for target in targets])
        if len(states) > MAX_STATES:
            raise ValueError(f"it needs more than {MAX_STATES} states")
    return Dfa(starts, classes, rows, [bool(state & positions.final) for state in states])
