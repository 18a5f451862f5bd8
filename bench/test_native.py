"""The core without Python. `.ci/native` builds the programs."""

import re
import subprocess
from pathlib import Path

import pytest

from bench import workloads
from bench.conftest import FIGURES
from bench.test_interfaces import C_EXAMPLE, MODELS, STARTED
from bench.workloads import MAIN

pytestmark = pytest.mark.skipif(not C_EXAMPLE.exists(), reason="the native programs are not built")


@pytest.mark.parametrize("model", [*MODELS, None])
def test_stages_and_limits(benchmark, tmp_path, model):
    (tmp_path / "in").write_text("\n".join(workloads.texts(MAIN)), "utf-8")
    arguments = [workloads.model_path(MAIN, model), tmp_path / "in"] if model else []
    output = benchmark.pedantic(
        subprocess.check_output, ([C_EXAMPLE.with_name("stages"), *arguments],)
    )
    for name, value in re.findall(r"(.+)\t(.+)", output.decode()):
        FIGURES[f"{MAIN} {model}: {name}" if model else name] = float(value)


@pytest.mark.parametrize("model", ["fused", "cascade"])
def test_memory_over_a_million_parses(benchmark, model):
    texts = workloads.texts(STARTED)
    block = "".join(f"{text}\n" for text in texts).encode()
    command = [C_EXAMPLE, workloads.model_path(STARTED, model)]

    def work():
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            for count in (10_000, 1_000_000):
                for _ in range(count // len(texts) + 1):
                    process.stdin.write(block)
                peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
                FIGURES[f"{STARTED} {model} in C: resident MB after {count:,} parses"] = (
                    int(peak[1]) / 1024
                )

    benchmark.pedantic(work)
