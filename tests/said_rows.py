"""Hard things to say to a domain: each row has a `kind`, a `text` and the `commands` to carry out."""

import json
import re
from collections import defaultdict
from statistics import fmean

_SLIGHT = re.compile(r"\b(the|an?|my|some|at|on|in|to|for|degrees?)\b|[\W度]")


def plain(value):
    return _SLIGHT.sub("", str(value).lower())


def is_command(frame, command):
    """A slot may match by its words or by its value."""
    wanted = command["slots"]
    has_its_slots = sorted(wanted) == sorted(slot.name for slot in frame.slots) and all(
        plain(wanted[slot.name]) in (plain(slot.text), plain(slot.value)) for slot in frame.slots
    )
    return frame.intent == command["intent"] and has_its_slots


def outcome(frames, commands):
    """It is "wrong" if anything is done that was not asked for. A frame with a clash is not done."""
    done = [frame for frame in frames if frame.intent and not frame.clashes]
    if len(done) == len(commands) and all(map(is_command, done, commands, strict=True)):
        return "right"
    is_harmless = all(any(is_command(frame, one) for one in commands) for frame in done)
    return "missed" if is_harmless else "wrong"


def outcomes(engine, path):
    """For each row, its kind and how it came out."""
    for row in map(json.loads, path.read_text("utf-8").splitlines()):
        yield row["kind"], outcome(engine.parse_all(row["text"]), row["commands"])


def shares_right(judged):
    """By kind."""
    kinds = defaultdict(list)
    for kind, result in judged:
        kinds[kind].append(result == "right")
    return {kind: fmean(rights) for kind, rights in kinds.items()}
