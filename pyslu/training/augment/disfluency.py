"""Examples as people really say them."""

import re
from collections.abc import Callable
from random import Random

from pyslu.grammar.language import Language
from pyslu.grammar.tokens import split
from pyslu.training.corpus.samples import Sample

# Each kind, and how often it is chosen.
_KINDS = {"filler": 8, "repeat": 7, "restart": 2, "courtesy": 2, "inflection": 3, "stray": 1}
_LONGEST_RESTART = 3  # tokens
_FILLER_BETWEEN_SLOTS = 0.9  # the others may land inside one


class Disfluencies:
    """Adds fillers, repeated words, restarts, courtesies and stray words."""

    def __init__(self, language: Language, random: Random, stranger: Callable[[], str]) -> None:
        self._random, self._stranger = random, stranger
        self._fillers = [split(filler) for filler in language.fillers]
        self._courtesies = language.courtesies
        self._common = set(language.common)
        self._inflections = [rule.partition(" -> ")[::2] for rule in language.inflections]

    def add_one(self, sample: Sample) -> Sample:
        """The same frame. A kind that does not suit the sample gives way to a filler."""
        random, outside = self._random, sample.outside()
        (kind,) = random.choices(list(_KINDS), list(_KINDS.values()))
        if kind == "repeat" and outside:
            at = random.choice(outside)
            return sample.splice(at, at, sample.tokens[at : at + 1])
        if kind == "restart" and outside:
            return self._restart(sample, outside)
        if kind == "courtesy" and self._courtesies:
            return sample.wrapped(random.choice(self._courtesies))
        if kind == "inflection" and self._inflections and outside[:1] == [0]:
            return self._inflect(sample)

        at = random.choice(_outside_gaps(sample))
        if kind == "stray" or not self._fillers:
            # Next to a slot, a stray word would be as likely a part of the name.
            touches_slot = any(at in fill.span for fill in sample.fills)
            return sample if touches_slot else sample.splice(at, at, [self._stranger()])
        if random.random() >= _FILLER_BETWEEN_SLOTS:
            at = random.randrange(len(sample.tokens))
        return sample.splice(at, at, random.choice(self._fillers))

    def _inflect(self, sample: Sample) -> Sample:
        """With its first word as it is said after a courtesy: "would you mind closing ..."."""
        word = sample.tokens[0].strip().lower()
        for pattern, replacement in self._inflections if word not in self._common else ():
            if re.search(pattern, word):
                return sample.splice(0, 1, [re.sub(pattern, replacement, word)])
        return sample

    def _restart(self, sample: Sample, outside: list[int]) -> Sample:
        at = self._random.choice(outside)
        end = at + 1
        while end < at + _LONGEST_RESTART and end in outside:
            end += 1
        filler = self._random.choice([(), *self._fillers[:1]])
        return sample.splice(at, at, (*sample.tokens[at:end], *(" " + token for token in filler)))


def _outside_gaps(sample: Sample) -> list[int]:
    """The places before, between and after the tokens that are not inside a slot."""
    inside = {gap for fill in sample.fills for gap in range(fill.begin + 1, fill.end)}
    return [gap for gap in range(len(sample.tokens) + 1) if gap not in inside]
