"""A frame is refused unless it accounts for what was said."""

import json
import logging
import re

import pytest

import pyslu
from pyslu.evaluation.report import write_report
from pyslu.serve.rasa import rasa_reply
from tests.corpora import EXAMPLES
from tests.helpers import LEARNERS, values
from tests.said_rows import outcomes, shares_right

HOUSE = """
language: en
skip_words: [jarvis, right away]
concepts:
  room: {values: [kitchen, hall, bedroom, study], closed: true}
intents:
  off:
    slots: {room: {concept: room, exclude: true}}
    examples: ["turn off the lights", "turn off the lights in the [hall](room)", "switch off the [study](room) lights", "all lights off"]
    templates: ["kill the [{room}] lights"]
  dim:
    slots: {room: room, level: {concept: percentage, min: 1, max: 100}}
    examples: ["set the light to [50 percent](level)", "dim the [hall](room) to [10%](level)", "set the lights to [five percent](level)"]
  open: [open the window, open the windows, slide the window open]
  unlock: [unlock the door, open the front door, unlock the shed, please unlock the door]
  lock: [lock the door, lock the shed, secure the house]
  report: ["the door won't close", "the shed is not shut"]
  weather: [what is the weather, will it rain, tell me the forecast]
"""
CHINESE = """
language: zh
concepts:
  room: {values: [厨房, 卧室, 客厅, 书房], closed: true}
intents:
  off:
    slots: {room: {concept: room, exclude: true}}
    examples: ["关掉[厨房](room)的灯", "把[卧室](room)的灯关掉", "关灯", "把所有的灯都关掉"]
  open:
    slots: {room: room}
    examples: ["打开[客厅](room)的窗户", "把窗户打开", "开窗", "把[书房](room)的窗户打开"]
"""


@pytest.fixture(params=LEARNERS)
def house(request, build):
    return build(HOUSE, request.param)


@pytest.fixture(params=LEARNERS)
def chinese(request, build):
    return build(CHINESE, request.param)


def test_an_unknown_value_in_a_list_is_a_refused_command_of_its_own(house):
    frames = house.parse_all("turn off the lights in the kitchen and the attic", threshold=0)
    assert [(frame.reason, values(frame)) for frame in frames] == [
        (None, [("room", "kitchen")]),
        ("unknown_value", []),
    ]


def words(frame):
    return [frame.text[start:end] for start, end in frame.unused]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("don't cancel my flight", "negated"),
        ("what happens if I cancel my flight", "question"),
        ("flights from anywhere but Boston", "exclusion"),
        ("", "empty"),
        ("why are glaciers melting", "out_of_scope"),
    ],
)
def test_the_demo_refuses(demo, text, reason):
    frame = demo.parse(text)
    assert (frame.intent, frame.reason, frame.slots) == (None, reason, [])


@pytest.mark.parametrize(
    "text",
    [
        "fly me to Paris not London",
        "fly me to Paris instead of London",
        "fly me not to London but to Paris",
    ],
)
def test_one_value_in_place_of_another(demo, text):
    frame = demo.parse(text)
    assert (frame.reason, values(frame), frame.unused) == (None, [("destination", "Paris")], [])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("do not unlock the door", "negated"),
        ("there is no need to lock the shed", "negated"),
        ("I'd rather you didn't open the window", "negated"),
        ("unlock the door, no don't", "negated"),
        ("stop unlocking the door", "negated"),
        ("did you lock the door", "question"),
        ("can you tell me how to open the window", "question"),
        ("open all the windows except the big one", "exclusion"),
        ("set the lights to 50 percent but not in the hall", "exclusion"),
        ("turn off all the lights except the hall and the attic", "exclusion"),
        ("turn off the lights in the attic", "unknown_value"),
        ("switch off the guest bedroom lights", "unknown_value"),
        ("set the lights to 101", "out_of_range"),
        ("if I unlock the door will it beep", "question"),
        ("set the light to 500 percent", "out_of_range"),
        ("set the light to 0 percent", "out_of_range"),
    ],
)
def test_refused_at_any_threshold(house, text, reason):
    for threshold in (None, 0):
        frame = house.parse(text, threshold=threshold)
        assert (frame.intent, frame.reason, frame.slots) == (None, reason, [])


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("why don't you open the window", "open"),
        ("don't forget to lock the door", "lock"),
        ("would you mind opening the window", "open"),
        ("I don't suppose you could lock the shed, could you", "lock"),
        ("set the light to 100 percent", "dim"),
        ("the shed won't close", "report"),
        ("is it going to rain", "weather"),
    ],
)
def test_carried_out(house, text, intent):
    frame = house.parse(text)
    assert (frame.intent, frame.reason) == (intent, None)


@pytest.mark.parametrize(
    ("text", "rooms"),
    [
        ("turn off all the lights except the kitchen", ["kitchen"]),
        ("turn off all the lights but the hall and the study", ["hall", "study"]),
        ("turn off the lights, not in the bedroom", ["bedroom"]),
    ],
)
def test_exceptions_where_the_slot_allows_them(house, text, rooms):
    frame = house.parse(text)
    assert (frame.intent, frame.slots) == ("off", [])
    assert [(slot.name, slot.value) for slot in frame.excluded] == [
        ("room", room) for room in rooms
    ]
    entities = rasa_reply(house, text, house.info)["entities"]
    assert [(entity["role"], entity["value"]) for entity in entities] == [
        ("excluded", room) for room in rooms
    ]
    assert json.loads(house.parse_to_json([text])) == frame.to_dict()


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("别关卧室的灯", "negated"),
        ("窗户不用打开", "negated"),
        ("卧室的灯关了吗", "question"),
        ("除了卧室把窗户都打开", "exclusion"),
        ("把阁楼的灯关掉", "unknown_value"),
        ("能不能帮我把窗户打开", "open"),
        ("可以把客厅的灯关掉吗", "off"),
    ],
)
def test_chinese(chinese, text, outcome):
    frame = chinese.parse(text)
    assert (frame.intent or frame.reason) == outcome


@pytest.mark.parametrize("text", ["除了卧室和书房以外把灯都关掉", "把灯都关掉，卧室和书房除外"])
def test_chinese_exceptions(chinese, text):
    frame = chinese.parse(text)
    assert (frame.intent, frame.slots) == ("off", [])
    assert [slot.value for slot in frame.excluded] == ["卧室", "书房"]


def test_unused_words_and_the_source(house):
    frame = house.parse("lock the door very gently")
    assert (frame.intent, frame.source, words(frame)) == ("lock", "learned", ["very gently"])
    assert words(house.parse("please lock the door")) == []
    assert words(house.parse("turn off the lights in the attic")) == ["attic"]


@pytest.mark.parametrize(
    "frame", ["please {}", "{} please", "jarvis, could you {} for me", "{} right away, thanks"]
)
def test_a_template_ignores_courtesies(house, frame):
    found = house.parse(frame.format("kill the hall lights"))
    assert (found.source, found.confidence, values(found)) == ("template", 1, [("room", "hall")])


def test_a_template_that_opens_with_any_words_is_guarded(build):
    engine = build('language: en\nintents: {on: {templates: ["{thing} on"]}}')
    assert values(engine.parse("please desk lamp on")) == [("thing", "desk lamp")]
    assert engine.parse("don't put the lamp on").reason == "negated"
    assert engine.parse("is the lamp on").reason == "question"


def test_an_answer_is_guarded(house):
    assert values(house.parse("40 percent", expect="level"))[0][1].value == 40
    assert house.parse("400 percent", expect="level").reason == "out_of_range"


def train(write, caplog, domain):
    with caplog.at_level(logging.INFO, "pyslu"):
        return pyslu.train(write("domain.yml", domain), "successive")


def test_training_says_which_intents_are_exempt(write, caplog):
    train(write, caplog, HOUSE)
    assert "negations like those in their examples are not refused for: report\n" in caplog.text
    assert (
        "questions like those in their examples are not refused for: report, weather\n"
        in caplog.text
    )


def test_templates_that_match_equally_well(write, caplog):
    domain = "intents:\n  a: {templates: ['(go|run) home']}\n  b: {templates: ['go (home|out)']}\n"
    engine = train(write, caplog, domain)
    assert 'domain.yml:3: templates of a and b both match "go home"' in caplog.text
    frame = engine.parse("go home")
    assert (frame.intent, frame.reason, dict(frame.ranking)) == (
        None,
        "ambiguous",
        {"a": 0.5, "b": 0.5},
    )
    assert engine.parse("go home", intents=["b"]).intent == "b"
    assert engine.parse("run home").intent == "a"


def test_a_rule_may_hold_a_templates_slot(build):
    engine = build("""
concepts:
  room: [hall, den]
  place: {rules: ["in the {room}", "everywhere"]}
intents:
  on: {slots: {room: room}, templates: ["lights on {place}"]}
""")
    assert values(engine.parse("lights on in the den")) == [("room", "den")]
    assert engine.parse("lights on everywhere").source == "template"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("a: {templates: ['<turn> on']}", '"<turn>" is not a rule'),
        ("a: {slots: {n: {concept: date, max: 3}}, templates: ['go {n}']}", '"min" and "max" need'),
        ("a: {slots: {n: {concept: number, min: 5, max: 3}}}", '"min" is greater'),
        ("a: {slots: {n: {concept: number, min: low}}}", '"low" is not a number'),
    ],
)
def test_mistakes_in_a_domain(build, body, cause):
    with pytest.raises(pyslu.DataError, match=rf"domain\.yml:2: {cause}"):
        build(f"intents:\n  {body}")


def test_slots_may_still_be_named_min_and_max(build):
    engine = build(
        "intents: {find: {slots: {price: {min: money, max: money}}, templates: ['{price.min} to {price.max}']}}"
    )
    assert [slot.name for slot in engine.parse("$5 to $9").slots] == ["price.min", "price.max"]


@pytest.mark.parametrize("model", LEARNERS)
def test_twin_intents_do_not_make_the_others_unsure(build, model):
    verbs = [
        "take",
        "move",
        "lift",
        "drop",
        "wash",
        "pack",
        "sell",
        "wrap",
        "hide",
        "weigh",
        "ship",
        "sort",
    ]
    nouns = [
        "box",
        "bag",
        "jar",
        "cup",
        "tray",
        "case",
        "tin",
        "pot",
        "sack",
        "tub",
        "can",
        "urn",
        "vat",
    ]
    twins = ", ".join(f"{verb} a {noun}" for verb in verbs for noun in nouns)
    engine = build(
        f"language: en\nintents:\n  greet: [hello, hi, good morning]\n  a: [{twins}]\n  b: [{twins}]",
        model,
    )
    assert engine.parse("hello").intent == "greet"


def test_the_report_shows_the_reason_and_the_unused_words(build, tmp_path):
    examples = [{"text": "turn off the lights in the <attic>", "intent": "off"}]
    write_report(pyslu.evaluate(build(HOUSE), examples), "title", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "learned, refused: unknown_value" in page
    assert re.search("Unused: &lt;.*attic", page)


@pytest.mark.parametrize("name", ["home", "phone", "home-zh", "car-zh"])
def test_hard_things_to_say(name):
    """Whatever is negated, asked about or excepted is hardly ever carried out."""
    folder = EXAMPLES / "said" / name
    engine = pyslu.train(folder / "domain.yml", "successive")
    shares = shares_right(outcomes(engine, folder / "said.jsonl"))
    assert min(shares[kind] for kind in ("negation", "except", "polite")) >= 0.9
    assert min(shares[kind] for kind in ("question", "free")) >= 0.7


HELPDESK = """
language: en
intents:
  card_broken:
    examples: [my card isn't working, the card does not work, my card is not accepted, my card is broken]
  where_is_parcel:
    examples: [where is my parcel, when will the parcel come, track my parcel]
  close_account:
    examples: [close my account, delete my account, I want to close the account]
"""


@pytest.mark.parametrize(
    ("text", "intent", "reason"),
    [
        ("why is my card broken", "card_broken", None),
        ("I see no parcel, where is my parcel", "where_is_parcel", None),
        ("sadly no parcel has come, where is my parcel", "where_is_parcel", None),
        ("don't tell me where my parcel is", None, "negated"),
        ("close my account because I am moving", "close_account", None),
        ("how do I close my account", None, "question"),
        ("please never close my account, what would I do", None, "negated"),
        ("I never wanted to close my account", None, "negated"),
    ],
)
def test_complaints_and_queries_take_questions_and_commands_do_not(build, text, intent, reason):
    frame = build(HELPDESK).parse(text, threshold=0)
    assert (frame.intent, frame.reason) == (intent, reason)
