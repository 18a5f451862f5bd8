"""Hard things to say to a domain: each row has a `kind`, a `text` and the `commands` to carry out."""

import json
import re
from collections import defaultdict
from statistics import fmean

_SLIGHT = re.compile(r"\b(the|an?|my|some|at|on|in|to|for|degrees?)\b|[\W度]")


def plain(value):
    return _SLIGHT.sub("", str(value).lower())


def is_right(frame, commands):
    """A frame with a clash is not carried out. A slot may match by its words or by its value."""
    if not frame.intent or frame.clashes:
        return not commands
    if [command["intent"] for command in commands] != [frame.intent]:
        return False
    wanted = commands[0]["slots"]
    return sorted(wanted) == sorted(slot.name for slot in frame.slots) and all(
        plain(wanted[slot.name]) in (plain(slot.text), plain(slot.value)) for slot in frame.slots
    )


def outcomes(engine, path):
    """For each row, its kind and whether it came out right."""
    for row in map(json.loads, path.read_text("utf-8").splitlines()):
        yield row["kind"], is_right(engine.parse(row["text"]), row["commands"])


def shares_right(judged):
    """By kind."""
    kinds = defaultdict(list)
    for kind, right in judged:
        kinds[kind].append(right)
    return {kind: fmean(rights) for kind, rights in kinds.items()}
