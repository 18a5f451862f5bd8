"""Telling a test set from training data by its name."""

import re
from collections.abc import Collection
from pathlib import Path

from pyslu.errors import DataError

_TEST = {"test", "tests", "testing", "testset", "testdata", "heldout", "holdout"}
_TRAIN = {"train", "training", "trainset", "traindata"}
_PLAIN = {"data", "dataset", "set", "split", "nlu", "examples", "sentences", "utterances"}


def refuse_mixed_splits(folder: Path, entries: Collection[Path]) -> None:
    """`entries` are the folder's files and subfolders that hold sentences."""
    names = {entry: _words(entry) for entry in entries}
    others = {entry: words for entry, words in names.items() if words.isdisjoint(_TEST)}
    subjects = [words - _TRAIN for words in others.values()]
    says_train = any(words & _TRAIN for words in others.values())
    for entry in sorted(names.keys() - others.keys()):
        # "book_test_drive.yml" beside "greet.yml" is an intent's file.
        subject = names[entry] - _TEST
        if others and (not subject or subject in subjects or says_train):
            raise DataError(
                f"{folder}: this holds both train and test data ({min(others).name} and "
                f"{entry.name}); name the part to use"
            )


def _words(entry: Path) -> set[str]:
    name = entry.name if entry.is_dir() else entry.stem
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
    name = re.sub(r"(held|hold)[\W_]out", r"\1out", name)
    return set(re.findall(r"[^\W\d_]+", name)) - _PLAIN
