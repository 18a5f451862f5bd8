"""Each interface and each size of input, against pyslu's own ordinary case."""

import http.client
import json
import re
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import numpy as np
import pytest

import pyslu
from bench import workloads
from bench.conftest import FIGURES, compare
from bench.workloads import MAIN
from tests.corpora import ROOT

MODELS = ["successive", "fused", "cascade", "prog-birnn"]
PYSLU = Path(sys.executable).with_name("pyslu")
C_EXAMPLE = ROOT / "build" / "native" / "tests" / "native" / "parse"  # .ci/native builds it
STARTED = "snips" if MAIN == "atis" else MAIN
COPIES = 150


def each(engine, texts):
    parse = engine.parse

    def work():
        for text in texts:
            parse(text)

    return work


for model in MODELS:
    ours = f"{MAIN} {model}"
    compare(
        f"{ours} 2 threads / 1 thread",
        [f"{ours}: large batch, 1 thread"],
        f"{ours}: large batch, 2 threads",
        1.8,
    )
    compare(
        f"{ours} CLI stream / batch", [f"{ours}: large batch, 1 thread"], f"{ours}: CLI stream", 0.5
    )
compare(
    f"{STARTED} import, load and parse",
    [f"{STARTED} start: CRFsuite + fastText"],
    f"{STARTED} start: pyslu",
    3,
)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("model", MODELS)
def test_threads(measure, model, threads):
    engine, texts = workloads.engine(MAIN, model), workloads.texts(MAIN) * 20
    name = f"{MAIN} {model}: large batch, {threads} thread{'s' * (threads - 1)}"
    measure(name, lambda: engine.parse_batch(texts, threads), len(texts), rounds=5)


@pytest.mark.parametrize("interface", ["CLI", "C"])
@pytest.mark.parametrize("model", MODELS)
def test_stream(measure, tmp_path, model, interface):
    """The whole process, with its start."""
    if interface == "C" and not C_EXAMPLE.exists():
        pytest.skip("the C example is not built")
    lines = workloads.texts(MAIN) * (COPIES // (5 if model in ("cascade", "prog-birnn") else 1))
    (tmp_path / "in").write_text("\n".join(lines), "utf-8")
    command = [
        *([PYSLU, "parse"] if interface == "CLI" else [C_EXAMPLE]),
        workloads.model_path(MAIN, model),
    ]

    def work():
        with (tmp_path / "in").open() as source:
            subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL, check=True)

    measure(f"{MAIN} {model}: {interface} stream", work, len(lines), rounds=1)


@pytest.mark.parametrize("model", ["fused", "cascade"])
def test_http(measure, model):
    """One client on one connection, so the time includes the client's."""
    command = [PYSLU, "serve", workloads.model_path(MAIN, model), "--port", "0"]
    bodies = [json.dumps({"text": text}).encode() for text in workloads.texts(MAIN)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            port = next(
                filter(None, (re.search(r"127.0.0.1:(\d+)", line) for line in server.stderr))
            )[1]
            connection = http.client.HTTPConnection("127.0.0.1", int(port))

            def work():
                for body in bodies:
                    connection.request("POST", "/parse", body)
                    assert b'"intent"' in connection.getresponse().read()

            measure(f"{MAIN} {model}: HTTP round trip", work, len(bodies), rounds=3)
        finally:
            server.terminate()


@pytest.mark.parametrize("tokens", [3, 200])
@pytest.mark.parametrize("model", MODELS)
def test_length(measure, model, tokens):
    words = " ".join(workloads.texts(MAIN)).split()
    texts = [
        " ".join(words[first : first + tokens]) for first in range(0, len(words) - tokens, tokens)
    ]
    measure(
        f"{MAIN} {model}: {tokens} tokens",
        each(workloads.engine(MAIN, model), texts),
        len(texts),
        rounds=5,
    )


@pytest.mark.parametrize("model", MODELS)
def test_tail_latency(measure, model):
    engine = workloads.engine(MAIN, model)
    texts = [text for text in workloads.texts(MAIN) if len(text.split()) == 9]
    rounds = []

    def work():
        rounds.append([0.0] * len(texts))
        for i in Random(len(rounds)).sample(range(len(texts)), len(texts)):
            start = time.perf_counter()
            engine.parse(texts[i])
            rounds[-1][i] = time.perf_counter() - start

    measure(f"{MAIN} {model}: 9 tokens", work, len(texts), rounds=100)
    for name, axis in (("the median", None), ("the utterance's own median", 0)):
        FIGURES[f"{MAIN} {model}: 9 tokens, p99 / {name}"] = np.quantile(
            rounds / np.median(rounds, axis), 0.99
        )


@pytest.mark.parametrize("model", ["successive", "fused"])
def test_many_intents(measure, model):
    texts = workloads.texts("clinc150")
    measure(
        f"clinc150 {model}: parse", each(workloads.engine("clinc150", model), texts), len(texts)
    )


@pytest.mark.parametrize("user", [None, {"location": "Brooklyn, NY"}])
def test_user_information(measure, user):
    engine, texts = pyslu.Engine.demo(), workloads.texts(MAIN)
    name = f"demo: parse {'with' if user else 'without'} user information"
    measure(
        name, lambda: [engine.parse(text, user=user, threshold=0) for text in texts], len(texts)
    )


WORST = [
    "a " * 1000,
    "1 " * 1000,
    "1:1/" * 500,
    "nine " * 400,
    "厨" * 2000,
    "to boston " * 200,
    "from 1 to 2 pm " * 133,
    "ﷺ" * 2000,
]


@pytest.mark.parametrize("model", MODELS)
def test_worst_text(measure, model):
    engine = workloads.engine(MAIN, model)

    def seconds(text):
        start = time.perf_counter()
        engine.parse(text, threshold=0)
        return time.perf_counter() - start

    worst = max(WORST, key=seconds)
    measure(f"{MAIN} {model}: the worst 2,000 characters", lambda: seconds(worst), rounds=3)


@pytest.mark.parametrize("model", MODELS)
def test_load(measure, model):
    path = workloads.model_path(MAIN, model)
    measure(f"{MAIN} {model}: load", lambda: pyslu.Engine.load(path))


@pytest.mark.parametrize("who", ["pyslu", "CRFsuite + fastText"])
def test_start(measure, who):
    """A new process that imports, loads and parses once."""
    if who == "pyslu":
        code, path = (
            "from pyslu import Engine; load = Engine.load",
            workloads.model_path(STARTED, "fused"),
        )
    else:
        code, path = "from classic import Classic as load", workloads.classic_path(STARTED)
    code += f"; load({str(path)!r}).parse('play some jazz')"
    code += "; print(open('/proc/self/status').read())"

    def work():
        return subprocess.run(
            [sys.executable, "-c", code],
            cwd=ROOT / "bench",
            capture_output=True,
            text=True,
            check=True,
        )

    FIGURES[f"{STARTED} start: {who}, resident MB"] = (
        int(re.search(r"VmHWM:\s*(\d+)", work().stdout)[1]) / 1024
    )
    measure(f"{STARTED} start: {who}", work)
