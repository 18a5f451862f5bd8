"""Built-in values beside text2num, dateparser and OVOS's parsers, on the rows that each can take.

A peer is told which concept to look for. pyslu finds them all in one call.
"""

from statistics import fmean

import pytest

from bench.conftest import FIGURES, compare
from tests.corpora import needs
from tests.value_rows import LANGUAGES, now_of, reader_of, said, value_rows

NAMES = ["text2num", "dateparser", "ovos, numbers", "ovos, dates"]

for name in NAMES:
    compare(
        f"values beside {name}",
        [f"values, rows of {name}: {name}"],
        f"values, rows of {name}: pyslu",
        2,
    )


def rows_of(peer):
    """Those that are set aside, each with its language."""
    rows = ((row, code) for code in LANGUAGES for row in value_rows(code, set_aside=True))
    return [(row, code) for row, code in rows if peer.takes(row, code)]


def note_accuracy(title, rows, readings):
    pairs = zip(rows, readings, strict=True)
    right = [any(value in row["accepted"] for value in values) for (row, _), values in pairs]
    wrong = [bool(values) and not one for values, one in zip(readings, right, strict=True)]
    FIGURES[f"{title}, % right of {len(rows)}"] = 100 * fmean(right)
    FIGURES[f"{title}, % wrong"] = 100 * fmean(wrong)


@needs("values")
@pytest.mark.parametrize("reader", ["peer", "pyslu"])
@pytest.mark.parametrize("name", NAMES)
def test_values(measure, name, reader):
    from bench.value_peers import PEERS  # which is slow to import

    peer = PEERS[name]
    rows = rows_of(peer)
    calls = [(row["text"], code, row["concept"], now_of(row)) for row, code in rows]
    own_calls = [(reader_of(code).concepts, text, now) for text, code, _, now in calls]

    def with_peer():
        for text, code, concept, now in calls:
            try:  # noqa: SIM105 (suppress would add to the peer's time)
                peer.call(text, code, concept, now)
            except Exception:
                pass

    def with_pyslu():
        for concepts, text, now in own_calls:
            concepts(text, now=now)

    if reader == "peer":
        title = f"values, rows of {name}: {name}"
        note_accuracy(title, rows, [peer.read(row, code) for row, code in rows])
        measure(title, with_peer, len(rows), rounds=200 if name == "text2num" else 5)
    else:
        title = f"values, rows of {name}: pyslu"
        note_accuracy(title, rows, [said(reader_of(code), row) for row, code in rows])
        measure(title, with_pyslu, len(rows), rounds=200)
