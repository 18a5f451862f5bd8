"""Home Assistant's grammars beside hassil, on the sentences of its own tests."""

import statistics
import time

import pytest
from hassil import Intents, TextSlotList, recognize_best
from home_assistant_intents import get_intents

import pyslu
from bench import workloads
from bench.conftest import FIGURES, TIMES, compare
from pyslu.data.home import read_home
from pyslu.serve.agent import Agent
from tests.corpora import DATA, EXAMPLES, needs
from tests.home_rows import SPEAKERS_AREA, read_rows, with_home

LANGUAGES = ["en", "de", "zh-CN"]
SENTENCES, ROUNDS = 300, 5
CONTEXT = {"area": SPEAKERS_AREA}

for language in LANGUAGES:
    name = f"home assistant {language}, median parse"
    for model in ("templates", "cascade"):
        compare(f"{name}, {model}", [f"{name}: hassil"], f"{name}: {model}", 100)


def sentences(language):
    """Spread over all intents, each with the names of its test."""
    rows = read_rows(DATA / "home-assistant" / f"{language}.jsonl")
    pairs = [(row, test["text"]) for row in rows for test in row["tests"]]
    return pairs[:: max(1, len(pairs) // SENTENCES)]


def measure_median(benchmark, name, parsers):
    """Each sentence is timed once in a round, so that none finds the caches as it left them."""
    medians = []

    def one_round():
        times = []
        for parse, text in parsers:
            start = time.perf_counter_ns()
            parse(text)
            times.append(time.perf_counter_ns() - start)
        medians.append(statistics.median(times) / 1000)

    benchmark.pedantic(one_round, rounds=ROUNDS, warmup_rounds=1)
    TIMES[name] = statistics.median(medians[1:] or medians)


@needs("home-assistant")
@pytest.mark.parametrize("language", LANGUAGES)
def test_hassil(benchmark, language):
    intents = Intents.from_dict(get_intents(language))

    def parser(row):
        names = [(one["name"], one["name"], {"domain": one["domain"]}) for one in row["entities"]]
        lists = {
            "name": TextSlotList.from_tuples(names, allow_template=False),
            "area": TextSlotList.from_strings(row["areas"], allow_template=False),
            "floor": TextSlotList.from_strings(row["floors"], allow_template=False),
        }
        return lambda text: recognize_best(
            text, intents, lists, intent_context=CONTEXT, best_slot_name="name"
        )

    parsers = [(parser(row), text) for row, text in sentences(language)]
    assert statistics.fmean(parse(text) is not None for parse, text in parsers) > 0.99
    measure_median(benchmark, f"home assistant {language}, median parse: hassil", parsers)


@needs("home-assistant")
@pytest.mark.parametrize(
    ("language", "model"), [*((code, "templates") for code in LANGUAGES), ("en", "cascade")]
)
def test_pyslu(benchmark, language, model):
    engine = workloads.home_assistant(language, model)

    def parser(row):
        named = with_home(engine, row)
        return lambda text: named.parse(text, context=CONTEXT)

    parsers = [(parser(row), text) for row, text in sentences(language)]
    measure_median(benchmark, f"home assistant {language}, median parse: {model}", parsers)
    FIGURES[f"home assistant {language}, {model}: MB"] = len(engine.to_bytes()) / 1e6


@pytest.mark.parametrize("extra", [0, 5000], ids=["30 names", "5030 names"])
@pytest.mark.parametrize("model", ["templates", "cascade"])
def test_new_wordings(measure, model, extra):
    """Most of them match no template."""
    folder = EXAMPLES / "home-assistant"
    home = read_home(folder / "home.yml")
    home.entities.extend(home.entities[n % 30]._replace(name=f"Unit {n}") for n in range(extra))
    agent = Agent(workloads.home_assistant("en", model))
    agent.set_home(home)
    texts = [row["text"] for row in read_rows(folder / "wordings.jsonl")]
    name = f"home assistant en, {model}, {len(home.entities)} names: the agent on new wordings"
    measure(name, lambda: [agent.answer(text, {}) for text in texts], len(texts), ROUNDS)


def test_loading_the_largest_grammar(measure):
    data = workloads.home_assistant("de", "templates").to_bytes()
    measure("home assistant de: loading", lambda: pyslu.Engine.from_bytes(data))
