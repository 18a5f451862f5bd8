"""CSV and TSV of text and intent, as spreadsheets save them."""

import csv
import io
from pathlib import Path

from pyslu.data.markup import parse_markup
from pyslu.data.source import read_text
from pyslu.domain.dataset import Dataset, Example
from pyslu.errors import DataError

_TEXT = {"text", "utterance", "sentence", "query", "example", "phrase", "question", "message"}
_INTENT = {"intent", "label", "category", "class", "topic"}
_HEADER_WITHIN = 20  # lines; a title may stand above it


def _rows(text: str, delimiter: str, path: Path, strict: bool) -> list[tuple[str, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for row in reader:
            # A cell may hold line breaks, but not lines that each look like a row.
            broken = [cell.strip().split("\n") for cell in row if strict and "\n" in cell.strip()]
            if any(all(delimiter in part for part in lines if part) for lines in broken):
                raise DataError(
                    f"{path}:{line}: a quotation mark is not closed, so rows run together"
                )
            rows.append((f"{path}:{line}", [cell.strip() for cell in row]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise DataError(f"{path}:{line}: {error}") from None
    return rows


def _column(header: list[str], names: set[str], best: str, where: str) -> int | None:
    cells = [cell.lower().removesuffix(" name").removesuffix("_name") for cell in header]
    found = [i for i, cell in enumerate(cells) if cell == best]
    found = found or [i for i, cell in enumerate(cells) if {cell, cell.removesuffix("s")} & names]
    if len(found) > 1:
        raise DataError(f'{where}: several columns could be the {best}; name just one "{best}"')
    return found[0] if found else None


def read_spreadsheet(path: Path, dataset: Dataset) -> None:
    """The header row says which the separator is and which columns matter."""
    text = read_text(path)
    top = "\n".join(text.lstrip().split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN])
    for delimiter in ",;\t|":
        for where, header in _rows(top, delimiter, path, strict=False):
            text_at = _column(header, _TEXT, "text", where)
            intent_at = _column(header, _INTENT, "intent", where)
            if text_at is not None and intent_at is not None:
                rows = _rows(text, delimiter, path, strict=True)
                return _read_rows(rows, header, text_at, intent_at, dataset)
    raise DataError(f'{path}:1: there is no header row with the columns "text" and "intent"')


def _read_rows(
    rows: list[tuple[str, list[str]]],
    header: list[str],
    text_at: int,
    intent_at: int,
    dataset: Dataset,
) -> None:
    first = [row for _, row in rows].index(header)
    if above := [
        where for where, row in rows[:first] if any(row) and not row[0].startswith("sep=")
    ]:
        dataset.warn(f"{above[0]}: ignored what stands above the header")
    if others := [name for i, name in enumerate(header) if name and i not in (text_at, intent_at)]:
        dataset.warn(f"{rows[first][0]}: ignored the columns {', '.join(others)}")
    width = max(i for i, name in enumerate(header) if name) + 1
    parsed = []
    for where, row in rows[first + 1 :]:
        if not any(row) or row == header:
            continue
        if any(row[width:]):
            raise DataError(
                f"{where}: more cells than the header has. Quote text that holds the separator."
            )
        line, intent = ([*row, *[""] * width][i] for i in (text_at, intent_at))
        if not line or not intent:
            raise DataError(f"{where}: the row has no {'intent' if line else 'text'}")
        parsed.append((where, intent, *parse_markup(line, where, dataset)))
    has_slots = any(slots for *_, slots in parsed)
    for where, intent, text, slots in parsed:
        dataset.add(Example(text, intent, slots, where=where, has_slots=has_slots))
