"""The sentences from outside the domain that an utterance is compared with.

A near miss is close to an intent, but closer still to something that the domain lacks.
"""

from random import Random

import numpy as np
import torch
from torch import Tensor

from pyslu.training.corpus.corpus import Corpus
from pyslu.training.encoder.heads import Reader

# A few examples leave an intent's bounds open, and the bank closes them. Many draw their own.
MOST_BANK_WEIGHT, _LEAST_BANK_WEIGHT = 0.7, 0.3
_FEW_EXAMPLES, _MANY_EXAMPLES = 20, 100  # of an intent, on average
_OWN_COSINE = 0.75  # a sentence this near to an intent is taken to be one of the domain's
_MOST_OF_BANK, _MOST_OF_NULLS = 1024, 512  # each costs time and space


def bank_weight(corpus: Corpus) -> float:
    """What the likeness to the bank counts for, beside the cosine with an intent."""
    examples = len(corpus.dataset) / corpus.labels.null
    weights = MOST_BANK_WEIGHT, _LEAST_BANK_WEIGHT
    return float(np.interp(examples, (_FEW_EXAMPLES, _MANY_EXAMPLES), weights))


@torch.no_grad()
def choose_background(reader: Reader, bank: list[str], nulls: list[str], random: Random) -> Tensor:
    """The vectors of the bank's nearest misses, and of the examples that have no intent."""
    vectors = reader.vectors(bank)
    nearness = reader.cosines(vectors)[:, :-1].amax(1)
    order = nearness.argsort(descending=True, stable=True)
    nearest = order[nearness[order] < _OWN_COSINE][:_MOST_OF_BANK]
    chosen_nulls = random.sample(nulls, min(len(nulls), _MOST_OF_NULLS))
    return torch.cat([vectors[nearest], reader.vectors(chosen_nulls)])
