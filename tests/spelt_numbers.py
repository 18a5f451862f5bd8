"""Random numbers as CLDR's rules and as num2words spell them, and how many of those are read."""

from contextlib import suppress
from random import Random

from num2words import CONVERTER_CLASSES, num2words
from unicode_rbnf import RbnfEngine

from pyslu.grammar.cldr import spell_out_engines
from tests.helpers import found
from tests.value_rows import reader_of

SPELT = sorted({name.partition("_")[0] for name in RbnfEngine.get_supported_languages()})
IN_NUM2WORDS = [code for code in SPELT if code in CONVERTER_CLASSES]


def random_numbers(count):
    random = Random(0)
    return [random.randint(0, 1_000_000) for _ in range(count)]


def by_cldr(code, numbers):
    """Each number in one of its genders, cases and regions, taken in turn."""
    engines = spell_out_engines(code)
    for turn, number in enumerate(numbers):
        texts = list(engines[turn % len(engines)].format_number(number).text_by_ruleset.values())
        yield number, texts[turn // len(engines) % len(texts)]


def by_num2words(code, numbers):
    """Without those that it fails on."""
    for number in numbers:
        with suppress(TypeError, KeyError, IndexError):
            yield number, num2words(number, lang=code)


def share_read(code, spellings):
    """Of pairs of a number and its words, those where just that number is found."""
    read = [found(reader_of(code), text, "number") == [number] for number, text in spellings]
    return sum(read) / len(read)
