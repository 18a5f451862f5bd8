"""Users' text on its way to a terminal."""

import re

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """One line, in which no control character can move the cursor or recolour the screen."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)
