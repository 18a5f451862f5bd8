"""Examples, whose slots count characters, as samples, whose slots count tokens."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pyslu.domain.dataset import Example
from pyslu.grammar.tokens import split, tokenize
from pyslu.notes import Caution
from pyslu.training.corpus.labels import Labels
from pyslu.training.corpus.samples import NO_CLASS, Fill, Sample

_NO_WORD = "examples have no word in them, and teach nothing"
_NO_OWN_WORD = "slots have no word of their own, and are not learned"
_CUT_WORD = "slots cut through a word, and take all of it"


class Alignment(NamedTuple):
    samples: list[Sample]
    notes: list[Caution]  # what did not fit the tokens


def align(examples: Iterable[Example], labels: Labels) -> Alignment:
    """An intent or slot that `labels` lacks is left out of its sample."""
    samples = []
    oddities = defaultdict[str, list[str]](list)
    for example in examples:
        tokens = split(example.text)
        if not tokens:
            oddities[_NO_WORD].append(example.where)
            continue
        fills, faults = _fills(example, labels)
        for fault in faults:
            oddities[fault].append(example.where)
        is_labelled = example.has_intent and labels.intents
        label = labels.rows.get(example.intent, NO_CLASS) if is_labelled else NO_CLASS
        tagged = example.has_slots and not example.unlocated
        samples.append(Sample(tokens, label, fills, tagged, example.user))
    notes = [Caution(f"{len(at)} {what}; the first is at {at[0]}") for what, at in oddities.items()]
    return Alignment(samples, notes)


def _fills(example: Example, labels: Labels) -> tuple[tuple[Fill, ...], list[str]]:
    """The example's slots, and what was wrong with any."""
    _, starts, ends = zip(*tokenize(example.text), strict=True)
    fills: list[Fill] = []
    faults = []
    for slot in example.slots:
        taken = fills[-1].end if fills else 0
        begin, end = max(bisect_right(ends, slot.start), taken), bisect_left(starts, slot.end)
        number = labels.slot_numbers.get((slot.name, slot.group))
        if begin >= end:
            faults.append(_NO_OWN_WORD)
        elif number is not None:
            fills.append(Fill(number, begin, end))
            if starts[begin] < slot.start or ends[end - 1] > slot.end:
                faults.append(_CUT_WORD)
    return tuple(fills), faults
