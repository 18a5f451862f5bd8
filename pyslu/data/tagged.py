"""Formats with one tag for each word: seq.in/seq.out/label folders, and CoNLL."""

import re
from itertools import zip_longest
from pathlib import Path

from pyslu.data.source import numbered_lines
from pyslu.domain.dataset import Annotation, Dataset, Example
from pyslu.errors import DataError

_TAG = re.compile(r"O|([BIESLU])-(.+)")
_INTENT_COMMENT = re.compile(r"#\s*intent\s*[:=]\s*(.*)", re.IGNORECASE)


def _slots(words: list[str], tags: list[str], where: str) -> tuple[Annotation, ...]:
    """Reads BIO, and also BIOES and BILOU. An I- that continues nothing begins a slot."""
    slots: list[Annotation] = []
    start, is_open = 0, False
    for word, tag in zip(words, tags, strict=True):
        if not (match := _TAG.fullmatch(tag)):
            raise DataError(f'{where}: "{tag}" is not a tag: write O, B-slot or I-slot')
        position, name = match.groups()
        if is_open and position in ("I", "E", "L") and slots[-1].name == name:
            slots[-1] = slots[-1]._replace(end=start + len(word))
        elif name:
            slots.append(Annotation(name, start, start + len(word)))
        is_open = position in ("B", "I")
        start += len(word) + 1
    return tuple(slots)


def read_sequences(folder: Path, dataset: Dataset) -> None:
    paths = {name: folder / name for name in ("seq.in", "seq.out", "label")}
    # Files that are blank on the same lines, or not at all, pair up alike once blanks are gone.
    columns = {
        name: [entry for entry in numbered_lines(path) if entry[1]]
        for name, path in paths.items()
        if path.exists()
    }
    if len(columns) == 1:
        raise DataError(f"{paths['seq.in']}: there is neither a seq.out nor a label file beside it")
    for entries in zip_longest(*columns.values()):
        row = {name: entry for name, entry in zip(columns, entries, strict=True) if entry}
        if len(row) < len(columns):
            counts = ", ".join(f"{name} has {len(lines)}" for name, lines in columns.items())
            raise DataError(f"{next(iter(row.values()))[0]}: the files differ in lines: {counts}")
        where, words = row["seq.in"][0], row["seq.in"][1].split()
        tags_where, line = row.get("seq.out", (where, "O " * len(words)))
        if len(tags := line.split()) != len(words):
            raise DataError(f"{tags_where}: {len(tags)} tags for the {len(words)} words of {where}")
        dataset.add(
            Example(
                " ".join(words),
                row["label"][1] if "label" in row else None,
                _slots(words, tags, tags_where),
                where=where,
                has_intent="label" in row,
                has_slots="seq.out" in row,
            )
        )


def read_conll(path: Path, dataset: Dataset) -> None:
    """Rows of a word and last its tag, perhaps numbered, under `# intent = name`."""
    rows: list[list[str]] = []
    intent, first = None, ""
    for where, line in [*numbered_lines(path), ("", "")]:
        cells = line.split()
        is_row = len(cells) > 1 and _TAG.fullmatch(cells[-1])
        if comment := _INTENT_COMMENT.fullmatch(line):
            intent = comment[1]
        elif line.startswith("-DOCSTART-") or (
            line.startswith("#") and not (is_row and len(cells) == 2)
        ):
            continue
        elif line and is_row:
            first = first if rows else where
            rows.append(cells)
        elif line:
            raise DataError(f"{where}: expected a word and then its tag: O, B-slot or I-slot")
        elif rows:
            numbered = all(len(row) > 2 and row[0] == str(i) for i, row in enumerate(rows, 1))
            words = [row[numbered] for row in rows]
            slots = _slots(words, [row[-1] for row in rows], first)
            dataset.add(Example(" ".join(words), intent, slots, None, first, intent is not None))
            rows, intent = [], None
