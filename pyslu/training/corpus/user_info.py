"""The user-info dictionary of Shen et al. 2018: which slots each kind of information bears on."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from typing import NamedTuple

from pyslu import _core
from pyslu.domain.dataset import Dataset, suggest
from pyslu.errors import DataError, InputError
from pyslu.grammar.language import Language
from pyslu.model_format import MAX_USER_KEYS, UserKey, UserKind
from pyslu.tensors import Tensors, pack, strings
from pyslu.training.corpus.labels import Labels
from pyslu.training.corpus.places import place_tensors
from pyslu.training.corpus.samples import Sample

_HAN = "[\u4e00-\u9fff]"


class InfoKey(NamedTuple):
    """One key of the dictionary."""

    name: str
    kind: str
    slots: frozenset[int]  # those that it bears on
    near: frozenset[int]  # those that it usually matches


@dataclass(frozen=True)
class UserInfo:
    """The dictionary of a domain, which may be empty."""

    keys: list[InfoKey]

    @cached_property
    def groups(self) -> list[int]:
        """For each key, the first that shares a slot with it. A group shares its tags, as the
        paper's two periods do."""
        return [
            next(i for i, other in enumerate(self.keys) if other.slots & key.slots)
            for key in self.keys
        ]

    @property
    def has_places(self) -> bool:
        """Whether the model needs a gazetteer."""
        return any(key.kind == "place" for key in self.keys)

    def tags(self, sample: Sample) -> list[int]:
        """The paper's user-info sequence z."""
        fills = []
        for fill in sample.fills:
            groups = [
                group
                for key, group in zip(self.keys, self.groups, strict=True)
                if fill.slot in key.slots
            ]
            if groups:
                fills.append(fill._replace(slot=groups[0]))
        return sample._replace(fills=tuple(fills)).tags()


def read_user_info(dataset: Dataset, labels: Labels) -> UserInfo:
    """Raises DataError for a pattern that matches no slot."""
    keys: list[InfoKey] = []
    for name, spec in dataset.user_info.items():
        if len(keys) == MAX_USER_KEYS:
            raise DataError(f"{spec.where}: user_info has over {MAX_USER_KEYS} keys")
        near = _matching(spec.near, labels.slot_names, spec.where)
        slots = _matching(spec.slots, labels.slot_names, spec.where)
        keys.append(InfoKey(name, spec.kind, slots | near, near))
    return UserInfo(keys)


def _matching(patterns: tuple[str, ...], names: list[str], where: str) -> frozenset[int]:
    slots = frozenset[int]()
    for pattern in patterns:
        matches = {slot for slot, name in enumerate(names) if fnmatchcase(name, pattern)}
        if not matches:
            raise DataError(f'{where}: no slot matches "{pattern}".{suggest(pattern, names)}')
        slots |= matches
    return slots


def user_tensors(dataset: Dataset, user_info: UserInfo, language: Language) -> Tensors:
    """The dictionary, and the gazetteer if any key needs it."""
    about = [
        UserKey(kind=UserKind.number(key.kind), group=group)
        for key, group in zip(user_info.keys, user_info.groups, strict=True)
    ]
    tensors = pack("user", keys=strings(key.name for key in user_info.keys), about=about)
    if user_info.has_places:
        tensors |= place_tensors(dataset.places, _HAN if language.pinyin else "")
    return tensors


def check_users(dataset: Dataset, analyzer: _core.Analyzer) -> None:
    """Raises DataError for an example whose information the model would refuse."""
    for example in dataset if dataset.user_info else ():
        try:
            analyzer.raw_user(example.user)
        except InputError as error:
            raise DataError(f"{example.where}: {error}") from None
