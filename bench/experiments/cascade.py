"""The accuracy of the default model, and how close its rounded encoder is to the one in torch."""

from functools import partial
from statistics import fmean

from bench.experiments.runs import print_table, run_all, scores
from bench.work import FEW_EXAMPLES, Trained
from pyslu.data import load
from pyslu.training.probe import Probe
from tests.corpora import final_test

CORPORA = (*FEW_EXAMPLES, "atis", "snips", "massive-en", "clinc150")
MEASURES = "in_scope_accuracy", "slot_f1", "frame_accuracy"


def rounding(trained, probe, examples):
    """With the encoder asked about every example: in the core, and in torch."""
    names, pairs = trained.engine.intents, []
    for example, in_torch in zip(examples, trained.float_cosines(), strict=True):
        if example.intent:
            first = probe.scores(example.text)
            labels = (
                probe.decide(cosines, first.learner, first.topic)[0]
                for cosines in (probe.cosines(example.text), in_torch)
            )
            pairs.append((example.intent, *([*names, None][label] for label in labels)))
    return {
        "agreement": 100 * fmean(core == floats for _, core, floats in pairs),
        "rounding cost": 100
        * fmean((floats == gold) - (core == gold) for gold, core, floats in pairs),
    }


def run(corpus, model):
    trained, examples = Trained(corpus, model), load(final_test(corpus)).examples
    engine = trained.engine
    result = {
        "at 0": scores(engine, examples),
        "by default": scores(engine, examples, threshold=None),
        "ranked first": 100
        * fmean(engine.parse(e.text).ranking[0][0] == e.intent for e in examples if e.intent),
        "seconds": trained.seconds,
        "megabytes": trained.path.stat().st_size / 1e6,
    }
    if model == "fused":
        return result
    probe = Probe(engine.to_bytes())
    encoded = 100 * fmean(probe.is_encoded(example.text) for example in examples)
    return result | {"encoded": encoded} | rounding(trained, probe, examples)


def cell(rates):
    """A frame is no more than its intent where there are no slots."""
    return " / ".join(f"{rates[name]:.1f}" for name in MEASURES[: 3 if "slot_f1" in rates else 1])


def main():
    jobs = {f"{c}-cascade": partial(run, c, "cascade") for c in CORPORA}
    jobs |= {f"{c}-fused": partial(run, c, "fused") for c in FEW_EXAMPLES}
    results = run_all("cascade", jobs)
    print_table(
        ["Run", "By default", "At threshold 0", "Ranked first", "Refused", "Calibration error"],
        (
            [
                name,
                cell(found["by default"]),
                cell(found["at 0"]),
                f"{found['ranked first']:.1f}",
                "{:.1f}".format(found["by default"].get("out_of_scope_recall", float("nan"))),
                f"{found['at 0']['calibration_error'] / 100:.3f}",
            ]
            for name, found in results.items()
        ),
    )
    figures = "encoded", "agreement", "rounding cost", "seconds", "megabytes"
    print_table(
        ["Run", *figures],
        (
            [name, *(f"{found[figure]:.1f}" for figure in figures)]
            for name, found in results.items()
            if "encoded" in found
        ),
    )


if __name__ == "__main__":
    main()
