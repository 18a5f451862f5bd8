"""pyslu's peers at reading values. Each has a call to time, and a way to score what it gave."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

import ovos_date_parser
import ovos_number_parser
from dateparser.search import search_dates
from text_to_num import alpha2digit

from tests.value_rows import LANGUAGES, now_of

NUMBERS, MOMENTS = ("number", "ordinal"), ("date", "time", "datetime")


class Peer(NamedTuple):
    concepts: tuple[str, ...]
    languages: tuple[str, ...]
    call: Callable  # takes the text, the language, the concept and the time
    values: Callable  # from its result, the row and the language

    def takes(self, row, code):
        return row["concept"] in self.concepts and code in self.languages

    def read(self, row, code):
        """Nothing where it raises."""
        with suppress(Exception):
            result = self.call(row["text"], code, row["concept"], now_of(row))
            return self.values(result, row, code)
        return []


def _numerals_in(text, row, code):
    """text2num only rewrites the text, so the numerals that it leaves are read here."""
    point, group = (".", ",") if code == "en" else (",", ".")
    numerals = re.findall(r"-?\d(?:[\d.,]| (?=\d{3}\b))*", text)
    plain = (one.rstrip(".,").replace(" ", "").replace(group, "") for one in numerals)
    return [float(one.replace(point, ".")) for one in plain]


def _as_asked(moment: datetime, row):
    parts = {"date": moment.date(), "time": moment.time(), "datetime": moment.replace(tzinfo=None)}
    return parts[row["concept"]].isoformat()


def _dateparser(text, code, concept, now):
    settings = {"RELATIVE_BASE": now, "PREFER_DATES_FROM": "future"}
    return search_dates(text, languages=[code], settings=settings)


def _ovos(text, code, concept, now):
    if concept in NUMBERS:
        return ovos_number_parser.extract_number(text, code, ordinals=concept == "ordinal")
    if concept == "duration":
        return ovos_date_parser.extract_duration(text, code)
    return ovos_date_parser.extract_datetime(text, code, now)


def _ovos_values(result, row, code):
    if row["concept"] in NUMBERS:
        return [] if result is False else [result]
    if row["concept"] == "duration":
        return [result[0].total_seconds()]
    return [_as_asked(result[0], row)]


EUROPEAN = ("en", "de", "es", "fr", "it", "nl", "pt")
PEERS = {
    "text2num": Peer(
        NUMBERS, EUROPEAN, lambda text, code, *_: alpha2digit(text, code, 0), _numerals_in
    ),
    "dateparser": Peer(
        MOMENTS,
        LANGUAGES,
        _dateparser,
        lambda found, row, code: [_as_asked(moment, row) for _, moment in found or ()],
    ),
    "ovos, numbers": Peer(NUMBERS, EUROPEAN, _ovos, _ovos_values),
    "ovos, dates": Peer((*MOMENTS, "duration"), EUROPEAN, _ovos, _ovos_values),
}
