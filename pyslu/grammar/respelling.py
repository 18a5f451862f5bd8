"""Words as people type them without their accents: "tuer" for "tür", and "atras" for "atrás"."""

import unicodedata
from collections.abc import Iterable

from pyslu.domain.templates import Written
from pyslu.errors import DataError


class Respeller:
    """From a language's `respellings`. Each line, such as "ä ö -> ae oe", is one way to type."""

    def __init__(self, lines: Iterable[Written]) -> None:
        self._ways = [_substitutes(line) for line in lines]

    def other_ways(self, text: str) -> list[str]:
        """In lower case; none if the text has no such letter."""
        usual = unicodedata.normalize("NFC", text.lower())
        typed = dict.fromkeys(usual.translate(way) for way in self._ways)
        return [unicodedata.normalize("NFD", other) for other in typed if other != usual]


def _substitutes(line: Written) -> dict[int, str]:
    sides = unicodedata.normalize("NFC", line.text.lower()).partition("->")[::2]
    letters, typed = map(str.split, sides)
    if len(letters) != len(typed) or any(len(letter) > 1 for letter in letters):
        raise DataError(f'{line.where}: write letters and as many spellings, as in "ä ö -> ae oe"')
    return dict(zip(map(ord, letters), typed, strict=True))
