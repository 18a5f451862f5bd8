"""How a language's names sound: its rules of pronunciation, or the readings of Han characters."""

import re
from functools import cache
from typing import Any

from pyslu import _core
from pyslu.errors import DataError
from pyslu.grammar.language import Language
from pyslu.model_format import FIRST_HAN, MAX_HAN_WORD, HanReading
from pyslu.tensors import Tensors, pack, strings, table

_HAN = range(FIRST_HAN, 0xA000)
_LETTER_SETS = {"V": "aeiouy", "C": "bcdfghjklmnpqrstvwxz"}
_RULE = re.compile(r"(?:<([^>]+)>)?([a-z]+)(?:<([^>]+)>)? *-> *(\S{0,8})")


@cache
def sound_tensors(language: Language) -> Tensors:
    """All of the section "sounds" but the real words."""
    rules = pack("sounds", rules=strings(part for rule in language.sounds for part in _parts(rule)))
    if language.pinyin:
        return rules | _pinyin_tensors(language.accents)
    nothing = pack("sounds", tones=[], words=table([]), readings=[], blurred=[])
    return rules | nothing | pack("text", syllables=[])


def _parts(rule: str) -> list[str]:
    """From `<before>letters<after> -> sound`."""
    match = _RULE.fullmatch(rule)
    if not match:
        raise DataError(f'the sound "{rule}" must be written as <before>letters<after> -> sound')
    before, letters, after, sound = match.groups("")
    spelt_out = str.maketrans(_LETTER_SETS)
    return [before.translate(spelt_out), letters, after.translate(spelt_out), sound]


@cache
def _split_tone(pinyin: str) -> tuple[str, int]:
    from pypinyin.contrib.tone_convert import to_tone3

    numbered = to_tone3(pinyin)
    return (numbered[:-1], int(numbered[-1])) if numbered[-1:].isdigit() else (numbered, 0)


def _pinyin_tensors(accents: list[str]) -> Tensors:
    from pypinyin.constants import PHRASES_DICT, PINYIN_DICT

    usual = [_split_tone(PINYIN_DICT.get(code, "").split(",")[0]) for code in _HAN]
    numbers = {syllable: i for i, syllable in enumerate(sorted({"", *dict(usual)}))}

    firsts: dict[int, int] = {}
    readings: list[Any] = []
    for word, choices in PHRASES_DICT.items():
        if len(word) > MAX_HAN_WORD or not all(ord(character) in _HAN for character in word):
            continue
        said = [_split_tone(options[0]) for options in choices]
        syllables = [syllable for syllable, _ in said]
        is_usual = syllables == [usual[ord(character) - FIRST_HAN][0] for character in word]
        if not is_usual and len(said) == len(word) and set(syllables) <= numbers.keys():
            firsts[_core.word_key(word)] = len(readings)
            readings += [HanReading(numbers[syllable], tone) for syllable, tone in said]

    alike: dict[str, int] = {}
    blurred = [alike.setdefault(_blur(syllable, accents), i) for syllable, i in numbers.items()]
    return pack("text", syllables=[numbers[syllable] for syllable, _ in usual]) | pack(
        "sounds",
        tones=[tone for _, tone in usual],
        words=table(list(firsts), list(firsts.values())),
        readings=readings,
        blurred=blurred,
    )


def _blur(syllable: str, accents: list[str]) -> str:
    for pattern, _, replacement in (accent.partition(" -> ") for accent in accents):
        syllable = re.sub(pattern, replacement, syllable)
    return syllable
