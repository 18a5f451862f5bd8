"""Lines in, JSON lines out. A bad line gets its own error and loses no other."""

import json
from collections.abc import Callable, Iterator
from io import BufferedIOBase
from typing import IO

from pyslu import _core
from pyslu.errors import InputError

_READ_BYTES = 1 << 16
# Whatever is longer is refused anyway, so the rest of it need not be held.
_LINE_BYTES = 4 * _core.MAX_CHARACTERS + 8


def _blocks(source: BufferedIOBase) -> Iterator[list[str]]:
    """Whole lines, as many as have arrived: a pipe is answered at once, and a file in batches."""
    pending, encoding = b"", "utf-8-sig"
    while data := source.read1(_READ_BYTES):
        whole, newline, rest = (pending + data).rpartition(b"\n")
        pending = rest[:_LINE_BYTES]
        if newline:
            yield (
                (whole + b"\n")
                .replace(b"\r\n", b"\n")[:-1]
                .decode(encoding, "surrogateescape")
                .split("\n")
            )
            encoding = "utf-8"
    if pending:
        yield [pending.decode(encoding, "surrogateescape")]


def parse_stream(
    answer: Callable[[list[str]], bytes], source: BufferedIOBase, sink: IO[bytes]
) -> int:
    """`answer` gives a line of JSON for each line. Returns how many lines failed."""
    seen = failures = 0
    for lines in _blocks(source):
        try:
            sink.write(answer(lines))
        except InputError:
            for number, line in enumerate(lines, seen + 1):
                try:
                    sink.write(answer([line]))
                except InputError as error:
                    failures += 1
                    cause = str(error).replace("Unicode: it holds a lone surrogate", "UTF-8")
                    sink.write(json_line({"error": cause, "line": number}))
        seen += len(lines)
        sink.flush()
    return failures


def json_line(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
