"""A name is corrected only to what was surely meant."""

import pytest

import pyslu
from tests.helpers import LEARNERS, MODELS, found, values

CALLS = """
language: en
concepts:
  contact:
    values: [John, Mom, Maria, Katherine, Steven, Alexander, [Ada Smith, Ada], [Ada Jones, Ada], San Francisco Office]
  part: [KX-300, A-, A, B+]
intents:
  call:
    slots: {who: contact}
    examples: ["call [John](who)", "ring [Maria](who)", "call [Steven](who) now", "phone [Mom](who)"]
  order:
    slots: {part: part}
    examples: ["order [KX-300](part)", "order [B+](part) today", "we need [KX-300](part)"]
"""
CLOSED = """
language: en
concepts:
  thing:
    values: [Maria, prednisone, unlock, activate, vitamin D, hypertension, Block A, north gate, [Bo Li, Bo], [Bo Wu, Bo]]
    closed: true
intents:
  order: {slots: {x: thing}, templates: ["order {x}"], examples: ["order [unlock](x)", "order [Maria](x)"]}
"""
CITIES = """
language: zh
concepts:
  city: [长沙, 重庆, 陕西, 北京, 李薇, 人民路小学, 张家界公园]
intents:
  go: {slots: {to: city}, examples: ["去[北京](to)", "导航到[长沙](to)", "我要去[重庆](to)"]}
"""


@pytest.fixture(params=LEARNERS)
def parse(request, build):
    return lambda domain, text, **options: build(domain, request.param).parse(text, **options)


def reading(frame):
    (slot,) = frame.slots
    return slot.value, slot.resolved, slot.corrected, slot.candidates


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("jon", "John"),
        ("mum", "Mom"),
        ("Catharine", "Katherine"),
        ("Stephen", "Steven"),
        ("Alexnder", "Alexander"),
        ("San Fransisco Office", "San Francisco Office"),
    ],
)
def test_the_same_sound_or_a_misspelling_is_corrected(parse, said, meant):
    assert reading(parse(CALLS, f"call {said}")) == (meant, True, True, [])


def test_a_listed_name_is_no_correction(parse):
    assert reading(parse(CALLS, "call john")) == ("John", True, False, [])


@pytest.mark.parametrize(
    ("said", "near"), [("Mario", "Maria"), ("Joan", "John"), ("Alexandra", "Alexander")]
)
def test_another_real_name_is_only_a_candidate(parse, said, near):
    assert reading(parse(CALLS, f"call {said}")) == (said, False, False, [near])


@pytest.mark.parametrize(
    ("said", "listed"),
    [
        ("filing", "filling"),
        ("Casey", "Cassie"),
        ("Joanne", "Joan"),
        ("Tim", "Tom"),
        ("gate C", "gate K"),
    ],
)
def test_spellings_that_sound_different(build, said, listed):
    engine = build(CALLS).with_values({"contact": [listed]}, replace=True)
    assert reading(engine.parse(f"call {said}"))[:2] == (said, False)


@pytest.mark.parametrize(("said", "near"), [("Asheville", "Nashville"), ("Lublin", "Dublin")])
def test_another_real_town(demo, said, near):
    assert reading(demo.parse(f"flights to {said}")) == (said, False, False, [near])


@pytest.mark.parametrize(
    "said",
    [
        "Mario",
        "deactivate",
        "south gate",
        "Block B",
        "hypotension",
        "prednisolone",
        "vitamin",
        "lock",
    ],
)
def test_a_closed_list_refuses_what_is_merely_close(parse, said):
    frame = parse(CLOSED, f"order {said}")
    assert frame.intent is None
    assert not any(slot.resolved for slot in frame.slots)


def test_a_refused_frame_keeps_a_slot_to_ask_about(parse):
    frame = parse(CLOSED, "order Mario")
    assert (frame.reason, reading(frame)) == ("unknown_value", ("Mario", False, False, ["Maria"]))


@pytest.mark.parametrize("said", ["KX-300R", "KX-300-2", "KX-3000"])
def test_a_longer_code_is_another(parse, said):
    assert reading(parse(CALLS, f"order {said}"))[:2] == (said, False)


@pytest.mark.parametrize("said", ["A", "A-", "B+"])
def test_punctuation_tells_values_apart(parse, said):
    frame = parse(CALLS, f"order {said}")
    assert (frame.slots[0].text, reading(frame)) == (said, (said, True, False, []))


def test_a_shared_spelling_is_ambiguous(parse):
    assert reading(parse(CALLS, "call Ada")) == ("Ada", False, False, ["Ada Jones", "Ada Smith"])
    assert reading(parse(CALLS, "call Ada Jones"))[:2] == ("Ada Jones", True)
    assert parse(CLOSED, "order Bo").reason == "ambiguous"


def test_an_added_value_may_share_a_spelling(build):
    engine = build(CALLS).with_values({"contact": [["John Doe", "John"], "maria"]})
    assert reading(engine.parse("call John"))[1:] == (False, False, ["John", "John Doe"])
    assert reading(engine.parse("call Maria"))[:2] == ("Maria", True)


def test_a_synonym_renames_a_listed_value(build):
    engine = build(CALLS + "synonyms: [[Mother, Mom]]")
    assert values(engine.parse("call mom")) == [("who", "Mother")]


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("常沙", "长沙"),
        ("崇庆", "重庆"),
        ("脏家界公园", "张家界公园"),
        ("掌沙", None),
        ("山西", None),
        ("李伟", None),
        ("人民路中学", None),
    ],
)
def test_chinese_is_read_by_word(parse, said, meant):
    assert reading(parse(CITIES, f"导航到{said}"))[:2] == (meant or said, bool(meant))


@pytest.mark.parametrize("place", ["Amsterdam, Netherlands", "Amsterdam, the Netherlands"])
def test_a_country_with_or_without_its_article(demo, place):
    text = "flights between Rome and Amsterdam"
    assert demo.parse(text, user={"location": place}) == demo.parse(
        text, user={"location": "Amsterdam"}
    )


@pytest.mark.parametrize("model", ["successive", "fused"])
def test_a_saved_model_holds_no_replaced_value(model):
    engine = pyslu.Engine.load(MODELS / "v1" / f"{model}.slu")
    secret = engine.with_values({"room": ["Quillon", ["Vexbridge", "Zarnak"]], "town": ["Kept"]})
    replaced = secret.with_values({"room": ["sauna"]}, replace=True)
    data = replaced.to_bytes()
    assert b"Quillon" in secret.to_bytes()
    assert not any(name in data.lower() for name in (b"quillon", b"zarnak", b"kitchen", b"lounge"))
    again = pyslu.Engine.from_bytes(data)
    assert found(again, "sauna Kept Oslo", "town") == ["Kept", "Oslo"]
    texts = ["heat the sauna", "heat the kitchen to 20 degrees"]
    assert again.parse_batch(texts, threshold=0) == replaced.parse_batch(texts, threshold=0)
