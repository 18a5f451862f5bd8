"""What to do next about a model's mistakes."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from pyslu.data import Example
from pyslu.frame import Frame

_SHOWN = 10  # of each kind
_SURE = 0.8  # a model that disagrees with this confidence is often the one that is right


class Confusion(NamedTuple):
    """Two intents, and how often one was taken for the other."""

    first: str
    second: str
    errors: int


class Suspect(NamedTuple):
    """An example to which the model surely gives another intent."""

    example: Example
    predicted: str
    confidence: float


class Need(NamedTuple):
    """An intent whose examples were not understood."""

    intent: str
    missed: int
    examples: int


@dataclass(frozen=True)
class Advice:
    """Each list starts with what matters most."""

    confused: list[Confusion]
    mislabelled: list[Suspect]
    needs_examples: list[Need]

    def to_dict(self) -> dict[str, Any]:
        return {
            "confused": [
                {"intents": [first, second], "errors": errors}
                for first, second, errors in self.confused
            ],
            "mislabelled": [
                {
                    "text": example.text,
                    "where": example.where,
                    "intent": example.intent,
                    "predicted": predicted,
                    "confidence": confidence,
                }
                for example, predicted, confidence in self.mislabelled
            ],
            "needs_examples": [need._asdict() for need in self.needs_examples],
        }


def advise(results: list[tuple[Example, Frame]]) -> Advice:
    """From examples whose intent, or lack of one, is annotated."""
    wrong = [(example, frame) for example, frame in results if frame.intent != example.intent]
    suspects = [
        Suspect(example, frame.intent, frame.confidence)
        for example, frame in wrong
        if frame.intent and frame.confidence >= _SURE
    ]
    suspects.sort(key=lambda suspect: -suspect.confidence)
    sizes = Counter(example.intent for example, _ in results)
    missed = Counter(example.intent for example, _ in wrong if example.intent)
    return Advice(
        confused=_confusions(wrong),
        mislabelled=suspects[:_SHOWN],
        needs_examples=[
            Need(name, count, sizes[name]) for name, count in missed.most_common(_SHOWN)
        ],
    )


def _confusions(wrong: list[tuple[Example, Frame]]) -> list[Confusion]:
    """A frame that was refused between two intents counts for the one that was ahead."""
    pairs = Counter[tuple[str, str]]()
    for example, frame in wrong:
        best = frame.ranking[0][0] if frame.reason == "unsure" else frame.intent
        if example.intent and best and best != example.intent:
            pairs[min(example.intent, best), max(example.intent, best)] += 1
    return [Confusion(*pair, errors) for pair, errors in pairs.most_common(_SHOWN)]
