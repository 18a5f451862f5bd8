"""The sentences from outside the domain that an utterance is compared with.

A near miss is close to an intent, but closer still to something that the domain lacks.
"""

from random import Random

import torch
from torch import Tensor

from pyslu.training.encoder.heads import Reader, likeness

BANK_WEIGHT = 0.8
_OWN_COSINE = 0.75  # a sentence this near to an intent is taken to be one of the domain's
_MOST_OF_BANK, _MOST_OF_NULLS = 1024, 512  # each costs time and space


@torch.no_grad()
def choose_background(reader: Reader, bank: list[str], nulls: list[str], random: Random) -> Tensor:
    """The vectors of the bank's nearest misses, and of the examples that have no intent."""
    vectors = reader.vectors(bank)
    nearness = reader.cosines(vectors)[:, :-1].amax(1)
    order = nearness.argsort(descending=True, stable=True)
    nearest = order[nearness[order] < _OWN_COSINE][:_MOST_OF_BANK]
    chosen_nulls = random.sample(nulls, min(len(nulls), _MOST_OF_NULLS))
    return torch.cat([vectors[nearest], reader.vectors(chosen_nulls)])


@torch.no_grad()
def class_cosines(reader: Reader, background: Tensor, texts: list[str]) -> Tensor:
    """[text, class], as the core computes them."""
    vectors = reader.vectors(texts)
    outside = BANK_WEIGHT * likeness(vectors, background)
    return torch.cat([reader.cosines(vectors), outside[:, None]], 1)
