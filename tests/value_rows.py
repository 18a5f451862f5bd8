"""Public rows of spoken values: two thirds to develop the grammars on, and a third to report."""

import hashlib
import json
from collections import defaultdict
from datetime import datetime

from tests.corpora import DATA


def is_set_aside(row):
    """By the text alone, so that a row stays on its side however the file changes."""
    return int(hashlib.sha256(row["text"].encode()).hexdigest(), 16) % 3 == 0


def value_rows(code, set_aside):
    """Look at the errors of the rows that are not set aside, and never at those of the others."""
    lines = (DATA / "values" / f"{code}.jsonl").read_text("utf-8").splitlines()
    return [row for row in map(json.loads, lines) if is_set_aside(row) == set_aside]


def shares_right(engine, rows):
    """For numbers and ordinals, and for times, dates and durations."""
    right = defaultdict(list)
    for row in rows:
        concepts = engine.concepts(
            row["text"], now=datetime.fromisoformat(row.get("now", "2020-01-01"))
        )
        said = [c.to_dict()["value"].get("value") for c in concepts if c.name == row["concept"]]
        right[row["concept"] in ("number", "ordinal")].append(
            any(v in row["accepted"] for v in said)
        )
    return [sum(right[kind]) / len(right[kind]) for kind in (True, False)]
