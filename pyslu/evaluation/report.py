"""An evaluation as one self-contained HTML page."""

from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment

from pyslu.evaluation.scores import Evaluation, Outcome
from pyslu.files import write_atomically

_MOST_ERRORS = 1000
_MOST_INTENTS = 60  # in the confusion matrix; past that, only those most confused


def _marked(
    text: str, spans: Iterable[tuple[str, int, int]], others: set[tuple[str, int, int]]
) -> list[tuple[str, str, bool]]:
    """The text in pieces of (words, slot or "", whether the other side agrees)."""
    pieces, last = [], 0
    for name, start, end in spans:
        pieces += [
            (text[last:start], "", True),
            (text[start:end], name, (name, start, end) in others),
        ]
        last = end
    return [*pieces, (text[last:], "", True)]


def _mistake(outcome: Outcome) -> dict[str, object]:
    example, frame, _ = outcome
    gold = [slot[:3] for slot in example.slots]
    said = [(slot.name, slot.start, slot.end) for slot in frame.slots]
    return {
        "outcome": outcome,
        "gold": _marked(example.text, gold, set(said)),
        "said": _marked(example.text, said, set(gold)),
    }


def _curves(result: Evaluation) -> dict[str, list[tuple[float, float]]]:
    """What each threshold would give, from the best intent and its confidence."""
    rows = [
        (example.intent, *frame.ranking[0])
        for example, frame, _ in result.outcomes
        if example.has_intent and frame.ranking
    ]
    curves: dict[str, list[tuple[float, float]]] = {}
    for threshold in (step / 50 for step in range(50)):
        shares = {
            "Answers that are right": [
                gold == best for gold, best, sure in rows if sure >= threshold
            ],
            "In scope, answered": [sure >= threshold for gold, _, sure in rows if gold],
            "Out of scope, refused": [sure < threshold for gold, _, sure in rows if not gold],
        }
        for name, flags in shares.items():
            if flags:
                curves.setdefault(name, []).append((threshold, sum(flags) / len(flags)))
    return curves


def write_report(result: Evaluation, title: str, path: Path) -> None:
    wrong = sorted(
        (o for o in result.outcomes if not o.is_right), key=lambda o: -o.frame.confidence
    )
    by_errors = sorted(
        result.intents.items(),
        key=lambda item: 2 * item[1].right - item[1].gold - item[1].predicted,
    )
    source = Path(__file__).with_name("report.html").read_text("utf-8")
    page = (
        Environment(autoescape=True, trim_blocks=True)
        .from_string(source)
        .render(
            title=title,
            result=result,
            confused=sorted(name for name, _ in by_errors[:_MOST_INTENTS]),
            curves=_curves(result),
            wrong_count=len(wrong),
            mistakes=[_mistake(outcome) for outcome in wrong[:_MOST_ERRORS]],
        )
    )
    write_atomically(path, page.encode(errors="replace"))
