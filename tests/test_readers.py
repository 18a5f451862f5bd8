import json
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyslu
from pyslu.data import Annotation, Example, load
from pyslu.data.writer import write as write_dataset
from tests.corpora import DATA, needs
from tests.helpers import MODELS, values

ROME = {"start": 7, "end": 15}
FILES = {
    "a.jsonl": json.dumps(
        {"text": "fly to São Tomé", "intent": "fly", "slots": [{"name": "to"} | ROME]}
    )
    + '\n{"text": "hello, you", "intent": "greet", "slots": []}\n',
    "a.conll": "# intent = fly\nfly O\nto O\nSão B-to\nTomé I-to\n\n# intent: greet\n1\thello,\tx\tO\n2\tyou\tx\tO\n",
    "a.csv": 'text,intent\nfly to [São Tomé](to),fly\n"hello, you",greet\n',
    "b.csv": "My sheet;;\nID;Intent;Utterance\n1;fly;fly to [São Tomé](to)\n;;\n2;greet;hello, you\n",
    "a.tsv": "intent\ttext\nfly\tfly to [São Tomé](to)\ngreet\thello, you\n",
    "a.txt": "fly to São Tomé\nFRAME: fly\nSLOTS: [to].[city].(São Tomé)\n\nhello, you\nFRAME: greet\n",
    "domain.yml": "intents:\n  fly:\n    - fly to [São Tomé](to)\n  greet:\n    examples:\n      - hello, you\n",
    "rasa.yml": 'version: "3.1"\nnlu:\n- intent: fly\n  examples: |\n    - fly to [São Tomé]{"entity": "to"}\n'
    "- intent: greet\n  examples:\n  - text: |\n      hello, you\n",
    "rasa.json": json.dumps(
        {
            "rasa_nlu_data": {
                "common_examples": [
                    {
                        "text": "fly to São Tomé",
                        "intent": "fly",
                        "entities": [{"entity": "to"} | ROME],
                    },
                    {"text": "hello, you", "intent": "greet"},
                ]
            }
        },
        indent=1,
    ),
    "snips.yaml": "type: intent\nname: fly\nutterances:\n  - fly to [to:city](São Tomé)\n---\n"
    "type: intent\nname: greet\nutterances:\n  - hello, you\n",
    "snips.json": json.dumps(
        {
            "entities": {},
            "intents": {
                "fly": {
                    "utterances": [
                        {
                            "data": [
                                {"text": "fly to "},
                                {"text": "São Tomé", "slot_name": "to", "entity": "city"},
                            ]
                        }
                    ]
                },
                "greet": {"utterances": [{"data": [{"text": "hello, you"}]}]},
            },
        },
        indent=1,
    ),
}
EXPECTED = [("fly to São Tomé", "fly", (Annotation("to", 7, 15),)), ("hello, you", "greet", ())]
SAVED = {
    "clean": lambda text: text,
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "empty rows": lambda text: "\n" + text + "\n\n",
    "stray spaces": lambda text: text.replace("\n", "  \n"),
    "no last newline": str.rstrip,
}


def read(path):
    return [(example.text, example.intent, example.slots) for example in load(path)]


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", FILES)
def test_every_format_however_it_was_saved(write, name, saved):
    assert read(write(name, SAVED[saved](FILES[name]))) == EXPECTED


@pytest.mark.parametrize("saved", SAVED)
def test_sequence_folders(write, saved):
    for name, text in (
        ("seq.in", "fly to  São Tomé\nhello, you\n"),
        ("seq.out", "O O B-to I-to\nO O\n"),
        ("label", "fly\ngreet\n"),
    ):
        path = write(name, SAVED[saved](text))
    assert read(path.parent) == EXPECTED
    (path.parent / "seq.out").unlink()
    assert [example.has_slots for example in load(path.parent)] == [False, False]
    write("label", "fly\n")
    with pytest.raises(pyslu.DataError, match=r"seq\.in has 2, label has 1"):
        load(path.parent)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"text": "a", "intent": "b"}\n{"text": }', r"a\.jsonl:2: not valid JSON"),
        ("a.jsonl", '{"text": "a", "label": "b"}', 'neither "intent" nor "slots"'),
        (
            "a.jsonl",
            '{"text": "a", "slots": [{"name": "b", "start": 0, "end": 5}]}',
            ":1: .*outside the text",
        ),
        ("a.jsonl", '{"text": "a\\ud800", "intent": "b"}', "lone surrogate"),
        ("a.jsonl", "[" * 100_000, ":1: .*too deep"),
        ("a.csv", "text,intent\nok,a\ncafé,b".encode("cp1252"), r"a\.csv:3: the file is not UTF-8"),
        ("a.csv", "text,intent\nok,a".encode("utf-16"), "not UTF-8"),
        ("a.csv", "hello,greet\nbye,leave", "no header row"),
        ("a.csv", "text,intent\nhello, you,greet", ":2: more cells than the header"),
        ("a.csv", 'text,intent\n"hello,greet\nbye,leave', ":2: a quotation mark is not closed"),
        ("a.csv", "text,intent\nhello,", ":2: the row has no intent"),
        ("a.conll", "fly O\nto X", ":2: expected a word and then its tag"),
        ("a.yml", "intents:\n  go:\n    - [Rome](to) now", ":3: not valid YAML.*quote a sentence"),
        ("a.yml", "intents:\n  go:\n    - note: this", ":3: .*Quote a sentence"),
        ("a.yml", "intents:\n  go: [a]\n  go: [b]", ':3: "go" appears twice'),
        (
            "a.yml",
            "intents:\n  go:\n    - to [Rome](to",
            ":3: a bracket of an annotation is not closed",
        ),
        ("a.yml", "intents: " + "[" * 5000, "nest"),
        (
            "a.yml",
            "a0: &a0 [x, x]\n"
            + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40)),
            "aliases",
        ),
        (
            "a.yml",
            "nlu:\n- intent: go\n  examples: |\n    - fine\n    no dash",
            ':5: each line .* starts with "- "',
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_errors_name_file_line_and_cause(write, name, content, message):
    with pytest.raises(pyslu.DataError, match=message):
        load(write(name, content))


def test_unquoted_yaml_stays_text(build):
    listed = ["on", "off", "null", "007", "1.10", "12:30"]
    engine = build(
        f"concepts:\n  mode: [{', '.join(listed)}]\nintents:\n  no:\n    templates: ['set {{mode}}']"
    )
    assert engine.intents == ("no",)
    assert [engine.parse(f"set {value}").slots[0].value for value in listed] == listed


def test_values_are_located_at_word_edges():
    slots = [
        {"name": "b", "value": "york"},
        {"name": "a", "value": "New York"},
        {"name": "c", "value": "ork"},
    ]
    (example,) = load({"text": "İ new york to york", "slots": slots})
    assert (example.slots, example.unlocated) == (
        (Annotation("a", 2, 10), Annotation("b", 14, 18)),
        (("c", "ork"),),
    )


def test_other_ways_to_write_the_same(write):
    by_value = {"text": "to Sa\u0303o\xa0Paulo", "slots": [{"name": "to", "value": "São Paulo"}]}
    by_span = by_value | {"slots": [{"name": "to", "start": 3.0, "end": "13"}]}
    assert [example.slots for example in load([by_value, by_span])] == [
        (Annotation("to", 3, 13),)
    ] * 2
    assert read(write("a.csv", 'text,intent\n"hi, you\nthere",greet')) == [
        ("hi, you\nthere", "greet", ())
    ]


def test_slots_that_repeat_or_overlap():
    slots = [
        {"name": n, "start": a, "end": b} for n, a, b in [("x", 4, 8), ("y", 0, 8), ("y", 0, 8)]
    ]
    dataset = load({"text": "new york", "slots": slots})
    assert [(e.slots, e.overlapped) for e in dataset] == [
        ((Annotation("y", 0, 8),), (Annotation("x", 4, 8),))
    ]
    assert "overlap" in dataset.notes[0]


RASA = r"""
nlu:
- intent: order
  examples: |
    - a [small]{"entity": "size", "group": "1"} pizza and a [big]{"entity": "size", "group": "2", "value": "large"} one
    - one [large]{"entity": "size", "group": "1"} and one [small]{"entity": "size", "group": "2"} [sic]
- intent: faq/trip
  examples: |
    - from [Rome]{"entity": "city", "role": "from"} to [NYC][{"entity": "city", "role": "to"}, {"entity": "x"}]
    - to [Oslo]{"entity": "city", "role": "to"} with code [12345](zip)
- synonym: New York
  examples: |
    - NYC
    - the big apple
- lookup: city
  examples: |
    - Lima
- regex: zip
  examples: |
    - \d{5}
    - (?<=x)y
"""


def test_a_rasa_project(write):
    write("domain.yml", "version: '3.1'\nintents: [order]\nresponses: {}")
    write("config.yml", "language: en\npipeline: []")
    write("data/stories.yml", "stories: []")
    write("tests/nlu.yml", "nlu: [{intent: held_out, examples: [x]}]")
    dataset = load(write("data/nlu.yml", RASA).parent.parent)
    notes = "\n".join(dataset.notes)
    assert all(
        part in notes
        for part in ("stories.yml: a project file", "tests: ignored", "lookaround", "first label")
    )
    engine = pyslu.train(dataset, "successive")
    assert engine.intents == ("faq/trip", "order")
    assert values(engine.parse("from Lima to the big apple with code 99999")) == [
        ("city.from", "Lima"),
        ("city.to", "New York"),
        ("zip", "99999"),
    ]
    sizes = engine.parse("a big pizza and a small one").slots
    assert [(slot.value, slot.group) for slot in sizes] == [("large", "1"), ("small", "2")]


def test_a_snips_project(write):
    dataset = load(
        write(
            "a.yaml",
            """
type: intent
name: book
slots: [{name: film, entity: film}, {name: town, entity: snips/city}]
utterances: ["[seats:snips/number] seats for [film]", "anything in [town](Oslo)"]
---
type: entity
name: film
automatically_extensible: no
values: [[Zootopia, zootropolis]]
""",
        )
    )
    assert any("no snips/city" in note for note in dataset.notes)
    assert dataset.concepts["film"].closed
    frame = pyslu.train(dataset, "successive", language="en").parse("two seats for zootropolis")
    assert values(frame) == [("seats", 2), ("film", "Zootopia")]


def test_a_folder_with_its_test_set_is_refused(write):
    write("test.jsonl", FILES["a.jsonl"])
    with pytest.raises(pyslu.DataError, match="both train and test"):
        load(write("train.jsonl", FILES["a.jsonl"]).parent)


@pytest.mark.parametrize("source", ["home", "rasa"])
def test_a_converted_domain_trains_to_the_same_frames(write, source):
    original = load(MODELS / "home.yml" if source == "home" else write("rasa.yml", RASA))
    path = write("converted.yml", "")
    assert write_dataset(original, path) == []
    engines = [pyslu.train(data, "successive") for data in (original, path)]
    for text in [*(example.text for example in original), "to the big apple", "remind me to go"]:
        ours, theirs = (engine.parse(text) for engine in engines)
        assert (ours.intent, values(ours)) == (theirs.intent, values(theirs))


WORD = st.text("aé厨[](){}\\:#'\"-,1", min_size=1, max_size=5)


@given(
    st.lists(st.tuples(WORD, st.none() | WORD), min_size=1, max_size=4),
    WORD,
    st.sampled_from([".yml", ".jsonl"]),
)
def test_any_example_survives_conversion(tmp_path, chunks, intent, suffix):
    text, slots = "", []
    for words, name in chunks:
        slots += [Annotation(name, len(text), len(text) + len(words))] if name else []
        text += words + " "
    path = tmp_path / f"out{suffix}"
    write_dataset(load(Example(text.strip(), intent, tuple(slots))), path)
    assert read(path) == [(text.strip(), intent, tuple(slots))]


@given(st.sampled_from(sorted(FILES)), st.data())
def test_a_damaged_file_is_read_or_refused(write, name, data):
    text = FILES[name]
    for _ in range(data.draw(st.integers(1, 3))):
        at, size = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 8))
        text = (
            text[:at]
            + data.draw(
                st.sampled_from(["", "\n", "[]", "{}", '"', ":", "null", "1", "- ", "\0", "*a"])
            )
            + text[at + size :]
        )
    try:
        dataset = load(write(name, text))
    except pyslu.DataError as error:
        assert name in str(error)
    else:
        assert all(0 <= s.start < s.end <= len(e.text) for e in dataset for s in e.slots)


@needs("formats")
@pytest.mark.parametrize("model", ["successive", pytest.param("fused", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "folder",
    ["rasa-financial", "rasa-helpdesk", "rasa-json", "rasa-zh", "snips-json", "snips-yaml"],
)
def test_real_projects_reproduce_their_examples(folder, model):
    dataset = load(DATA / "formats" / folder)
    engine = pyslu.train(dataset, model, pretrained="none")
    readings = defaultdict(list)
    for example in dataset:
        readings[tuple(word for word, _, _ in engine.tokens(example.text))].append(example)
    consistent = [
        example
        for group in readings.values()
        for example in group
        if len(
            {
                (e.intent, tuple((s.name, e.text[s.start : s.end].lower()) for s in e.slots))
                for e in group
            }
        )
        == 1
    ]
    result = pyslu.evaluate(engine, consistent)
    assert result.frame_accuracy >= 0.98, [
        (o.example, o.frame) for o in result.outcomes if not o.is_right
    ]
