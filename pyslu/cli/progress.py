"""Training's notes and progress, on standard error."""

import math

from rich.console import Console
from rich.progress import Progress, TaskID

from pyslu.cli.text import printable
from pyslu.notes import Caution, Note
from pyslu.training.observer import Observer


class Display(Observer):
    """A bar on a terminal, and a line now and then in a log."""

    def __init__(self) -> None:
        self._console = Console(
            stderr=True, highlight=False, markup=False, emoji=False, soft_wrap=True
        )
        self.bar = Progress(
            console=self._console, transient=True, disable=not self._console.is_terminal
        )
        self._tasks: dict[str, TaskID] = {}

    def note(self, text: Note) -> None:
        style = "yellow" if isinstance(text, Caution) else ""
        self._console.print(printable(text.labelled()), style=style)

    def progress(self, stage: str, done: int, total: int, loss: float) -> None:
        if stage not in self._tasks:
            self._tasks[stage] = self.bar.add_task(stage, total=total)
        about_loss = "" if math.isnan(loss) else f", loss {loss:.3f}"
        self.bar.update(self._tasks[stage], completed=done, description=stage + about_loss)
        if self.bar.disable and done * 10 // total > (done - 1) * 10 // total:
            self.note(Note(f"{stage}: {100 * done // total}%{about_loss}"))
