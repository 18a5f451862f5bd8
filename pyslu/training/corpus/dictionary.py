"""The words and names that exist, which a near match must not take for misspellings."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec

import numpy as np
from faker.config import AVAILABLE_LOCALES
from spellchecker import SpellChecker

from pyslu.grammar.language import Language
from pyslu.grammar.tokens import real_words
from pyslu.tensors import Tensors, pack
from pyslu.training.corpus.places import place_names

_MOST_WORDS = 150_000  # of a dictionary, the commonest
_LEAST_LETTERS = 3  # shorter words are never corrected
_HAN = re.compile("[\u4e00-\u9fff]+")
_LATIN = re.compile("[\x20-\u024f]+")


@cache
def dictionary_tensors(language: Language | None) -> Tensors:
    """With no language, or one that has no dictionary, every word may be real."""
    words, family_names = list[str](), list[str]()
    if language and language.pinyin:
        words, family_names = _chinese()
    elif language and language.code in SpellChecker.languages():
        words = _alphabetic(language.code)
    return pack("sounds", real_words=np.frombuffer(real_words(words, family_names), np.uint8))


def usual_words(code: str) -> list[str]:
    """The commonest first; none for a language without a dictionary."""
    if code not in SpellChecker.languages():
        return []
    counts = SpellChecker(language=code).word_frequency.dictionary
    return sorted(counts, key=counts.__getitem__, reverse=True)[:_MOST_WORDS]


def _alphabetic(code: str) -> list[str]:
    words = usual_words(code)
    if _LATIN.fullmatch(words[0]):
        names = (*_personal_names("first_names"), *_personal_names("last_names"), *place_names())
        words += filter(_LATIN.fullmatch, names)
    return [word for word in words if len(word) >= _LEAST_LETTERS]


def _chinese() -> tuple[list[str], list[str]]:
    from pypinyin.constants import PHRASES_DICT

    addresses = import_module("faker.providers.address.zh_CN").Provider
    places = [*addresses.provinces, *addresses.cities, *place_names(other_scripts=True)]
    short_forms = [name[:-1] for name in places if name.endswith(("省", "市", "县", "区"))]
    words = list(filter(_HAN.fullmatch, (*PHRASES_DICT, *places, *short_forms)))
    return words, list(_names_of("zh_CN", "last_names"))


def _personal_names(kind: str) -> Iterator[str]:
    """From every country, since anyone may be called."""
    for locale in AVAILABLE_LOCALES:
        if find_spec(f"faker.providers.person.{locale}"):
            yield from _names_of(locale, kind)


def _names_of(locale: str, kind: str) -> Iterator[str]:
    names = getattr(import_module(f"faker.providers.person.{locale}").Provider, kind)
    # A few countries have rules in place of a list.
    return iter(() if isinstance(names, property) else names)
