import pytest

import pyslu
from pyslu.grammar.language import load_language
from pyslu.grammar.tokens import words_of
from tests.helpers import FOREIGN, LEARNERS, values

HOUSE = """
language: en
intents:
  light_on: ["turn on the [hall](room) light", "lights on", "switch the light on in the [den](room)", "turn the lamp on"]
  light_off: ["turn off the [den](room) light", "lights off", "switch off the lamp", "kill the lights"]
  open: ["open the [front](door) door", "open the [garage](door) door please", "open the door"]
  lock: ["lock the [shed](door)", "lock the [front](door) door", "lock up the [garage](door)"]
  unlock: ["unlock the [shed](door)", "unlock the [back](door) door", "please unlock the [garage](door)"]
"""
COFFEE = """
language: en
intents:
  brew: [make me a coffee, brew an espresso, I want some coffee, start brewing, brew a cup of coffee please]
"""
ALARM = """
language: en
intents:
  set_alarm: [wake me up tomorrow, wake me at seven, set an alarm for monday, wake me up on sunday]
  cancel_alarm: [do not wake me up tomorrow, cancel my alarm, turn off the alarm on friday, no alarm today]
"""
MODELS = [*LEARNERS, "att-birnn"]


@pytest.mark.parametrize("text", FOREIGN)
def test_the_sentences_to_refuse_are_not_from_the_background_text(text):
    english = load_language("en")
    background = {word for sentence in english.background for word in words_of(sentence)}
    content = set(words_of(text)) - set(english.common)
    assert content
    assert content & background == set()


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("text", ["the museum is open on sundays", "qzv plorf", *FOREIGN])
def test_out_of_scope_with_no_negative_examples(build, model, text):
    engine = build(HOUSE, model)
    frame = engine.parse(text)
    assert (frame.intent, frame.slots) == (None, [])
    assert frame.ranking[0][1] < engine.threshold
    assert engine.parse("turn the hall lamp off").intent == "light_off"


@pytest.mark.parametrize("model", MODELS)
def test_one_intent(build, model):
    engine = build(COFFEE, model)
    assert engine.parse("brew a coffee").intent == "brew"
    assert engine.parse(FOREIGN[1]).intent is None
    assert engine.parse(FOREIGN[1], threshold=0).intent == "brew"


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(
    "text", ["do not unlock the shed", "don't unlock the back door", "never unlock the garage"]
)
def test_a_negated_command_is_not_the_command(build, model, text):
    assert build(HOUSE, model).parse(text).intent is None
    assert build(HOUSE, model).parse("unlock the shed").intent == "unlock"


@pytest.mark.parametrize("model", MODELS)
def test_negation_is_no_blanket_veto(build, model):
    assert build(ALARM, model).parse("don't wake me on friday").intent == "cancel_alarm"


@pytest.mark.parametrize("model", LEARNERS)
def test_null_examples_can_win_at_threshold_zero(build, model):
    engine = build(COFFEE + "out_of_scope: [I hate tea, is tea healthy, tea is nice]", model)
    assert engine.parse("tea is healthy", threshold=0).intent is None


def test_ranking_and_restriction(demo):
    text = "book a flight to Denver"
    ranking = demo.parse(text).ranking
    assert ranking[0] == ("book_flight", demo.parse(text).confidence)
    assert [value for _, value in ranking] == sorted((value for _, value in ranking), reverse=True)
    assert sum(value for _, value in ranking) <= 1.001
    restricted = demo.parse(text, intents=["find_flight", "baggage"], threshold=0)
    assert [name for name, _ in restricted.ranking] in (
        ["find_flight", "baggage"],
        ["baggage", "find_flight"],
    )
    assert restricted.intent == restricted.ranking[0][0]
    assert demo.parse(text, intents=["baggage"]).intent is None


@pytest.mark.parametrize(
    "options",
    [
        {"intents": ["nope"]},
        {"intents": []},
        {"intents": "baggage"},
        {"threshold": 2},
        {"threshold": "x"},
        {"expect": "nope"},
        {"now": "today"},
    ],
)
def test_bad_options(demo, options):
    with pytest.raises(pyslu.InputError):
        demo.parse("flights", **options)


@pytest.mark.parametrize(
    ("text", "expect", "expected"),
    [
        ("Boston", "origin", [("origin", "Boston")]),
        ("um, NYC please", "destination", [("destination", "New York")]),
        ("Bostn", "origin", [("origin", "Boston")]),
        ("Timbuktu", "origin", [("origin", "Timbuktu")]),
        ("three", "bags", [("bags", 3)]),
        ("to Denver", "origin", [("destination", "Denver")]),
        ("banana", "bags", []),
    ],
)
def test_a_bare_answer_fills_the_expected_slot(demo, text, expect, expected):
    assert values(demo.parse(text, expect=expect, intents=["find_flight", "baggage"])) == expected


def test_a_new_request_is_not_an_answer(demo):
    frame = demo.parse("cancel my flight", expect="origin")
    assert (frame.intent, frame.slots) == ("cancel_flight", [])
