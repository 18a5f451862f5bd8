"""Any mix of files, folders and in-memory examples into one Dataset."""

import copy
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pyslu.data import domain_file, frames, rasa
from pyslu.data.hassil import HassilReader, is_hassil
from pyslu.data.jsonl import add_record, read_jsonl
from pyslu.data.snips import read_snips_json, read_snips_yaml
from pyslu.data.source import parse_json, read_json_as_yaml, read_text, read_yaml
from pyslu.data.splits import refuse_mixed_splits
from pyslu.data.spreadsheet import read_spreadsheet
from pyslu.data.tagged import read_conll, read_sequences
from pyslu.domain.dataset import BUILTINS, Dataset, Example
from pyslu.errors import DataError
from pyslu.notes import Note

type Source = str | os.PathLike[str] | Example | Mapping[str, Any]
type Data = Dataset | Source | Iterable[Source]

_CONLL = (".conll", ".conllu", ".iob", ".bio")
_SUFFIXES = (".yml", ".yaml", ".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".txt", *_CONLL)
_SEQUENCE_FILES = ("seq.in", "seq.out", "label")
# In a Rasa project these hold held-out sentences, results and code.
_NOT_TRAINING = ("tests", "models", "results", "actions", "train_test_split")


class _NotDataError(DataError):
    """Fatal for a file that was named, and only worth a note for one found in a folder."""


def load(data: Data) -> Dataset:
    """Raises DataError, naming the file and line, for anything that cannot be read as meant."""
    if isinstance(data, Dataset):
        return data
    single = isinstance(data, str | os.PathLike | Example | Mapping)
    sources: Iterable[Any] = [data] if single else data  # type: ignore[assignment]
    loader = _Loader()
    for number, source in enumerate(sources, 1):
        if isinstance(source, str | os.PathLike):
            if not loader.read(Path(source)):
                raise DataError(f"{source}: this folder holds nothing that pyslu reads as data")
        elif isinstance(source, Example):
            loader.dataset.add(source)
        else:
            add_record(source, f"example {number}", loader.dataset)
    loader.hassil.finish()
    dataset = loader.dataset
    dataset.language = dataset.language or loader.configured_language
    dataset.files = sorted(path for path in loader.seen if path.is_file())
    for name in sorted(dataset.implied.difference(BUILTINS)):
        dataset.concept(name, "")
    if unlocated := [example for example in dataset if example.unlocated]:
        dataset.warn(
            f"{sum(len(example.unlocated) for example in unlocated)} slot values are not in their "
            f"text, the first at {unlocated[0].where}; those examples teach only their intent"
        )
    if overlapped := [example for example in dataset if example.overlapped]:
        dataset.warn(
            f"{len(overlapped)} examples have slots that overlap, the first at "
            f"{overlapped[0].where}; only the longest is learned"
        )
    return dataset


def with_examples(dataset: Dataset, examples: Iterable[Example]) -> Dataset:
    """The same declarations with other examples."""
    other = copy.copy(dataset)
    other.examples, other.notes = list(examples), []
    return other


class _Loader:
    def __init__(self) -> None:
        self.dataset = Dataset()
        self.hassil = HassilReader(self.dataset)
        self.seen: set[Path] = set()
        self.configured_language: str | None = None  # which any file of data overrules

    def read(self, path: Path) -> bool:
        """False for a folder with no data in it."""
        if not path.exists():
            raise DataError(f"{path}: no such file or folder")
        if path.name in _SEQUENCE_FILES and (path.parent / "seq.in").exists():
            path = path.parent
        if path.resolve() in self.seen:
            return True
        self.seen.add(path.resolve())
        if path.is_dir() and not (path / "seq.in").exists():
            return self._read_folder(path)
        before = len(self.dataset)
        kind = self._read_file(path)
        count = len(self.dataset) - before
        self.dataset.notes.append(Note(f"{path}: read as {kind}, {count} examples"))
        return True

    def _read_folder(self, folder: Path) -> bool:
        entries = [
            entry for entry in folder.iterdir() if not entry.name.startswith((".", "~$", "__"))
        ]
        is_project = any(entry.stem.lower() in ("config", "domain") for entry in entries)
        # Files that others refer to, such as lists, come last and are then known to be read.
        entries.sort(key=lambda e: (e.is_dir() or e.suffix in (".txt", ".tsv"), e.name))
        has_data, with_sentences = False, []
        for entry in entries:
            before = self._count_sentences()
            has_data |= self._read_entry(entry, is_project)
            if self._count_sentences() > before:
                with_sentences.append(entry)
        refuse_mixed_splits(folder, with_sentences)
        return has_data

    def _read_entry(self, entry: Path, is_project: bool) -> bool:
        """False, after a note, for what a folder holds besides data."""
        if entry.is_dir() and (
            (is_project and entry.name in _NOT_TRAINING) or (entry / "pyvenv.cfg").exists()
        ):
            self.dataset.warn(f"{entry}: ignored")
        elif entry.is_dir() or entry.suffix.lower() in _SUFFIXES:
            try:
                return self.read(entry)
            except _NotDataError as error:
                self.dataset.warn(f"{error}; ignored")
        else:
            self.dataset.warn(f"{entry}: not a kind of file that pyslu reads; ignored")
        return False

    def _count_sentences(self) -> int:
        intents = self.dataset.intents.values()
        return len(self.dataset) + sum(len(spec.templates) for spec in intents)

    def _read_file(self, path: Path) -> str:
        dataset, suffix = self.dataset, path.suffix.lower()
        if path.is_dir():
            read_sequences(path, dataset)
            self.seen.update((path / name).resolve() for name in _SEQUENCE_FILES)
            return "tagged sequences"
        if suffix in (".yml", ".yaml"):
            return self._read_yaml(path)
        if suffix == ".json":
            return self._read_json(path)
        if suffix in (".jsonl", ".ndjson"):
            read_jsonl(path, dataset)
            return "JSON Lines"
        if suffix in (".csv", ".tsv"):
            read_spreadsheet(path, dataset)
            return "a spreadsheet"
        text = read_text(path) if suffix == ".txt" else ""
        if frames.FRAME.search(text):
            frames.read_frames(path, dataset)
            return "FRAME/SLOTS annotation"
        if suffix in _CONLL or any(f"{space}O\n" in text for space in " \t"):
            read_conll(path, dataset)
            return "CoNLL"
        raise _NotDataError(
            f"{path}: not training data (YAML, JSON, JSON Lines, CSV, TSV, CoNLL or FRAME/SLOTS)"
        )

    def _read_yaml(self, path: Path) -> str:
        documents = read_yaml(path)
        if not documents or not all(isinstance(document, dict) for document in documents):
            raise _NotDataError(f"{path}: holds no intents, concepts or nlu")
        keys = {key for document in documents for key in document}
        if "nlu" in keys:
            for document in documents:
                rasa.read_rasa_yaml(document, path, self.dataset)
            return "Rasa YAML"
        if any(map(is_hassil, documents)):
            for document in documents:
                self.hassil.add(document, is_custom=True)
            return "hassil YAML"
        if "name" in keys and keys & {"type", "utterances", "values"}:
            read_snips_yaml(documents, self.dataset)
            return "Snips YAML"
        if (
            keys & rasa.OTHER_KEYS
            or "version" in keys
            or isinstance(documents[0].get("intents"), list)
        ):
            if not keys & {"concepts", "user_info"} and not isinstance(
                documents[0].get("intents"), dict
            ):
                if language := rasa.configured_language(documents[0]):
                    self.configured_language = language
                    return f"Rasa's settings, with the language {language}"
                raise _NotDataError(f"{path}: a project file with no training sentences")
        elif not keys.intersection(domain_file.KEYS):
            raise _NotDataError(f"{path}: holds no intents, concepts or nlu")
        for document in documents:
            files = domain_file.read_domain(document, path, self.dataset)
            self.seen.update(file.resolve() for file in files)
        return "a domain file"

    def _read_json(self, path: Path) -> str:
        document = parse_json(read_text(path), path)
        if (
            isinstance(document, list)
            and document
            and isinstance(document[0], dict)
            and "text" in document[0]
        ):
            for number, record in enumerate(document, 1):
                add_record(record, f"{path}: example {number}", self.dataset)
            return "JSON examples"
        if isinstance(document, dict) and "rasa_nlu_data" in document:
            files = rasa.read_rasa_json(document["rasa_nlu_data"], path, self.dataset)
            self.seen.update(file.resolve() for file in files)
            return "Rasa JSON"
        if isinstance(document, dict) and is_hassil(document):
            self.hassil.add(read_json_as_yaml(path), is_custom=False)
            return "hassil JSON"
        if isinstance(document, dict) and isinstance(document.get("intents"), dict):
            read_snips_json(document, path, self.dataset)
            return "Snips JSON"
        raise _NotDataError(
            f"{path}: neither Rasa's JSON, nor Snips', nor hassil's, nor a list of examples"
        )
