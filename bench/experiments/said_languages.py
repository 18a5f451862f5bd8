"""Hard sentences in the bundled German and Spanish domains, beside an English one."""

from functools import partial

from bench.experiments.runs import print_table, run_all
from bench.experiments.said import judge
from tests.corpora import EXAMPLES

DOMAINS = ("home", "home-de", "car-es")
KINDS = ("polite", "negation", "question", "except", "multi", "correct", "all right", "all wrong")


def main():
    jobs = {
        f"{name}, {model}": partial(judge, model, [EXAMPLES / "said" / name])
        for name in DOMAINS
        for model in ("cascade", "successive")
    }
    rows = (
        [name, *(f"{100 * shares[kind]:.1f}" for kind in KINDS)]
        for name, shares in run_all("said_languages", jobs).items()
    )
    print_table(["Domain and model", *KINDS], rows)


if __name__ == "__main__":
    main()
