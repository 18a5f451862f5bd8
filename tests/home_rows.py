"""Scores a model on Home Assistant's own tests, and on natural sentences."""

import json
import zlib

from tests.corpora import DATA

SPEAKERS_AREA = "Where the speaker is"


def read_rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def with_home(engine, home):
    names = [
        {"value": one["name"], "context": {key: one.get(key) for key in ("domain", "area")}}
        for one in home["entities"]
    ]
    return engine.with_values({"name": names, "area": home["areas"], "floor": home["floors"]})


def call_of(frame):
    slots = {}
    for slot in frame.slots:
        slots.setdefault(slot.name, []).append(slot.value)
    return frame.intent, slots


def is_expected(frame, intent, expected):
    """A list accepts any of its values. Tests often leave out the domain, and fixed slots."""
    found, slots = call_of(frame)
    said = {slot.name for slot in frame.slots if slot.text and slot.name != "domain"}
    if found != intent or not said <= expected.keys() <= slots.keys():
        return False
    accepted = {k: v if isinstance(v, list) else [v] for k, v in expected.items()}
    return all(value in accepted[name] for name in accepted for value in slots[name])


def is_dev(text):
    """Half of the tests are for development."""
    return zlib.crc32(text.encode()) % 2 == 0


def official_tests(engine, language):
    """Each test with its intent and slots, and the engine that has its names."""
    for row in read_rows(DATA / "home-assistant" / f"{language}.jsonl"):
        named = with_home(engine, row)
        for test in row["tests"]:
            yield named, test["text"], row["intent"], test["slots"]


def official_results(engine, language):
    """Each test's text, and whether it passes."""
    return [
        (text, is_expected(named.parse(text, context={"area": SPEAKERS_AREA}), intent, slots))
        for named, text, intent, slots in official_tests(engine, language)
    ]


def judge_natural(frames, accepted):
    """ "right", "wrong" or "missed". A sentence with a refused part is not carried out."""
    if not all(frame.intent for frame in frames):
        return "missed"

    def folded(intent, slots):
        return intent, sorted((name, str(value).lower()) for name, value in slots)

    calls = [folded(f.intent, [(slot.name, slot.value) for slot in f.slots]) for f in frames]
    answers = ([folded(c["intent"], c["slots"].items()) for c in one] for one in accepted)
    return "right" if any(sorted(calls) == sorted(one) for one in answers) else "wrong"
