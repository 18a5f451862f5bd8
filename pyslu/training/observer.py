"""How a caller follows training."""

import logging


class Observer:
    """Subclass this to show notes and progress. As it is, it sends the notes to `logging`."""

    def note(self, text: str) -> None:
        is_routine = text.startswith("training ") or ": read as " in text
        logging.getLogger("pyslu").log(logging.INFO if is_routine else logging.WARNING, text)

    def progress(self, stage: str, done: int, total: int, loss: float) -> None:
        """Called after each epoch."""
