"""An encoder's tokenizer as tables for the core, with its vocabulary cut to a language."""

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from tokenizers import Tokenizer
from tokenizers.models import Unigram, WordPiece

from pyslu import _core
from pyslu.errors import Error
from pyslu.grammar.characters import CODE_POINTS, blocks_of, character_tensors
from pyslu.model_format import MAX_PIECE_LENGTH, PieceChar, PieceModel, PieceSettings
from pyslu.tensors import Tensors, pack, strings, table, to_raw

_UNKNOWN_PENALTY = 10  # below the rarest piece, as Unigram scores an unknown character
_FOREIGN_PENALTY = 4  # in log probability, for a piece with no run of letters of the domain's
_MOST_BORROWED = 8000  # Latin pieces, for the names in a language of another script
_MARKS = "#▁"  # which say where in a word a piece stands


class _Published(NamedTuple):
    model: int  # a PieceModel
    texts: list[str]  # of each row of the encoder's table
    scores: list[float]  # higher for a commoner piece
    specials: list[int]  # the rows of the format's SpecialPiece
    longest_word: int


@dataclass(frozen=True)
class Vocabulary:
    """The pieces that a model keeps, numbered anew."""

    rows: list[int]  # of the encoder's own table
    texts: list[str]
    tensors: Tensors
    tokenizer: _core.PieceTokenizer  # runs those tensors


def prepare(text: str) -> str:
    """What the core does to a text before the encoder's own normalisation."""
    return "".join(unicodedata.normalize("NFKC", character).lower() for character in text)


def build_vocabulary(
    tokenizer: Tokenizer, own: list[str], others: list[str], most: int
) -> Vocabulary:
    """Keeps at most `most` pieces, in the scripts of the domain's `own` texts and in Latin.

    The pieces of `own` come first, and then those of `others`, in their order.
    """
    published = _read(tokenizer)
    characters = _Characters(tokenizer)
    rows = _choose_rows(published, characters, _used_rows(tokenizer, own + others), own, most)
    kept = [published.texts[row] for row in rows]
    numbers = range(len(published.specials), len(rows))
    tensors = pack(
        "pieces",
        settings=PieceSettings(published.model, len(rows), published.longest_word),
        numbers=table([_core.word_key(kept[number]) for number in numbers], numbers),
    )
    if published.model == PieceModel.UNIGRAM:
        scores = np.array(published.scores)
        scores[published.specials] = scores.min() - _UNKNOWN_PENALTY
        tensors |= pack("pieces", scores=scores[rows])
    tensors |= characters.tensors(set("".join(kept)))
    reader = _core.PieceTokenizer(to_raw(character_tensors() | tensors))
    return Vocabulary(rows, kept, tensors, reader)


def check_tokenizer(tokenizer: Tokenizer) -> None:
    """Raises Error unless the core can run it. Turns its padding off."""
    tokenizer.no_padding()
    model = tokenizer.model
    is_word_piece = isinstance(model, WordPiece) and model.continuing_subword_prefix == "##"
    if not is_word_piece and not isinstance(model, Unigram):
        kind = type(model).__name__
        raise Error(f"the encoder has a {kind} tokenizer, and pyslu runs WordPiece and Unigram")
    if len(tokenizer.encode("").ids) != 2 or tokenizer.pre_tokenizer is None:
        raise Error("the encoder's tokenizer must split words, and put one piece at each end")


def _read(tokenizer: Tokenizer) -> _Published:
    model: dict[str, Any] = json.loads(tokenizer.to_str())["model"]
    ends = tokenizer.encode("").ids
    if model["type"] == "Unigram":
        texts, scores = ([entry[i] for entry in model["vocab"]] for i in (0, 1))
        return _Published(PieceModel.UNIGRAM, texts, scores, [*ends, model["unk_id"]], 0)
    rows = model["vocab"]
    texts = [""] * (max(rows.values()) + 1)
    for text, row in rows.items():
        texts[row] = text
    scores = [-float(row) for row in range(len(texts))]
    specials, longest = [*ends, rows[model["unk_token"]]], model["max_input_chars_per_word"]
    return _Published(PieceModel.WORD_PIECE, texts, scores, specials, longest)


class _Characters:
    """What the tokenizer does with each character, found by asking it."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self.replacements: dict[str, str] = {}
        self._kinds: dict[int, int] = {}
        for character in map(chr, CODE_POINTS):
            if unicodedata.category(character) not in ("Cn", "Co", "Cs"):
                self._ask(character)

    def _ask(self, character: str) -> None:
        normal = prepare(character)
        if normalizer := self._tokenizer.normalizer:
            normal = normalizer.normalize_str(normal)
        if not normal:
            kind = PieceChar.DROPPED
        elif normal.strip() == character or character == " ":
            words = self._tokenizer.pre_tokenizer.pre_tokenize_str(f"a{normal}a")
            kind = (PieceChar.PLAIN, PieceChar.SPACE, PieceChar.ALONE)[len(words) - 1]
        else:
            kind = PieceChar.PLAIN
            self.replacements[character] = normal
        self._kinds[ord(character)] = kind

    def replace(self, text: str) -> str:
        """The text as the pieces spell it."""
        return "".join(self.replacements.get(character, character) for character in text)

    def tensors(self, alphabet: set[str]) -> Tensors:
        """What only leads from one unknown character to another is left out."""
        known = alphabet | {chr(code) for code, kind in self._kinds.items() if kind}
        replaced = {a: b for a, b in self.replacements.items() if not known.isdisjoint(b)}
        composed = dict(_compositions(alphabet)) if self._keeps_composed() else {}
        ranges = [next(run) for _, run in groupby(self._kinds.items(), lambda item: item[1])]
        return pack(
            "pieces",
            range_starts=[start for start, _ in ranges],
            range_kinds=[kind for _, kind in ranges],
            replaced=table([_core.word_key(character) for character in replaced]),
            replacements=strings(replaced.values()),
            composed=table([*map(_core.word_key, composed)], [*map(ord, composed.values())]),
        )

    def _keeps_composed(self) -> bool:
        return "é" not in self.replacements


def _compositions(alphabet: set[str]) -> Iterable[tuple[str, str]]:
    """The steps from the parts of each character to the whole, two characters at a time."""
    for character in sorted(alphabet):
        parts = unicodedata.normalize("NFD", character)
        for size in range(1, len(parts)):
            start, whole = (unicodedata.normalize("NFC", parts[:end]) for end in (size, size + 1))
            if len(start) == len(whole) == 1:
                yield start + parts[size], whole


def _used_rows(tokenizer: Tokenizer, texts: list[str]) -> list[int]:
    """In the order in which the texts first use them."""
    encodings = tokenizer.encode_batch_fast([text.lower() for text in texts], False, False)
    return list(dict.fromkeys(row for encoding in encodings for row in encoding.ids))


def _choose_rows(
    published: _Published, characters: _Characters, used: list[int], own: list[str], most: int
) -> list[int]:
    """Single characters, so that every word can be spelled; those in use; then the likeliest."""
    words = characters.replace(" ".join(own)).split()
    letters = "".join(words)
    blocks, triples = blocks_of([letters]), _triples("▁" + "▁".join(words))
    needed = dict.fromkeys(used)

    def can_occur(row: int) -> bool:
        text = published.texts[row].lstrip(_MARKS)
        is_normal = characters.replacements.keys().isdisjoint(text)
        is_reserved = len(text) > 2 and text[0] + text[-1] in ("[]", "<>")
        fits = 0 < len(published.texts[row]) <= MAX_PIECE_LENGTH
        in_script = row in needed or all(ord(letter) >> 8 in blocks for letter in text)
        return (
            fits and is_normal and in_script and not is_reserved and row not in published.specials
        )

    def likelihood(row: int) -> float:
        """Many languages share a script, and the domain's runs of letters tell which this is."""
        found = _triples(published.texts[row])
        return published.scores[row] - _FOREIGN_PENALTY * len(found - triples) / max(1, len(found))

    rows = sorted(filter(can_occur, range(len(published.texts))), key=likelihood, reverse=True)
    if 2 * sum(letter.isascii() for letter in letters) < len(letters):
        borrowed = [row for row in rows if published.texts[row].lstrip(_MARKS).isascii()]
        rare = set(borrowed[_MOST_BORROWED:])
        rows = [row for row in rows if row not in rare]
    singles = [row for row in rows if len(published.texts[row].lstrip(_MARKS)) <= 1]
    ranked = list(dict.fromkeys([*singles, *filter(can_occur, needed), *rows]))
    return [*published.specials, *sorted(ranked[: most - len(published.specials)])]


def _triples(text: str) -> set[str]:
    return {text[at : at + 3] for at in range(len(text) - 2)}
