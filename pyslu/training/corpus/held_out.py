"""Examples to set aside for calibration, where the user gives none."""

from collections import defaultdict
from random import Random

from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.samples import Sample

_SHARE, _MOST, _LEAST_TO_SPLIT = 0.12, 1500, 200


def hold_out(corpus: Corpus, seed: int) -> tuple[list[Sample], list[Sample]]:
    """The samples to train on, and the same share of each class to hold out."""
    samples = corpus.samples
    # Sentences drawn from one template are too alike to tell how new ones will fare.
    written = min(len(samples), len(corpus.dataset))
    if written < _LEAST_TO_SPLIT or not corpus.labels.intents:
        return samples, []
    by_class = defaultdict(list)
    for index in Random(seed).sample(range(written), written):
        by_class[samples[index].label].append(index)
    share = min(_SHARE, _MOST / written)
    chosen = set[int]()
    for indexes in by_class.values():
        chosen.update(indexes[: round(share * len(indexes))])
    kept = [sample for index, sample in enumerate(samples) if index not in chosen]
    return kept, [samples[index] for index in sorted(chosen)]
