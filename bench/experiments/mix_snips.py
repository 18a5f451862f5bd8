"""Utterances of up to three SNIPS sentences, parsed by models that were trained on single ones."""

from functools import partial
from statistics import fmean

import pyslu
from bench.experiments.runs import print_table, run_all
from bench.work import Trained
from pyslu.data import load
from tests.corpora import final_test

MODELS = ("cascade", "fused", "successive")


def run(model):
    engine, examples = Trained("snips", model).engine, load(final_test("mix-snips")).examples
    result = pyslu.evaluate(engine, examples)
    return {
        "Number of commands": fmean(
            len(engine.parse_all(e.text)) == len(e.commands) for e in examples
        ),
        "All intents": fmean(all(o.intent_is_right for o in row) for row in result.judged),
        "All intents and slots": result.frame_accuracy,
    }


def main():
    results = run_all("mix_snips", {model: partial(run, model) for model in MODELS})
    rows = (
        [model, *(f"{100 * x:.1f}" for x in shares.values())] for model, shares in results.items()
    )
    print_table(["Model", *next(iter(results.values()))], rows)


if __name__ == "__main__":
    main()
