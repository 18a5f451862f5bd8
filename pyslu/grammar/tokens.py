"""The core's tokenizer, for training. It reads text alike in every language."""

import re
from functools import cache
from itertools import pairwise

from pyslu import _core
from pyslu.grammar.characters import character_tensors
from pyslu.tensors import to_raw

SEPARATORS = (".", ",", ":", "/", "-")  # which are tokens only between digits


@cache
def _tokenizer() -> _core.Tokenizer:
    return _core.Tokenizer(to_raw(character_tensors()))


def tokenize(text: str) -> list[tuple[str, int, int]]:
    """Each token, folded, with its start and end. Raises InputError past the length limit."""
    return _tokenizer().words(text)


def words_of(text: str) -> list[str]:
    """The folded tokens."""
    return [word for word, _, _ in tokenize(text)]


def run_together(text: str) -> str:
    """As people also write it: "dont" for "don't", and "wifi" for "wi-fi"."""
    return re.sub(r"(?<=[^\W\d])['’.-](?=[^\W\d])", "", text)


def real_words(words: list[str], family_names: list[str]) -> bytes:
    """The filter of csrc/text/real_words.h."""
    return _tokenizer().real_words(words, family_names)


def split(text: str) -> tuple[str, ...]:
    """Each token as it was written, with whatever stood before it."""
    ends = [0, *(end for _, _, end in tokenize(text))]
    return tuple(text[start:end] for start, end in pairwise(ends))


def phrase_key(text: str) -> int:
    """Equal for texts of the same tokens. Only as much counts as an utterance may hold."""
    return _tokenizer().phrase_key(text[: _core.MAX_CHARACTERS])
