"""What reading and training have to tell the user."""

import logging


class Note(str):
    """A routine message, such as what was read. It is a string, with a level of `logging`."""

    level = logging.INFO

    def labelled(self) -> str:
        """As a terminal shows it."""
        return str(self)


class Caution(Note):
    """Something was ignored, or may not be what the user meant."""

    level = logging.WARNING

    def labelled(self) -> str:
        return f"warning: {self}"
