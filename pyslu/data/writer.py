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
        text = yaml.safe_dump(
            to_document(dataset), allow_unicode=True, sort_keys=False, width=10_000
        )
        lost = {
            "slot values that are not in their text": any(e.unlocated for e in dataset),
            "slots that overlap": any(e.overlapped for e in dataset),
        }
    elif path.suffix == ".jsonl":
        text = "".join(json.dumps(to_record(e), ensure_ascii=False) + "\n" for e in dataset)
        lost = {
            "concepts": bool(dataset.concepts),
            "synonyms": bool(dataset.synonyms),
            "templates": any(spec.templates for spec in dataset.intents.values()),
        }
    else:
        raise DataError(f"{path}: the name must end in .yml for a domain file, or in .jsonl")
    write_atomically(path, text.encode())
    return [what for what, is_lost in lost.items() if is_lost]
