"""What a domain leaves unsaid, worked out from its examples."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pyslu.domain.dataset import BUILTINS
from pyslu.model_format import MAX_SLOT_CONCEPTS

ANY_TIME = ["datetime", "date", "time", "interval"]
_SHARED_VALUES = 0.4  # of a slot's values, for it to join another slot's concept
_REPEAT_SHARE = 0.04  # of the examples that have a slot, for it to count as repeatable
_BUILTIN_SHARE = 0.1  # of a slot's values, for a built-in to be one that it takes
_BUILTIN_COVERAGE = 0.5  # of a slot's values, which its built-ins must match between them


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
    """For a slot that `present` examples have, and `repeated` of them more than once."""
    return repeated > 0 and repeated >= _REPEAT_SHARE * present


def fitting_builtins(readings: Sequence[set[str]]) -> list[str]:
    """The built-ins that a slot takes, given those that match each of its annotated values."""
    counts = Counter(name for names in readings for name in sorted(names))
    usual = _BUILTIN_SHARE * len(readings)
    chosen = [name for name, count in counts.most_common() if count >= usual]
    covered = sum(not names.isdisjoint(chosen) for names in readings)
    if not chosen or covered < _BUILTIN_COVERAGE * len(readings):
        return []
    if "time" in chosen and "number" in chosen:
        chosen.remove("number")  # the bare "7" of "at 7" is a time too
    if chosen[0] in ANY_TIME:
        chosen += ANY_TIME
    elif chosen[0] == "ordinal":
        chosen.append("number")
    return list(dict.fromkeys(chosen))[: MAX_SLOT_CONCEPTS - 1]  # the slot's own list comes last
