"""Training, as the commands that make a model show it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyslu
from pyslu.cli.outputs import check_output, training_inputs
from pyslu.notes import Note

if TYPE_CHECKING:
    from pyslu.domain.dataset import Dataset


def build_model(
    dataset: Dataset, output: Path, held_out: Dataset | None = None, **options: Any
) -> None:
    """`options` are those of `pyslu.train`."""
    from pyslu.cli.progress import Display

    named = (options.get(name) for name in ("language", "pretrained", "encoder"))
    check_output(output, training_inputs(dataset, *named))
    check_output(output, held_out.files if held_out else ())
    display = Display()
    with display.bar:
        engine = pyslu.train(dataset, dev=held_out, observer=display, **options)
    engine.save(output)
    display.note(Note(f"saved {output}, {len(engine.to_bytes()) / 1e6:.1f} MB"))
    if held_out:
        display.note(Note(f"on the dev set: {pyslu.evaluate(engine, held_out).headline()}"))
