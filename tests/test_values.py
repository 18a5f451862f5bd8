"""The built-in concepts."""

import os
import time as host
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyslu
from pyslu import Interval, Quantity
from tests.corpora import needs
from tests.helpers import LEARNERS, NOW, found, values
from tests.value_rows import LANGUAGES, reader_of, share_wrong, shares_right, value_rows


@pytest.fixture(scope="module")
def speaks():
    return {code: reader_of(code) for code in ("en", "zh", "de", "und")}


def at(month, day, hour=0, minute=0, year=2027):
    return datetime(year, month, day, hour, minute, tzinfo=NOW.tzinfo)


ENGLISH = [
    ("set the limit to two point two five thousand", "number", 2250),
    ("minus 1,200.5", "number", -1200.5),
    ("a hundred and six thousand", "number", 106_000),
    ("zero point one", "number", 0.1),
    ("the twenty-third", "ordinal", 23),
    ("838 am", "time", time(8, 38)),
    ("quarter past six", "time", time(6, 15)),
    ("ten to six pm", "time", time(17, 50)),
    ("one in the morning", "time", time(1)),
    ("six at night", "time", time(18)),
    ("at 11", "time", time(23)),
    ("12 am", "time", time(0)),
    ("eight uh thirty pm", "time", time(20, 30)),
    ("next Friday", "date", date(2027, 3, 19)),
    ("on Friday", "date", date(2027, 3, 12)),
    ("March 1st", "date", date(2028, 3, 1)),
    ("Feb 29", "date", date(2028, 2, 29)),
    ("thanksgiving", "date", date(2027, 11, 25)),
    ("easter 2030", "date", date(2030, 4, 21)),
    ("a month after January 31 2027", "date", date(2027, 2, 28)),
    ("the day after the day after tomorrow", "date", date(2027, 3, 12)),
    ("tomorrow at 7 am", "datetime", at(3, 10, 7)),
    ("tomorrow at 12", "datetime", at(3, 10, 12)),
    ("tonight at 1", "datetime", at(3, 10, 1)),
    ("Tuesday at 9 am", "datetime", at(3, 16, 9)),
    ("in an hour and a half", "datetime", at(3, 10)),
    ("two and a half hours", "duration", timedelta(hours=2.5)),
    ("1 hour 5 minutes", "duration", timedelta(minutes=65)),
    ("this weekend", "interval", Interval(at(3, 13), at(3, 15))),
    ("last month", "interval", Interval(at(2, 1), at(3, 1))),
    ("tomorrow from 11 to 2 pm", "interval", Interval(at(3, 10, 11), at(3, 10, 14))),
    ("after 6 pm tomorrow", "interval", Interval(at(3, 10, 18), None)),
    ("$20.50", "money", Quantity(20.5, "USD")),
    ("five euros and ten cents", "money", Quantity(5.1, "EUR")),
    ("forty per cent", "percentage", Quantity(40, "percent")),
    ("-3°C", "temperature", Quantity(-3, "celsius")),
    ("seventy degrees fahrenheit", "temperature", Quantity(70, "fahrenheit")),
]
CHINESE = [
    ("两千四百五", "number", 2450),
    ("一千零三", "number", 1003),
    ("第二十一", "ordinal", 21),
    ("下午三点一刻", "time", time(15, 15)),
    ("下周五", "date", date(2027, 3, 19)),
    ("明天早上七点半", "datetime", at(3, 10, 7, 30)),
    ("两个半小时", "duration", timedelta(hours=2.5)),
    ("这个周末", "interval", Interval(at(3, 13), at(3, 15))),
    ("明天下午两点到四点", "interval", Interval(at(3, 10, 14), at(3, 10, 16))),
    ("三块五", "money", Quantity(3.5, "CNY")),
    ("百分之五十", "percentage", Quantity(50, "percent")),
    ("零下五度", "temperature", Quantity(-5, "degree")),
]
OTHER = [("um 7:30", "time", time(7, 30)), ("2,5 Liter", "number", 2.5)]


@pytest.mark.parametrize(
    ("code", "text", "name", "value"),
    [
        (code, *row)
        for code, rows in (("en", ENGLISH), ("zh", CHINESE), ("de", OTHER))
        for row in rows
    ],
)
def test_value(speaks, code, text, name, value):
    assert found(speaks[code], text, name) == [value]


@pytest.mark.parametrize(
    ("code", "text", "name"),
    [
        ("en", "Feb 30 2027", "date"),
        ("en", "25:61", "time"),
        ("en", "192.168.1.1", "number"),
        ("und", "1.500", "number"),
    ],
)
def test_what_is_impossible_or_ambiguous_has_no_value(speaks, code, text, name):
    assert found(speaks[code], text, name) == []


def spell(number):
    ones = (
        "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    )
    small = ["", *ones.split(), "sixteen", "seventeen", "eighteen", "nineteen"]
    tens = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
    for size, name in (
        (10**9, "billion"),
        (10**6, "million"),
        (1000, "thousand"),
        (100, "hundred"),
    ):
        if number >= size:
            return f"{spell(number // size)} {name} {spell(number % size)}"
    return small[number] if number < 20 else f"{tens[number // 10]} {small[number % 10]}"


@given(st.integers(1, 10**12 - 1))
def test_any_whole_number(speaks, number):
    for text in (spell(number), str(number), f"{number:,}"):
        assert found(speaks["en"], text, "number") == [number]


@given(st.dates(date(1900, 1, 1), date(2199, 12, 31)))
def test_any_date(speaks, day):
    assert found(speaks["en"], f"{day:%B} {day.day}, {day.year}", "date") == [day]
    assert found(speaks["zh"], f"{day.year}年{day.month}月{day.day}日", "date") == [day]


ALARM = """
language: en
intents:
  wake:
    slots: {when: datetime}
    examples: ["wake me [friday at 6 pm](when)", "wake me [in ten minutes](when)", "get me up at [5 am](when)"]
  spent:
    slots: {day: {concept: date, prefer: past}}
    examples: ["what did I spend on [monday](day)", "my expenses for [june 5](day)"]
"""


@pytest.mark.parametrize("model", LEARNERS)
def test_the_callers_clock_and_zone(build, model):
    engine = build(ALARM, model)

    def when(text, now):
        return engine.parse(f"wake me {text}", now=now).slots[0].value.isoformat()

    assert when("tomorrow at 7 am", NOW) == "2027-03-10T07:00:00-05:00"
    assert when("tomorrow at 7 am", NOW.replace(tzinfo=None)) == "2027-03-10T07:00:00"
    eve = datetime(2027, 3, 13, 22, 30, tzinfo=ZoneInfo("America/New_York"))
    assert when("tomorrow at 7 am", eve) == "2027-03-14T07:00:00-04:00"
    assert when("in five hours", eve) == "2027-03-14T04:30:00-04:00"
    assert when("tomorrow at 2:30 am", eve) == "2027-03-14T03:30:00-04:00"
    assert values(engine.parse("what did I spend on friday", now=NOW)) == [
        ("day", date(2027, 3, 5))
    ]


def test_the_hosts_zone_is_the_default(speaks, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(os.environ, "TZ", "EST5EDT,M3.2.0,M11.1.0")
        host.tzset()
        said = [
            found(speaks["en"], f"{month} 5 2030 at noon", "datetime", None)
            for month in ("jan", "july")
        ]
    host.tzset()
    assert [moments[0].isoformat()[-6:] for moments in said] == ["-05:00", "-04:00"]


@pytest.mark.parametrize(
    "now", [datetime.min, datetime.max, datetime(9998, 12, 31, tzinfo=ZoneInfo("UTC"))]
)
def test_the_ends_of_the_calendar(speaks, now):
    assert found(speaks["en"], "in 99999999999 years", "date", now) == []
    assert found(speaks["en"], "next year", "interval", now) == []


def test_a_new_language_is_a_data_file(write):
    rules = """
rules:
  unsigned: ["{numeral}", "du -> n=2", "{unsigned} mil -> n=a*1000"]
  date: ["morgaŭ -> today=1, days=1"]
"""
    engine = pyslu.train(
        [{"text": "x", "intent": "a"}], "successive", language=str(write("eo.yml", rules))
    )
    assert found(engine, "du mil", "number") == [2000]
    assert found(engine, "Morgaŭ", "date") == [date(2027, 3, 10)]


@needs("values")
@pytest.mark.parametrize("code", LANGUAGES)
def test_public_values(code):
    numbers, others = shares_right(reader_of(code), value_rows(code, set_aside=False))
    assert numbers >= 0.9
    assert others >= 0.8


@needs("values")
def test_few_public_values_are_wrong():
    wrong = total = 0
    for code in LANGUAGES:
        rows = value_rows(code, set_aside=False)
        wrong, total = wrong + share_wrong(reader_of(code), rows) * len(rows), total + len(rows)
    assert wrong <= 0.02 * total


@needs("values")
def test_about_a_third_of_the_public_values_is_set_aside():
    kept, aside = (len(value_rows("en", flag)) for flag in (False, True))
    assert aside / (kept + aside) == pytest.approx(1 / 3, abs=0.07)
