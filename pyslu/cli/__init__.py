"""The `pyslu` command."""

import os
import sys

from pyslu.errors import Error


def main() -> None:
    from pyslu.cli.commands import app

    try:
        app()
    except Error as error:
        _fail(str(error))
    except BrokenPipeError:
        # The reader has gone, as `head` does; Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def _fail(message: str) -> None:
    from pyslu.cli.text import printable

    sys.exit(f"pyslu: {printable(message)}")
