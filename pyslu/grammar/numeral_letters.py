"""The pieces that spelt-out numbers are built from: words, and marks for inner numbers."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pyslu.domain import syntax
from pyslu.grammar.language import Language
from pyslu.grammar.letters import Letters
from pyslu.grammar.respelling import Respeller
from pyslu.model_format import FIRST_PART_MARK, NUMERAL_COMMA, NumeralKind, NumeralPart, StepCode

_JOINTS = re.compile(r"([\s\xad,'’ʼ-])")  # where a number may be written apart or together


class Numbers(NamedTuple):
    """Whole numbers from `low` to `high`, each of which adds `scale` times itself."""

    low: int
    high: int
    scale: float


class NumeralLetters(Letters[float]):
    """Gives each of CLDR's words the other spellings that the language has for it."""

    def __init__(self, language: Language | None) -> None:
        super().__init__()
        self.parts: dict[tuple[float, ...], int] = {}
        self.private: list[Callable[[], int]] = []  # builds each further kind, in their order
        self._respeller = Respeller(language.respellings if language else ())
        self._others: dict[str, list[str]] = {}
        self.unused: dict[str, str] = {}  # of those words, each with its place
        for line in language.numerals if language else ():
            word, _, others = line.text.partition("->")
            texts = syntax.phrases(syntax.parse(others.strip(), line.where), line.where)
            self._others.setdefault(word.strip().lower(), []).extend(texts)
            self.unused[word.strip().lower()] = line.where

    def words(self, text: str) -> int:
        """The expression for a text of CLDR's."""
        return self.sequence(map(self._word, _JOINTS.split(text)))

    def _word(self, word: str) -> int:
        if _JOINTS.fullmatch(word):
            return self.builder.symbols([NUMERAL_COMMA if word == "," else StepCode.BREAK])
        self.unused.pop(word.lower(), None)
        texts = [word, *self._others.get(word.lower(), ())]
        typed = [other for text in texts for other in self._respeller.other_ways(text)]
        return self.choice(map(self.literal, (*texts, *typed)))

    def new_kind(self, build: Callable[[], int]) -> int:
        """For the words of a private rule set, which are only ever a part of a number."""
        self.private.append(build)
        return len(NumeralKind.names) + len(self.private) - 1

    def part(self, kind: int, numbers: Numbers) -> int:
        """Any number of that kind among these, in the words of any rule set."""
        part = NumeralPart(kind=kind, least=numbers.low, most=numbers.high, scale=numbers.scale)
        mark = FIRST_PART_MARK + self.parts.setdefault(part, len(self.parts))
        return self.builder.symbols([StepCode.FIRST_MARK + mark])
