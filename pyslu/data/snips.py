"""Snips NLU datasets, in YAML and JSON."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pyslu.data.markup import trim
from pyslu.data.source import as_flag, as_list, as_mapping, as_text, one_or_many, where
from pyslu.domain.dataset import Annotation, Dataset, Example, SlotSpec
from pyslu.domain.syntax import escape
from pyslu.domain.templates import Template
from pyslu.errors import DataError

_BUILTINS = {
    "number": "number",
    "ordinal": "ordinal",
    "datetime": "datetime",
    "date": "date",
    "time": "time",
    "datePeriod": "interval",
    "timePeriod": "interval",
    "duration": "duration",
    "percentage": "percentage",
    "temperature": "temperature",
    "amountOfMoney": "money",
}
_SLOT = re.compile(r"\[([^\[\]:]+)(?::([^\[\]]+))?\](?:\(([^()]*)\))?")


def _declare(intent: str, slot: str, entity: str, at: str, dataset: Dataset) -> None:
    concept = entity.removeprefix("snips/")
    if entity.startswith("snips/"):
        if concept not in _BUILTINS and concept not in dataset.implied:
            dataset.warn(f"{at}: pyslu has no {entity}, so its slots are learned")
        concept = _BUILTINS.get(concept, concept)
    else:
        dataset.concept(concept, at)
    dataset.implied.add(concept)
    spec = dataset.intent(intent, at)
    spec.slots = (spec.slots or {}) | {slot: SlotSpec(concept, where=at)}


def _add_entity(
    name: str, fields: Mapping[str, Any], values: list[list[str]], at: str, dataset: Dataset
) -> None:
    spec = dataset.concept(name, at)
    spec.closed = not as_flag(
        fields.get("automatically_extensible", True), "automatically_extensible", at
    )
    if not as_flag(fields.get("use_synonyms", True), "use_synonyms", at):
        values = [[text] for spellings in values for text in spellings]
    spec.values += filter(None, ([text for text in value if text] for value in values))
    if str(fields.get("matching_strictness", 1)) not in ("1", "1.0"):
        dataset.warn(f'{at}: ignored matching_strictness of "{name}"; near matches serve instead')


def _add_utterance(
    intent: str, chunks: list[tuple[str | None, str]], at: str, dataset: Dataset
) -> None:
    """Chunks are (text, slot). An utterance with a slot that has no text is a template."""
    spec = dataset.intent(intent, at)
    spec.slots = spec.slots or {}
    if any(text is None for text, _ in chunks):
        parts = [f"{{{slot}}}" if slot else escape(text or "") for text, slot in chunks]
        spec.templates.append(Template("".join(parts), at))
        return
    sentence, slots = "", []
    for text, slot in chunks:
        start, sentence = len(sentence), sentence + (text or "")
        if slot:
            slots.append(Annotation(slot, *trim(sentence, start, len(sentence))))
    dataset.add(Example(sentence, intent, tuple(slots), where=at))


def read_snips_yaml(documents: list[Any], dataset: Dataset) -> None:
    for document in documents:
        fields, at = as_mapping(document, "a document"), where(document)
        name = as_text(fields.get("name"), 'the "name"', at)
        kind = fields.get("type", "intent" if "utterances" in fields else "entity")
        if kind == "entity":
            values = [
                [as_text(text, "a value") for text in one_or_many(value, "a value")]
                for value in as_list(fields.get("values"), '"values"')
            ]
            _add_entity(name, fields, values, at, dataset)
        elif kind == "intent":
            _read_intent(name, fields, dataset)
        else:
            raise DataError(f'{at}: "type" must be intent or entity')


def _read_intent(name: str, fields: Mapping[str, Any], dataset: Dataset) -> None:
    entities = {}
    for item in as_list(fields.get("slots"), '"slots"'):
        slot, at = as_mapping(item, "a slot"), where(item)
        slot_name = as_text(slot.get("name"), 'a slot\'s "name"', at)
        entities[slot_name] = as_text(slot.get("entity"), 'a slot\'s "entity"', at)
        _declare(name, slot_name, entities[slot_name], at, dataset)
    lines = [
        (where(item), as_text(item, "an utterance"))
        for item in as_list(fields.get("utterances"), '"utterances"')
    ]
    for _, line in lines:
        entities |= {mark[1].strip(): mark[2].strip() for mark in _SLOT.finditer(line) if mark[2]}
    for at, line in filter(lambda entry: entry[1], lines):
        chunks: list[tuple[str | None, str]] = []
        last = 0
        for mark in _SLOT.finditer(line):
            slot_name = mark[1].strip()
            _declare(name, slot_name, entities.get(slot_name, slot_name), at, dataset)
            chunks += [(line[last : mark.start()], ""), (mark[3] or None, slot_name)]
            last = mark.end()
        _add_utterance(name, [*chunks, (line[last:], "")], at, dataset)


def read_snips_json(document: Mapping[str, Any], path: Path, dataset: Dataset) -> None:
    if language := document.get("language"):
        dataset.set_language(as_text(language, '"language"', str(path)), str(path))
    for name, body in as_mapping(document.get("entities"), '"entities"', str(path)).items():
        at = f'{path}: entity "{name}"'
        fields = as_mapping(body, "it", at)
        entries = [
            as_mapping(entry, "a value", at) for entry in as_list(fields.get("data"), '"data"', at)
        ]
        values = [
            [
                as_text(text, "a value", at)
                for text in (entry.get("value"), *as_list(entry.get("synonyms"), '"synonyms"', at))
            ]
            for entry in entries
        ]
        if not name.startswith("snips/"):
            _add_entity(name, fields, values, at, dataset)
    for name, body in as_mapping(document.get("intents"), '"intents"', str(path)).items():
        utterances = as_mapping(body, f'intent "{name}"', str(path)).get("utterances")
        for number, utterance in enumerate(as_list(utterances, '"utterances"', str(path)), 1):
            at = f'{path}: utterance {number} of "{name}"'
            chunks: list[tuple[str | None, str]] = []
            for item in as_list(as_mapping(utterance, "it", at).get("data"), '"data"', at):
                chunk = as_mapping(item, "a chunk", at)
                as_text(chunk.get("text"), 'a chunk\'s "text"', at)
                slot = as_text(
                    chunk.get("slot_name") or chunk.get("entity") or "", '"slot_name"', at
                )
                if slot:
                    _declare(
                        name,
                        slot,
                        as_text(chunk.get("entity") or slot, '"entity"', at),
                        at,
                        dataset,
                    )
                chunks.append((chunk["text"], slot))
            _add_utterance(name, chunks, at, dataset)
