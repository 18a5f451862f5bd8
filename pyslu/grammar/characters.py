"""The tokenizer's tables, made from `unicodedata` and stored in each model."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from pyslu.model_format import CharClass, CharProperties
from pyslu.tensors import Tensors, offsets, pack

# Planes 4 to 13 are unassigned, and 15 and 16 are private.
CODE_POINTS = (*range(0x33480), *range(0xE0000, 0xE0200))
HAN_BLOCKS = frozenset(range(0x4E, 0xA0))
# Scripts that put no space between words, or none before a particle as Korean does.
_SOLO = (
    (0x0E00, 0x0FFF),  # Thai, Lao, Tibetan
    (0x1000, 0x115F),  # Myanmar, (Georgian is excluded below,) Hangul initials
    (0x1780, 0x17FF),  # Khmer
    (0x2E80, 0xA4CF),  # kana, Han, Yi
    (0xAC00, 0xD7A3),  # Hangul
    (0xF900, 0xFAFF),
    (0xFF66, 0xFFDC),
    (0x20000, 0x3FFFF),
)
_GEORGIAN = range(0x10A0, 0x1100)
_HANGUL = range(0xAC00, 0xD7A4)  # the core decomposes these by arithmetic
_WIDE_SCRIPTS = HAN_BLOCKS, frozenset(code >> 8 for code in _HANGUL)
_SPECIAL = (
    dict.fromkeys("'’‘ʼ`´＇", CharClass.APOSTROPHE)
    | dict.fromkeys(".,:/-．：／－‐‑–−⁄", CharClass.SEPARATOR)
    | dict.fromkeys("%‰&@#+=<>°℃℉％＆＠＃＋＝×÷", CharClass.SYMBOL)
    | dict.fromkeys("\u200b", CharClass.SPACE)
    | dict.fromkeys("\u0640", CharClass.INVISIBLE)  # Arabic's stretching stroke
)
_FOLDS = dict.fromkeys("‐‑–−", "-") | {"⁄": "/", "ı": "i"}


def classify(character: str) -> int:
    """Its CharClass."""
    code, category = ord(character), unicodedata.category(character)
    if character in _SPECIAL:
        return _SPECIAL[character]
    if category in ("Cf", "Me") or 0xFE00 <= code <= 0xFE0F or 0xE0100 <= code <= 0xE01EF:
        return CharClass.INVISIBLE
    if category[0] == "M" or 0x1160 <= code <= 0x11FF or code in (0xFF9E, 0xFF9F):
        return CharClass.MARK
    if category[0] == "L" or category == "Nl":
        solo = code not in _GEORGIAN and any(first <= code <= last for first, last in _SOLO)
        return CharClass.SOLO if solo else CharClass.LETTER
    if category == "Nd":
        return CharClass.DIGIT
    return CharClass.SYMBOL if category in ("Sc", "No") else CharClass.SPACE


def blocks_of(texts: Iterable[str]) -> set[int]:
    """The blocks of 256 code points that hold the texts' scripts, and Latin."""
    blocks = {0} | {ord(character) >> 8 for text in texts for character in text}
    for script in _WIDE_SCRIPTS:
        if not blocks.isdisjoint(script):
            blocks |= script
    return blocks


def _fold(character: str, kind: int) -> str:
    if kind == CharClass.DIGIT:
        return str(unicodedata.digit(character))
    if kind in (CharClass.SPACE, CharClass.INVISIBLE) or ord(character) in _HANGUL:
        return character
    decomposed = unicodedata.normalize("NFKD", character)
    if unicodedata.category(character) == "No":
        return character  # or "1½" would read as eleven halves
    return _FOLDS.get(character) or unicodedata.normalize("NFKD", decomposed.casefold())


@cache
def character_tensors() -> Tensors:
    """The classes and folds of all characters."""
    starts: list[int] = []
    properties: list[tuple[int, ...]] = []
    folds: dict[int, str] = {}
    for code in CODE_POINTS:
        character = chr(code)
        kind = classify(character)
        if (folded := _fold(character, kind)) != character:
            folds[code] = folded
        combining = unicodedata.combining(character)
        about = CharProperties(kind=kind, combining=combining, folds=code in folds)
        if not properties or properties[-1] != about:
            starts.append(code)
            properties.append(about)
    return pack(
        "text",
        range_starts=starts,
        range_properties=properties,
        fold_from=list(folds),
        fold_to=[ord(character) for folded in folds.values() for character in folded],
        fold_offsets=offsets(map(len, folds.values())),
    )
