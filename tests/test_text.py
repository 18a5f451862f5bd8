import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyslu
from tests.helpers import LEARNERS, spans, values

HOME = """
language: en
concepts:
  device: [café lamp, fan, oven, heater]
  room: [captain's cabin, hall, study]
  scene: [Wind-Down - Late, Morning, Party]
intents:
  dim: ["dim the [fan](device)", "dim the [heater](device) a bit", "please dim my [oven](device)"]
  add:
    - add [tea](item), [milk](item), [rice](item)
    - add [bread](item) and [tea](item)
    - add [3.5 mm nails](item)
    - add [eggs](item)
    - add [10 cm bolts](item)
  heat: ["heat to [21](degrees)C now", "heat to [18](degrees)C", "heat up to [25](degrees)C now"]
  enter: ["go to the [hall](room)", "enter the [study](room)"]
  start: ["start [morning](scene)", "start [party](scene) now"]
  ask: ["is the [oven](device) hot", "is the [fan](device) on", "is my [heater](device) warm"]
"""


@pytest.fixture(params=LEARNERS)
def home(request, build):
    return build(HOME, request.param)


def words(engine, text):
    return [word for word, _, _ in engine.tokens(text)]


def test_offsets_survive_folding(home):
    frame = home.parse("İİ 🎉 dim the cafe\u0301 lamp")
    assert spans(frame) == [("device", 13, 23)]
    assert frame.slots[0].value == "café lamp"


def test_repeated_words_keep_their_own_places(home):
    assert spans(home.parse("add tea,  tea,   tea")) == [
        ("item", 4, 7),
        ("item", 10, 13),
        ("item", 17, 20),
    ]


def test_digits_glued_to_letters(home):
    frame = home.parse("heat to 19C now")
    assert spans(frame) == [("degrees", 8, 10)]
    assert frame.slots[0].value == 19


@pytest.mark.parametrize("said", ["captain’s cabin", "captains cabin", "CAPTAIN'S CABIN"])
def test_apostrophes(home, said):
    assert values(home.parse(f"go to the {said}")) == [("room", "captain's cabin")]


def test_punctuation_in_a_listed_value(home):
    assert values(home.parse("start wind down late")) == [("scene", "Wind-Down - Late")]


def test_case_and_sentence_punctuation_change_nothing(home):
    frames = home.parse_batch(["is the oven hot", "Is the oven hot?", "IS THE OVEN HOT ."])
    assert {(frame.intent, frame.confidence) for frame in frames} == {("ask", frames[0].confidence)}


def test_an_inner_dot_stays_and_the_last_goes(home):
    assert [slot.text for slot in home.parse("Add 2.5 mm screws.").slots] == ["2.5 mm screws"]


def test_an_abbreviation_keeps_its_last_dot(demo):
    frame = demo.parse("flights to Washington D.C. tomorrow at 7 a. m.")
    assert [slot.text for slot in frame.slots] == ["Washington D.C.", "tomorrow at 7 a. m."]


@pytest.mark.parametrize("text", ["", "   ", "🎉🎉", "?!", "\u200b\ufeff"])
def test_no_words_no_frame(home, text):
    frame = home.parse(text, threshold=0)
    assert (frame.intent, frame.slots, frame.ranking) == (None, [], [])


def test_nul_is_a_space(home):
    assert (
        spans(home.parse("dim\0the\0fan"))
        == spans(home.parse("dim the fan"))
        == [("device", 8, 11)]
    )


@pytest.mark.parametrize("text", ["dim \ud800", b"dim", None, "a" * 2001, "厨" * 2001])
def test_bad_input_is_refused(demo, text):
    with pytest.raises(pyslu.InputError):
        demo.parse(text)
    assert demo.parse("厨" * 2000).text


@pytest.mark.parametrize("model", LEARNERS)
def test_vowel_marks_stay_in_their_word(build, model):
    domain = """
concepts: {room: [रसोई, बैठक, छत]}
intents:
  light: ["[बैठक](room) की बत्ती जलाओ", "[छत](room) की बत्ती चालू करो"]
"""
    engine = build(domain, model)
    assert engine.info["language"] == "hi"
    assert spans(engine.parse("रसोई की बत्ती जलाओ")) == [("room", 0, 4)]


@pytest.mark.parametrize("model", LEARNERS)
def test_a_script_without_spaces(build, model):
    domain = """
concepts: {room: [厨房, 卧室, 客厅, 书房]}
intents:
  light: ["把[客厅](room)和[书房](room)的灯打开", "打开[客厅](room)的灯"]
"""
    engine = build(domain, model)
    assert engine.info["language"] == "zh"
    assert spans(engine.parse("把厨房和卧室的灯打开")) == [("room", 1, 3), ("room", 4, 6)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Straße ΟΔΟΣ ＡＢＣ", ["strasse", "οδοσ", "abc"]),
        ("8:30, 2.5. -3 a-b", ["8", ":", "30", "2", ".", "5", "-", "3", "a", "b"]),
        ("٣٥ ３５", ["35", "35"]),
        ("ISIK ışık İzmir", ["isik", "is\u0327ik", "izmir"]),
        ("co\u00adop 5% $", ["coop", "5", "%", "$"]),
        ("ไฟดี", ["ไ", "ฟ", "ดี"]),
    ],
)
def test_tokens(demo, text, expected):
    assert words(demo, text) == expected


@given(st.text(st.sampled_from("aeIİßçệếǖ한국ガパй किं "), max_size=20))
def test_composed_and_decomposed_text_read_alike(demo, text):
    forms = [unicodedata.normalize(form, text) for form in ("NFC", "NFD")]
    assert words(demo, forms[0]) == words(demo, forms[1])


PHRASES = [
    "go to",
    "heat the",
    "kitchen",
    "Oslo",
    "12",
    "Station Road",
    "at 7 pm",
    "İ",
    "🎉",
    "e\u0301",
    ".",
]


@given(st.lists(st.sampled_from(PHRASES) | st.text(max_size=4), max_size=12).map(" ".join))
def test_slots_are_pieces_of_the_text_in_order(tiny, text):
    reached = 0
    for slot in tiny.parse(text, threshold=0).slots:
        assert reached <= slot.start < slot.end
        assert text[slot.start : slot.end] == slot.text
        reached = slot.end
