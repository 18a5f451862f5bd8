"""How often the right thing is done with negations, questions, exceptions, courtesies and text."""

import pyslu
from bench.experiments.runs import print_table
from tests.corpora import DATA
from tests.said_rows import outcomes, shares_right

KINDS = ("negation", "question", "except", "polite", "free")


def row(model):
    judged = []
    for folder in sorted((DATA / "said").iterdir()):
        judged += outcomes(pyslu.train(folder / "domain.yml", model), folder / "test.jsonl")
    shares = shares_right(judged)
    return [model, *(f"{100 * shares[kind]:.0f}" for kind in KINDS)]


def main():
    print_table(["Model", *KINDS], map(row, ("fused", "successive")))


if __name__ == "__main__":
    main()
