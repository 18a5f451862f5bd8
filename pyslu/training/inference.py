"""What a domain leaves unsaid, worked out from its examples."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pyslu.data.dataset import BUILTINS

ANY_TIME = ["datetime", "date", "time", "interval"]
_SHARED_VALUES = 0.4  # of a slot's values, for it to join another slot's concept
_REPEAT_SHARE = 0.04  # of the examples that have a slot, for it to count as repeatable
_BUILTIN_SHARE, _BUILTIN_COVERAGE = 0.1, 0.5


def group_slots(values: Mapping[str, set[int]], declared: Mapping[str, set[int]]) -> dict[str, str]:
    """A concept's name for each slot. A slot takes a declared list that holds many of its values;
    the others share a concept if their values or their last names do."""
    names: dict[str, str] = {}
    for slot, keys in values.items():
        shares = {name: len(keys & listed) / max(1, len(keys)) for name, listed in declared.items()}
        if max(shares.values(), default=0) >= _SHARED_VALUES:
            names[slot] = max(shares, key=shares.__getitem__)
    groups: list[tuple[list[str], set[int]]] = []
    for slot in sorted(values.keys() - names, key=lambda name: (-len(values[name]), name)):

        def affinity(group: tuple[list[str], set[int]], slot: str = slot) -> float:
            shared = len(values[slot] & group[1]) / max(1, len(values[slot]))
            return shared + any("." in slot and _leaf(slot) == _leaf(other) for other in group[0])

        best = max(groups, key=affinity, default=None)
        if best is None or affinity(best) < _SHARED_VALUES:
            groups.append(best := ([], set()))
        best[0].append(slot)
        best[1].update(values[slot])

    used = {*declared, *BUILTINS}
    for slots, _ in groups:
        name = _leaf(slots[0]) if len(slots) > 1 else slots[0]
        while name in used or (name in values and name not in slots):
            name += "_values"
        used.add(name)
        names |= dict.fromkeys(slots, name)
    return names


def _leaf(slot: str) -> str:
    return slot.rpartition(".")[2]


def is_repeatable(repeated: int, present: int) -> bool:
    return repeated > 0 and repeated >= _REPEAT_SHARE * present


def fitting_builtins(readings: Sequence[set[str]]) -> list[str]:
    """The built-ins that a slot takes, given those that match each of its annotated values."""
    counts = Counter(name for names in readings for name in sorted(names))
    chosen = [
        name for name, count in counts.most_common() if count >= _BUILTIN_SHARE * len(readings)
    ]
    if sum(bool(names.intersection(chosen)) for names in readings) < _BUILTIN_COVERAGE * len(
        readings
    ):
        return []
    if "time" in chosen and "number" in chosen:
        chosen.remove("number")  # the bare "7" of "at 7" is a time too
    for family in (ANY_TIME, ["number", "ordinal"]):
        if chosen and chosen[0] in family and (family is ANY_TIME or "ordinal" in chosen):
            chosen += [name for name in family if name not in chosen]
    return chosen[:6]
