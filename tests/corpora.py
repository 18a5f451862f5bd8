"""Where the public corpora are. None of them is part of the repository."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
DATA = Path(os.environ.get("PYSLU_DATA", ROOT.parent / "shared" / "data"))
EXAMPLES = ROOT / "examples"


def final_test(corpus):
    """A corpus such as "snips-70" is a sample of another's training set, and shares its test set."""
    return split(corpus, "test") or split(corpus.rpartition("-")[0], "test")


def split(corpus, name):
    """A corpus's train, dev or test set, or None if it has none."""
    choices = DATA / corpus / name, DATA / corpus / f"{name}.jsonl"
    return next((path for path in choices if path.exists()), None)


def needs(corpus):
    """Marks a test to be skipped without this corpus."""
    return pytest.mark.skipif(
        not (DATA / corpus).exists(), reason=f"{corpus} is not in PYSLU_DATA ({DATA})"
    )
