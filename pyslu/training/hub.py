"""Files of pretrained models, from the Hugging Face hub or a folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from pyslu.errors import Error


class _Release(NamedTuple):
    revision: str
    credit: str


_SENTENCE_TRANSFORMERS = "by the Sentence Transformers project, Apache-2.0"
# The default models are pinned, so that a change on the hub cannot change what a seed gives.
_PINNED = {
    "sentence-transformers/all-MiniLM-L6-v2": _Release(
        "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", _SENTENCE_TRANSFORMERS
    ),
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": _Release(
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42", _SENTENCE_TRANSFORMERS
    ),
}


def fetch(name: str, file: str) -> Path:
    """A file that is at hand needs no network."""
    from huggingface_hub import hf_hub_download

    return _local(name, file) or Path(hf_hub_download(name, file, revision=_revision(name)))


def is_at_hand(name: str, file: str) -> bool:
    """Whether `fetch` would download nothing."""
    return _local(name, file) is not None


def _local(name: str, file: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    if Path(name).is_dir():
        return Path(name, file)
    cached = try_to_load_from_cache(name, file, revision=_revision(name))
    return Path(cached) if isinstance(cached, str) else None


def _revision(name: str) -> str | None:
    return _PINNED[name].revision if name in _PINNED else None


@contextmanager
def fetching(what: str) -> Iterator[None]:
    """Turns any failure to get or read a model's files into an Error that says how to go on."""
    try:
        yield
    except Error:
        raise
    except Exception as error:  # the hub's clients raise many kinds
        cause = " ".join(str(error).split())[:160] or type(error).__name__
        raise Error(
            f"cannot get {what} ({cause}). "
            'To train offline, pass --pretrained none, or pretrained="none" in Python.'
        ) from None


def public_name(name: str) -> str:
    """How a model file names the source of its weights: a folder, without the path to it."""
    return Path(name).resolve().name if Path(name).is_dir() else name


def credit(name: str) -> str:
    """With the revision, the makers and the licence, where those are known."""
    if release := _PINNED.get(name):
        return f"Weights: {name} at {release.revision[:7]}, {release.credit}"
    return f"Weights: {name}"
