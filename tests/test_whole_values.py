"""A value is that of the whole phrase, or unresolved: never a fragment's."""

from datetime import date, datetime, timedelta

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pyslu import Interval, Quantity
from tests.helpers import LEARNERS, found

NOW = datetime(2027, 3, 9, 10)  # a Tuesday

ENGLISH = """
language: en
intents:
  timer:
    slots: {x: duration}
    examples: ["set a timer for [ten minutes](x)", "start a timer for [2 hours](x)", "timer for [30 seconds](x)"]
    templates: ["set a timer for {x}"]
  heat:
    slots: {x: temperature}
    examples: ["set the heating to [20 degrees](x)", "heating to [nineteen degrees](x)", "heat it to [22](x)"]
    templates: ["set the heating to {x}"]
  pay:
    slots: {x: money}
    examples: ["send [$20](x)", "send [fifty euros](x) to the shop", "pay [12 pounds](x) for the vouchers"]
  book:
    slots: {x: datetime}
    examples: ["book the room [tomorrow at 5 pm](x)", "book the room [next week](x)", "reserve the room at [noon](x)", "book the room [on friday](x)"]
  alarm:
    slots: {x: datetime}
    examples: ["wake me [tomorrow at 7](x)", "wake me at [6:30](x)", "wake me up [on monday at 8 am](x)"]
  order:
    slots: {x: number}
    examples: ["order [3](x) crates", "order [twelve](x) crates", "I need [40](x) crates"]
  dial: ["dial [5550100](x)", "dial [2125550199](x)", "ring [911](x)"]
"""
CHINESE = """
language: zh
intents:
  heat:
    slots: {x: temperature}
    examples: ["调到[二十度](x)", "温度调到[18度](x)", "帮我调到[二十五度](x)"]
  pay:
    slots: {x: money}
    examples: ["转账[五十块](x)", "转账[100元](x)", "帮我转账[二十元](x)"]
  book:
    slots: {x: datetime}
    examples: ["预订[明天下午三点](x)的房间", "预订[周五](x)的房间", "帮我预订[十分钟后](x)的房间", "预订[下周](x)的房间"]
  weather:
    slots: {x: datetime}
    examples: ["查[明天](x)的天气", "[周六](x)的天气", "查一下[今天](x)的天气", "[下周一](x)天气怎么样"]
"""
GERMAN = """
language: %s
intents:
  pay:
    slots: {x: money}
    examples: ["überweise [20 €](x)", "bitte überweise [35 €](x)", "zahle [5 €](x)"]
  wake:
    slots: {x: datetime}
    examples: ["weck mich um [7:00](x)", "weck mich bitte um [6:15](x)", "Wecker auf [8:30](x)"]
"""
DOMAINS = {"en": ENGLISH, "zh": CHINESE, "de": GERMAN % "de", "unknown": GERMAN % "xx"}


def at(month, day, hour=0, minute=0, year=2027):
    return datetime(year, month, day, hour, minute)


def minutes(count):
    return timedelta(minutes=count)


TIMER, HEAT, PAY, BOOK = (
    "set a timer for {}",
    "set the heating to {}",
    "send {}",
    "book the room {}",
)
RIGHT = [
    ("en", TIMER, "1/2 hour", minutes(30)),
    ("en", TIMER, "1 1/2 hours", minutes(90)),
    ("en", TIMER, "3/4 of an hour", minutes(45)),
    ("en", TIMER, "two minutes thirty", minutes(2.5)),
    ("en", TIMER, "an hour fifteen", minutes(75)),
    ("en", HEAT, "21 degrees and a half", Quantity(21.5, "degree")),
    ("en", PAY, "$2.5m", Quantity(2_500_000, "USD")),
    ("en", PAY, "a quarter million dollars", Quantity(250_000, "USD")),
    ("en", PAY, "2 500 euros", Quantity(2500, "EUR")),
    ("en", PAY, "CAD $75", Quantity(75, "CAD")),
    ("en", PAY, "$75 CAD", Quantity(75, "CAD")),
    ("en", PAY, "GBP 40", Quantity(40, "GBP")),
    ("en", "pay three {} vouchers", "$20", Quantity(20, "USD")),
    ("en", BOOK, "from 2 to 4 tomorrow afternoon", Interval(at(3, 10, 14), at(3, 10, 16))),
    ("en", BOOK, "from 10 pm to 2 am on friday", Interval(at(3, 11, 22), at(3, 12, 2))),
    ("en", BOOK, "friday at 3:00 - 3:45 pm", Interval(at(3, 12, 15), at(3, 12, 15, 45))),
    ("en", BOOK, "tomorrow 2pm-4pm", Interval(at(3, 10, 14), at(3, 10, 16))),
    ("en", BOOK, "from 2pm for 2 hours", Interval(at(3, 9, 14), at(3, 9, 16))),
    ("en", BOOK, "from march 8 to march 12", Interval(at(3, 8), at(3, 13))),
    ("en", BOOK, "from march 1 to march 5", Interval(at(3, 1, year=2028), at(3, 6, year=2028))),
    ("en", BOOK, "from 4pm may 1st until 3am on the 2nd", Interval(at(5, 1, 16), at(5, 2, 3))),
    ("en", BOOK, "since Monday", Interval(at(3, 8), None)),
    ("en", BOOK, "since 9 am", Interval(at(3, 9, 9), None)),
    ("en", BOOK, "last March", Interval(at(3, 1, year=2026), at(4, 1, year=2026))),
    ("en", BOOK, "next March", Interval(at(3, 1, year=2028), at(4, 1, year=2028))),
    ("en", BOOK, "a week on friday", date(2027, 3, 19)),
    ("en", BOOK, "the Monday after Christmas", date(2027, 12, 27)),
    ("en", BOOK, "the Friday before Easter", date(2027, 3, 26)),
    ("en", BOOK, "first thursday next month", date(2027, 4, 1)),
    ("en", BOOK, "Q2 2027", Interval(at(4, 1), at(7, 1))),
    ("en", BOOK, "saturday night 20th march", Interval(at(3, 20, 18), at(3, 21, 6))),
    ("en", "book the room at {}", "ten to eleven pm", at(3, 9, 22, 50)),
    ("en", BOOK, "thursday at 3", at(3, 11, 15)),
    ("en", BOOK, "thursday at 9", at(3, 11, 9)),
    ("en", "wake me {}", "thursday at 5", at(3, 11, 5)),
    ("en", BOOK, "thursday pm", Interval(at(3, 11, 12), at(3, 11, 18))),
    ("en", BOOK, "today at midnight", at(3, 10)),
    ("zh", "调到{}", "二十六度五", Quantity(26.5, "degree")),
    ("zh", "调到{}", "2700K", Quantity(2700, "kelvin")),
    ("zh", "转账{}", "一块半", Quantity(1.5, "CNY")),
    ("zh", "转账{}", "两万三千亿元", Quantity(2.3e12, "CNY")),
    ("zh", "预订{}的房间", "明天9点~11点", Interval(at(3, 10, 9), at(3, 10, 11))),
    ("zh", "预订{}的房间", "下午3到4点", Interval(at(3, 9, 15), at(3, 9, 16))),
    ("zh", "预订{}的房间", "明天上午12点", at(3, 10, 12)),
    ("zh", "预订{}的房间", "过十分钟后", at(3, 9, 10, 10)),
    ("zh", "预订{}的房间", "半个钟后", at(3, 9, 10, 30)),
    ("zh", "查一下{}的天气", "周五", date(2027, 3, 12)),
    ("zh", "查一下{}的天气", "下周五", date(2027, 3, 19)),
    ("de", "überweise {}", "12 000 €", Quantity(12_000, "EUR")),
    ("de", "überweise {}", "1.250,50 €", Quantity(1250.5, "EUR")),
    ("de", "weck mich um {}", "6:30", at(3, 10, 6, 30)),
    ("de", "weck mich am {}", "Freitag um 6:30", at(3, 12, 6, 30)),
]
UNRESOLVED = [
    ("en", HEAT, "18-20 degrees"),
    ("en", HEAT, "18 ~ 20 degrees"),
    ("en", HEAT, "18 to 20 degrees"),
    ("en", PAY, "100 - 200 euros"),
    ("en", "dial {}", "+447700900123"),
    ("en", "order {} crates", "2700K"),
    ("en", BOOK, "every monday at 8"),
    ("en", BOOK, "mondays at 8"),
    ("en", BOOK, "friday march 13"),
    ("en", TIMER, "half of 10 minutes"),
    ("en", PAY, "A$20"),
    ("zh", "调到{}", "二十五六度"),
    ("zh", "转账{}", "二十几万元"),
    ("zh", "预订{}的房间", "农历八月十五"),
    ("zh", "预订{}的房间", "每天早上八点"),
]


@pytest.fixture(params=LEARNERS)
def slots(request, build):
    return lambda code, text: build(DOMAINS[code], request.param).parse(text, now=NOW).slots


@pytest.mark.parametrize(("code", "frame", "said", "value"), RIGHT)
def test_the_value_of_the_whole_phrase(slots, code, frame, said, value):
    assert [(slot.value, slot.resolved) for slot in slots(code, frame.format(said))] == [
        (value, True)
    ]


@pytest.mark.parametrize(("code", "frame", "said"), UNRESOLVED)
def test_the_whole_phrase_unresolved(slots, code, frame, said):
    assert [(slot.value, slot.resolved) for slot in slots(code, frame.format(said))] == [
        (said, False)
    ]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("unknown", "weck mich am Freitag um 6:30"),
        ("unknown", "überweise minus 20 €"),
        ("en", "set the heating to - 5 degrees"),
        ("en", "every day wake me at 7"),
    ],
)
def test_words_that_no_rule_reads_leave_a_value_unresolved(slots, code, text):
    assert [slot.value for slot in slots(code, text) if slot.resolved] == []


@pytest.mark.parametrize(
    ("code", "text", "name"),
    [
        ("en", "18-20 degrees", "temperature"),
        ("en", "every monday at 8", "datetime"),
        ("zh", "二十五六度", "temperature"),
        ("de", "2 Promille", "number"),
    ],
)
def test_concepts_hold_no_fragments(build, code, text, name):
    assert found(build(DOMAINS[code]), text, name) == []


NUMBERS = st.integers(2, 59)
SAID = st.one_of(
    st.builds(lambda n: (TIMER, f"{n} minutes", minutes(n)), NUMBERS),
    st.builds(lambda n: (HEAT, f"{n} degrees", Quantity(n, "degree")), NUMBERS),
    st.builds(lambda n: (PAY, f"{n} euros", Quantity(n, "EUR")), NUMBERS),
    st.builds(lambda n: ("order {} crates", f"{n}", n), NUMBERS),
    st.builds(
        lambda hour, minute: ("wake me at {}", f"{hour}:{minute} pm", at(3, 9, 12 + hour, minute)),
        st.integers(1, 11),
        st.integers(10, 59),
    ),
)
EXTRAS = st.one_of(
    st.builds(
        str.format,
        st.sampled_from(["{} {{}}", "{{}} {}", "{}-{{}}", "{} - {{}}", "{}~{{}}", "{} to {{}}"]),
        st.integers(61, 99) | st.sampled_from(["seventy", "ninety nine", "3/7"]),
    ),
    st.sampled_from(["{} million", "{} hours", "{} percent", "{} fahrenheit", "{} and a third"]),
    st.sampled_from(["-{}", "- {}", "minus {}", "every {}"]),
)


@pytest.mark.parametrize("model", LEARNERS)
@given(SAID, EXTRAS)
def test_one_more_numeral_unit_or_sign_never_gives_the_fragments_value(build, model, said, extra):
    frame, phrase, value = said
    engine = build(ENGLISH, model)
    assert [slot.value for slot in engine.parse(frame.format(phrase), now=NOW).slots] == [value]
    assume(extra != "- {}" or not isinstance(value, datetime))  # a time of day has no sign
    longer = extra.format(phrase)
    for slot in engine.parse(frame.format(longer), now=NOW).slots:
        assert not slot.resolved or (slot.text == longer and slot.value != value)
