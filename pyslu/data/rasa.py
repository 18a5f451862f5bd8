"""Rasa's training data, in YAML and in the older JSON."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pyslu.data.markup import entity_annotation, parse_markup
from pyslu.data.source import Text, as_list, as_mapping, as_offset, as_text, numbered_lines, where
from pyslu.domain.dataset import BUILTINS, Dataset, Example, SlotSpec
from pyslu.domain.patterns import compile_pattern
from pyslu.domain.templates import Written
from pyslu.errors import DataError

# Top-level keys of a project's files that hold no training sentences.
OTHER_KEYS = frozenset(
    [
        "stories",
        "rules",
        "responses",
        "actions",
        "forms",
        "entities",
        "session_config",
        "pipeline",
        "policies",
        "recipe",
        "assistant_id",
        "action_endpoint",
        "tracker_store",
        "event_broker",
        "rest",
        "rasa",
        "socketio",
        "test_cases",
        "flows",
    ]
)


def configured_language(document: Mapping[str, Any]) -> str | None:
    """That of a config.yml. Older projects name a spaCy model there, such as de_core_news_md."""
    found = re.match(r"[a-z]{2,3}([-_][A-Z]{2})?(?![^\W_])", str(document.get("language", "")))
    return found[0] if found else None


def _concept_name(entity: str) -> str:
    return f"{entity}_values" if entity in BUILTINS else entity


def _lines(node: Any, what: str) -> Iterator[tuple[str, str]]:
    """(where, text) for each entry of an `examples` block."""
    if isinstance(node, Text):
        if not node.is_block and node.count(" - "):
            raise DataError(f'{where(node)}: write "examples: |", so that each line stays a line')
        for offset, line in enumerate(node.split("\n"), node.is_block):
            at, line = f"{node.path}:{node.line + offset}", line.strip()
            if line and not line.startswith(("-", "#")):
                raise DataError(f'{at}: each line of {what} starts with "- "')
            if line.startswith("-") and line[1:]:
                yield at, line[1:].strip()
        return
    for item in as_list(node, what):
        yield (
            where(item),
            as_text(item.get("text") if isinstance(item, dict) else item, what, where(item)),
        )


def _add_example(example: Example, dataset: Dataset) -> None:
    dataset.add(example)
    for slot in example.slots:
        concept = _concept_name(dataset.roles.get(slot.name, (slot.name,))[0])
        if slot.name in dataset.roles:
            dataset.slots.setdefault(slot.name, SlotSpec(concept, where=example.where))
            dataset.implied.add(concept)


def _add_regex(name: str, pattern: Written, dataset: Dataset) -> None:
    # In Rasa a regex is only a hint to the learner, so one that pyslu cannot run is not fatal.
    try:
        compile_pattern(pattern)
    except DataError as error:
        dataset.warn(f"{error} It is ignored.")
    else:
        dataset.concept(_concept_name(name), pattern.where).patterns.append(pattern)
        dataset.slots.setdefault(name, SlotSpec(_concept_name(name), where=pattern.where))


def _add_lookup(name: str, values: list[str], at: str, dataset: Dataset) -> None:
    dataset.concept(_concept_name(name), at).values += [[value] for value in values if value]
    dataset.slots.setdefault(name, SlotSpec(_concept_name(name), where=at))


def read_rasa_yaml(document: Mapping[str, Any], path: Path, dataset: Dataset) -> None:
    if ignored := [key for key in document if key not in ("nlu", "version")]:
        dataset.warn(f"{path}: ignored {', '.join(ignored)}")
    for item in as_list(document.get("nlu"), '"nlu"'):
        block = as_mapping(item, 'an entry of "nlu"')
        kinds = [key for key in ("intent", "synonym", "regex", "lookup") if key in block]
        if len(kinds) != 1 or "examples" not in block:
            raise DataError(
                f'{where(item)}: expected one of intent, synonym, regex or lookup, with "examples"'
            )
        name = as_text(block[kinds[0]], f"the name of the {kinds[0]}")
        lines = list(_lines(block["examples"], f'the examples of "{name}"'))
        if kinds == ["synonym"]:
            dataset.synonyms.append([name, *(text for _, text in lines)])
        elif kinds == ["lookup"]:
            _add_lookup(name, [text for _, text in lines], where(item), dataset)
        elif kinds == ["regex"]:
            for at, text in lines:
                _add_regex(name, Written(text, at), dataset)
        else:
            for at, line in lines:
                text, slots = parse_markup(line, at, dataset)
                _add_example(Example(text, name, slots, where=at), dataset)


def read_rasa_json(data: Any, path: Path, dataset: Dataset) -> list[Path]:
    """Returns the lookup files that it read."""

    def entries(key: str) -> Iterator[tuple[str, Mapping[str, Any]]]:
        section = as_mapping(data, '"rasa_nlu_data"', str(path)).get(key)
        for number, entry in enumerate(as_list(section, f'"{key}"', str(path)), 1):
            at = f"{path}: entry {number} of {key}"
            yield at, as_mapping(entry, "it", at)

    def texts(node: Any, what: str, at: str) -> list[str]:
        return [as_text(item, what, at) for item in as_list(node, what, at)]

    for key in ("common_examples", "intent_examples", "entity_examples"):
        for at, entry in entries(key):
            as_text(text := entry.get("text", None), '"text"', at)
            slots = []
            for item in as_list(entry.get("entities"), '"entities"', at):
                fields = dict(as_mapping(item, "an entity", at))
                start, end = as_offset(fields.get("start")), as_offset(fields.get("end"))
                if start is None or end is None:
                    raise DataError(f'{at}: an entity needs whole "start" and "end"')
                slots.append(entity_annotation(fields, str(text), start, end, at, dataset))
            slots.sort(key=lambda slot: slot.start)
            intent = as_text(entry.get("intent") or "", '"intent"', at) or None
            _add_example(Example(str(text), intent, tuple(slots), None, at, bool(intent)), dataset)
    for at, entry in entries("entity_synonyms"):
        value = as_text(entry.get("value"), '"value"', at)
        dataset.synonyms.append([value, *texts(entry.get("synonyms"), '"synonyms"', at)])
    for at, entry in entries("regex_features"):
        pattern = Written(as_text(entry.get("pattern"), '"pattern"', at), at)
        _add_regex(as_text(entry.get("name"), '"name"', at), pattern, dataset)
    files = []
    for at, entry in entries("lookup_tables"):
        elements = entry.get("elements")
        if isinstance(elements, str):
            # Rasa reads this path from the project's root, which is some folder above the file.
            choices = [folder / elements for folder in path.resolve().parents]
            files.append(next((file for file in choices if file.is_file()), Path(elements)))
            elements = [line for _, line in numbered_lines(files[-1])]
        name = as_text(entry.get("name"), '"name"', at)
        _add_lookup(name, texts(elements, '"elements"', at), at, dataset)
    return files
