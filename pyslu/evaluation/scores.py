"""Scores of predicted frames against annotated ones."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from pyslu.data import Example
from pyslu.evaluation.advice import advise
from pyslu.frame import Frame, Slot

NO_INTENT = "(none)"


@dataclass
class Tally:
    """The counts for one intent or slot."""

    right: int = 0
    predicted: int = 0
    gold: int = 0

    def __add__(self, other: Tally) -> Tally:
        return Tally(
            self.right + other.right, self.predicted + other.predicted, self.gold + other.gold
        )

    @property
    def precision(self) -> float:
        return self.right / self.predicted if self.predicted else 0.0

    @property
    def recall(self) -> float:
        return self.right / self.gold if self.gold else 0.0

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.predicted + self.gold) if self.right else 0.0

    def to_dict(self) -> dict[str, float]:
        return {
            "precision": self.precision,
            "recall": self.recall,
            "f1": self.f1,
            "support": self.gold,
        }


class Outcome(NamedTuple):
    """One example or one of its commands, and the frame that it got."""

    example: Example
    frame: Frame
    matched: list[str]  # the names of the slots that are right

    @property
    def predicted(self) -> list[str]:
        """A slot without words cannot be marked in a text, so it counts only if it is expected."""
        return [slot.name for slot in self.frame.slots if slot.text or slot.name in self.gold]

    @property
    def gold(self) -> list[str]:
        placed = [slot.name for slot in (*self.example.slots, *self.example.overlapped)]
        return placed + [name for name, _ in self.example.unlocated]

    @property
    def intent_is_right(self) -> bool:
        return self.frame.intent == self.example.intent or not self.example.has_intent

    @property
    def slot_errors(self) -> int:
        """A missed slot and a wrong one in its place are one substitution."""
        return max(len(self.predicted), len(self.gold)) - len(self.matched)

    @property
    def is_right(self) -> bool:
        complete = len(self.matched) == len(self.gold) == len(self.predicted)
        return self.intent_is_right and (complete or not self.example.has_slots)


def judge(example: Example, frame: Frame, fold: Callable[[str], str]) -> Outcome:
    """Slots match by name and exact span; or by name and value, where the gold has no spans."""

    def keys(slot: Slot) -> list[object]:
        if not example.by_value:
            return [(slot.name, slot.start, slot.end, slot.group or "")]
        return [
            (slot.name, fold(text)) for text in (slot.text, slot.value) if isinstance(text, str)
        ]

    wanted = Counter[object]((name, fold(value)) for name, value in example.unlocated)
    for name, start, end, _, group in (*example.slots, *example.overlapped):
        wanted[
            (name, fold(example.text[start:end])) if example.by_value else (name, start, end, group)
        ] += 1
    matched = []
    for slot in frame.slots:
        if key := next((key for key in keys(slot) if wanted[key]), None):
            wanted[key] -= 1
            matched.append(slot.name)
    return Outcome(example, frame, matched)


def _share(flags: Iterable[bool]) -> float | None:
    counts = Counter(flags)
    return counts[True] / counts.total() if counts else None


def _tally_intents(confusion: Counter[tuple[str, str]]) -> dict[str, Tally]:
    tallies = defaultdict[str, Tally](Tally)
    for (gold, predicted), count in confusion.items():
        tallies[gold].gold += count
        tallies[predicted].predicted += count
        if gold == predicted:
            tallies[gold].right += count
    return dict(sorted(tallies.items()))


def _tally_slots(outcomes: list[Outcome]) -> dict[str, Tally]:
    right = Counter(name for outcome in outcomes for name in outcome.matched)
    predicted = Counter(name for outcome in outcomes for name in outcome.predicted)
    gold = Counter(name for outcome in outcomes for name in outcome.gold)
    return {
        name: Tally(right[name], predicted[name], gold[name]) for name in sorted(predicted | gold)
    }


class Evaluation:
    """Rates are between 0 and 1, or None where the data does not say."""

    def __init__(self, judged: list[list[Outcome]]) -> None:
        self.judged = judged
        """For each example, an outcome for each of its commands."""
        self.example_count = len(judged)
        self.outcomes = outcomes = [outcome for commands in judged for outcome in commands]
        labelled = [outcome for outcome in outcomes if outcome.example.has_intent]
        tagged = [outcome for outcome in outcomes if outcome.example.has_slots]
        self.confusion = Counter(
            (example.intent or NO_INTENT, frame.intent or NO_INTENT)
            for example, frame, _ in labelled
        )
        """Counts of (annotated, predicted) intents."""
        self.intents = _tally_intents(self.confusion)
        self.slots = _tally_slots(tagged)
        total = sum(self.slots.values(), Tally())
        errors = sum(outcome.slot_errors for outcome in tagged)

        has_slots = total.gold or total.predicted
        self.intent_accuracy = _share(outcome.intent_is_right for outcome in labelled)
        self.slot_precision = total.precision if has_slots else None
        self.slot_recall = total.recall if has_slots else None
        self.slot_f1 = total.f1 if has_slots else None
        self.frame_accuracy = _share(all(o.is_right for o in commands) for commands in judged)
        self.topic_error_rate = _share(not outcome.intent_is_right for outcome in labelled)
        self.slot_error_rate = errors / total.gold if total.gold else None
        """Insertions, deletions and substitutions for each annotated slot (Wu et al. 2006)."""
        self.in_scope_accuracy = _share(o.intent_is_right for o in labelled if o.example.intent)
        self.out_of_scope_recall = _share(
            o.intent_is_right for o in labelled if not o.example.intent
        )
        self.calibration_error = _calibration_error(
            [o for o in labelled if o.example.intent and o.frame.ranking]
        )

        self.advice = advise([(example, frame) for example, frame, _ in labelled])
        """Which intents are confused, what looks mislabelled, and where examples are needed."""

    def summary(self) -> dict[str, float | None]:
        """The rates, by name."""
        return {
            name: value
            for name, value in vars(self).items()
            if value is None or isinstance(value, float)
        }

    def to_dict(self) -> dict[str, Any]:
        return {
            "examples": self.example_count,
            **self.summary(),
            "intents": {name: tally.to_dict() for name, tally in self.intents.items()},
            "slots": {name: tally.to_dict() for name, tally in self.slots.items()},
            "advice": self.advice.to_dict(),
        }

    def headline(self) -> str:
        """The three main rates in one line."""
        shown = {
            "intent": self.intent_accuracy,
            "slot F1": self.slot_f1,
            "frame": self.frame_accuracy,
        }
        return ", ".join(
            f"{name} {100 * rate:.1f}%" for name, rate in shown.items() if rate is not None
        )

    def __repr__(self) -> str:
        return f"<Evaluation: {self.headline()}>"


def _calibration_error(outcomes: list[Outcome]) -> float | None:
    """Expected calibration error of the best intent, over ten bins of confidence."""
    gaps = [0.0] * 10
    for example, frame, _ in outcomes:
        intent, confidence = frame.ranking[0]
        gaps[min(9, int(confidence * 10))] += confidence - (intent == example.intent)
    return sum(map(abs, gaps)) / len(outcomes) if outcomes else None
