"""The annotation of Wu et al. 2006, section 2.3.1:

    Please tell me how can I go from the people's square to the bund by bus?
    FRAME: ShowRoute
    SLOTS: [route].[origin].[location].(the people's square)
           [route].[destination].[location].(the bund)

The last name of a path is the concept, and those before it are the slot.
"""

import re
from pathlib import Path

from pyslu.data.markup import locate
from pyslu.data.source import numbered_lines
from pyslu.domain.dataset import Dataset, Example, SlotSpec
from pyslu.errors import DataError

FRAME = re.compile(r"^[ \t]*FRAME\s*[:：](.*)", re.MULTILINE)
_SLOTS = re.compile(r"SLOTS\s*[:：]")
_PATH = re.compile(r"\s*((?:\[[^\[\]]+\]\.)+)\(((?:[^()]|\([^()]*\))+)\)")


def read_frames(path: Path, dataset: Dataset) -> None:
    blocks: list[tuple[str, str, list[str], list[tuple[str, str]]]] = []
    for where, line in numbered_lines(path):
        if frame := FRAME.match(line):
            if not blocks or blocks[-1][2]:
                raise DataError(f"{where}: FRAME must follow its sentence")
            blocks[-1][2].append(frame[1].strip())
        elif blocks and (_SLOTS.match(line) or _PATH.match(line)):
            blocks[-1][3].extend(_read_paths(_SLOTS.sub("", line, count=1), where, dataset))
        elif line:
            blocks.append((where, line, [], []))
    for where, text, intents, values in blocks:
        if not intents:
            raise DataError(f"{where}: the sentence has no FRAME line after it")
        slots, unlocated = locate(text, values)
        dataset.add(
            Example(text, intents[0], slots, None, where, by_value=True, unlocated=unlocated)
        )


def _read_paths(line: str, where: str, dataset: Dataset) -> list[tuple[str, str]]:
    values = []
    while match := _PATH.match(line):
        *names, concept = match[1][1:-2].split("].[")
        name = ".".join(names or [concept])
        values.append((name, match[2].strip()))
        # A slot that the paper fills from several concepts, like transport_type, shares the first.
        if name not in dataset.slots:
            dataset.slots[name] = SlotSpec(concept, where=where)
            dataset.implied.add(concept)
        line = line[match.end() :]
    if line.strip():
        raise DataError(f'{where}: expected [slot].[concept].(words), not "{line.strip()}"')
    return values
