"""Checks that Python, the command line, C here and C on Arm give the same intents and slots.

Run by .ci/native, after its builds. Arguments are pairs of a model and a file of utterances.
"""

import json
import subprocess
import sys
from pathlib import Path

import pyslu
from pyslu.data import load
from tests.helpers import FLIGHTS, MODELS, PYSLU

ARM = "build/arm/tests/native/parse"
PROGRAMS = {
    "the command line": [PYSLU, "parse"],
    "C": ["build/native/tests/native/parse"],
    "C on a Cortex-A53": ["qemu-aarch64", "-cpu", "cortex-a53", ARM],
    "C on a Cortex-A76": ["qemu-aarch64", "-cpu", "cortex-a76", ARM],
}


def outline(frame):
    return frame["intent"], [(slot["name"], slot["start"], slot["end"]) for slot in frame["slots"]]


def differences(model, texts):
    expected = [outline(frame.to_dict()) for frame in pyslu.Engine.load(model).parse_batch(texts)]
    total = 0
    for name, command in PROGRAMS.items():
        output = subprocess.run(
            [*command, model], input="\n".join(texts).encode(), capture_output=True, check=True
        )
        frames = [outline(json.loads(line)) for line in output.stdout.splitlines()]
        differing = [text for text, a, b in zip(texts, frames, expected, strict=True) if a != b]
        print(
            f"== {Path(model).name}: {name} differs from Python on {len(differing)} of {len(texts)}",
            *differing,
            sep="\n",
        )
        total += len(differing)
    return total


def main():
    cases = [("pyslu/demo.slu", [example.text for example in load(FLIGHTS)][::3])]
    cases += [
        (path, [example.text for example in load(MODELS / "home.yml")])
        for path in sorted(MODELS.glob("v*/*.slu"))
    ]
    pairs = zip(sys.argv[1::2], sys.argv[2::2], strict=True)
    cases += [(model, Path(texts).read_text("utf-8").splitlines()) for model, texts in pairs]
    sys.exit(sum(differences(*case) for case in cases) > 0)


if __name__ == "__main__":
    main()
