"""Required slots, and replies to the previous frame."""

import json
import pickle
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyslu
from pyslu.data import load
from pyslu.data.writer import write as write_data
from tests.assistant import CHINESE, CLOCK, ENGLISH, brief
from tests.helpers import LEARNERS, MODELS, values


@pytest.fixture(params=LEARNERS)
def english(request, build):
    return build(ENGLISH, request.param)


def converse(engine, turns, **options):
    """The last frame, after turns that " > " parts."""
    frame = None
    for text in turns.split(" > "):
        frame = engine.parse(text, previous=frame, **{"now": CLOCK} | options)
    return frame


def test_missing_slots_are_in_the_order_of_their_declaration(english):
    assert english.parse("book a flight").missing == ["origin", "destination"]
    assert english.parse("fly to Paris").missing == ["origin"]
    assert english.parse("fly from Paris to London").missing == []
    assert english.parse("don't book a flight").missing == []


def test_a_slot_for_all_intents_is_required_where_examples_have_it(build):
    engine = build("""
slots: {room: {required: true}}
intents:
  heat: ["heat the [hall](room)", "warm the [attic](room)", start the heating]
  greet: [hello there, good morning]
""")
    assert [engine.parse(text).missing for text in ("start the heating", "hello there")] == [
        ["room"],
        [],
    ]


def test_required_survives_conversion(write, tmp_path):
    dataset = load(write("a.yml", ENGLISH))
    write_data(dataset, tmp_path / "b.yml")
    assert load(tmp_path / "b.yml").intents["fly"].slots == dataset.intents["fly"].slots
    assert dataset.intents["fly"].slots["origin"].required


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        # A missing slot
        ("turn on the lights > the kitchen", "lights_on(kitchen)"),
        ("turn on the lights > in the hall please", "lights_on(hall)"),
        ("turn on the lights > the hall, no, the kitchen", "lights_on(kitchen)"),
        ("book a flight > Boston > Denver", "fly(Boston, Denver)"),
        ("book a flight > to Denver > from Paris tomorrow", "fly(Denver, Paris, 2027-03-10)"),
        ("make a call > Zebedee", "call(Zebedee?)"),
        ("set an alarm > five", "alarm(2027-03-09 17:00:00)"),
        ("send a message > Bo > I am not coming", "message(Bo, I am not coming)"),
        ("text Bo > hey can you call me, thanks", "message(Bo, hey can you call me, thanks)"),
        ("text Bo > turn off the oven and call Ann", "message(Bo, turn off the oven and call Ann)"),
        ("text Bo > no", "message(Bo, no)"),
        # A clash, and candidates
        ("turn on the kitchen hall lights > the hall", "lights_on(hall)"),
        ("turn on the kitchen hall lights > the first one", "lights_on(kitchen)"),
        ("call John > Smith", "call(John Smith)"),
        ("call Mario > yes", "call(Maria)"),
        # An amendment
        ("turn on the hall lights > no, the kitchen", "lights_on(kitchen)"),
        ("book a flight > Boston > Denver > no, Paris", "fly(Boston, Paris)"),
        ("fly from Paris to London > no, from Boston", "fly(London, Boston)"),
        ("text Bo > no, Ann", "message(Ann)"),
        ("set a timer for ten minutes > no, twenty", "timer(0:20:00)"),
        ("alarm in ten minutes > make it twenty", "alarm(2027-03-09 10:20:00)"),
        ("set an alarm for tomorrow at 7 pm > no, 8", "alarm(2027-03-10 20:00:00)"),
        ("set an alarm for tomorrow at 7 pm > make it friday", "alarm(2027-03-12 19:00:00)"),
        ("pay Bo 20 euros > yes > no, 30", "pay(Bo, 30 EUR)"),
        ("a pizza with ham > and olives", "pizza(ham, olives)"),
        ("a pizza with ham > no, olives", "pizza(olives)"),
        # "It"
        ("turn on the oven > turn it off", "switch_off(oven)"),
        ("open the hall blinds > close them > open them again", "open_blinds(hall)"),
        ("call Ann > text her I am on my way", "message(Ann, I am on my way)"),
        # Something else
        ("turn on the lights > call Ann", "call(Ann)"),
        ("turn off the lights > turn on the kitchen lights", "lights_on(kitchen)"),
        ("open the hall blinds > close the blinds", "close_blinds()"),
        ("make a call > never mind", "cancelled"),
        ("make a call > no", "cancelled"),
        ("text Bo > forget it", "cancelled"),
        ("fly from Paris to London > no, Boston", "ambiguous"),
        ("start a timer > five hours", "out_of_range"),
    ],
)
def test_a_reply(english, turns, expected):
    assert brief(converse(english, turns)) == expected


@pytest.mark.parametrize(
    "turns",
    [
        "turn on the lights > the attic",
        "turn on the lights > not the hall",
        "make a call > I don't know",
        "pay Bo 20 euros > maybe",
        "call Ann, never mind > Bo",
    ],
)
def test_a_reply_that_settles_nothing_is_refused(english, turns):
    frame = converse(english, turns)
    assert frame.intent is None or frame == english.parse(frame.text, now=CLOCK)


@pytest.mark.parametrize(
    ("text", "expect", "expected"),
    [
        ("never mind", "contact", "cancelled"),
        ("I am not coming", "body", "message(I am not coming)"),
        ("five", "when", "alarm(2027-03-09 17:00:00)"),
        ("no problem", "sure", "pay(True)"),
        ("not now", "sure", "pay(False)"),
        ("absolutely not", "sure", "pay(False)"),
        ("okay", "sure", "pay(True)"),
        ("yes please", "sure", "pay(True)"),
        ("no, thanks", "sure", "pay(False)"),
    ],
)
def test_an_expected_slot(english, text, expect, expected):
    assert brief(english.parse(text, expect=expect, now=CLOCK)) == expected


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        ("开机 > 电视", "turn_on(电视)"),
        ("打开客厅的空调 > 不对，卧室", "turn_on(空调, 卧室)"),
        ("打开电视 > 把它关了", "turn_off(电视)"),
        ("开机 > 算了", "cancelled"),
        ("恢复出厂设置 > 没问题", "reset(True)"),
        ("恢复出厂设置 > 先不用", "reset(False)"),
    ],
)
def test_chinese(build, turns, expected):
    assert brief(converse(build(CHINESE), turns)) == expected


def test_a_reply_may_bring_another_command(english):
    asked = english.parse("turn on the lights")
    frames = english.parse_all("the hall and call Bo", previous=asked)
    assert list(map(brief, frames)) == ["lights_on(hall)", "call(Bo)"]


def test_expect_chooses_among_the_missing_slots(english):
    frame = english.parse("Boston", previous=english.parse("book a flight"), expect="destination")
    assert (values(frame), frame.missing) == ([("destination", "Boston")], ["origin"])


def test_an_intent_that_is_no_longer_allowed_is_not_answered(english):
    asked = english.parse("turn on the lights")
    assert english.parse("the hall", previous=asked, intents=["call"]).intent != "lights_on"


def test_an_earlier_slot_has_no_words_and_keeps_its_value(english):
    zone = ZoneInfo("America/New_York")
    asked = english.parse("fly to Paris tomorrow", now=datetime(2027, 3, 9, 23, 59, tzinfo=zone))
    why = english.explain("Boston", previous=asked, now=datetime(2027, 3, 10, 0, 1, tzinfo=zone))
    *earlier, new = why.frame.slots
    assert [(slot.text, slot.start, slot.end) for slot in earlier] == [("", 0, 0)] * 2
    assert [slot.value for slot in earlier] == [slot.value for slot in asked.slots]
    assert (new.text, why.rules) == ("Boston", ["the previous frame"] * 2 + ["the expected answer"])


@pytest.mark.parametrize(
    "when", ["at 7 am", "on Friday", "next weekend", "after 6 pm", "on March 14 at 3 am"]
)
@pytest.mark.parametrize("now", [CLOCK, CLOCK.replace(tzinfo=ZoneInfo("America/New_York"))])
def test_each_kind_of_time_is_carried_over(demo, when, now):
    asked = demo.parse(f"book a flight to Paris {when}", now=now)
    for previous in (
        asked,
        json.loads(json.dumps(asked.to_dict())),
        pickle.loads(pickle.dumps(asked)),
    ):
        frame = demo.parse("Boston", previous=previous, now=now)
        assert values(frame) == [*values(asked), ("origin", "Boston")]
        assert (
            json.loads(demo.parse_to_json(["Boston"], previous=previous, now=now))
            == frame.to_dict()
        )


def test_a_model_of_version_1_takes_an_amendment():
    engine = pyslu.Engine.load(MODELS / "v1" / "successive.slu")
    assert values(converse(engine, "heat the attic > the kitchen")) == [("room", "kitchen")]


@pytest.mark.parametrize("previous", ["call Ann", 3, [], {}, {"intent": "nope"}, object()])
def test_a_previous_that_is_no_frame(demo, previous):
    with pytest.raises(pyslu.InputError, match="previous is not a frame"):
        demo.parse("Boston", previous=previous)


@pytest.mark.parametrize("value", [None, [], float("nan"), "\ud800", pyslu.Interval(1, 2)])
def test_a_frame_that_was_tampered_with(demo, value):
    previous = demo.parse("book a flight to Paris")
    previous.slots[0].value = value
    with pytest.raises(pyslu.InputError, match="previous"):
        demo.parse("Boston", previous=previous)


def test_a_frame_of_another_model(demo, build):
    with pytest.raises(pyslu.InputError, match='no intent "call"'):
        demo.parse("Boston", previous=build(ENGLISH).parse("call Ann"))


ODD = [
    None,
    True,
    -1,
    1e300,
    "",
    "x" * 9000,
    "\ud800",
    "0000-00-00",
    "9999-12-31T23:59:59-23:59",
    "duration",
    "interval",
    [],
    [1],
    {},
]


@given(st.data())
def test_a_damaged_frame_is_read_or_refused(demo, data):
    previous = demo.parse("book two seats to Lublin on Friday at 7", now=CLOCK).to_dict()
    slot = data.draw(st.sampled_from(previous["slots"]))
    part = data.draw(st.sampled_from([previous, slot, slot["value"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = data.draw(st.sampled_from(ODD))
    text = data.draw(st.sampled_from(["Boston", "yes", "no, 8", "cancel it"]))
    try:
        assert demo.parse(text, previous=previous, now=CLOCK).to_dict()["text"] == text
    except pyslu.InputError as error:
        assert "previous" in str(error)
