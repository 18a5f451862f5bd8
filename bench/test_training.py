"""Reading, evaluating and training, and how training grows with its data."""

import subprocess
import sys

import pytest

import pyslu
from bench import workloads
from bench.conftest import FIGURES, compare
from bench.workloads import MAIN
from pyslu.data import load, with_examples
from pyslu.data.writer import write

LARGE = "snips" if MAIN == "atis" else MAIN

for model in ("successive", "fused"):
    compare(
        f"{model} training, all the data / a tenth",
        [f"{model}: train on a tenth"],
        f"{model}: train on all",
        0.083,
    )


@pytest.mark.parametrize("suffix", [".jsonl", ".yml"])
def test_read(measure, tmp_path, suffix):
    dataset, path = workloads.training_data(LARGE), tmp_path / f"data{suffix}"
    write(dataset, path)
    measure(f"read an example from {suffix}", lambda: load(path), len(dataset), rounds=2)


def test_evaluate(measure):
    engine, examples = workloads.engine(MAIN, "fused"), workloads.examples(MAIN)
    measure(
        f"{MAIN} fused: evaluate an example",
        lambda: pyslu.evaluate(engine, examples),
        len(examples),
        rounds=5,
    )


@pytest.mark.parametrize(("share", "step"), [("a tenth", 10), ("all", 1)])
@pytest.mark.parametrize("model", ["successive", "fused"])
def test_train(measure, tmp_path, model, share, step):
    """Two epochs at either size; by default a larger corpus gets fewer than a smaller one."""
    dataset, path = workloads.training_data(LARGE), tmp_path / "data.jsonl"
    write(with_examples(dataset, dataset.examples[::step]), path)
    code = f"import pyslu; pyslu.train({str(path)!r}, {model!r}, epochs=2)"
    code += "; print(open('/proc/self/status').read())"

    def work():
        status = subprocess.run(
            [sys.executable, "-P", "-c", code], capture_output=True, text=True, check=True
        ).stdout
        FIGURES[f"{model}: train on {share}, resident MB"] = (
            int(status.split("VmHWM:")[1].split()[0]) / 1024
        )

    measure(f"{model}: train on {share}", work, rounds=1)
