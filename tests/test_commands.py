"""Several commands in one utterance, and self-corrections."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyslu
from tests.assistant import CHINESE, CLOCK, ENGLISH, brief
from tests.corpora import EXAMPLES
from tests.helpers import LEARNERS, MODELS
from tests.said_rows import outcomes, shares_right


@pytest.fixture(params=LEARNERS)
def english(request, build):
    return build(ENGLISH, request.param)


@pytest.fixture
def chinese(build):
    return build(CHINESE)


def commands(engine, text):
    return " ".join(map(brief, engine.parse_all(text, now=CLOCK)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("close the blinds and play some jazz", "close_blinds() play(jazz)"),
        ("play some jazz and close the blinds", "play(jazz) close_blinds()"),
        ("call Ann, then open the hall blinds", "call(Ann) open_blinds(hall)"),
        ("turn off the oven call Ann", "switch_off(oven) call(Ann)"),
        ("could you call Ann and also call Bo please", "call(Ann) call(Bo)"),
        ("Call Ann. Open the blinds. Start the grill.", "call(Ann) open_blinds() switch_on(grill)"),
        (
            "text Bo I am outside and turn off the oven",
            "message(Bo, I am outside) switch_off(oven)",
        ),
        # Shared words
        ("turn off the oven and the hob", "switch_off(oven) switch_off(hob)"),
        ("turn the oven and the hob off", "switch_off(oven) switch_off(hob)"),
        (
            "turn the oven, the hob and the grill on",
            "switch_on(oven) switch_on(hob) switch_on(grill)",
        ),
        ("turn the oven on and the hob off", "switch_on(oven) switch_off(hob)"),
        ("turn on the kitchen and hall lights", "lights_on(kitchen) lights_on(hall)"),
        (
            "set the hall to 20 and the kitchen to 18",
            "heat(hall, 20 degree) heat(kitchen, 18 degree)",
        ),
        ("text Ann and Bo I am late", "message(Ann, I am late) message(Bo, I am late)"),
        ("open the hall blinds and then close them", "open_blinds(hall) close_blinds(hall)"),
        ("call Ann and text her see you soon", "call(Ann) message(Ann, see you soon)"),
        (
            "in the hall, open the blinds and turn on the lights",
            "open_blinds(hall) lights_on(hall)",
        ),
        # One part is refused
        ("don't call Ann and open the blinds", "negated open_blinds()"),
        ("call Ann, don't call Bo", "call(Ann) negated"),
        ("call Ann and polish the silverware", "call(Ann) out_of_scope"),
        ("turn on the lights in the hall and the attic", "lights_on(hall) unknown_value"),
    ],
)
def test_several_commands(english, text, expected):
    assert commands(english, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a pizza with ham and cheese", "pizza(ham, cheese)"),
        ("play Simon and Garfunkel", "play(Simon and Garfunkel)"),
        ("play No Scrubs", "play(No Scrubs)"),
        ("set a timer for an hour and a half", "timer(1:30:00)"),
        ("remind me to call Ann and turn off the oven", "remind(call Ann and turn off the oven)"),
        (
            "text Bo sorry I am late, start without me",
            "message(Bo, sorry I am late, start without me)",
        ),
        ("text Bo I am late, please call me", "message(Bo, I am late, please call me)"),
        ("go ahead and call Ann", "call(Ann)"),
        ("it's dark in here, turn on the hall light", "lights_on(hall)"),
        ("call Ann, call Ann", "call(Ann)"),
        ("my blinds are down and turn on the hall light", "lights_on(hall)"),
    ],
)
def test_one_command_that_looks_like_more(english, text, expected):
    assert commands(english, text) == expected


def test_two_slots_with_and_between_them(demo):
    (frame,) = demo.parse_all("show me flights between Boston and Denver")
    assert [slot.value for slot in frame.slots] == ["Boston", "Denver"]


@pytest.mark.parametrize(
    "text",
    [
        "what happens if I turn off the oven and open the blinds",
        "how do I turn on the oven and close the blinds",
        "did you call Ann and turn off the hob",
        "if it rains, close the blinds and call Ann",
        "don't turn on the oven and the hob",
        "I don't want you to call Ann and open the blinds",
        "hold off on calling Ann",
        "don't, um, call Ann",
        "how do I turn on the oven and then close the blinds",
        "you shouldn't call Ann and open the blinds",
        "call Ann and open the blinds, actually don't",
        "turn off all the lights, and don't turn off the hall",
        "set the heating to 21, just not in the hall",
    ],
)
def test_no_part_escapes_what_governs_it(english, text):
    assert [frame.intent for frame in english.parse_all(text) if frame.intent] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("call Ann, no wait, Bo", "call(Bo)"),
        ("call ann no bo", "call(Bo)"),
        ("call Ann, I mean Bo, sorry, Maria", "call(Maria)"),
        ("turn on the kitchen, sorry, the hall lights", "lights_on(hall)"),
        ("close the kitchen uh the hall blinds", "close_blinds(hall)"),
        ("turn off the oven, not the oven, the hob", "switch_off(hob)"),
        ("fly from Boston to Denver, no, from Paris", "fly(Paris, Denver)"),
        ("set a timer for ten minutes, make that twenty", "timer(0:20:00)"),
        ("set an alarm for tomorrow at 7 pm, no, 8", "alarm(2027-03-10 20:00:00)"),
        ("text Ann, no wait, Bo, see you soon", "message(Bo, see you soon)"),
        # The action
        ("open, no, close the hall blinds", "close_blinds(hall)"),
        ("turn the oven on, I mean off", "switch_off(oven)"),
        ("open the hall blinds, actually no, close them", "close_blinds(hall)"),
        ("call Ann, never mind, play some jazz", "play(jazz)"),
        ("open the blinds and call Ann, no, Bo", "open_blinds() call(Bo)"),
        # Taking it back
        ("call Ann, never mind", "cancelled"),
        ("open the blinds and call Ann, actually forget it", "cancelled"),
        ("turn on the oven, no wait", "cancelled"),
        ("never mind", "cancelled"),
        ("set a timer for ten minutes, no wait, the other one", "unsure"),
    ],
)
def test_the_last_word_wins(english, text, expected):
    assert commands(english, text) == expected
    assert english.parse(text).clashes == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("打开电视然后关掉空调", "turn_on(电视) turn_off(空调)"),
        ("打开电视关掉空调", "turn_on(电视) turn_off(空调)"),
        ("关掉风扇，大声一点", "turn_off(风扇) louder()"),
        ("关掉电视和空调", "turn_off(电视) turn_off(空调)"),
        ("把电视和空调都关了", "turn_off(电视) turn_off(空调)"),
        ("打开客厅和卧室的空调", "turn_on(客厅, 空调) turn_on(卧室, 空调)"),
        ("打开电视，不对，空调", "turn_on(空调)"),
        ("打开，不对，关掉书房的风扇", "turn_off(书房, 风扇)"),
        ("打开电视，算了", "cancelled"),
        ("声音再大一点", "louder()"),
        ("太吵了，把电视关了", "turn_off(电视)"),
    ],
)
def test_chinese(chinese, text, expected):
    assert commands(chinese, text) == expected


@pytest.mark.parametrize("threshold", [0, 1])
def test_the_threshold_does_not_move_the_commands(english, threshold):
    def places(text, **options):
        return [(frame.start, frame.end) for frame in english.parse_all(text, **options)]

    for text in ("call Ann and open the blinds", "call Ann, whatever the weather does"):
        assert places(text, threshold=threshold) == places(text)


def test_places_are_in_the_whole_utterance(english):
    text = "🎉 Open the hall blinds, and then close them!"
    first, second = english.parse_all(text)
    assert [text[frame.start : frame.end] for frame in (first, second)] == [
        "Open the hall blinds",
        "close them",
    ]
    assert first.text == second.text == text
    assert [(slot.text, slot.start) for slot in second.slots] == [("hall", 11)]
    assert first.unused == second.unused == []


def test_parse_gives_the_first_and_leaves_the_others_unused(english):
    frame = english.parse("close the blinds and turn on the hall lights then call Ann")
    assert brief(frame) == "close_blinds()"
    assert [frame.text[a:b] for a, b in frame.unused] == ["turn on the hall lights", "call Ann"]


def test_a_template_matches_inside_a_part(english):
    frames = english.parse_all("call Ann and thermostat 21 in the hall")
    assert [(frame.intent, frame.source) for frame in frames] == [
        ("call", "learned"),
        ("heat", "template"),
    ]


def test_an_explanation_is_of_the_first_command(english):
    why = english.explain("call Ann, no, Bo and set the hall to 20")
    assert (brief(why.frame), len(why.rules)) == ("call(Bo)", 1)
    assert all("hall" not in feature for feature, _ in why.topic_features)


@pytest.mark.parametrize("joiner", [" and ", ", ", " "])
def test_the_number_of_commands_is_limited(english, joiner):
    pair = ["turn off the oven", "open the hall blinds"]
    assert commands(english, joiner.join(pair * 8)) == " ".join(
        ["switch_off(oven) open_blinds(hall)"] * 8
    )
    assert commands(english, joiner.join(pair * 9)) == "unsure"
    assert commands(english, joiner.join(pair * 40)) == "unsure"


def test_a_long_message_stays_whole(english):
    body = ", ".join(["please call me and bring the keys"] * 50)
    (frame,) = english.parse_all(f"text Bo I am late, {body}", threshold=0)
    assert brief(frame) == f"message(Bo, I am late, {body})"


def test_a_model_of_version_1_reads_one_command():
    engine = pyslu.Engine.load(MODELS / "v1" / "fused.slu")
    text = "heat the attic and heat the kitchen"
    assert engine.parse_all(text) == [engine.parse(text)]


PIECES = "turn on|off|the oven|hall|lights|it|call|Ann|text Bo|play|20|at 7 pm|and|then|,|.|no|wait|sorry|never mind|not|don't|uh|please|make it|instead|é|- 5|打开"


@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=14).map(" ".join))
def test_any_words_give_frames_that_fit_the_text(build, text):
    engine = build(ENGLISH)
    frames = engine.parse_all(text, now=CLOCK)
    edges = [edge for frame in frames for edge in (frame.start, frame.end)]
    assert frames and edges == sorted(edges) and edges[-1] <= len(text)
    for frame in frames:
        assert (frame.intent is None) == (frame.reason is not None)
        assert all(slot.text and slot.text == text[slot.start : slot.end] for slot in frame.slots)
    first = engine.parse(text, now=CLOCK)
    assert (first.intent, first.slots) == (frames[0].intent, frames[0].slots)
    assert engine.parse_batch([text, "call Ann", text], now=CLOCK)[::2] == [first, first]
    line = engine.parse_to_json([text], now=CLOCK, all_commands=True)
    assert json.loads(line) == [frame.to_dict() for frame in frames]


@pytest.mark.parametrize("name", ["home", "phone", "home-zh", "car-zh"])
def test_most_development_sentences_come_out_right(build, name):
    folder = EXAMPLES / "said" / name
    engine = build((folder / "domain.yml").read_text("utf-8"))
    shares = shares_right(outcomes(engine, folder / "commands.jsonl"))
    assert min(shares["multi"], shares["correct"], shares["single"]) >= 0.65
