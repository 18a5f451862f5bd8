"""Examples to set aside for calibration, where the user gives none."""

import math
from collections import defaultdict
from random import Random

from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.samples import NO_CLASS, Sample

_SHARE, _MOST, _LEAST_TO_SPLIT = 0.12, 1500, 200
_FOLDS, _MOST_FOLDS_RUN, _ENOUGH_HELD_OUT = 5, 3, 100
_LEAST_OF_A_CLASS = 4  # examples, for any of them to be held out in a fold

type Split = tuple[list[Sample], list[Sample]]  # to train on, and held out


def hold_out(corpus: Corpus, seed: int) -> Split:
    """Holds out the same share of each class."""
    by_class = _written_by_class(corpus, Random(seed))
    written = sum(map(len, by_class))
    if written < _LEAST_TO_SPLIT or not corpus.labels.intents:
        return corpus.samples, []
    share = min(_SHARE, _MOST / written)
    return _split(corpus, {i for group in by_class for i in group[: round(share * len(group))]})


def folds(corpus: Corpus, random: Random) -> list[Split]:
    """The first folds of a cross-validation: as many as it takes to hold out enough examples."""
    by_class = _written_by_class(corpus, random)
    order = [
        index
        for group in by_class
        if len(group) >= _LEAST_OF_A_CLASS and corpus.samples[group[0]].label != NO_CLASS
        for index in group
    ]
    if not order:
        return []
    count = max(_FOLDS, len(order) // _MOST)
    run = min(_MOST_FOLDS_RUN, math.ceil(_ENOUGH_HELD_OUT * count / len(order)))
    return [_split(corpus, set(order[fold::count])) for fold in range(run)]


def _written_by_class(corpus: Corpus, random: Random) -> list[list[int]]:
    """Shuffled. Sentences drawn from one template are too alike to tell how new ones will fare."""
    written = min(len(corpus.samples), len(corpus.dataset))
    by_class = defaultdict(list)
    for index in random.sample(range(written), written):
        by_class[corpus.samples[index].label].append(index)
    return list(by_class.values())


def _split(corpus: Corpus, chosen: set[int]) -> Split:
    kept = [sample for index, sample in enumerate(corpus.samples) if index not in chosen]
    return kept, [corpus.samples[index] for index in sorted(chosen)]
