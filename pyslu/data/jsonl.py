"""JSON Lines, and the same records held in memory."""

from collections.abc import Mapping
from dataclasses import replace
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
    if not record.keys() & {"intent", "slots", "commands", "intents"}:
        raise DataError(f'{where}: the example has neither "intent" nor "slots"')
    if "intent" not in record and "commands" in record:
        dataset.add(_with_commands(record, where))
        return
    example = _example(record, where)
    if "intent" not in record and "intents" in record:
        names = [as_text(name, "an intent", where) for name in _items(record, "intents", where)]
        commands = (Example(example.text, name, where=where, has_slots=False) for name in names)
        example = replace(example, commands=tuple(commands), has_slots="slots" in record)
    dataset.add(example)


def _items(record: Mapping[str, Any], key: str, where: str) -> list[Any]:
    listed = record.get(key)
    return as_list(list(listed) if isinstance(listed, tuple) else listed, f'"{key}"', where)


def _with_commands(record: Mapping[str, Any], where: str) -> Example:
    """With one command or none it is an example like any other. With more it teaches nothing."""
    commands = Dataset()
    for item in _items(record, "commands", where):
        fields = as_mapping(item, "a command", where)
        if not fields.get("intent"):
            raise DataError(f'{where}: a command needs an "intent"')
        commands.add(_example({**fields, "text": record["text"]}, where))
    whole = _example({"text": record["text"], "intent": None, "user": record.get("user")}, where)
    if len(commands) == 1:
        whole = replace(commands.examples[0], user=whole.user)
    elif commands:
        whole = replace(whole, has_intent=False, has_slots=False)
    return replace(whole, commands=tuple(commands))


def _example(record: Mapping[str, Any], where: str) -> Example:
    if record.get("entities") and "slots" not in record:
        raise DataError(f'{where}: write "slots" with a "name" each, in place of "entities"')
    text, intent = record["text"], record.get("intent")
    placed, values = [], []
    if isinstance(named := record.get("slots"), Mapping):
        listed = [{"name": name, "value": value} for name, value in named.items()]
    else:
        listed = _items(record, "slots", where)
    for slot in listed:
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
    return Example(
        text,
        None if intent is None else as_text(intent, '"intent"', where),
        slots,
        as_mapping(record.get("user"), '"user"', where) or None,
        where,
        has_intent="intent" in record,
        by_value=bool(values),
        unlocated=unlocated,
    )


def to_record(example: Example) -> dict[str, Any]:
    """The inverse of `add_record`."""
    record: dict[str, Any] = {"text": example.text}
    commands = example.commands
    if commands is None:
        record |= _labels(example)
    elif all(command.has_slots for command in commands):
        record["commands"] = list(map(_labels, commands))
    else:
        record["intents"] = [command.intent for command in commands]
        record |= _labels(example) if example.has_slots else {}
    if example.user:
        record["user"] = dict(example.user)
    return record


def _labels(example: Example) -> dict[str, Any]:
    placed = [
        {key: value for key, value in slot._asdict().items() if value not in (None, "")}
        for slot in (*example.slots, *example.overlapped)
    ]
    slots = placed + [{"name": name, "value": value} for name, value in example.unlocated]
    return {"intent": example.intent, "slots": slots} if example.has_intent else {"slots": slots}
