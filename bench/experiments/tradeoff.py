"""Plots accuracy against latency on ATIS, after the benchmarks and the other experiments."""

import json

import matplotlib.pyplot as plt
import numpy as np

from bench.experiments.runs import results_folder
from bench.work import folder
from tests.corpora import ROOT

# As re-run and published in the README of monologg/JointBERT.
DISTILBERT_FRAME_ACCURACY = 87.7


def accuracy(experiment, pattern, pick):
    paths = results_folder(experiment).glob(pattern)
    return np.mean([pick(json.loads(path.read_text()))["frame_accuracy"] for path in paths])


def main():
    timed = json.loads((folder() / "benchmarks.json").read_text())
    ours = {
        "successive": accuracy("successive", "ATIS.json", lambda run: run["default"]),
        "fused": accuracy("accuracy", "default-atis-*.json", lambda run: run["tests"][0]),
        "prog-birnn": accuracy("prog_birnn", "default-prog-birnn.json", lambda run: run["absent"]),
    }
    classic = "atis: CRFsuite + fastText"
    points = [(name, timed[f"atis {name}: parse"], value, "C0") for name, value in ours.items()] + [
        ("CRFsuite + fastText", timed[classic], timed[f"{classic}, frame accuracy in %"], "C7"),
        (
            "DistilBERT, int8\n(published accuracy)",
            timed["atis: DistilBERT int8"],
            DISTILBERT_FRAME_ACCURACY,
            "C7",
        ),
    ]
    figure, axes = plt.subplots(figsize=(7, 3.8), layout="constrained")
    for name, time, value, colour in points:
        axes.plot(time, value, "o", color=colour)
        axes.annotate(name, (time, value), (0, 7), textcoords="offset points", ha="center")
    axes.set(
        xscale="log",
        xlabel="Microseconds for one utterance",
        ylabel="Frame accuracy on ATIS at threshold 0, %",
    )
    axes.margins(0.18, 0.25)
    figure.savefig(ROOT / "docs" / "tradeoff.png", dpi=90)


if __name__ == "__main__":
    main()
