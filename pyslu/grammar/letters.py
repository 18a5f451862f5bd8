"""Expressions over letters, which the core builds into one automaton. See csrc/letters/."""

from collections.abc import Hashable, Iterable

from pyslu import _core
from pyslu.grammar.characters import classify
from pyslu.grammar.tokens import SEPARATORS, tokenize
from pyslu.model_format import CharClass, StepCode
from pyslu.tensors import Tensors, from_raw

_JOINERS = ("-", "‐", "‑", ".")


class Letters[Mark: Hashable]:
    """An expression is a number that `builder` knows. A mark stands for something besides text."""

    def __init__(self) -> None:
        self.builder = _core.LetterBuilder()
        self.marks: dict[Mark, int] = {}
        self._literals: dict[str, int] = {}

    def sequence(self, parts: Iterable[int]) -> int:
        return self.builder.sequence(list(parts))

    def choice(self, parts: Iterable[int]) -> int:
        """A choice of none matches nothing."""
        return self.builder.choice(list(parts))

    def mark(self, mark: Mark) -> int:
        number = self.marks.setdefault(mark, len(self.marks))
        return self.builder.symbols([StepCode.FIRST_MARK + number])

    def literal(self, text: str) -> int:
        """The text may be any part of a word. Raises InputError if no utterance is as long."""
        if text not in self._literals:
            spellings = [_symbols(text)]
            if text.strip() in SEPARATORS:
                spellings.append([StepCode.BREAK, ord(text.strip()), StepCode.BREAK])
            self._literals[text] = self.choice(map(self.builder.symbols, spellings))
        return self._literals[text]

    def tensors(self, name: str) -> Tensors:
        return from_raw(self.builder.tensors(name))


def _symbols(text: str) -> list[int]:
    """The folded letters, with a break wherever an utterance must have the edge of a token."""
    if text and classify(text[0]) == CharClass.MARK:
        return _symbols("x" + text)[1:]  # a mark is read only after a letter
    symbols, position = list[int](), 0
    for word, start, end in tokenize(text):
        gap = _visible(text[position:start])
        # "what's" may be typed "whats", and "wi-fi" "wifi".
        is_apostrophe = len(gap) == 1 and classify(gap) == CharClass.APOSTROPHE
        if gap and not is_apostrophe and not (symbols and gap in _JOINERS):
            symbols.append(StepCode.BREAK)
        symbols += map(ord, word)
        position = end
    return symbols + [StepCode.BREAK] * bool(_visible(text[position:]))


def _visible(text: str) -> str:
    return "".join(letter for letter in text if classify(letter) != CharClass.INVISIBLE)
