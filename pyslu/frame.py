"""What a parse returns. The core fills these classes in directly, by the names of their slots."""

from __future__ import annotations

from datetime import date, datetime, time, timedelta

from pyslu import _core

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    type Value = str | float | time | date | datetime | timedelta | Interval | Quantity


class _Record:
    """Equality and a repr, without the import time of dataclasses."""

    __slots__: tuple[str, ...] = ()

    def _fields(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self._shown()}

    def _shown(self) -> tuple[str, ...]:
        return self.__slots__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._fields() == other._fields()

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"


class Interval(_Record):
    """The times from `start` up to, but not including, `end`. "After 6 pm" has no end."""

    __slots__ = ("start", "end")  # noqa: RUF023

    def __init__(self, start: datetime | None, end: datetime | None) -> None:
        self.start = start
        self.end = end

    def __hash__(self) -> int:
        return hash((self.start, self.end))


class Quantity(_Record):
    """An amount of money, a percentage or a temperature."""

    __slots__ = ("value", "unit")  # noqa: RUF023

    def __init__(self, value: float, unit: str) -> None:
        self.value = value
        self.unit = unit

    def __hash__(self) -> int:
        return hash((self.value, self.unit))


class Slot(_Record):
    """A piece of the utterance with its role. `text` is always `frame.text[start:end]`.

    A slot that is fixed, or comes from the context or an earlier turn, has an empty `text`.
    """

    __slots__ = (  # noqa: RUF023
        "name",
        "text",
        "start",
        "end",
        "value",
        "concept",
        "confidence",
        "resolved",
        "group",
        "_near",
    )
    name: str
    text: str
    start: int
    end: int
    value: Value
    concept: str | None
    confidence: float
    resolved: bool
    """Whether the concept knows these words. If not, `value` is just the text."""
    group: str | None
    _near: bool | list[str]  # whether the value was corrected; or the candidates, if there are any

    @property
    def corrected(self) -> bool:
        """Whether the value is a near match: it sounds like the words, or they misspell it."""
        return self._near is True

    @property
    def candidates(self) -> list[str]:
        """Listed values that unresolved words may mean, the likeliest first."""
        return [] if isinstance(self._near, bool) else self._near

    def _shown(self) -> tuple[str, ...]:
        return (*self.__slots__[:-1], "corrected", "candidates")

    def to_dict(self) -> dict[str, Any]:
        fields = self._fields() | {"value": value_to_dict(self.value)}
        if self.group is None:
            del fields["group"]
        return fields


class Frame(_Record):
    """One command: its intent, or None for "none of these", and its slots in reading order."""

    __slots__ = ("_intents", "_packed", "_rare", "confidence", "intent", "slots", "text")
    text: str
    intent: str | None
    confidence: float
    slots: list[Slot]
    # What few frames have or few callers read is not unpacked until it is asked for.
    _rare: tuple[list[list[Slot]], list[Slot], list[str]] | None  # clashes, excluded, missing
    # 16-bit numbers: reason, source, start, end, length of the ranking, 1 + the template in two
    # halves; the ranking; the unused words.
    _packed: bytes
    _intents: tuple[str, ...]

    @property
    def reason(self) -> str | None:
        """Why the utterance was refused, such as "negated" or "unsure"; None if it was not."""
        return _core.REASONS[self._numbers()[0]]

    @property
    def source(self) -> str:
        """What read the utterance: "template" or "learned"."""
        return _core.SOURCES[self._numbers()[1]]

    @property
    def template(self) -> int | None:
        """The position in `Engine.templates` of the one that it matched, or whose form it has."""
        low, high = self._numbers()[5:7]
        return (low | high << 16) - 1 if low or high else None

    @property
    def start(self) -> int:
        """Where this command begins in `text`, which is the whole utterance."""
        return self._numbers()[2]

    @property
    def end(self) -> int:
        return self._numbers()[3]

    @property
    def missing(self) -> list[str]:
        """The required slots that are not filled, in the order of their declaration."""
        return self._rare[2] if self._rare else []

    @property
    def clashes(self) -> list[list[Slot]]:
        """Groups of slots that give different values for a place that holds one."""
        return self._rare[0] if self._rare else []

    @property
    def excluded(self) -> list[Slot]:
        """Slots that were named as exceptions, where the domain allows that."""
        return self._rare[1] if self._rare else []

    @property
    def ranking(self) -> list[tuple[str, float]]:
        """The ten likeliest intents with their confidences, best first."""
        ranked = self._pairs()[: self._numbers()[4]]
        return [(self._intents[intent], steps / 10000) for intent, steps in ranked]

    @property
    def unused(self) -> list[tuple[int, int]]:
        """The start and end of each run of words that matter and are not accounted for."""
        return self._pairs()[self._numbers()[4] :]

    def _heading(self) -> tuple[str, str | None, bool, int]:
        """For the core: its words, its likeliest intent, whether it is refused, its template."""
        reason, _, start, end, ranked, _, _, *rest = self._numbers()[:8]
        likeliest = self._intents[rest[0]] if reason and ranked else self.intent
        template = self.template
        return self.text[start:end], likeliest, reason != 0, -1 if template is None else template

    def _numbers(self) -> memoryview:
        return memoryview(self._packed).cast("H")

    def _pairs(self) -> list[tuple[int, int]]:
        numbers = self._numbers()
        return list(zip(numbers[7::2], numbers[8::2], strict=True))

    def _shown(self) -> tuple[str, ...]:
        head = ("text", "start", "end", "intent", "confidence", "reason", "source", "template")
        return (*head, "slots", "missing", "clashes", "excluded", "unused")

    def to_dict(self) -> dict[str, Any]:
        """The frame as JSON values. A clash is a list of positions in "slots"."""
        return {
            "text": self.text,
            "start": self.start,
            "end": self.end,
            "intent": self.intent,
            "confidence": self.confidence,
            "reason": self.reason,
            "source": self.source,
            "template": self.template,
            "slots": [slot.to_dict() for slot in self.slots],
            "missing": list(self.missing),
            "clashes": [[self.slots.index(slot) for slot in clash] for clash in self.clashes],
            "excluded": [slot.to_dict() for slot in self.excluded],
            "unused": [list(run) for run in self.unused],
            "ranking": [{"intent": name, "confidence": value} for name, value in self.ranking],
        }


class Template(_Record):
    """A template as it was written. `where` is its file's name and its line."""

    __slots__ = ("intent", "text", "where", "response", "metadata")  # noqa: RUF023

    def __init__(
        self, intent: str, text: str, where: str, response: str | None, metadata: dict[str, Any]
    ) -> None:
        self.intent = intent
        self.text = text
        self.where = where
        self.response = response
        self.metadata = metadata

    def to_dict(self) -> dict[str, Any]:
        return self._fields()


class Concept(_Record):
    """Something that the chart parser found, whether or not it fills a slot."""

    __slots__ = ("name", "text", "start", "end", "value", "skipped")  # noqa: RUF023
    name: str
    text: str
    start: int
    end: int
    value: Value
    skipped: list[str]
    """The noise words inside it."""

    def to_dict(self) -> dict[str, Any]:
        return self._fields() | {"value": value_to_dict(self.value)}


class Explanation(_Record):
    """Why a frame came out as it did."""

    __slots__ = ("frame", "concepts", "topic_features", "rules", "stage", "nearest")  # noqa: RUF023

    def __init__(
        self,
        frame: Frame,
        concepts: list[Concept],
        topic_features: list[tuple[str, float]],
        rules: list[str],
        stage: str,
        nearest: list[tuple[str, str, float]],
    ) -> None:
        self.frame = frame
        self.concepts = concepts
        self.topic_features = topic_features
        """What the SVM weighed for the chosen intent, heaviest first."""
        self.rules = rules
        """What decided each of `frame.slots`."""
        self.stage = stage
        """What chose the intent: "template", "learner" or "encoder"."""
        self.nearest = nearest
        """A cascade's nearest training examples, each as its text, intent and similarity."""

    def to_dict(self) -> dict[str, Any]:
        return self.frame.to_dict() | {
            "concepts": [concept.to_dict() for concept in self.concepts],
            "topic_features": [
                {"feature": name, "weight": round(weight, 4)}
                for name, weight in self.topic_features
            ],
            "rules": self.rules,
            "stage": self.stage,
            "nearest": [
                {"text": text, "intent": intent, "similarity": similarity}
                for text, intent, similarity in self.nearest
            ],
        }


def value_to_dict(value: Value) -> dict[str, Any]:
    """A value as JSON: times are ISO 8601 and durations are seconds."""
    if isinstance(value, Interval):
        start, end = (moment and moment.isoformat() for moment in (value.start, value.end))
        return {"kind": "interval", "start": start, "end": end}
    if isinstance(value, Quantity):
        return {"kind": "quantity", "value": value.value, "unit": value.unit}
    if isinstance(value, bool):
        return {"kind": "boolean", "value": value}
    if isinstance(value, timedelta):
        return {"kind": "duration", "value": value.total_seconds()}
    for kind in (datetime, date, time):
        if isinstance(value, kind):
            return {"kind": kind.__name__, "value": value.isoformat()}
    return {"kind": "text" if isinstance(value, str) else "number", "value": value}
