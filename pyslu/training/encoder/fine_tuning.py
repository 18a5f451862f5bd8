"""Teaches the encoder a domain: each example is drawn toward the prototype of its intent."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize

from pyslu import _core
from pyslu.grammar.tokens import split
from pyslu.training.augment.augmenter import Augmenter
from pyslu.training.corpus.labels import Labels
from pyslu.training.corpus.samples import NO_CLASS, Sample
from pyslu.training.encoder.heads import Reader
from pyslu.training.recipe import EncoderRecipe

SHARPNESS = 12  # from cosines to log odds
_BATCH = 32
_EPOCHS, _LEAST_SAMPLES = 5, 1200
_SAMPLES_PER_ROOT = 350  # a large corpus gets fewer epochs
_USUAL_WIDTH = 384
_FEWEST_INTENTS, _ENOUGH_INTENTS = 4, 12
_PROTOTYPE_RATE, _TAGGER_RATE = 1e-3, 5e-3
_WARMUP = 0.1  # of the training
_LONGEST_GRADIENT = 1.0
_STARTING_EXAMPLES = 30  # of a class, whose mean is its first prototype


def name_samples(labels: Labels) -> list[Sample]:
    """An intent's name, such as "SetAlarm" or "set_alarm", is one more example of it."""
    phrases = (re.sub(r"(?<=[a-z])(?=[A-Z])|[_.#/]", " ", name) for name in labels.intents)
    tokens = (split(phrase[: _core.MAX_CHARACTERS]) for phrase in phrases)
    return [Sample(words, label, tagged=False) for label, words in enumerate(tokens) if words]


def fine_tune(
    reader: Reader,
    samples: list[Sample],
    recipe: EncoderRecipe,
    augmenter: Augmenter,
    progress: Callable[[int, int, float], None],
) -> None:
    """`progress` hears the steps that are done, how many there are, and the loss."""
    taught = _start_prototypes(reader, samples, augmenter.random)
    optimizer = _optimizer(reader, recipe)
    rates = [group["lr"] for group in optimizer.param_groups]
    steps = _count_steps(len(samples), recipe.effort)
    stream = _varied(samples, recipe.variation, augmenter)

    reader.train()
    for step in range(1, steps + 1):
        done = step / steps
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * min(done / _WARMUP, (1.02 - done) / (1.02 - _WARMUP))
        loss = _loss(reader, [next(stream) for _ in range(_BATCH)], taught, recipe.tag_weight)
        optimizer.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(reader.parameters(), _LONGEST_GRADIENT, foreach=True)
        optimizer.step()
        progress(step, steps, loss.item())
    optimizer.zero_grad()


def _count_steps(size: int, effort: float) -> int:
    wanted = min(_EPOCHS * size, _SAMPLES_PER_ROOT * math.sqrt(size))
    return math.ceil(effort * max(wanted, _LEAST_SAMPLES) / _BATCH)


def _start_prototypes(reader: Reader, samples: list[Sample], random: Random) -> Tensor:
    """Returns which classes have examples. The others keep a prototype of length 0."""
    by_class = defaultdict(list)
    for sample in random.sample(samples, len(samples)):
        by_class[sample.label].append(sample)
    by_class.pop(NO_CLASS, None)
    chosen = [sample for group in by_class.values() for sample in group[:_STARTING_EXAMPLES]]
    vectors = reader.vectors([sample.text for sample in chosen])
    classes = torch.tensor([sample.label for sample in chosen], device=vectors.device)
    reader.prototypes.data = normalize(reader.prototypes.data.index_add(0, classes, vectors), dim=1)
    return reader.prototypes.data.any(1)


def _optimizer(reader: Reader, recipe: EncoderRecipe) -> torch.optim.Optimizer:
    rate = recipe.learning_rate * min(1, _USUAL_WIDTH / reader.transformer.shape.width)
    # A few intents are soon told apart. Large steps would go on to make all other sentences alike.
    intents = len(reader.prototypes) - 1
    rate *= min(1, max(intents, _FEWEST_INTENTS) / _ENOUGH_INTENTS)
    groups = [
        {"params": reader.transformer.layers.parameters(), "lr": rate},
        {"params": [reader.prototypes], "lr": _PROTOTYPE_RATE},
        {"params": reader.tagger.parameters(), "lr": _TAGGER_RATE},
    ]
    return torch.optim.AdamW(groups, fused=True)


def _varied(samples: list[Sample], rate: float, augmenter: Augmenter) -> Iterator[Sample]:
    random = augmenter.random
    while True:
        for sample in random.sample(samples, len(samples)):
            yield augmenter.vary(sample) if random.random() < rate else augmenter.reword(sample)


def _loss(reader: Reader, samples: list[Sample], taught: Tensor, tag_weight: float) -> Tensor:
    scores = reader([sample.text for sample in samples])
    device = scores.cosines.device
    classes = torch.tensor([sample.label for sample in samples], device=device)
    log_odds = (SHARPNESS * scores.cosines).masked_fill(~taught, -SHARPNESS)
    tags = [tag if sample.tagged else NO_CLASS for sample in samples for tag in sample.tags()]
    intent_loss = cross_entropy(log_odds, classes, reduction="sum")
    tag_loss = cross_entropy(scores.tags, torch.tensor(tags, device=device), reduction="sum")
    return (intent_loss + tag_weight * tag_loss) / len(samples)
