"""Large lists: parsing, loading, adding values and near matches."""

from functools import cache, partial

import pytest

import pyslu
from bench import workloads
from bench.conftest import compare
from bench.test_interfaces import each
from bench.workloads import MAIN

MODELS = ["successive", "fused"]
SLOT = "toloc.city_name" if MAIN == "atis" else "destination"
titles = cache(workloads.titles)

for model in MODELS:
    ordinary = f"{model}, 200,000 values: parse"
    compare(
        f"{model} 200,000 values / 2,000 values", [f"{model}, 2,000 values: parse"], ordinary, 0.67
    )
    compare(f"{model} near match / ordinary parse", [ordinary], f"{model}: near match", 0.1)
    compare(
        f"{model} adding 1,000 values / one parse", [ordinary], f"{model}: add 1,000 values", 0.002
    )


@cache
def listed(model, count):
    return workloads.engine(MAIN, model).with_values({SLOT: titles(200_000)[:count]})


@pytest.mark.parametrize("count", [2000, 200_000])
@pytest.mark.parametrize("model", MODELS)
def test_parse(measure, model, count):
    texts = workloads.texts(MAIN)
    measure(f"{model}, {count:,} values: parse", each(listed(model, count), texts), len(texts))


@pytest.mark.parametrize("model", MODELS)
def test_near_match(measure, model):
    engine = listed(model, 200_000)
    # As a bare answer, so that every model takes the whole name as the slot.
    answer = partial(engine.parse, expect=SLOT)
    texts = [f"{name[:5]}x{name[6:]}" for name in titles(200_000)[::100]]
    texts = [t for t in texts if any(s.resolved and "x" in s.text for s in answer(t).slots)]
    assert len(texts) > 1000
    measure(f"{model}: near match", lambda: [answer(text) for text in texts], len(texts))


@pytest.mark.parametrize("model", MODELS)
def test_add(measure, model):
    engine, more = listed(model, 200_000), {SLOT: titles(1000, seed=1)}
    measure(f"{model}: add 1,000 values", lambda: engine.with_values(more))


def test_load(measure, tmp_path):
    listed("successive", 200_000).save(tmp_path / "large.slu")
    measure(
        "successive, 200,000 values: load",
        lambda: pyslu.Engine.load(tmp_path / "large.slu"),
        rounds=5,
    )
