"""What `parse` and `demo` do with a text, with lines from a pipe, and at a prompt."""

import sys
from contextlib import suppress
from dataclasses import dataclass
from io import BufferedIOBase
from typing import Any, cast

from pyslu.cli.stream import json_line, parse_stream
from pyslu.cli.text import printable
from pyslu.engine import Engine
from pyslu.errors import InputError
from pyslu.frame import Frame
from pyslu.questions import question_for


@dataclass
class Answerer:
    """A model, and how its frames are to be shown."""

    engine: Engine
    options: dict[str, Any]  # for Engine.parse
    as_json: bool = False
    explain: bool = False
    all_commands: bool = False
    threads: int = 1

    def run(self, text: str | None) -> None:
        """Answers the text; or without one, whatever comes from standard input."""
        if self.explain and self.all_commands:
            raise InputError("--explain is about the first command, and so does not go with --all")
        self.engine.parse("", **self.options)  # a wrong option is one error, not one for each line
        if text is not None:
            self._show(text, self.options)
        elif sys.stdin.isatty():
            self._converse()
        else:
            source = cast(BufferedIOBase, sys.stdin.buffer)
            if failures := parse_stream(self._json_lines, source, sys.stdout.buffer):
                raise InputError(f"{failures} of the lines could not be parsed")

    def _json_lines(self, lines: list[str], options: dict[str, Any] | None = None) -> bytes:
        engine, options = self.engine, options or self.options
        if self.explain:
            return b"".join(json_line(engine.explain(line, **options).to_dict()) for line in lines)
        return engine.parse_to_json(lines, self.threads, all_commands=self.all_commands, **options)

    def _show(self, text: str, options: dict[str, Any]) -> None:
        """A person sees every command. A program gets only the first, unless it asks for all."""
        if self.as_json or not sys.stdout.isatty():
            sys.stdout.buffer.write(self._json_lines([text], options))
            sys.stdout.flush()
            return
        from pyslu.cli import render

        if self.explain:
            render.show_explanation(self.engine.explain(text, **options))
        else:
            for frame in self.engine.parse_all(text, **options):
                render.show_frame(frame)

    def _converse(self) -> None:
        """Each line may answer the question of the prompt, or amend the frame before it."""
        import readline  # noqa: F401  (gives the prompt its editing keys)

        previous = self.options.get("previous")
        unfinished: list[Frame] = []
        with suppress(EOFError):
            while True:
                prompt = f"{question_for(unfinished[0])} > " if unfinished else "> "
                line = input(printable(prompt) if sys.stdout.isatty() else "")
                options = self.options.copy()
                options["previous"] = unfinished[0] if unfinished else previous
                try:
                    frames = self.engine.parse_all(line, **options)
                except InputError as error:
                    print(printable(str(error)), file=sys.stderr)
                    continue
                self._show(line, options)
                if any(frame.reason == "cancelled" for frame in frames):
                    previous, unfinished = None, []
                elif heard := [frame for frame in frames if frame.intent or frame.slots]:
                    previous = heard[-1]
                    unfinished = [*filter(question_for, heard), *unfinished[1:]]
        print(file=sys.stderr)
