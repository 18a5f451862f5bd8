"""How often the right thing is done with hard sentences, in domains of a few examples an intent."""

from functools import partial

import pyslu
from bench.experiments.runs import print_table, run_all
from tests.corpora import DATA
from tests.said_rows import outcomes, shares_right

MODELS = ("cascade", "fused", "successive")
KINDS = ("para", "near", "negation", "question", "except", "polite", "free")


def judge(model):
    judged = []
    for folder in sorted((DATA / "said").iterdir()):
        judged += outcomes(pyslu.train(folder / "domain.yml", model), folder / "test.jsonl")
    return shares_right(judged)


def main():
    results = run_all("said", {model: partial(judge, model) for model in MODELS})
    print_table(
        ["Model", *KINDS],
        (
            [model, *(f"{100 * shares[kind]:.0f}" for kind in KINDS)]
            for model, shares in results.items()
        ),
    )


if __name__ == "__main__":
    main()
