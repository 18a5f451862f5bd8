"""Frames, scores and progress for a person at a terminal."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from pyslu.cli.text import printable
from pyslu.frame import Explanation, Frame, Slot, value_to_dict

if TYPE_CHECKING:
    from pyslu.evaluation import Evaluation
    from pyslu.evaluation.advice import Advice
    from pyslu.frame import Value

console = Console(highlight=False, markup=False, emoji=False)


def _table(header: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    table = Table(box=None, header_style="dim", padding=(0, 0, 0, 2), pad_edge=True)
    for title in header:
        table.add_column(title, overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    if table.row_count:
        console.print(table)


def _value(value: Value) -> str:
    fields = value_to_dict(value)
    if fields["kind"] == "interval":
        return f"{fields['start'] or '..'} / {fields['end'] or '..'}"
    if fields["kind"] == "boolean":
        return "yes" if value else "no"
    unit = "s" if fields["kind"] == "duration" else fields.get("unit", "")
    return f"{fields['value']} {unit}".strip()


def _slot_value(slot: Slot) -> str:
    if slot.resolved:
        return _value(slot.value) + " (corrected)" * slot.corrected
    return f"(unresolved: {' or '.join(slot.candidates)}?)" if slot.candidates else "(unresolved)"


def _remark(text: str, style: str) -> None:
    console.print(Text(printable(f"  {text}"), style))


def show_frame(frame: Frame, rules: list[str] | None = None) -> None:
    refusal = f"no intent ({frame.reason})" if frame.reason else "no intent"
    name = Text(printable(frame.intent or refusal), "bold green" if frame.intent else "bold yellow")
    console.print(name, Text(f"{frame.confidence:.2f} {frame.source}", "dim"))
    header = ["slot", "text", "value", "confidence"]
    rows = [
        [slot.name, slot.text, _slot_value(slot), f"{slot.confidence:.2f}"] for slot in frame.slots
    ]
    if rules is not None:
        header.append("decided by")
        rows = [[*row, rule] for row, rule in zip(rows, rules, strict=True)]
    _table(header, rows)
    for clash in frame.clashes:
        _remark(f"{clash[0].name}: {' or '.join(slot.text for slot in clash)}?", "yellow")
    if frame.missing:
        _remark(f"missing: {', '.join(frame.missing)}", "yellow")
    for slot in frame.excluded:
        _remark(f"except {slot.name}: {_slot_value(slot)}", "yellow")
    if frame.unused:
        _remark(f"unused: {', '.join(frame.text[start:end] for start, end in frame.unused)}", "dim")


def show_explanation(why: Explanation) -> None:
    show_frame(why.frame, why.rules)
    _remark(f"intent decided by the {why.stage}", "dim")
    _table(
        ("nearest example", "intent", "similarity"),
        ((text, intent, f"{similarity:.2f}") for text, intent, similarity in why.nearest),
    )
    _table(
        ("concept", "text", "value", "skipped"),
        ((c.name, c.text, _value(c.value), " ".join(c.skipped)) for c in why.concepts),
    )
    _table(
        ("intent feature", "weight"),
        ((name, f"{weight:+.2f}") for name, weight in why.topic_features[:6]),
    )


def _show_advice(advice: Advice) -> None:
    suspects = [
        (example.text, example.intent or "(none)", predicted, example.where)
        for example, predicted, _ in advice.mislabelled
    ]
    for header, rows in (
        (("often confused", "with", "errors"), advice.confused),
        (("may be mislabelled", "annotated", "reads like", "where"), suspects),
        (("needs more examples", "missed", "of"), advice.needs_examples),
    ):
        if rows:
            _table(header, rows)
            console.print()


def show_evaluation(result: Evaluation) -> None:
    for noun, tallies in (("intent", result.intents), ("slot", result.slots)):
        rows = (
            (name, *(f"{100 * x:.1f}" for x in (t.precision, t.recall, t.f1)), t.gold)
            for name, t in tallies.items()
        )
        _table((noun, "precision", "recall", "F1", "examples"), rows)
        console.print()
    _show_advice(result.advice)
    measures = (
        (name.replace("_", " ").replace("f1", "F1"), value)
        for name, value in result.summary().items()
    )
    _table(
        (f"{result.example_count} examples", "%"),
        ((name, f"{100 * value:.2f}") for name, value in measures if value is not None),
    )


def show_info(info: Mapping[str, Any]) -> None:
    rows = (
        (key, ", ".join(value) if isinstance(value, list | tuple | dict) else value)
        for key, value in info.items()
    )
    _table(
        ("", ""), ((key.replace("_", " "), value) for key, value in rows if value not in (None, ""))
    )
