"""How often the right thing is done with hard sentences, in domains of a few examples an intent."""

from functools import partial
from statistics import fmean

import pyslu
from bench.experiments.runs import print_table, run_all
from tests.corpora import DATA
from tests.said_rows import outcomes, shares_right

MODELS = ("cascade", "fused", "successive")
TABLES = (
    ("para", "near", "negation", "question", "except", "polite", "free"),
    ("multi", "correct", "single", "all right", "all wrong"),
)


def judge(model, folders):
    """Each folder has a domain, and files of things to say to it."""
    judged = []
    for folder in folders:
        engine = pyslu.train(folder / "domain.yml", model)
        for path in (folder / f"{name}.jsonl" for name in ("test", "said", "commands")):
            judged += outcomes(engine, path) if path.exists() else ()
    overall = {
        f"all {how}": fmean(how == result for _, result in judged) for how in ("right", "wrong")
    }
    return shares_right(judged) | overall


def main():
    folders = sorted((DATA / "said").iterdir())
    results = run_all("said", {model: partial(judge, model, folders) for model in MODELS})
    for kinds in TABLES:
        rows = (
            [model, *(f"{100 * shares[kind]:.1f}" for kind in kinds)]
            for model, shares in results.items()
        )
        print_table(["Model", *kinds], rows)


if __name__ == "__main__":
    main()
