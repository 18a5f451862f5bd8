"""The frames of an utterance, paired with the commands that it was annotated with."""

from dataclasses import replace
from itertools import zip_longest

from pyslu.data import Example
from pyslu.frame import Frame


def pair_commands(
    example: Example, frames: list[Frame], no_frame: Frame
) -> list[tuple[Example, Frame]]:
    """Each command with its frame, or with `no_frame`; and each frame too many with no intent.

    A refused frame is not carried out, and so is never one too many.
    """
    commands = list(example.commands or ())
    done = [frame for frame in frames if frame.intent]
    refused = next((frame for frame in frames if not frame.intent), no_frame)
    is_pooled = not all(command.has_slots for command in commands)

    pairs: list[tuple[Example | None, Frame | None]] = []
    if is_pooled or len(done) != len(commands):
        for frame in list(done):
            if command := next((one for one in commands if one.intent == frame.intent), None):
                pairs.append((command, frame))
                commands.remove(command)
                done.remove(frame)
    pairs += zip_longest(commands, done)

    nothing = Example(example.text, where=example.where, has_slots=not is_pooled)
    filled = [(command or nothing, frame or refused) for command, frame in pairs or [(None, None)]]
    return _share_slots(example, filled) if is_pooled and example.has_slots else filled


def _share_slots(
    example: Example, pairs: list[tuple[Example, Frame]]
) -> list[tuple[Example, Frame]]:
    """Each slot goes to the first command whose frame is where the slot is, or else to the last."""

    def owner(start: int) -> int:
        owners = (i for i, (_, frame) in enumerate(pairs) if frame.start <= start < frame.end)
        return next(owners, len(pairs) - 1)

    def share(index: int, command: Example) -> Example:
        return replace(
            command,
            has_slots=True,
            by_value=example.by_value,
            slots=tuple(slot for slot in example.slots if owner(slot.start) == index),
            overlapped=tuple(slot for slot in example.overlapped if owner(slot.start) == index),
            unlocated=example.unlocated if index == len(pairs) - 1 else (),
        )

    return [(share(index, command), frame) for index, (command, frame) in enumerate(pairs)]
