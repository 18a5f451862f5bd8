"""A Dataset as a domain file or as JSON Lines."""

import json
from pathlib import Path

import yaml

from pyslu.data.domain_file import to_document
from pyslu.data.jsonl import to_record
from pyslu.domain.dataset import Dataset
from pyslu.errors import DataError
from pyslu.files import write_atomically


def write(dataset: Dataset, path: Path) -> list[str]:
    """The suffix chooses the format. Returns what that format could not hold."""
    if path.suffix in (".yml", ".yaml"):
        document = to_document(dataset)
        text = yaml.safe_dump(document, allow_unicode=True, sort_keys=False, width=10_000)
        is_empty, lost = not document, _lost_in_a_domain_file(dataset)
    elif path.suffix == ".jsonl":
        text = "".join(json.dumps(to_record(e), ensure_ascii=False) + "\n" for e in dataset)
        is_empty, lost = not dataset.examples, _lost_in_json_lines(dataset)
    else:
        raise DataError(f"{path}: the name must end in .yml for a domain file, or in .jsonl")
    if is_empty:
        raise DataError(f"{path}: the data holds nothing to write into such a file")
    write_atomically(path, text.encode())
    is_mixed = any(e.slots for e in dataset) and not all(e.has_slots or e.commands for e in dataset)
    lost["which examples were never annotated for slots"] = is_mixed
    return [what for what, is_lost in lost.items() if is_lost]


def _lost_in_a_domain_file(dataset: Dataset) -> dict[str, object]:
    return {
        "slot values that are not in their text": any(e.unlocated for e in dataset),
        "examples with several commands": any(e.has_several_commands for e in dataset),
        "slots that overlap": any(e.overlapped for e in dataset),
    }


def _lost_in_json_lines(dataset: Dataset) -> dict[str, object]:
    intents = dataset.intents.values()
    return {
        "the language": dataset.language,
        "concepts": dataset.concepts,
        "synonyms": dataset.synonyms,
        "templates": any(spec.templates for spec in intents),
        "rules": dataset.rules,
        "slot types": dataset.slots or any(spec.slots is not None for spec in intents),
        "roles, except as part of a slot's name": dataset.roles,
        "skip_words": dataset.skip_words,
        "user_info": dataset.user_info,
        "places": dataset.places,
    }
