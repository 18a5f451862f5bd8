"""Batches, instruction sets, pickles and the demo."""

import gc
import inspect
import json
import pickle
import subprocess
import sys
from datetime import timedelta, tzinfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyslu
from pyslu import _core
from pyslu.data import load
from tests.helpers import FLIGHTS, NOW, spans, values

TEXTS = [example.text for example in load(FLIGHTS)]
ODD = [
    "",
    "?",
    "go from Oslo from Bergen",
    "heat the attic from 5 to 7 pm",
    'a "b" \\ \n',
    "kitchen " * 200,
]


def test_the_demo(demo):
    frame = demo.parse("Flights from Boston to Denver?")
    assert (frame.intent, values(frame)) == (
        "find_flight",
        [("origin", "Boston"), ("destination", "Denver")],
    )


def test_the_demo_is_built_from_the_example(demo):
    assert demo.info["examples"] == len(TEXTS)
    assert pyslu.evaluate(demo, FLIGHTS).intent_accuracy > 0.98


def test_parse_behaves_as_a_python_method(demo):
    parameters = inspect.signature(demo.parse).parameters
    options = ["user", "now", "intents", "expect", "threshold", "previous", "context"]
    assert list(parameters) == ["text", *options]
    assert demo.parse.__doc__.startswith("The frame of the utterance's first command.")
    # Names that come from JSON are equal to the parameters', but are other objects.
    assert (
        demo.parse(**json.loads('{"expect": "origin", "text": "Rome"}')).slots[0].name == "origin"
    )
    assert pickle.loads(pickle.dumps(demo.parse))("to Rome") == demo.parse("to Rome")

    class Loud(pyslu.Engine):
        def parse(self, text):
            return super().parse(text.upper())

    assert Loud.demo().parse("to Rome").text == "TO ROME"


@pytest.mark.parametrize(
    ("arguments", "keywords", "cause"),
    [
        ((), {"now": NOW}, "missing.*'text'"),
        (("a", None), {}, "positional"),
        (("a",), {"treshold": 0}, "'treshold'"),
        (("a",), {"text": "b"}, "'text'"),
    ],
)
def test_a_wrong_call_of_parse(demo, arguments, keywords, cause):
    with pytest.raises(TypeError, match=cause):
        demo.parse(*arguments, **keywords)


@given(
    st.lists(st.sampled_from(ODD + TEXTS[::9]), max_size=12),
    st.sampled_from([1, 1, 9]),
    st.integers(1, 3),
)
def test_a_batch_equals_single_parses(tiny, texts, copies, threads):
    options = {"now": NOW, "threshold": 0, "user": {"location": "Oslo", "period": "evening"}}
    singles = [tiny.parse(text, **options).to_dict() for text in texts]
    frames = tiny.parse_batch(iter(texts * copies), threads, **options)
    assert [frame.to_dict() for frame in frames] == singles * copies


@pytest.mark.parametrize("threads", [1, 2])
def test_a_batch_of_several_blocks_keeps_its_order_and_its_users(demo, threads):
    texts = [f"flights between miami and new york under ${i}" for i in range(4500)]
    users = [{"location": ("Brooklyn, NY", "Miami, FL", None)[i % 3]} for i in range(len(texts))]
    singles = [demo.parse(text, user=user) for text, user in zip(texts, users, strict=True)]
    assert demo.parse_batch(texts, threads, user=users) == singles


@pytest.mark.parametrize("enabled", [True, False])
def test_a_batch_leaves_the_collector_as_it_was(demo, enabled):
    class Broken(tzinfo):
        def utcoffset(self, moment):
            return timedelta(0)

        def fromutc(self, moment):
            raise ZeroDivisionError

    (gc.enable if enabled else gc.disable)()
    try:
        demo.parse_batch(TEXTS, 2)
        with pytest.raises(ZeroDivisionError):
            demo.parse_batch(
                ["flights to Rome this weekend"] * 3000, 2, now=NOW.replace(tzinfo=Broken())
            )
        assert gc.isenabled() == enabled
    finally:
        gc.enable()


def test_the_cores_json_equals_to_dict(demo, tiny):
    texts = [*ODD, *TEXTS, "heat the attic to 20.5 °C after 6 pm", "wake me in 90 seconds"]
    for engine in (demo, tiny):
        lines = engine.parse_to_json(texts, now=NOW, threshold=0).splitlines()
        assert list(map(json.loads, lines)) == [
            f.to_dict() for f in engine.parse_batch(texts, now=NOW, threshold=0)
        ]


@pytest.mark.parametrize(
    ("texts", "options"),
    [
        ("one string", {}),
        (["a", 3], {}),
        (["a"], {"threads": 0}),
        (["a"], {"user": [None, None]}),
        (["a"] * 99 + ["a" * 2001], {"threads": 2}),
    ],
)
def test_a_bad_batch(demo, texts, options):
    with pytest.raises(pyslu.InputError):
        demo.parse_batch(texts, **options)


@pytest.mark.parametrize("name", _core.instruction_sets())
def test_instruction_sets_agree(demo, monkeypatch, name):
    monkeypatch.setenv("PYSLU_ISA", name)
    engine = pyslu.Engine.demo()
    assert engine.instruction_set == name
    for ours, theirs in zip(engine.parse_batch(TEXTS), demo.parse_batch(TEXTS), strict=True):
        assert ours.intent == theirs.intent
        assert ours.confidence == pytest.approx(theirs.confidence, abs=0.01)
        assert spans(ours) == spans(theirs)


def test_an_unknown_instruction_set(monkeypatch):
    monkeypatch.setenv("PYSLU_ISA", "mmx")
    with pytest.raises(pyslu.InputError, match="baseline"):
        pyslu.Engine.demo()


def test_pickles(demo):
    engine = demo.with_values({"city": ["Ouagadougou"]})
    frame = engine.parse("flights to ouagadougou this weekend under $300", now=NOW)
    assert pickle.loads(pickle.dumps(frame)).to_dict() == frame.to_dict()
    assert pickle.loads(pickle.dumps(engine)).parse(frame.text, now=NOW) == frame


def test_parsing_imports_nothing_heavy():
    code = "import pyslu, sys; pyslu.Engine.demo().parse('to Rome at noon').to_dict(); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-P", "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"numpy", "torch", "yaml", "rich", "typer"} & set(loaded.stdout.split())
