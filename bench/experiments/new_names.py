"""How often a name that training never saw is found, with and without disguised values."""

from random import Random

import pyslu
from bench.experiments.runs import print_table, run_all
from pyslu.training.corpus.places import towns_near
from tests.corpora import EXAMPLES

FRAMES = (
    "flights from Boston to {}",
    "book a ticket to {} tomorrow",
    "how much is it from {} to Rome",
)
EUROPE = [0.63, 0.11, 0.77]


def found(**options):
    engine = pyslu.train(EXAMPLES / "flights", "fused", **options)
    names = [name.split(",")[0] for name, _, _ in Random(0).sample(towns_near(EUROPE, 1500), 300)]

    def share(engine):
        hits = [
            any(s.text == name for s in engine.parse(frame.format(name)).slots)
            for name in names
            for frame in FRAMES
        ]
        return 100 * sum(hits) / len(hits)

    return share(engine), share(engine.with_values({"city": names}))


def main():
    results = run_all("new_names", {"with": found, "without": lambda: found(disguise=0.0)})
    print_table(
        ["Disguised values", "Unlisted", "Added at run time"],
        [[name, *(f"{x:.1f}" for x in pair)] for name, pair in results.items()],
    )


if __name__ == "__main__":
    main()
