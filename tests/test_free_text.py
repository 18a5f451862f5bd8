"""Free text is kept as said, whatever it holds."""

import pytest

import pyslu
from tests.helpers import LEARNERS, found, values

PHONE = r"""
language: en
concepts:
  contact: [Mom, Ben, Alice]
  url: {pattern: 'https?://\S+'}
intents:
  close: [close the window, shut the window, please close the windows, close the door]
  message:
    templates: ["text {who} {body}"]
    examples: ["text [Ben](who) [see you at noon](body)"]
  note:
    slots: {words: text}
    templates: ["make a note saying {words}"]
  open: {slots: {url: url}, templates: ["open {url}"]}
  remind:
    - remind me to [buy some milk](task)
    - remind me to [call the dentist](task)
    - set a reminder to [water the plants](task)
    - remind me to [feed the cat](task) [at 5 pm](when)
    - remind me [tomorrow](when) to [pay the rent](task)
"""
LONG = " ".join(f"word{letter} not" for letter in "abcdefghijklmnopqrstuvwxyz" * 7)


@pytest.fixture(params=LEARNERS)
def phone(request, build):
    return build(PHONE, request.param)


@pytest.mark.parametrize(
    ("text", "intent", "expected"),
    [
        (
            "text Mom please close the window",
            "message",
            {"who": "Mom", "body": "please close the window"},
        ),
        (
            "please text Ben don't wait, thanks",
            "message",
            {"who": "Ben", "body": "don't wait, thanks"},
        ),
        ("remind me to not eat after dinner", "remind", {"task": "not eat after dinner"}),
        ("remind me not to close the window", "remind", {"task": "not to close the window"}),
        ("remind me to ask why it is late please", "remind", {"task": "ask why it is late"}),
        ("remind me to say thank you", "remind", {"task": "say thank you"}),
        (
            "make a note saying is it ALL done, except 2?",
            "note",
            {"words": "is it ALL done, except 2"},
        ),
        pytest.param(f"make a note saying {LONG}", "note", {"words": LONG}, id="long"),
        pytest.param(f"text Alice {LONG}", "message", {"who": "Alice", "body": LONG}, id="long-2"),
    ],
)
def test_text_is_kept_as_said(phone, text, intent, expected):
    frame = phone.parse(text)
    assert (frame.intent, dict(values(frame))) == (intent, expected)


def test_text_is_resolved_whether_declared_or_inferred(phone):
    for text in ("make a note saying hello", "remind me to oil the gate"):
        (slot,) = phone.parse(text).slots
        assert (slot.concept, slot.resolved, slot.value) == ("text", True, slot.text)


def test_a_time_beside_text_is_not_part_of_it(phone):
    frame = phone.parse("remind me to close the window at 6 pm")
    assert [slot.text for slot in frame.slots] == ["close the window", "at 6 pm"]


@pytest.mark.parametrize("parts", [17, 400])
@pytest.mark.parametrize("end", ["", "/"])
def test_a_pattern_runs_as_far_as_the_utterance(phone, parts, end):
    url = "https://example.org/" + "/".join(["a1"] * parts) + end
    assert values(phone.parse(f"open {url}")) == [("url", url)]
    assert found(phone, f"see {url}, then {url[:40]}x.", "url") == [url, f"{url[:40]}x"]


@pytest.mark.parametrize(
    "other", ["", "\n  greet: [hello]", "\n  greet: {slots: {}, examples: [hello]}"]
)
def test_a_concept_named_as_its_slot_needs_no_definition(build, other):
    engine = build(
        'intents:\n  say: {slots: {body: body}, examples: ["say [good day](body)"]}' + other
    )
    assert values(engine.parse("say good day")) == [("body", "good day")]


def test_a_rule_cannot_hold_text(build):
    with pytest.raises(pyslu.DataError, match=r'yml:1: a rule cannot hold "text"'):
        build('concepts: {quote: {rules: ["saying {text}"]}}\nintents: {go: [go]}')
