"""Blocks of templates, ranges and described values. A domain file writes them as hassil does."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from pyslu.data.source import (
    as_constant,
    as_flag,
    as_mapping,
    as_number,
    as_text,
    as_written,
    check_keys,
    is_null,
    one_or_many,
    where,
)
from pyslu.domain.dataset import ConceptSpec
from pyslu.domain.templates import (
    Constant,
    Demand,
    Entry,
    NumberRange,
    Provisions,
    Template,
    Written,
)
from pyslu.errors import DataError
from pyslu.model_format import FIELD_SEPARATOR, MAX_PRIORITY

BLOCK_KEYS = (
    *("sentences", "slots", "requires_context", "excludes_context", "ignores_context"),
    *("priority", "break_ties", "response", "metadata"),
)
ENTRY_KEYS = ("in", "out", "context")
RANGE_KEYS = ("from", "to", "step", "fractions", "multiplier", "digits", "words")
_FRACTIONS = {"halves": 2, "tenths": 10}
_LARGEST = 1e15  # past which not every whole number is a float


def read_block(fields: Mapping[str, Any], priority: int = 0) -> list[Template]:
    """The templates of a block with BLOCK_KEYS. `priority` is for one that names none."""
    if "sentences" not in fields:
        raise DataError(f'{where(fields)}: this block has no "sentences"')
    fixed = as_mapping(fields.get("slots"), '"slots"')
    provisions = Provisions(
        fixed=tuple((str(slot), _constants(value)) for slot, value in fixed.items()),
        required=_demands(fields.get("requires_context")),
        excluded=_demands(fields.get("excludes_context")),
        ignored=tuple(key.text for key in as_written(fields.get("ignores_context"), "a key")),
    )
    if any(demand.slot or not demand.values for demand in provisions.excluded):
        raise DataError(f"{where(fields['excludes_context'])}: list the values that are excluded")
    if "priority" in fields:
        priority = _priority(fields["priority"])
    response = fields.get("response")
    response = None if is_null(response) else as_text(response, '"response"')
    metadata = _plain(as_mapping(fields.get("metadata"), '"metadata"'))
    breaks_ties = as_flag(fields.get("break_ties", False), '"break_ties"')
    return [
        Template(text, place, provisions, priority, response, metadata, breaks_ties)
        for text, place in as_written(fields["sentences"], "a template")
    ]


def _priority(node: Any) -> int:
    priority = as_number(node)
    if not priority.is_integer() or abs(priority) > MAX_PRIORITY:
        limits = f"from -{MAX_PRIORITY} to {MAX_PRIORITY}"
        raise DataError(f'{where(node)}: "priority" must be a whole number {limits}')
    return int(priority)


def _plain(node: Any) -> Any:
    if isinstance(node, dict):
        return {str(key): _plain(value) for key, value in node.items()}
    if isinstance(node, list):
        return list(map(_plain, node))
    return None if is_null(node) else as_constant(node, "a value")


def _field(node: Any) -> str:
    text = as_text(node, "a value")
    if chr(FIELD_SEPARATOR) in text:
        raise DataError(f"{where(node)}: this holds a control character")
    return text


def _constants(node: Any) -> tuple[Constant, ...]:
    items = [] if is_null(node) else one_or_many(node, "a value")
    values = tuple(as_constant(item, "a value") for item in items if _field(item))
    return tuple(map(_field, items)) if len(values) > 1 else values


def _demands(node: Any) -> tuple[Demand, ...]:
    """Each key has a value, several or none; or `{value: ..., slot: true}`, or a slot's name."""
    demands = []
    for key, wanted in as_mapping(node, "a context").items():
        slot: Constant = False
        if isinstance(wanted, dict):
            check_keys(wanted, ("value", "slot"), "a key of a context")
            if not is_null(wanted.get("slot")):
                slot = as_constant(wanted["slot"], '"slot"')
            wanted = wanted.get("value")
        values = () if is_null(wanted) else tuple(map(_field, one_or_many(wanted, "a value")))
        name = _field(key)
        demands.append(Demand(name, values, name if slot is True else str(slot or "") or None))
    return tuple(demands)


def read_entry(fields: Mapping[str, Any]) -> Entry:
    """From a mapping with ENTRY_KEYS."""
    said = Written(as_text(fields.get("in"), '"in"', where(fields)), where(fields))
    context = as_mapping(fields.get("context"), '"context"')
    pairs = tuple((_field(key), _field(text)) for key, text in context.items() if not is_null(text))
    return Entry(said, _constants(fields.get("out")), pairs)


def read_range(fields: Mapping[str, Any]) -> NumberRange:
    """From a mapping with RANGE_KEYS."""
    at = where(fields)
    if not fields.keys() >= {"from", "to"}:
        raise DataError(f'{at}: a range needs "from" and "to"')
    given = {key: node for key, node in fields.items() if not is_null(node) or key == "from"}
    if given.get("fractions", "halves") not in tuple(_FRACTIONS):
        raise DataError(f'{at}: "fractions" must be halves or tenths')
    numbers = NumberRange(
        least=as_number(fields["from"]),
        most=as_number(fields["to"]),
        step=as_number(given.get("step", "1")),
        parts=_FRACTIONS.get(given.get("fractions", ""), 1),
        multiplier=as_number(given.get("multiplier", "1")),
        in_digits=as_flag(given.get("digits", True), '"digits"'),
        in_words=as_flag(given.get("words", True), '"words"'),
    )
    is_said = numbers.in_digits or numbers.in_words
    if numbers.least > numbers.most or numbers.step < 1 / _LARGEST or not is_said:
        raise DataError(f"{at}: this range holds no number")
    if max(map(abs, numbers)) > _LARGEST:
        raise DataError(f"{at}: a range holds no number beyond {_LARGEST:g}")
    return numbers


def check_one_kind(name: str, spec: ConceptSpec) -> None:
    """Raises DataError for a range or a wildcard that is something else too."""
    is_listed = spec.values or spec.entries or spec.rules or spec.patterns
    if bool(is_listed) + bool(spec.numbers) + spec.wildcard > 1:
        raise DataError(f'{spec.where}: "{name}" can have values, a range or a wildcard, not two')


def present(fields: dict[str, Any]) -> dict[str, Any]:
    """Without those that say nothing."""
    return {key: value for key, value in fields.items() if value}


def write_templates(templates: Iterable[Template]) -> list[Any]:
    """The inverse of `read_block`. A template with nothing but a text is that text."""
    items: list[Any] = []
    for fields, run in groupby(templates, _block_fields):
        texts = [template.text for template in run]
        items += [{"sentences": texts} | fields] if fields else texts
    return items


def _block_fields(template: Template) -> dict[str, Any]:
    def demands(listed: tuple[Demand, ...]) -> dict[str, Any]:
        return {
            key: present({"value": list(values), "slot": slot}) if slot else list(values)
            for key, values, slot in listed
        }

    fields = {
        "slots": {slot: _one_or_all(values) for slot, values in template.provisions.fixed},
        "requires_context": demands(template.provisions.required),
        "excludes_context": demands(template.provisions.excluded),
        "ignores_context": list(template.provisions.ignored),
        "priority": template.priority,
        "break_ties": template.breaks_ties,
        "response": template.response,
        "metadata": dict(template.metadata),
    }
    return present(fields)


def _one_or_all(values: tuple[Constant, ...]) -> Any:
    return values[0] if len(values) == 1 else list(values)


def write_entry(entry: Entry) -> dict[str, Any]:
    """The inverse of `read_entry`."""
    output = {"out": _one_or_all(entry.values)} if entry.values else {}
    return {"in": entry.said.text} | output | present({"context": dict(entry.context)})


def write_range(numbers: NumberRange) -> dict[str, Any]:
    """The inverse of `read_range`."""
    fractions: dict[float, str] = {parts: name for name, parts in _FRACTIONS.items()}
    fields = {
        key: fractions[value] if key == "fractions" else value
        for key, value, usual in zip(RANGE_KEYS, numbers, NumberRange(0, 0), strict=True)
        if value != usual or key in ("from", "to")
    }
    return {k: int(v) if isinstance(v, float) and v.is_integer() else v for k, v in fields.items()}
