"""hassil's files, and Home Assistant's own tests."""

import json

import pytest

import pyslu
from pyslu.data import load
from pyslu.data.domain_file import to_document
from pyslu.data.home import read_home
from pyslu.data.home_package import load_home_assistant
from pyslu.data.writer import write as write_data
from tests.corpora import EXAMPLES, needs
from tests.helpers import run, values
from tests.home_rows import official_results

SENTENCES = """\
language: en
intents:
  Brew:
    data:
      - sentences: ["<make> [a] {drink} [in {area}]"]
        response: brewing
      - sentences: ["<make> {drink} for {@guest}", "{size} cups"]
        slots: {strong: true}
        lists:
          drink: {values: [{in: cocoa, out: chocolate}]}
          size: {range: {type: number, from: 1, to: 4}}
        expansion_rules: {verb: stir}
"""
COMMON = """\
language: en
lists:
  drink: {values: [tea, "(green|mint) tea", {in: "coffee[s]", out: Coffee}, no]}
  guest: {wildcard: true}
expansion_rules: {make: <verb> me, verb: (make|brew)}
skip_words: ["(oi|ahoy) there"]
responses:
  errors: {no_intent: Pardon}
  intents: {Brew: {brewing: "Brewing {{ slots.drink }}", default: Fine}}
"""


@pytest.fixture
def folder(write):
    write("custom_sentences/de/other.yaml", "language: de\nlists: {x: {values: [y]}}")
    write("custom_sentences/en/z_common.yaml", COMMON)
    return write("custom_sentences/en/brew.yaml", SENTENCES).parent


def test_files_share_their_lists_rules_and_responses(folder):
    engine = pyslu.train(folder, "templates").with_values(
        {"area": ["Hall"], "name": [], "floor": []}
    )
    for text, slots, response in (
        ("ahoy there brew me a mint tea", [("drink", "mint tea")], "Brewing {{ slots.drink }}"),
        ("make me coffees in hall", [("drink", "Coffee"), ("area", "Hall")], "Brewing {{ slots.drink }}"),
        ("make me a no", [("drink", "no")], "Brewing {{ slots.drink }}"),
        ("stir me cocoa for Aunt Bea", [("drink", "chocolate"), ("strong", True)], "Fine"),
        ("three cups", [("size", 3), ("strong", True)], "Fine"),
    ):  # fmt: skip
        frame = engine.parse(text)
        assert (values(frame), engine.templates[frame.template].response) == (slots, response)
    for text in ("make me cocoa", "stir me tea for Bea", "make me tea in kitchen"):
        assert engine.parse(text).intent is None
    assert engine.info["refusal_response"] == "Pardon"


def test_they_convert_to_a_domain_file(folder, tmp_path):
    dataset = load(folder)
    write_data(dataset, tmp_path / "domain.yml")
    assert to_document(load(tmp_path / "domain.yml")) == to_document(dataset)
    assert pyslu.train(tmp_path / "domain.yml", "templates").parse("two cups").intent == "Brew"


def test_json_has_lines_too(write):
    document = {"language": "en", "intents": {"A": {"data": [{"sentences": ["hi 🎉", "(oops"]}]}}}
    with pytest.raises(pyslu.DataError, match=r"a.json:9: "):
        pyslu.train(write("a.json", json.dumps(document, indent="\t")), "templates")


def test_what_hassil_would_pass_over_is_named(write):
    text = "language: en\nintents:\n  A:\n    data:\n      - sentences: ['go {aera}']\n        slot: {a: b}"
    dataset = load(write("a.yaml", text))
    warnings = "\n".join(dataset.notes)
    assert 'a.yaml:6: ignored "slot". Did you mean "slots"?' in warnings
    assert (
        'a.yaml:5: the list "aera" is empty until values are added. Did you mean "area"?'
        in warnings
    )
    engine = pyslu.train(dataset, "templates")
    assert engine.parse("go anywhere").intent is None
    assert engine.with_values({"aera": ["north"]}).parse("go north").intent == "A"


def test_the_command_adds_ones_own_sentences_which_go_first(folder, write, tmp_path):
    write(
        "custom_sentences/en/time.yaml",
        "language: en\nintents: {Zen: {data: [{sentences: [what time is it]}]}}",
    )
    model, home = tmp_path / "en.slu", EXAMPLES / "home-assistant" / "home.yml"
    result = run("home-assistant", "en-GB", folder.parent, "--model", "templates", "-o", model)
    assert result.returncode == 0, result.stderr
    lines = (
        b"what time is it\nbrew me tea in library\nturn off the lava lamp\nturn off the desk lamp"
    )
    frames = map(json.loads, run("parse", model, "--home", home, stdin=lines).stdout.splitlines())
    assert [frame["intent"] for frame in frames] == ["Zen", "Brew", "HassTurnOff", None]
    assert "CC BY 4.0" in pyslu.Engine.load(model).info["credits"]
    assert b"it has: af, ar" in run("home-assistant", "xx", "-o", model).stderr


@needs("home-assistant")
@pytest.mark.parametrize("language", ["en", "de", "zh-CN", "hu", "sk", "th", "ko"])
def test_home_assistants_own_tests_pass(language):
    engine = pyslu.train(load_home_assistant(language), "templates")
    results = official_results(engine, language)
    failed = [text for text, passes in results if not passes]
    assert len(failed) <= 0.005 * len(results), failed


def test_a_home_file_names_its_faults(write):
    with pytest.raises(pyslu.DataError, match=r'home.yml:2: "Lamp" needs a "domain"'):
        read_home(write("home.yml", "entities:\n  - name: Lamp"))
    text = '{"entities": [{"name": "Lamp", "domain": "Light", "area": "den"}, {"name": "Fan", "domain": "fan", "area": null}], "areas": [{"name": "Study", "aliases": ["Den"]}]}'
    home = read_home(write("home.json", text))
    assert [entity.context.get("area") for entity in home.entities] == ["Study", None]
    assert [area.name for area in home.areas] == ["Study"]
    assert home.entities[0].context["domain"] == "light"
    with pytest.raises(pyslu.DataError, match=r'home.json:1: this needs a "name"'):
        read_home(write("home.json", '{"entities": [{"name": null, "domain": "fan"}]}'))


@pytest.fixture(scope="module")
def learned():
    """Home Assistant's English sentences, with the quickest learner."""
    engine = pyslu.train(
        load_home_assistant("en"), "successive", second_pass=False, unlisted_spans=False
    )
    return read_home(EXAMPLES / "home-assistant" / "home.yml").furnish(engine)


def calls(engine, text, **options):
    frames = engine.parse_all(text, **options)
    return [
        (frame.intent, *(slot.value for slot in frame.slots)) for frame in frames if frame.intent
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("turn the lava lamp back on", [("HassTurnOn", "Lava Lamp")]),
        ("turn off the lantern", [("HassTurnOff", "Terrace Lantern")]),
        ("turn off the irrigation valve", [("HassTurnOff", "Irrigation Valve")]),
        ("unlock the door in the hall", [("HassTurnOff", "Entrance Door", "Hall")]),
        ("turn off the lava lamp and the tower fan", [("HassTurnOff", "Lava Lamp"), ("HassTurnOff", "Tower Fan")]),
        ("turn off the kitchen and library lights", [("HassTurnOff", "Kitchen", "light"), ("HassTurnOff", "Library", "light")]),
        ("turn on the kitchen lights and lock the entrance door", [("HassTurnOn", "Kitchen", "light"), ("HassTurnOn", "Entrance Door")]),
        ("turn off everything but the tower fan", []),
        ("don't turn on the lava lamp and the tower fan", []),
        ("turn off the sauna and the tower fan", []),
        ("turn off the lava lamp when I leave", []),
        ("turn off the entrance door", []),
        ("lock the lava lamp", []),
        ("open the velvet drapes halfway", []),
        ("turn on the lights in the greenhouse", []),
        ("unlock the garden gate", []),
        ("add " + "lamp and " * 210, []),
    ],
    ids=lambda value: str(value)[:40],
)  # fmt: skip
def test_a_learned_frame_is_one_that_home_assistant_should_run(learned, text, expected):
    assert calls(learned, text) == expected


@pytest.mark.parametrize("reply", ["turn it on", "turn it back on", "no, on", "lock it"])
def test_a_reply_that_asks_for_something_else_does_not_repeat_the_command(learned, reply):
    found = calls(learned, reply, previous=learned.parse("turn off the lava lamp"))
    assert found in ([], [("HassTurnOn", "Lava Lamp")])
    assert found or reply != "turn it on"
