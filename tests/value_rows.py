"""Public rows of spoken values: two thirds to develop the grammars on, and a third to report."""

import hashlib
import json
from collections import defaultdict
from datetime import datetime
from functools import cache

import pyslu
from tests.corpora import DATA

LANGUAGES = ("en", "zh", "de", "es", "fr", "it", "ja", "nl", "pt")


def is_set_aside(row):
    """By the text alone, so that a row stays on its side however the file changes."""
    return int(hashlib.sha256(row["text"].encode()).hexdigest(), 16) % 3 == 0


def value_rows(code, set_aside):
    """Look at the errors of the rows that are not set aside, and never at those of the others."""
    lines = (DATA / "values" / f"{code}.jsonl").read_text("utf-8").splitlines()
    return [row for row in map(json.loads, lines) if is_set_aside(row) == set_aside]


def share_wrong(engine, rows):
    """Of the rows, those in which the concept is found, and never with an accepted value."""
    found = [(said(engine, row), row["accepted"]) for row in rows]
    wrong = [bool(values) and not any(v in accepted for v in values) for values, accepted in found]
    return sum(wrong) / len(wrong)


@cache
def reader_of(code):
    """A model with nothing but the language's built-ins."""
    return pyslu.train([{"text": "x", "intent": "a"}], "templates", language=code)


def now_of(row):
    return datetime.fromisoformat(row.get("now", "2020-01-01"))


def said(engine, row):
    concepts = engine.concepts(row["text"], now=now_of(row))
    return [c.to_dict()["value"].get("value") for c in concepts if c.name == row["concept"]]


def shares_right(engine, rows):
    """For numbers and ordinals, and for times, dates and durations."""
    right = defaultdict(list)
    for row in rows:
        is_right = any(value in row["accepted"] for value in said(engine, row))
        right[row["concept"] in ("number", "ordinal")].append(is_right)
    return [sum(right[kind]) / len(right[kind]) for kind in (True, False)]
