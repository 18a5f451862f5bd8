"""Made-up user information (Shen et al. 2018, section 5.1)."""

from collections import defaultdict
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from pyslu import _core
from pyslu.domain.dataset import Example
from pyslu.errors import DataError
from pyslu.grammar.tokens import phrase_key
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.places import towns_near
from pyslu.training.corpus.samples import Fill, Sample
from pyslu.training.corpus.user_info import InfoKey

_NEARBY_KM = 50
_DAY_SECONDS = 86400


class UserSynthesizer:
    """Makes up what is known of a speaker, from the slots of what they said."""

    def __init__(self, corpus: Corpus, random: Random) -> None:
        self._keys, self._analyzer, self._random = corpus.user_info.keys, corpus.analyzer, random
        self._towns: dict[tuple[float, ...], list[Any]] = {}

    def draw(
        self, sample: Sample, analysis: _core.Analysis, absent: float, misleading: float
    ) -> dict[str, Any]:
        """Information that matches the `near` slot; or, as often as the rates say, none or
        information that matches another slot."""
        user = {}
        for key in self._keys:
            chance = self._random.random()
            if chance < absent or not key.near:
                continue
            fact = self._fact(key, sample, analysis, mislead=chance < absent + misleading)
            if fact is not None:
                user[key.name] = fact
        return user

    def _fact(self, key: InfoKey, sample: Sample, analysis: _core.Analysis, mislead: bool) -> Any:
        related = [fill for fill in sample.fills if fill.slot in key.slots]
        for fill in related:
            if (fill.slot in key.near) == mislead:
                continue
            if key.kind == "distance":
                return {sample.phrase(other).strip(): float(other != fill) for other in related}
            fact = (
                self._period(analysis, fill)
                if key.kind == "period"
                else self._town(key, analysis, fill)
            )
            if fact:
                return fact
        if mislead and related and key.kind == "period":
            return self._random.choice(_core.PERIODS)
        return None

    def _period(self, analysis: _core.Analysis, fill: Fill) -> str | None:
        times = analysis.times(fill.span)
        if not times:
            return None
        seconds = self._random.choice(times) % _DAY_SECONDS
        return _core.PERIODS[seconds * len(_core.PERIODS) // _DAY_SECONDS]

    def _town(self, key: InfoKey, analysis: _core.Analysis, fill: Fill) -> Any:
        position = analysis.position(fill.span)
        if not position:
            return None
        if tuple(position) not in self._towns:
            self._towns[tuple(position)] = self._towns_around(key, position) or [
                _coordinates(position)
            ]
        return self._random.choice(self._towns[tuple(position)])

    def _towns_around(self, key: InfoKey, position: list[float]) -> list[Any]:
        """By name; or by coordinates, where the name alone would mean a larger namesake."""
        towns: list[Any] = []
        for name, *coordinates in towns_near(position, _NEARBY_KM):
            named, exact = (
                self._analyzer.raw_user({key.name: fact}) for fact in (name, coordinates)
            )
            towns.append(name if np.allclose(named, exact, atol=1e-3) else tuple(coordinates))
        return towns


def _coordinates(position: list[float]) -> tuple[float, float]:
    x, y, z = position
    latitude, longitude = np.degrees([np.arcsin(z), np.arctan2(y, x)]).tolist()
    return round(latitude, 3), round(longitude, 3)


def left_open(samples: list[Sample]) -> list[Sample]:
    """Samples whose wording is annotated with the roles both ways, as "between A and B" is.

    Misleading information teaches that words outrank the user. Here it would only be noise.
    """
    wordings: dict[int, list[Sample]] = defaultdict(list)
    for sample in samples:
        wording = sample
        for fill in reversed(sample.fills):
            wording = wording.splice(fill.begin, fill.end, ["#"])
        wordings[phrase_key(wording.text)].append(sample)

    def is_open(alike: list[Sample]) -> bool:
        orders = {tuple(fill.slot for fill in sample.fills) for sample in alike}
        return len({tuple(sorted(order)) for order in orders}) < len(orders)

    return [sample for alike in wordings.values() if is_open(alike) for sample in alike]


def with_user_info(
    corpus: Corpus, examples: list[Example], misleading: bool = False, seed: int = 0
) -> list[Example]:
    """Examples that carry no information get some that matches their `near` slot, or another slot.

    It is made from the gold slots, so matching information gives part of the answer away.
    """
    if not corpus.user_info.keys:
        raise DataError('no domain file declares "user_info", so there is nothing to synthesize')
    synthesizer, result = UserSynthesizer(corpus, Random(seed)), []
    for example in examples:
        user = example.user
        for sample in corpus.align([example] if user is None else []):
            analysis = corpus.analyzer.analyze(sample.text)
            user = synthesizer.draw(sample, analysis, absent=0, misleading=misleading)
        result.append(replace(example, user=user or None))
    return result
