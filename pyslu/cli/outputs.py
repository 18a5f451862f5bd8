"""Checks on a file that a command is going to write: before minutes of work, not after."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from pyslu.errors import InputError

if TYPE_CHECKING:
    from pyslu.domain.dataset import Dataset


def check_output(output: Path, inputs: Iterable[Path]) -> None:
    """Raises InputError if it cannot be written, or is one of the inputs under any name."""
    if output.is_dir():
        raise InputError(f"{output}: this is a folder")
    if not output.parent.is_dir():
        raise InputError(f"{output}: there is no such folder")
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise InputError(f"{output}: this is one of the inputs; choose another name")


def training_inputs(dataset: Dataset, *options: str | None) -> Iterator[Path]:
    """The data's files, and what the options name: a language file, or a folder of weights."""
    from pyslu.grammar.language import language_files  # which only training can import

    yield from dataset.files
    for path in map(Path, filter(None, (dataset.language, *options))):
        if path.is_dir():
            yield from (entry for entry in path.iterdir() if entry.suffix != ".slu")
        else:
            yield from (path, *language_files(str(path)))
