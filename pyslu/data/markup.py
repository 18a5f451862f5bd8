"""Slots marked inside a sentence, as in `to [Denver](to.city)`, and slots given by value alone.

The syntax is Rasa's, so domain files and Rasa files share this reader.
"""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any
from unicodedata import normalize

from pyslu import _core
from pyslu.domain.dataset import Annotation, Dataset, Example
from pyslu.errors import DataError

_MARK = re.compile(
    r"\\(?P<escaped>[\[\]\\])"
    r"|\[(?P<text>(?:\\.|[^\[\]\\])+)\]"
    r"(?:\((?P<label>[^()]*)\)|(?P<json>\{[^{}]*\}|\[\s*\{[^\[\]]*\}\s*\]))"
    r"|(?P<unclosed>\][({])"
)
_ESCAPE = re.compile(r"\\([\[\]\\])")


def parse_markup(line: str, where: str, dataset: Dataset) -> tuple[str, tuple[Annotation, ...]]:
    """The plain text and its slots. Brackets with no label after them are literal."""
    if len(line) > 20 * _core.MAX_CHARACTERS:
        raise DataError(f"{where}: the text is longer than {_core.MAX_CHARACTERS} characters")
    text, slots, last = "", [], 0
    for mark in _MARK.finditer(line):
        text += line[last : mark.start()]
        last = mark.end()
        if mark["unclosed"]:
            raise DataError(
                f"{where}: a bracket of an annotation is not closed: write [text](slot)"
            )
        if mark["escaped"]:
            text += mark["escaped"]
            continue
        start = len(text)
        text += _ESCAPE.sub(r"\1", mark["text"])
        if mark["json"]:
            fields = _first_label(mark["json"], where, dataset)
        else:
            fields = dict(zip(("entity", "value"), mark["label"].split(":", 1), strict=False))
        slots.append(entity_annotation(fields, text, start, len(text), where, dataset))
    return text + line[last:], tuple(slots)


def _first_label(source: str, where: str, dataset: Dataset) -> Any:
    try:
        labels = json.loads(source)
    except ValueError:
        raise DataError(f"{where}: the annotation {source} is not valid JSON") from None
    if isinstance(labels, list) and len(labels) > 1:
        dataset.warn(f"{where}: words fill one slot, so only the first label is used")
    return labels[0] if isinstance(labels, list) else labels


def entity_annotation(
    fields: dict[str, Any], text: str, start: int, end: int, where: str, dataset: Dataset
) -> Annotation:
    """From Rasa's entity, role, group and value. A role makes the slot "entity.role"."""
    entity, role, group, value = (
        "" if fields.get(key) is None else str(fields[key]).strip()
        for key in ("entity", "role", "group", "value")
    )
    if not entity:
        raise DataError(f'{where}: the annotation of "{text[start:end]}" names no slot')
    name = f"{entity}.{role}" if role else entity
    if role:
        dataset.roles[name] = entity, role
    start, end = trim(text, start, end)
    return Annotation(
        name, start, end, value if value not in ("", text[start:end]) else None, group
    )


def trim(text: str, start: int, end: int) -> tuple[int, int]:
    """The span without the spaces at its ends."""
    words = text[start:end]
    if not words.strip() or start < 0 or end > len(text):
        return start, end
    return end - len(words.lstrip()), start + len(words.rstrip())


def to_markup(example: Example, roles: Mapping[str, tuple[str, str]]) -> str:
    """`roles` has the entity and role of each slot that came from such a pair."""

    def escape(text: str) -> str:
        return re.sub(r"([\[\]\\])", r"\\\1", text)

    parts, last = [], 0
    for slot in example.slots:
        label = f"({slot.name})"
        if slot.value or slot.group or slot.name in roles or re.search("[():]", slot.name):
            entity, role = roles.get(slot.name, (slot.name, ""))
            fields = {"entity": entity, "role": role, "value": slot.value, "group": slot.group}
            inner = json.dumps({k: v for k, v in fields.items() if v}, ensure_ascii=False)[1:-1]
            label = "{" + inner.replace("{", r"\u007b").replace("}", r"\u007d") + "}"
        words = escape(example.text[slot.start : slot.end])
        parts += [escape(example.text[last : slot.start]), f"[{words}]{label}"]
        last = slot.end
    return "".join([*parts, escape(example.text[last:])])


def locate(
    text: str, values: Iterable[tuple[str, str]], placed: Iterable[Annotation] = ()
) -> tuple[tuple[Annotation, ...], tuple[tuple[str, str], ...]]:
    """Finds each (name, value) in the text. Returns all slots in order, and those not found."""
    slots, missing = list(placed), []
    # Longer values go first, so that "york" cannot take its place from "new york".
    for name, value in sorted(values, key=lambda pair: -len(pair[1])):
        spans = [
            (start, end)
            for start, end in _occurrences(text, value)
            if not any(slot.start < end and start < slot.end for slot in slots)
            and not _splits_word(text, start)
            and not _splits_word(text, end)
        ]
        if spans and value:
            slots.append(Annotation(name, *spans[0]))
        else:
            missing.append((name, value))
    return tuple(sorted(slots, key=lambda slot: slot.start)), tuple(missing)


def _occurrences(text: str, value: str) -> list[tuple[int, int]]:
    """Whatever the case, the kind of space, and whether accents are composed."""

    def plain(words: str) -> str:
        # Character by character keeps offsets, which str.lower does not for "İ".
        return "".join(" " if c.isspace() else c.lower()[0] for c in words)

    text = plain(text)
    forms = {plain(form) for form in (value, normalize("NFC", value), normalize("NFD", value))}
    return sorted(
        (i, i + len(form)) for form in forms for i in range(len(text)) if text.startswith(form, i)
    )


def _splits_word(text: str, at: int) -> bool:
    pair = text[at - 1 : at + 1] if at else ""
    return len(pair) == 2 and (pair.isdigit() or all(c.lower() != c.upper() for c in pair))
