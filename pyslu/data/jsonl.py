"""JSON Lines, and the same records held in memory."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pyslu.data.markup import locate, trim
from pyslu.data.source import as_list, as_mapping, as_offset, as_text, numbered_lines, parse_json
from pyslu.domain.dataset import Annotation, Dataset, Example
from pyslu.errors import DataError


def read_jsonl(path: Path, dataset: Dataset) -> None:
    for number, (where, line) in enumerate(numbered_lines(path), 1):
        if line:
            add_record(parse_json(line, path, number), where, dataset)


def add_record(record: Any, where: str, dataset: Dataset) -> None:
    if not isinstance(record, Mapping) or not isinstance(record.get("text"), str):
        raise DataError(f'{where}: an example must be an object with a "text" string')
    if "intent" not in record and "slots" not in record:
        raise DataError(f'{where}: the example has neither "intent" nor "slots"')
    if record.get("entities") and "slots" not in record:
        raise DataError(f'{where}: write "slots" with a "name" each, in place of "entities"')
    text, intent = record["text"], record.get("intent")
    placed, values = [], []
    listed = record.get("slots")
    for slot in as_list(list(listed) if isinstance(listed, tuple) else listed, '"slots"', where):
        fields = as_mapping(slot, "a slot", where)
        name = as_text(fields.get("name"), 'a slot\'s "name"', where)
        value = None if fields.get("value") is None else str(fields["value"]).strip()
        start, end = as_offset(fields.get("start")), as_offset(fields.get("end"))
        if start is not None and end is not None:
            start, end = trim(text, start, end)
            canonical = value if value and value != text[start:end] else None
            placed.append(Annotation(name, start, end, canonical, str(fields.get("group") or "")))
        elif fields.get("start") is fields.get("end") is None and value is not None:
            values.append((name, value))
        else:
            raise DataError(f'{where}: slot "{name}" needs whole "start" and "end", or a "value"')
    slots, unlocated = locate(text, values, placed)
    dataset.add(
        Example(
            text,
            None if intent is None else as_text(intent, '"intent"', where),
            slots,
            as_mapping(record.get("user"), '"user"', where) or None,
            where,
            has_intent="intent" in record,
            by_value=bool(values),
            unlocated=unlocated,
        )
    )


def to_record(example: Example) -> dict[str, Any]:
    record: dict[str, Any] = {"text": example.text}
    if example.has_intent:
        record["intent"] = example.intent
    record["slots"] = [
        {key: value for key, value in slot._asdict().items() if value not in (None, "")}
        for slot in (*example.slots, *example.overlapped)
    ] + [{"name": name, "value": value} for name, value in example.unlocated]
    if example.user:
        record["user"] = dict(example.user)
    return record
