"""Built-in values beyond English and Chinese, and what a region changes."""

from datetime import date, datetime, time, timedelta

import pytest
from babel.localedata import locale_identifiers
from hypothesis import given
from hypothesis import strategies as st
from unicode_rbnf import FormatPurpose

from pyslu import Interval, Quantity
from pyslu.domain.dataset import BUILTINS
from pyslu.grammar.cldr import spell_out_engines
from pyslu.grammar.language import load_language
from tests.helpers import found
from tests.spelt_numbers import SPELT, by_cldr, by_num2words, random_numbers, share_read
from tests.value_rows import LANGUAGES, reader_of

NOW = datetime(2027, 3, 9, 10)  # a Tuesday
WRITTEN = [code for code in LANGUAGES if code not in ("en", "zh")]


def at(day, hour=0, minute=0, month=3):
    return datetime(2027, month, day, hour, minute)


def minutes(count):
    return timedelta(minutes=count)


SAID = {
    "de": [
        ("einundzwanzig", "number", 21),
        ("ein und zwanzig", "number", 21),
        ("fuenfundzwanzig", "number", 25),
        ("hundertundeins", "number", 101),
        ("neunzehnhundertachtzig", "number", 1980),
        ("zweieinhalb Millionen", "number", 2_500_000),
        ("2.300", "number", 2300),
        ("2,300", "number", 2.3),
        ("die 3. Tür", "ordinal", 3),
        ("halb acht", "time", time(19, 30)),
        ("fünf vor halb acht morgens", "time", time(7, 25)),
        ("dreiviertel acht", "time", time(19, 45)),
        ("um 8 Uhr einen Tee", "time", time(20)),
        ("um 6:30", "time", time(6, 30)),
        ("um 3:30", "time", time(15, 30)),
        ("am 3. Maerz 2028", "date", date(2028, 3, 3)),
        ("morgen in zwei Wochen", "date", date(2027, 3, 24)),
        ("am letzten Freitag im März", "date", date(2027, 3, 26)),
        ("3.5.2028", "date", date(2028, 5, 3)),
        ("Montagabend um acht", "datetime", at(15, 20)),
        ("heute Morgen um 11", "datetime", at(9, 11)),
        ("heute Abend um 08:30", "datetime", at(9, 20, 30)),
        ("heute Nacht um 11:30", "datetime", at(9, 23, 30)),
        ("eine Dreiviertelstunde", "duration", minutes(45)),
        ("anderthalb Stunden", "duration", minutes(90)),
        ("ab morgen", "interval", Interval(at(10), None)),
        ("von 14 bis 16 Uhr", "interval", Interval(at(9, 14), at(9, 16))),
        ("drei Euro fünfzig", "money", Quantity(3.5, "EUR")),
        ("minus fünf Grad", "temperature", Quantity(-5, "degree")),
        ("fünfzig Prozent", "percentage", Quantity(50, "percent")),
    ],
    "es": [
        ("un millón y medio", "number", 1_500_000),
        ("vigesimo tercero", "ordinal", 23),
        ("las ocho menos cuarto", "time", time(19, 45)),
        ("diez para las ocho", "time", time(19, 50)),
        ("las doce de la mañana", "time", time(12)),
        ("las diez de la tarde", "time", time(22)),
        ("a las ocho y un café", "time", time(20)),
        ("el lunes que viene", "date", date(2027, 3, 15)),
        ("manana a las 2:30", "datetime", at(10, 14, 30)),
        ("mañana a las 3 de la madrugada", "datetime", at(10, 3)),
        ("tres cuartos de hora", "duration", minutes(45)),
        ("a partir de mañana", "interval", Interval(at(10), None)),
        ("tres euros con cincuenta", "money", Quantity(3.5, "EUR")),
        ("un 20 por ciento", "percentage", Quantity(20, "percent")),
    ],
    "fr": [
        ("quatre-vingt-dix-neuf", "number", 99),
        ("deux cent", "number", 200),
        ("septante-deux", "number", 72),
        ("2 500", "number", 2500),
        ("le 22e", "ordinal", 22),
        ("huit heures moins le quart", "time", time(19, 45)),
        ("midi et demi", "time", time(12, 30)),
        ("le 1er mai", "date", date(2027, 5, 1)),
        ("demain à 6h30", "datetime", at(10, 6, 30)),
        ("dans un quart d'heure", "datetime", at(9, 10, 15)),
        ("une demi-heure", "duration", minutes(30)),
    ],
    "it": [
        ("duemilacinquecentoventitre", "number", 2523),
        ("due terzi", "number", pytest.approx(2 / 3)),
        ("alle otto meno un quarto", "time", time(19, 45)),
        ("stasera alle 8", "datetime", at(9, 20)),
        ("due giorni fa", "date", date(2027, 3, 7)),
        ("un'ora e mezza", "duration", minutes(90)),
    ],
    "pt": [
        ("cento e vinte e três", "number", 123),
        ("quinze para as oito", "time", time(19, 45)),
        ("segunda que vem", "date", date(2027, 3, 15)),
        ("amanha de manha as sete", "datetime", at(10, 7)),
        ("R$ 20,50", "money", Quantity(20.5, "BRL")),
    ],
    "nl": [
        ("tweeëneenhalf", "number", 2.5),
        ("twaalfhonderd", "number", 1200),
        ("tien voor half negen 's avonds", "time", time(20, 20)),
        ("morgenochtend om zeven uur", "datetime", at(10, 7)),
        ("drie kwartier", "duration", minutes(45)),
        ("twintig graden", "temperature", Quantity(20, "degree")),
    ],
    "ja": [
        ("3万2200", "number", 32_200),
        ("マイナス五・五", "number", -5.5),
        ("ひゃくさんじゅうろく", "number", 136),
        ("二〇・五", "number", 20.5),
        ("3番目", "ordinal", 3),
        ("午後3時半", "time", time(15, 30)),
        ("10月2日", "date", date(2027, 10, 2)),
        ("明日の朝7時", "datetime", at(10, 7)),
        ("1時間半", "duration", minutes(90)),
        ("1万5千円", "money", Quantity(15_000, "JPY")),
    ],
    # From CLDR alone.
    "pl": [
        ("2,5 miliona", "number", 2_500_000),
        ("12 500", "number", 12_500),
        ("5 maja 2028", "date", date(2028, 5, 5)),
        ("pojutrze", "date", date(2027, 3, 11)),
        ("w przyszły piątek", "date", date(2027, 3, 19)),
        ("za pięć minut", "datetime", at(9, 10, 5)),
        ("dwie godziny", "duration", minutes(120)),
        ("20 złotych", "money", Quantity(20, "PLN")),
        ("21 stopni", "temperature", Quantity(21, "degree")),
    ],
    "ko": [("내일 오후 3시", "datetime", at(10, 15)), ("오천 원", "money", Quantity(5000, "KRW"))],
    "tr": [("yüzde elli", "percentage", Quantity(50, "percent")), ("%50", "percentage", Quantity(50, "percent"))],
    "sr": [("5 maj", "date", date(2027, 5, 5)), ("5 мај", "date", date(2027, 5, 5))],
    "nb": [("tjuesyv", "number", 27)],
    # Regions.
    "en": [
        ("5/12", "date", date(2027, 5, 12)),
        ("$5", "money", Quantity(5, "USD")),
        ("next week", "interval", Interval(at(15), at(22))),
        ("9 in the afternoon", "time", time(21)),
    ],
    "en-GB": [
        ("5/12", "date", date(2027, 12, 5)),
        ("5.12.28", "date", date(2028, 12, 5)),
        ("mother's day 2028", "date", date(2028, 3, 26)),
    ],
    "en-US": [
        ("next week", "interval", Interval(at(14), at(21))),
        ("next Sunday", "date", date(2027, 3, 14)),
        ("this weekend", "interval", Interval(at(13), at(15))),
    ],
    "en-AU": [
        ("$5", "money", Quantity(5, "AUD")),
        ("five dollars", "money", Quantity(5, "AUD")),
        ("US$5", "money", Quantity(5, "USD")),
    ],
    "es-MX": [
        ("$1,500", "money", Quantity(1500, "MXN")),
        ("20 pesos", "money", Quantity(20, "MXN")),
        ("20 dólares", "money", Quantity(20, "USD")),
    ],
    "de-CH": [("12'500.50 Franken", "money", Quantity(12_500.5, "CHF"))],
}  # fmt: skip


@pytest.mark.parametrize(
    ("code", "text", "name", "value"), [(code, *row) for code, rows in SAID.items() for row in rows]
)
def test_a_value_is_read(code, text, name, value):
    assert found(reader_of(code), text, name, NOW) == [value]


@pytest.mark.parametrize(
    ("code", "text", "name"),
    [
        ("de", "jeden Montag um 8", "datetime"),
        ("de", "drei bis vier Stunden", "duration"),
        ("de", "guten Morgen", "date"),
        ("de", "Licht einschalten", "number"),
        ("es", "por la mañana", "date"),
        ("es", "20 pesos", "money"),
        ("es", "dos horas", "time"),
        ("fr", "près d'eux", "number"),
        ("it", "se dici", "number"),
        ("ja", "毎朝7時", "time"),
    ],
)
def test_no_value_is_made_up(code, text, name):
    assert found(reader_of(code), text, name, NOW) == []


def test_a_feast_after_easter_is_the_coming_one():
    assert found(reader_of("de"), "Pfingsten", "date", at(20, month=4)) == [date(2027, 5, 16)]
    assert found(reader_of("de"), "Rosenmontag", "date", NOW) == [date(2028, 2, 28)]


@pytest.mark.parametrize("code", WRITTEN)
def test_each_built_in_has_samples_that_it_reads(code, build):
    slots = ", ".join(f"{name}: {name}" for name in BUILTINS)
    domain = f"language: {code}\nintents: {{a: {{slots: {{{slots}}}, templates: ['qq {{text}}']}}}}"
    engine, samples = build(domain, "templates"), load_language(code).samples
    before = {"es": "a las ", "it": "alle ", "pt": "às "}.get(code, "")
    for name in set(BUILTINS) - {"text"}:
        kinds = ("datetime", "date", "time", "interval") if name == "datetime" else (name,)
        for sample in samples[name]:
            concepts = engine.concepts(before * (name == "time") + sample, now=NOW)
            assert any(c.name in kinds and c.text.endswith(sample) for c in concepts), sample


def test_numbers_are_read_as_cldr_spells_them_in_seventy_languages():
    numbers = random_numbers(30)
    short = [code for code in SPELT if share_read(code, by_cldr(code, numbers)) < 1]
    assert len(SPELT) > 70
    assert short == ["zu"]  # whose rules leave out the hundreds


@pytest.mark.parametrize("code", ["de", "es", "fr", "ja", "nl", "pl", "pt", "ru", "sv"])
def test_numbers_are_read_as_another_library_spells_them(code):
    assert share_read(code, by_num2words(code, random_numbers(200))) == 1


@given(st.sampled_from(WRITTEN), st.integers(1, 10**6))
def test_ordinals_are_read_as_cldr_spells_them(code, number):
    spelt = spell_out_engines(code)[0].format_number(number, FormatPurpose.ORDINAL)
    for text in spelt.text_by_ruleset.values():
        assert found(reader_of(code), text, "ordinal") == [number], text


@pytest.mark.parametrize("word", ["tausend ", "neunhundertneunundneunzig", "1. ", "montag"])
def test_endless_numerals_and_compounds_do_no_harm(word):
    text = (word * 2000)[:2000]
    assert all(c.end <= len(text) for c in reader_of("de").concepts(text))
    assert reader_of("de").parse(text).intent is None


@pytest.mark.slow
def test_every_language_of_cldr_compiles():
    codes = {name.partition("_")[0] for name in locale_identifiers()} - {"root"}
    assert len(codes) > 300
    for code in sorted(codes):
        assert found(reader_of.__wrapped__(code), "2027-05-03", "date") == [date(2027, 5, 3)], code
