"""Where the public corpora are. None of them is part of the repository."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
DATA = Path(os.environ.get("PYSLU_DATA", ROOT.parent / "shared" / "data"))
EXAMPLES = ROOT / "examples"
ATIS_USER = ROOT / "bench" / "atis-user.yml"
# Trained models and finished runs are kept here, so that an interrupted script resumes.
WORK = Path(os.environ.get("PYSLU_WORK", ROOT / "build" / "experiments"))


def split(corpus, name):
    """A corpus's train, dev or test set, or None if it has none."""
    choices = DATA / corpus / name, DATA / corpus / f"{name}.jsonl"
    return next((path for path in choices if path.exists()), None)


def needs(corpus):
    return pytest.mark.skipif(
        not (DATA / corpus).exists(), reason=f"{corpus} is not in PYSLU_DATA ({DATA})"
    )
