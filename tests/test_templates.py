"""Named rules, ranges, typed values, fixed slots and contexts; and the model without a learner."""

import json
import subprocess
import sys
import time
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from starlette.testclient import TestClient

import pyslu
from pyslu.data import load
from pyslu.data.domain_file import to_document
from pyslu.data.writer import write as write_data
from pyslu.domain import syntax
from pyslu.grammar.cldr import spell_out_engines
from pyslu.serve.app import create_app
from tests.helpers import MODELS, run, values

DOMAIN = MODELS / "templates.yml"


@pytest.fixture(scope="module")
def bare():
    return pyslu.train(DOMAIN, "templates")


@pytest.fixture(scope="module")
def learned():
    return pyslu.train(DOMAIN, "successive")


@pytest.fixture(params=["bare", "learned"])
def engine(request):
    return request.getfixturevalue(request.param)


MATCHES = [
    ("Switch the reading light on!", "TurnOn", [("name", "Desk Lamp")]),
    ("please turn on desk lamps in the study", "TurnOn", [("name", "Desk Lamp"), ("area", "Study")]),
    ("lock the side door", "TurnOn", [("name", "Side Door")]),
    ("turn on the living room lights", "TurnOn", [("area", "Living Room"), ("domain", "light")]),
    ("turn on the Kitchenlights", "TurnOn", [("area", "Kitchen"), ("domain", "light")]),
    ("close the blinds", "TurnOff", [("kind", "blind"), ("kind", "shade"), ("domain", "cover"), ("gently", True), ("speed", 3)]),
    ("set the desk lamp to 35%", "Dim", [("name", "Desk Lamp"), ("brightness", 35)]),
    ("set the desk lamp to one hundred percent", "Dim", [("name", "Desk Lamp"), ("brightness", 100)]),
    ("set the desk lamp to maximum", "Dim", [("name", "Desk Lamp"), ("brightness", 100)]),
    ("set the desk lamp to lowest", "Dim", [("name", "Desk Lamp"), ("brightness", 0.5)]),
    ("set the desk lamp to secret", "Dim", [("name", "Desk Lamp"), ("brightness", "007")]),
    ("dim the desk lamp by 20", "Dim", [("name", "Desk Lamp"), ("step", -20)]),
    ("disable blind number nine", "Dim", [("enabled", False), ("channel", 9)]),
    ("heat to 21.5°", "Heat", [("temperature", 21.5)]),
    ("heat to minus three degrees", "Heat", [("temperature", -3)]),
    ("take the desk lamp to the kitchen", "Move", [("name", "Desk Lamp"), ("area", "Kitchen")]),
    ("play rock on the rocks on the desk lamp", "Play", [("query", "rock on the rocks"), ("name", "Desk Lamp")]),
    ("Summerhitslist", "Play", [("query", "Summerhits")]),
    ("play the local news", "News", [("topic", "local")]),
    ("play jazz urgently", "News", [("topic", "play jazz")]),
]  # fmt: skip


@pytest.mark.parametrize(("text", "intent", "slots"), MATCHES)
def test_a_template_gives_typed_slots(engine, text, intent, slots):
    frame = engine.parse(text)
    assert (frame.intent, values(frame), frame.source) == (intent, slots, "template")
    assert [type(value) for _, value in values(frame)] == [type(value) for _, value in slots]
    assert all(slot.resolved and text[slot.start : slot.end] == slot.text for slot in frame.slots)
    assert not frame.clashes
    assert json.loads(engine.parse_to_json([text])) == frame.to_dict()


@pytest.mark.parametrize(
    "text",
    [
        "lock the desk lamp",
        "turn off the side door",
        "turn on the side door",
        "turn on the desk lamp in the kitchen",
        "turn on the lights",
        "turn on the lantern",
        "unlock",
        "turn on the attic lights",
        "don't lock the side door",
    ],
)
def test_a_frame_without_a_form_or_a_target_is_refused(engine, text):
    second_light = {"value": "Torch", "context": {"domain": "light"}}
    assert engine.with_values({"name": [second_light]}).parse(text).intent is None


@pytest.mark.parametrize(
    "text",
    [
        "set the desk lamp to 33%",
        "set the desk lamp to 105%",
        "set the desk lamp to 1 0%",
        "dim the desk lamp by twenty",
        "heat to 21.3 degrees",
        "heat to 40.5 degrees",
        "enable blind number 0",
    ],
)
def test_a_range_holds_only_its_own_numbers(bare, text):
    assert bare.parse(text).intent is None


def test_a_slot_from_the_context_has_no_words(engine):
    frame = engine.parse("turn on the lights in here", context={"area": "Hall", "other": None})
    assert values(frame) == [("domain", "light"), ("area", "Hall")]
    assert all(slot.text == "" and slot.start == slot.end for slot in frame.slots)
    assert engine.parse_batch([frame.text], context={"area": "Hall"}) == [frame]
    said = engine.parse("turn on the study lights", context={"area": "Hall"})
    assert values(said) == [("area", "Study"), ("domain", "light")]
    for context in ("area", {"area": 3}, {"area": "a\x1fb"}):
        with pytest.raises(pyslu.InputError):
            engine.parse("turn on the lights", context=context)


def test_a_match_names_its_template(engine):
    template = engine.templates[engine.parse("turn the desk lamp on").template]
    assert template.to_dict() == {
        "intent": "TurnOn",
        "text": "<turn> <thing> on",
        "where": "templates.yml:30",
        "response": "Turned on {{ slots.name }}",
        "metadata": {"kind": "named", "rank": 2},
    }
    assert engine.parse("lock the desk lamp").template is None


def test_added_values_have_contexts_and_survive_saving(engine):
    names = [
        {"value": "Fan", "synonyms": ["blower"], "context": {"domain": "fan"}},
        {"value": "Gate", "context": {"domain": "light"}},
        {"value": "Gate", "context": {"domain": "lock"}},
    ]
    added = engine.with_values({"name": names, "area": ["Kuchyn(i|a)", "Den (old)"]})
    for one in (added, pyslu.Engine.from_bytes(added.to_bytes())):
        assert values(one.parse("turn on the blower")) == [("name", "Fan")]
        assert one.parse("lock the blower").intent is None
        assert one.parse("lock the gate").template != one.parse("turn on the gate").template
        assert one.parse("turn on the kuchyna lights").slots[0].value == "Kuchyn(i|a)"
        assert one.parse("turn on the den lights").intent is None


def test_templates_work_in_each_command_and_in_replies(engine):
    first, second = engine.parse_all("turn off the desk lamp and lock the side door")
    assert (first.intent, second.intent) == ("TurnOff", "TurnOn")
    lights = engine.parse("turn on the study lights")
    amended = engine.parse("no, the kitchen", previous=lights)
    assert (amended.intent, dict(values(amended))) == (
        "TurnOn",
        {"area": "Kitchen", "domain": "light"},
    )
    assert engine.parse("no, the desk lamp", previous=second).intent is None


def test_a_learned_frame_takes_a_form_with_its_fixed_slots(learned):
    frame = learned.parse("the lights in the kitchen, switch on")
    assert (frame.intent, frame.source) == ("TurnOn", "learned")
    assert values(frame) == [("area", "Kitchen"), ("domain", "light")]
    assert learned.templates[frame.template].text == "<turn> on the {area}[ ]light[s]"


def test_a_thing_may_be_named_in_part_or_by_its_kind_if_only_one_fits(learned):
    assert values(learned.parse("turn on the lights")) == [("name", "Desk Lamp")]
    assert values(learned.parse("unlock the door")) == [("name", "Side Door")]
    two = learned.with_values({"name": [{"value": "Back Door", "context": {"domain": "lock"}}]})
    frame = two.parse("unlock the door")
    assert (frame.reason, frame.slots[0].candidates) == ("ambiguous", ["Back Door", "Side Door"])


def test_the_other_interfaces_take_a_context(bare, tmp_path):
    bare.save(model := tmp_path / "m.slu")
    expected = bare.parse("turn on the lights", context={"area": "a=b"}).to_dict()
    assert (
        json.loads(run("parse", model, "turn on the lights", "--context", "area=a=b").stdout)
        == expected
    )
    assert b"KEY=VALUE" in run("parse", model, "x", "--context", "area").stderr
    client = TestClient(create_app(bare))
    body = {"text": "turn on the lights", "context": {"area": "a=b"}}
    assert client.post("/parse", json=body).json() == expected
    assert client.post("/parse", json=body | {"context": ["area"]}).status_code == 400
    listed = json.loads(run("inspect", model, "--templates").stdout)
    assert listed == client.get("/templates").json() == [one.to_dict() for one in bare.templates]


def test_the_domain_converts_and_reads_back(tmp_path):
    dataset = load(DOMAIN)
    assert write_data(dataset, tmp_path / "copy.yml") == []
    copy = load(tmp_path / "copy.yml")
    assert to_document(copy) == to_document(dataset)
    assert [spec.templates for spec in copy.intents.values()] == [
        spec.templates for spec in dataset.intents.values()
    ]


def test_the_model_without_a_learner_imports_no_learning_library():
    script = f"""import sys, pyslu
assert pyslu.train({str(DOMAIN)!r}, "templates").parse("lock the side door").intent
assert not {{"torch", "sklearn", "scipy"}} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_without_a_learner_examples_are_templates(build):
    engine = build(
        "concepts: {city: [Oslo, Rome]}\nintents: {go: ['take me (now) to [Oslo](city)']}",
        "templates",
    )
    assert values(engine.parse("take me now to Rome")) == [("city", "Rome")]
    assert engine.parse("take me to Rome").reason == "out_of_scope"


BOMB = "".join(f"  r{n}: <r{n + 1}> <r{n + 1}>\n" for n in range(25)) + "  r25: a"


@pytest.mark.parametrize(
    ("definitions", "template", "message"),
    [
        ("rules: {turn: a}", "<trun> on", r':4: "<trun>" is not a rule. Did you mean "turn"'),
        ("rules: {a: <b>, b: x <a>}", "<a>", ":5: a rule refers to itself: a -> b -> a"),
        ("rules: {a: (x}", "<a>", r':5: a "\)" is missing'),
        ("rules:\n" + BOMB, "<r0>", "too long"),
        ("", "{levle:x}", ':4: there is no concept "levle"'),
        ("", "{9..1:x}", ":4: the range .* holds no number"),
        ("", "{1..9}", ":4: a range needs a slot"),
        ("", "[?]", ":4: this can match without a single word"),
        ("", "a" * 3000, ":4: .*longer than"),
        ("concepts: {n: {range: {from: 1}}}", "{n}", ':5: a range needs "from" and "to"'),
        ("concepts: {n: {range: {from: 1, to: 5, step: 0}}}", "{n}", ":5: this range holds no"),
        ("concepts: {n: {wildcard: true, values: [a]}}", "{n}", ":5: .* not two"),
        ("concepts: {n: [{in: '{m}'}]}", "{n}", ":5: this holds only words"),
        ("concepts: {n: [{in: '?', out: 1}]}", "{n}", ":5: a value of the list"),
    ],
    ids=lambda value: value[:20],
)
def test_a_template_compiles_or_names_its_line(write, definitions, template, message):
    path = write(
        "d.yml",
        f"intents:\n  a:\n    templates:\n      - '{template}'\n{definitions}\nout_of_scope: [hello]",
    )
    with pytest.raises(pyslu.DataError, match=message):
        pyslu.train(path, "templates")


def test_long_sentences_with_several_free_texts_are_matched(build):
    engine = build("intents: {a: {templates: ['say {x} to {y} at {z} now']}}", "templates")
    started = time.thread_time()
    assert engine.parse("say " + "to at " * 40 + "now").intent == "a"
    assert engine.parse("say " + "to at " * 330).intent is None
    assert time.thread_time() - started < 5


_TEMPLATES = st.recursive(
    st.sampled_from(["k", "q", "kq", " ", "z "]),
    lambda inner: st.one_of(
        st.tuples(inner, inner).map("".join),
        st.tuples(inner, inner).map(lambda pair: "({}|{})".format(*pair)),
        st.tuples(inner, inner).map(lambda pair: "({};{})".format(*pair)),
        inner.map("[{}]".format),
    ),
    max_leaves=6,
)


@settings(max_examples=25)
@given(st.lists(_TEMPLATES, min_size=1, max_size=4))
def test_the_automaton_matches_what_the_templates_expand_to(build, templates):
    templates = [f"x{template}" for template in templates]
    engine = build(
        f"language: und\nintents: {{a: {{templates: {json.dumps(templates)}}}}}", "templates"
    )
    said = [
        {" ".join(text.split()) for text in syntax.phrases(syntax.parse(one, ""), "")}
        for one in templates
    ]
    letters = [{text.replace(" ", "") for text in texts} for texts in said]
    for text in set().union(*said):
        assert text.replace(" ", "") in letters[engine.parse(text).template]
        for other in (text + "q", text[:-1]):
            if not any(other.replace(" ", "") in texts for texts in letters):
                assert engine.parse(other).intent is None


@pytest.mark.parametrize("code", ["ar", "cy", "de", "fi", "fr", "ga", "hi", "hu", "ja", "ko", "pl", "pt", "th", "tr"])  # fmt: skip
def test_numbers_are_read_as_cldr_spells_them(build, code):
    engine = build(
        f"language: {code}\nintents: {{a: {{templates: ['qq {{-99..99999:n}}']}}}}", "templates"
    )
    random = Random(0)
    numbers = [*range(-2, 32), *(random.randrange(10 ** random.randint(2, 5)) for _ in range(60))]
    for rules in spell_out_engines(code):
        for number in numbers:
            for words in rules.format_number(number).text_by_ruleset.values():
                assert values(engine.parse(f"qq {words}")) == [("n", number)], words


@pytest.mark.parametrize(
    ("code", "template", "text", "number"),
    [
        ("de", "{1..99:n}minutentimer", "Einundzwanzigminutentimer", 21),
        ("de", "{1..99:n} minuten", "ein und zwanzig Minuten", 21),
        ("hu", "{1..99:n}r(a|e)", "huszonötre", 25),
        ("nb", "{1..99:n} grader", "tjueto grader", 22),
    ],
)
def test_a_number_may_be_part_of_a_word(build, code, template, text, number):
    engine = build(f"language: {code}\nintents: {{a: {{templates: ['{template}']}}}}", "templates")
    assert values(engine.parse(text)) == [("n", number)]


def test_a_fixed_slot_is_scored_only_where_it_is_expected(bare):
    def frame_accuracy(**slots):
        listed = [{"name": name, "value": value} for name, value in slots.items()]
        row = {"text": "turn on the study lights", "intent": "TurnOn", "slots": listed}
        return pyslu.evaluate(bare, [row]).frame_accuracy

    assert frame_accuracy(area="study") == frame_accuracy(area="study", domain="light") == 1
    assert frame_accuracy(area="study", domain="fan") == 0
