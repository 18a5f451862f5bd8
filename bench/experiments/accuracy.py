"""The accuracy of `fused` on every corpus, and its ablation."""

from functools import partial

import numpy as np

import pyslu
from bench.experiments.noise import disfluent
from bench.experiments.runs import agreement, print_table, run_all, scores, spread
from bench.work import Trained
from pyslu.data import load
from pyslu.training.recipe import make_recipe
from tests.corpora import split

# corpus: (seeds, its test sets as corpus and name)
CORPORA = {
    "atis": (3, [("atis", "test")]),
    "snips": (3, [("snips", "test")]),
    "snips-70": (3, [("snips", "test")]),
    "massive-en": (1, [("massive-en", "test"), ("slurp-asr", "test")]),
    "massive-zh": (1, [("massive-zh", "test")]),
    "smp2020": (1, [("smp2020", "test")]),
    "catslu-map": (1, [("catslu-map", "test"), ("catslu-map", "test-asr")]),
    "clinc150": (1, [("clinc150", "test")]),
}
ABLATIONS = {
    "nothing": {},
    "pretrained word pieces": {"pretrained": "none"},
    "the chart's concepts": {"marks_width": 0},
    "the SVM's scores": {"topic_mix": False},
    "the CRF": {"crf": False},
    "conditioning on the intent": {"intent_conditioning": False},
    "pruning": {"density": 1.0},
    "dropping learned vectors": {"learned_dropout": 0.0},
    "adversarial inputs": {"adversarial": 0.0},
    "swapped values": {"swap": 0.0},
    "disguised values": {"disguise": 0.0},
    "disfluencies": {"disfluency": 0.0},
    "background text": {"background": 0.0},
}
MEASURES = "intent_accuracy", "slot_f1", "frame_accuracy"


def refused(engine, path):
    outside = [example for example in load(path) if example.intent is None]
    return scores(engine, outside, threshold=None)["out_of_scope_recall"]


def test_run(corpus, seed):
    trained = Trained(corpus, "fused", seed)
    engine = trained.engine
    paths = [split(*test) for test in CORPORA[corpus][1]]
    examples = load(paths[0]).examples
    return {
        "tests": [scores(engine, path) for path in paths],
        "by default": [scores(engine, path, threshold=None) for path in paths],
        "threshold": engine.threshold,
        "refused": refused(engine, split("clinc150", "test")),
        "disfluent": scores(engine, disfluent(examples, engine))["frame_accuracy"],
        "agreement": agreement(engine, trained.reference()[1], examples[:1000]),
        "seconds": trained.seconds,
        "megabytes": len(engine.to_bytes()) / 1e6,
    }


def ablation_run(corpus, changes):
    """ATIS gets a quarter of its usual training here, to keep the table affordable."""
    effort = make_recipe("fused").fit.effort / (4 if corpus == "atis" else 1)
    engine = pyslu.train(
        split(corpus, "train"), "fused", dev=split(corpus, "dev"), effort=effort, **changes
    )
    dev = load(split(CORPORA[corpus][1][0][0], "dev")).examples
    return scores(engine, dev) | {
        "disfluent": scores(engine, disfluent(dev, engine))["frame_accuracy"],
        "refused": refused(engine, split("clinc150", "dev-out-of-scope")),
    }


def main():
    jobs = {
        f"default-{c}-{seed}": partial(test_run, c, seed)
        for c, (seeds, _) in CORPORA.items()
        for seed in range(seeds)
    }
    ablated = "snips-70", "atis"
    jobs |= {
        f"without-{c}-{name}": partial(ablation_run, c, changes)
        for c in ablated
        for name, changes in ABLATIONS.items()
    }
    results = run_all("accuracy", jobs)

    def runs(corpus):
        return [
            results[name] for seed in range(3) if (name := f"default-{corpus}-{seed}") in results
        ]

    def triple(found):
        return " / ".join(
            spread(run[measure] for run in found if measure in run) for measure in MEASURES
        )

    print_table(
        [
            "Trained on",
            "Tested on",
            "By default",
            "At threshold 0",
            "Training, s",
            "MB",
        ],
        [
            [
                corpus,
                " ".join(test).removesuffix(" test"),
                triple([run["by default"][i] for run in found]),
                triple([run["tests"][i] for run in found]),
                f"{np.mean([run['seconds'] for run in found]):.0f}",
                f"{found[0]['megabytes']:.1f}",
            ]
            for corpus, (_, tests) in CORPORA.items()
            for i, test in enumerate(tests)
            if (found := runs(corpus))
        ],
    )
    columns = {
        "Threshold": lambda run: run["threshold"],
        "In scope, right": lambda run: run["by default"][0]["in_scope_accuracy"],
        "Its cost": lambda run: (
            run["tests"][0]["in_scope_accuracy"] - run["by default"][0]["in_scope_accuracy"]
        ),
        "Out of scope, refused": lambda run: run["refused"],
        "Calibration error": lambda run: run["tests"][0]["calibration_error"] / 100,
        "Frames lost to disfluency": lambda run: (
            run["tests"][0]["frame_accuracy"] - run["disfluent"]
        ),
        "Same frame as torch": lambda run: run["agreement"],
    }
    digits = {"Threshold": 2, "Calibration error": 3}
    print_table(
        ["Trained on", *columns],
        [
            [
                corpus,
                *(
                    f"{np.mean(list(map(get, found))):.{digits.get(title, 1)}f}"
                    for title, get in columns.items()
                ),
            ]
            for corpus in ("atis", "snips", "snips-70", "massive-en", "clinc150")
            if (found := runs(corpus))
        ],
    )

    def cells(run):
        return (
            [triple([run]), f"{run['disfluent']:.1f}", f"{run['refused']:.0f}"]
            if run
            else ["-"] * 3
        )

    print_table(
        ["Without", *(title for corpus in ablated for title in (corpus, "Disfluent", "Refused"))],
        [
            [name, *(cell for c in ablated for cell in cells(results.get(f"without-{c}-{name}")))]
            for name in ABLATIONS
        ],
    )


if __name__ == "__main__":
    main()
