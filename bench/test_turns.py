"""Several commands, corrections and replies, against the same words parsed as single commands."""

import json

import pytest

import pyslu
from bench import workloads
from bench.conftest import compare
from pyslu.data import load
from tests.corpora import final_test, needs

MODELS = ["fused", "cascade"]
ROUNDS = 5

for model in MODELS:
    compare(
        f"mix-snips {model}: its commands apart / together",
        [f"mix-snips {model}: each command by itself"],
        f"mix-snips {model}: parse_all",
    )


@needs("mix-snips")
@pytest.mark.parametrize("model", MODELS)
def test_several_commands(measure, model):
    engine = workloads.trained("snips", model).engine
    texts = [example.text for example in load(final_test("mix-snips"))][: workloads.UTTERANCES]
    measure(
        f"mix-snips {model}: parse_all",
        lambda: list(map(engine.parse_all, texts)),
        len(texts),
        ROUNDS,
    )


@needs("mix-snips")
@pytest.mark.parametrize("model", MODELS)
def test_the_same_commands_apart(measure, model):
    engine = workloads.trained("snips", model).engine
    texts = [example.text for example in load(final_test("mix-snips"))][: workloads.UTTERANCES]
    parts = [text[frame.start : frame.end] for text in texts for frame in engine.parse_all(text)]
    name = f"mix-snips {model}: each command by itself"
    measure(name, lambda: list(map(engine.parse, parts)), len(texts), ROUNDS)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("one command", "show me flights from Boston to Denver"),
        ("a correction", "show me flights from Boston to Denver, no wait, to Chicago"),
        ("2 commands", "show me flights to Denver and cancel my flight"),
        ("16 commands", " and ".join(["show me flights to Denver and cancel my flight"] * 8)),
        (
            "too many commands",
            " and ".join(["show me flights to Denver and cancel my flight"] * 39),
        ),
    ],
    ids=lambda value: value[:20],
)
def test_a_turn(measure, name, text):
    engine = pyslu.Engine.demo()
    measure(f"demo turns: {name}", lambda: [engine.parse_all(text) for _ in range(100)], 100)


@pytest.mark.parametrize("form", ["a frame", "JSON"])
def test_a_reply(measure, form):
    engine = pyslu.Engine.demo()
    previous = engine.parse("book a flight to Denver on Friday")
    if form == "JSON":
        previous = json.loads(json.dumps(previous.to_dict()))
    measure(
        f"demo turns: a reply to {form}",
        lambda: [engine.parse("Boston", previous=previous) for _ in range(100)],
        100,
    )
