import json
import math

import pytest

import pyslu
from pyslu.data import load
from pyslu.training.corpus.corpus import build_corpus
from tests.helpers import FLIGHTS, MODELS, run

BROOKLYN, MIAMI = {"location": "Brooklyn, NY"}, {"location": (25.79, -80.13)}


@pytest.fixture(scope="module", params=["fused", "prog-birnn"])
def flights(request, demo):
    return demo if request.param == "fused" else pyslu.train(FLIGHTS, "prog-birnn")


def route(frame):
    return {slot.name: slot.value for slot in frame.slots}


@pytest.mark.parametrize("user", [BROOKLYN, MIAMI, None])
def test_the_words_are_never_overruled(flights, user):
    frame = flights.parse("flights from miami to new york", user=user)
    assert route(frame) == {"origin": "Miami", "destination": "New York"}


@pytest.mark.parametrize("cities", ["miami and new york", "new york and miami"])
def test_the_location_settles_what_the_words_leave_open(flights, cities):
    frames = flights.parse_batch([f"flights between {cities}"] * 2, user=[BROOKLYN, MIAMI])
    assert route(frames[0]) == {"origin": "New York", "destination": "Miami"}
    assert route(frames[1]) == {"origin": "Miami", "destination": "New York"}


def test_an_unknown_place_in_the_utterance_only_has_no_prior(flights):
    assert (
        route(flights.parse("flights from Boston to Qwertzuville", user=BROOKLYN))["origin"]
        == "Boston"
    )


@pytest.mark.parametrize(
    ("user", "cause"),
    [
        ({"home": "Boston"}, 'unknown user information "home"; the model has: location'),
        ({"location": "Qwertzuville"}, 'unknown place "Qwertzuville"'),
        ({"location": "Miami, Norway"}, "unknown place"),
        ({"location": (91, 0)}, "latitude and longitude"),
        ({"location": 3}, "latitude and longitude"),
        ("Boston", "must be a mapping"),
    ],
)
def test_bad_information(demo, user, cause):
    with pytest.raises(pyslu.InputError, match=cause):
        demo.parse("flights", user=user)


def test_distances(write):
    own = write("own.yml", "places: {the depot: [59.91, 10.75]}")
    analyzer = build_corpus(load([MODELS / "home.yml", own])).analyzer

    def closeness(text, key, **user):
        analysis = analyzer.analyze(text)
        size = len(analysis)
        tags = [2 * key + 1] + [2 * key + 2] * (size - 1)
        return memoryview(analysis.closeness(user, tags)).cast("f")[key * size]

    def kilometres(text, location):
        return 50 * (4 ** (1 - closeness(text, 0, location=location)) - 1)

    assert kilometres("Boston", "New York, NY, USA") == pytest.approx(306, abs=3)
    assert kilometres("Cambridge Massachusetts", "Boston") < 8
    assert kilometres("the depot", "Oslo") < 2
    assert closeness("Cambridge", 0, location="Boston") == -1
    assert closeness("Boston", 0) == 0
    assert closeness("8 pm", 1, period="evening") > 0 > closeness("8 pm", 1, period="morning")
    assert math.isclose(
        closeness("11:45 pm", 1, period="night"), 0, abs_tol=1e-6
    )  # across midnight


def test_the_callers_own_distances(build):
    pairs = [("red", "blue"), ("green", "red"), ("blue", "green")]
    lines = [
        f"mix [{a}]({x}) and [{b}]({y})"
        for a, b in pairs
        for x, y in (("base", "tint"), ("tint", "base"))
    ]
    domain = f"user_info: {{stock: {{kind: distance, slots: [base, tint], near: base}}}}\nintents: {{mix: {lines}}}"
    engine = build(domain, "fused")
    assert (
        route(engine.parse("mix red and blue", user={"stock": {"red": 0, "blue": 1}}))["base"]
        == "red"
    )
    assert (
        route(engine.parse("mix red and blue", user={"stock": {"red": 1, "blue": 0}}))["base"]
        == "blue"
    )


def test_synthesize(write):
    data = write(
        "more.jsonl",
        json.dumps(
            {
                "text": "go from Oslo at 8 pm",
                "intent": "travel",
                "slots": [
                    {"name": "route.origin", "value": "Oslo"},
                    {"name": "when", "value": "8 pm"},
                ],
            }
        ),
    )
    output = data.with_name("out.jsonl")
    assert run("synthesize", MODELS / "home.yml", data, "-o", output).returncode == 0
    user = load(output).examples[-1].user
    assert user["period"] == "evening"
    assert user["location"].endswith(", NO")
