"""The domain file: concepts, intents and user information, as people write them."""

from collections.abc import Mapping
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import Any

from pyslu.data.markup import parse_markup, to_markup
from pyslu.data.source import (
    NUMBER,
    as_flag,
    as_list,
    as_mapping,
    as_number,
    as_text,
    as_written,
    check_keys,
    numbered_lines,
    one_or_many,
    where,
)
from pyslu.data.template_parts import (
    BLOCK_KEYS,
    ENTRY_KEYS,
    RANGE_KEYS,
    check_one_kind,
    present,
    read_block,
    read_entry,
    read_range,
    write_entry,
    write_range,
    write_templates,
)
from pyslu.domain.dataset import Dataset, Example, SlotSpec, UserInfoSpec
from pyslu.domain.syntax import escape
from pyslu.domain.templates import Entry, Template, Written
from pyslu.errors import DataError
from pyslu.model_format import UserKind

KEYS = (
    "language",
    "concepts",
    "rules",
    "intents",
    "slots",
    "synonyms",
    "skip_words",
    "out_of_scope",
    "examples",
    "user_info",
    "places",
    "refusal_response",
)
_SLOT_KEYS = ("concept", "repeat", "prefer", "required", "exclude", "min", "max")
_CONCEPT_KEYS = (
    *("values", "file", "pattern", "rules", "range", "wildcard"),
    *("closed", "preferred", "samples"),
)


def read_domain(document: Mapping[str, Any], path: Path, dataset: Dataset) -> list[Path]:
    """Returns the list files that it read."""
    check_keys(document, KEYS, "a domain file")
    if language := document.get("language"):
        dataset.set_language(as_text(language, "the language"), where(language))
    files = []
    for name, body in as_mapping(document.get("concepts"), '"concepts"').items():
        files += _read_concept(name, body, path, dataset)
    for name, text in as_mapping(document.get("rules"), '"rules"').items():
        if name in dataset.rules and dataset.rules[name].text != text:
            other = dataset.rules[name].where
            raise DataError(f'{where(name)}: the rule "{name}" is something else at {other}')
        dataset.rules[str(name)] = Written(as_text(text, "a rule"), where(text))
    if response := document.get("refusal_response"):
        dataset.refusal_response = as_text(response, '"refusal_response"')
    dataset.slots.update(_read_slots(document.get("slots"), ""))
    dataset.synonyms += [
        _spellings(item) for item in as_list(document.get("synonyms"), '"synonyms"')
    ]
    dataset.skip_words += [
        entry.text for entry in as_written(document.get("skip_words"), "a phrase")
    ]
    for name, body in as_mapping(document.get("intents"), '"intents"').items():
        _read_intent(name, body, dataset)
    _read_examples(document.get("out_of_scope"), None, dataset)
    _read_examples(document.get("examples"), None, dataset, has_intent=False)
    for name, body in as_mapping(document.get("user_info"), '"user_info"').items():
        dataset.user_info[str(name)] = _read_user_info(name, body)
    for name, pair in as_mapping(document.get("places"), '"places"').items():
        dataset.places[str(name)] = _coordinates(pair)
    return files


def _spellings(item: Any) -> list[str]:
    spellings = [as_text(text, "a value") for text in one_or_many(item, "a value")]
    return [text for text in spellings if text]


def _read_values(node: Any, what: str) -> tuple[list[list[str]], list[Entry]]:
    """Those that are only spellings, and those that are described."""
    values, entries = [], []
    for item in as_list(node, what):
        if isinstance(item, dict):
            check_keys(item, ENTRY_KEYS, "a value")
            entries.append(read_entry(item))
        else:
            values.append(_spellings(item))
    return values, entries


def _read_samples(node: Any) -> list[Entry]:
    values, entries = _read_values(node, '"samples"')
    return [*(Entry(Written(escape(text), where(node))) for text in chain(*values)), *entries]


def _read_concept(name: str, body: Any, path: Path, dataset: Dataset) -> list[Path]:
    fields = {"values": body} if isinstance(body, list) else as_mapping(body, f'concept "{name}"')
    check_keys(fields, _CONCEPT_KEYS, "a concept")
    spec = dataset.concept(name, where(name))
    values, entries = _read_values(fields.get("values"), '"values"')
    files = []
    for entry in one_or_many(fields.get("file"), '"file"'):
        files.append(file := path.parent / as_text(entry, '"file"'))
        if not file.is_file():
            raise DataError(f"{where(entry)}: there is no list file {file}")
        values += [_spellings(line.split("\t")) for _, line in numbered_lines(file)]
    spec.values += filter(None, values)
    spec.patterns += as_written(fields.get("pattern"), "a pattern")
    spec.rules += as_written(fields.get("rules"), "a rule")
    spec.closed |= as_flag(fields.get("closed", False), '"closed"')
    spec.entries += entries
    spec.samples += _read_samples(fields.get("samples"))
    spec.wildcard |= as_flag(fields.get("wildcard", False), '"wildcard"')
    spec.preferred |= as_flag(fields.get("preferred", False), '"preferred"')
    if "range" in fields:
        check_keys(as_mapping(fields["range"], '"range"'), RANGE_KEYS, "a range")
        spec.numbers = read_range(as_mapping(fields["range"], '"range"'))
    check_one_kind(name, spec)
    return files


def _read_slots(node: Any, prefix: str) -> dict[str, SlotSpec]:
    if isinstance(node, list):
        return {prefix + as_text(name, "a slot"): SlotSpec(where=where(name)) for name in node}
    slots = {}
    for name, body in as_mapping(node, '"slots"').items():
        fields = {"concept": body} if isinstance(body, str) else body
        if isinstance(fields, list) or _is_group(fields):
            slots.update(_read_slots(fields, f"{prefix}{name}."))
        else:
            slots[prefix + name] = _read_slot(fields, where(name))
    return slots


def _is_group(fields: Mapping[str, Any]) -> bool:
    """Whether the keys name slots. So do `min` and `max`, as in `price: {min: money}`."""
    if fields.keys() & {"concept", "repeat", "prefer"}:
        return False
    has_limit = any(NUMBER.fullmatch(str(fields.get(key))) for key in ("min", "max"))
    flags = {str(fields.get(key)).lower() for key in ("required", "exclude")}
    has_flag = not flags.isdisjoint(("true", "false", "yes", "no"))
    return bool(fields) and not has_limit and not has_flag


def _read_slot(fields: Mapping[str, Any], place: str) -> SlotSpec:
    check_keys(fields, _SLOT_KEYS, "a slot")
    prefer = as_text(fields.get("prefer", "future"), '"prefer"')
    if prefer not in ("past", "future"):
        raise DataError(f'{where(fields["prefer"])}: "prefer" must be past or future')
    least, most = (as_number(fields[key]) if key in fields else None for key in ("min", "max"))
    if least is not None and most is not None and least > most:
        raise DataError(f'{place}: "min" is greater than "max"')
    return SlotSpec(
        concept=as_text(fields.get("concept", ""), "a concept's name") or None,
        repeat=as_flag(fields.get("repeat", False), '"repeat"'),
        past=prefer == "past",
        required=as_flag(fields.get("required", False), '"required"'),
        exclude=as_flag(fields.get("exclude", False), '"exclude"'),
        least=least,
        most=most,
        where=place,
    )


def _read_intent(name: str, body: Any, dataset: Dataset) -> None:
    fields = {"examples": body} if isinstance(body, list) else as_mapping(body, f'intent "{name}"')
    check_keys(fields, ("slots", "examples", "templates", "strict"), "an intent")
    spec = dataset.intent(name, where(name))
    if "slots" in fields:
        spec.slots = (spec.slots or {}) | _read_slots(fields["slots"], "")
    spec.strict |= as_flag(fields.get("strict", False), '"strict"')
    for item in one_or_many(fields.get("templates"), "a template"):
        if isinstance(item, dict) and item.keys() & BLOCK_KEYS:
            check_keys(item, BLOCK_KEYS, "a block of templates")
            spec.templates += read_block(item)
        elif item:
            spec.templates.append(Template(as_text(item, "a template"), where(item)))
    _read_examples(fields.get("examples"), str(name), dataset)


def _read_examples(
    node: Any, intent: str | None, dataset: Dataset, has_intent: bool = True
) -> None:
    for item in as_list(node, '"examples"'):
        line, user = item, None
        if isinstance(item, dict) and "text" in item:
            check_keys(item, ("text", "user"), "an example")
            facts = as_mapping(item.get("user"), '"user"')
            line, user = item["text"], {str(key): _fact(value) for key, value in facts.items()}
        if line := as_text(line, "an example"):
            text, slots = parse_markup(line, where(item), dataset)
            dataset.add(Example(text, intent, slots, user or None, where(item), has_intent))


def _coordinates(node: Any) -> tuple[float, float]:
    numbers = [as_number(item) for item in as_list(node, "coordinates")]
    if len(numbers) != 2 or not (abs(numbers[0]) <= 90 and abs(numbers[1]) <= 180):
        raise DataError(f"{where(node)}: coordinates are [latitude, longitude], in degrees")
    return numbers[0], numbers[1]


def _fact(node: Any) -> Any:
    if isinstance(node, dict):
        return {str(phrase): as_number(distance) for phrase, distance in node.items()}
    return _coordinates(node) if isinstance(node, list) else str(node)


def _read_user_info(name: str, body: Any) -> UserInfoSpec:
    fields = as_mapping(body, f'user information "{name}"')
    check_keys(fields, ("kind", "slots", "near"), "user information")
    if fields.get("kind") not in UserKind.names or not fields.get("slots"):
        raise DataError(
            f'{where(name)}: "{name}" needs its "slots", and a "kind": {", ".join(UserKind.names)}'
        )
    slots, near = (
        tuple(entry.text for entry in as_written(fields.get(key), "a slot"))
        for key in ("slots", "near")
    )
    return UserInfoSpec(str(fields["kind"]), slots, near, where(name))


def to_document(dataset: Dataset) -> dict[str, Any]:
    """The inverse of `read_domain`, as plain values for a YAML writer."""

    def slot(spec: SlotSpec) -> Any:
        options = {
            "repeat": spec.repeat,
            "prefer": spec.past and "past",
            "required": spec.required,
            "exclude": spec.exclude,
        }
        limits = {"min": spec.least, "max": spec.most}
        fields = present(options) | {key: n for key, n in limits.items() if n is not None}
        return present({"concept": spec.concept}) | fields if fields else spec.concept or {}

    def slots(specs: dict[str, SlotSpec]) -> dict[str, Any]:
        return {name: slot(spec) for name, spec in specs.items()}

    intents: dict[str, Any] = {
        name: ({} if spec.slots is None else {"slots": slots(spec.slots)})
        | present({"strict": spec.strict, "templates": write_templates(spec.templates)})
        for name, spec in dataset.intents.items()
    }
    others: dict[str, list[Any]] = {"out_of_scope": [], "examples": []}
    for example in (example for example in dataset if not example.has_several_commands):
        line = to_markup(example, dataset.roles)
        entry = {"text": line, "user": dict(example.user)} if example.user else line
        if example.intent is None:
            others["out_of_scope" if example.has_intent else "examples"].append(entry)
        else:
            intents.setdefault(example.intent, {}).setdefault("examples", []).append(entry)
    concepts = {
        name: present(
            {
                "values": [
                    *(value if len(value) > 1 else value[0] for value in spec.values),
                    *map(write_entry, spec.entries),
                ],
                "range": spec.numbers and write_range(spec.numbers),
                "wildcard": spec.wildcard,
                "pattern": [pattern.text for pattern in spec.patterns],
                "rules": [rule.text for rule in spec.rules],
                "closed": spec.closed,
                "preferred": spec.preferred,
                "samples": list(map(write_entry, spec.samples)),
            }
        )
        for name, spec in dataset.concepts.items()
    }
    user_info = {
        name: present(asdict(spec) | {"where": None}) for name, spec in dataset.user_info.items()
    }
    return present(
        {
            "language": dataset.language,
            "concepts": concepts,
            "rules": {name: rule.text for name, rule in dataset.rules.items()},
            "synonyms": dataset.synonyms,
            "skip_words": dataset.skip_words,
            "slots": slots(dataset.slots),
            "intents": intents,
            **others,
            "user_info": user_info,
            "places": dataset.places,
            "refusal_response": dataset.refusal_response,
        }
    )
