"""How a caller follows training."""

import logging

from pyslu.notes import Note


class Observer:
    """Subclass this to show notes and progress. As it is, it sends the notes to `logging`."""

    def note(self, text: Note) -> None:
        """Called for each thing that was read, ignored or found odd."""
        logging.getLogger("pyslu").log(text.level, text)

    def progress(self, stage: str, done: int, total: int, loss: float) -> None:
        """Called after each step of a stage. `loss` is NaN in a stage that has none."""
