"""What a dialogue has to ask."""

from pyslu.frame import Frame


def question_for(frame: Frame) -> str:
    """What has to be asked before the frame can be acted on, or "" if nothing."""
    for slot in frame.slots:
        clash = next((clash for clash in frame.clashes if slot in clash), [])
        if choices := [str(rival.value) for rival in clash] or slot.candidates:
            return f"{slot.name}: {' or '.join(choices)}?"
    return f"{frame.missing[0]}?" if frame.missing else ""
