"""The user-info dictionary, and the synthesis of information (Shen et al. 2018, section 5.1)."""

from collections import defaultdict
from fnmatch import fnmatchcase
from random import Random
from typing import Any

import numpy as np

from pyslu import _core
from pyslu.data import Dataset, Example
from pyslu.data.dataset import suggest
from pyslu.data.domain import USER_KINDS
from pyslu.errors import DataError, InputError
from pyslu.grammar.language import Language
from pyslu.tensors import Tensors, strings
from pyslu.training.places import place_tensors, towns_near
from pyslu.training.samples import Fill, Sample

MAX_KEYS = 8
_PERIODS = ("night", "morning", "afternoon", "evening")
_NEARBY_KM = 50


class UserInfo:
    def __init__(
        self, dataset: Dataset, slots: list[str], language: Language, tokenizer: _core.Tokenizer
    ) -> None:
        self._specs, self._tokenizer, self._places = dataset.user_info, tokenizer, dataset.places
        self._script = language.detect[0] if language.pinyin else ""
        self.keys = list(self._specs)
        if len(self.keys) > MAX_KEYS:
            raise DataError(
                f"{self._specs[self.keys[MAX_KEYS]].where}: user_info has over {MAX_KEYS} keys"
            )

        def matching(patterns: tuple[str, ...], where: str) -> frozenset[int]:
            for pattern in patterns:
                if not any(fnmatchcase(name, pattern) for name in slots):
                    raise DataError(
                        f'{where}: no slot matches "{pattern}".{suggest(pattern, slots)}'
                    )
            return frozenset(
                i for i, name in enumerate(slots) if any(fnmatchcase(name, p) for p in patterns)
            )

        self._near = [matching(spec.near, spec.where) for spec in self._specs.values()]
        self._slots = [
            matching(spec.slots + spec.near, spec.where) for spec in self._specs.values()
        ]
        # Keys over the same slots share their tags, as the paper's two periods do.
        self.groups = [
            next(i for i, other in enumerate(self._slots) if other & own) for own in self._slots
        ]
        pairs = zip(reversed(self.groups), reversed(self._slots), strict=True)
        self._group_of = {slot: group for group, slots in pairs for slot in slots}
        self._towns: dict[tuple[float, ...], list[Any]] = {}

    def tensors(self) -> Tensors:
        kinds = [USER_KINDS.index(spec.kind) for spec in self._specs.values()]
        tensors = strings("user.keys", self.keys)
        tensors["user.about"] = np.array(list(zip(kinds, self.groups, strict=True)), np.int32)
        if USER_KINDS.index("place") in kinds:
            tensors |= place_tensors(self._places, self._script, self._tokenizer)
        return tensors

    def check(self, examples: list[Example], preprocessor: _core.Preprocessor) -> None:
        for example in examples if self.keys else ():
            try:
                preprocessor.raw_user(example.user)
            except InputError as error:
                raise DataError(f"{example.where}: {error}") from None

    def tags(self, sample: Sample) -> list[int]:
        """The paper's user-info sequence z."""
        fills = [
            f._replace(slot=self._group_of[f.slot])
            for f in sample.fills
            if f.slot in self._group_of
        ]
        return sample._replace(fills=tuple(fills)).tags()

    def left_open(self, samples: list[Sample]) -> list[Sample]:
        """Samples whose wording is annotated with the roles both ways, as "between A and B" is.

        Misleading information teaches that words outrank the user. Here it would only be noise.
        """
        wordings: dict[int, list[Sample]] = defaultdict(list)
        for sample in samples if self.keys else ():
            wording = sample
            for fill in reversed(sample.fills):
                wording = wording.splice(fill.begin, fill.end, ["#"])
            wordings[self._tokenizer.phrase_key(wording.text[: _core.MAX_CHARACTERS])].append(
                sample
            )

        def is_open(alike: list[Sample]) -> bool:
            roles = {tuple(fill.slot for fill in sample.fills) for sample in alike}
            return len({tuple(sorted(order)) for order in roles}) < len(roles)

        return [sample for alike in wordings.values() if is_open(alike) for sample in alike]

    def synthesize(
        self,
        sample: Sample,
        preprocessor: _core.Preprocessor,
        random: Random,
        absent: float = 0,
        misleading: float = 0,
    ) -> dict[str, Any]:
        """Information for the sample that the preprocessor read last.

        It matches the `near` slot; or, as often as the rates say, it is absent or matches another.
        """
        user = {}
        for key, near, slots in zip(self.keys, self._near, self._slots, strict=True):
            draw = random.random()
            if draw < absent or not near:
                continue
            mislead = draw < absent + misleading
            related = [fill for fill in sample.fills if fill.slot in slots]
            chosen = [fill for fill in related if (fill.slot in near) != mislead]
            facts = (
                self._fact(key, sample, fill, related, preprocessor, random) for fill in chosen
            )
            if (fact := next(filter(None, facts), None)) is not None:
                user[key] = fact
            elif mislead and related and self._specs[key].kind == "period":
                user[key] = random.choice(_PERIODS)
        return user

    def _fact(
        self,
        key: str,
        sample: Sample,
        fill: Fill,
        related: list[Fill],
        preprocessor: _core.Preprocessor,
        random: Random,
    ) -> Any:
        kind, span = self._specs[key].kind, (fill.begin, fill.end)
        if kind == "period":
            times = preprocessor.times(span)
            return _PERIODS[random.choice(times) % 86400 // 21600] if times else None
        if kind == "distance":
            return {sample.phrase(other).strip(): float(other != fill) for other in related}
        if not (position := preprocessor.position(span)):
            return None
        if tuple(position) not in self._towns:
            x, y, z = position
            itself = (
                round(float(np.degrees(np.arcsin(z))), 3),
                round(float(np.degrees(np.arctan2(y, x))), 3),
            )
            self._towns[tuple(position)] = self._name_towns(position, preprocessor, key) or [itself]
        return random.choice(self._towns[tuple(position)])

    @staticmethod
    def _name_towns(position: list[float], preprocessor: _core.Preprocessor, key: str) -> list[Any]:
        """By name; or by coordinates, where the name alone would mean a larger namesake."""
        towns: list[Any] = []
        for name, *coordinates in towns_near(position, _NEARBY_KM):
            exact = preprocessor.raw_user({key: coordinates})
            same = np.allclose(preprocessor.raw_user({key: name}), exact, atol=1e-3)
            towns.append(name if same else tuple(coordinates))
        return towns
