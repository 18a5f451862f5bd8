"""What every reader produces: examples, and what was declared about them."""

import difflib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from pyslu import _core
from pyslu.domain.templates import Entry, NumberRange, Template, Written
from pyslu.errors import DataError
from pyslu.notes import Caution, Note

BUILTINS = (
    "number",
    "ordinal",
    "time",
    "date",
    "datetime",
    "duration",
    "interval",
    "money",
    "percentage",
    "temperature",
    "text",
    "yes_no",
)


class Annotation(NamedTuple):
    """A slot in an example: code points [start, end)."""

    name: str
    start: int
    end: int
    value: str | None = None  # its canonical form, if that differs from the text
    group: str = ""


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    intent: str | None = None  # None is out of scope
    slots: tuple[Annotation, ...] = ()
    user: Mapping[str, Any] | None = None
    where: str = field(default="", compare=False)
    has_intent: bool = True  # False in slot-only data
    has_slots: bool = True  # False in intent-only data
    by_value: bool = False  # the slots came without spans, and are scored by value
    overlapped: tuple[Annotation, ...] = ()  # slots under a longer one: scored, but not learned
    unlocated: tuple[tuple[str, str], ...] = ()  # (name, value) of slots that are not in the text
    # For test data: all that is to be carried out, each as an example with this text. If they have
    # no slots of their own, they are in no order, and this example has the slots of them all.
    commands: tuple[Example, ...] | None = None

    @property
    def has_several_commands(self) -> bool:
        return len(self.commands or ()) > 1


@dataclass
class ConceptSpec:
    values: list[list[str]] = field(default_factory=list)  # spellings, the canonical one first
    patterns: list[Written] = field(default_factory=list)
    rules: list[Written] = field(default_factory=list)
    closed: bool = False
    where: str = ""
    entries: list[Entry] = field(default_factory=list)
    numbers: NumberRange | None = None
    wildcard: bool = False  # another name for the built-in "text"
    preferred: bool = False  # of templates that match, the one with its longest value wins
    samples: list[Entry] = field(default_factory=list)  # for training; the model does not keep them

    @property
    def is_defined(self) -> bool:
        """Whether the domain says what it holds, so that the examples need not."""
        lists = self.values or self.entries or self.samples
        return bool(lists or self.rules or self.patterns or self.numbers or self.wildcard)


@dataclass(frozen=True)
class SlotSpec:
    concept: str | None = None  # None: inferred from the examples
    repeat: bool = False
    past: bool = False
    required: bool = False  # a frame without it names it as missing
    exclude: bool = False  # its values may be named as exceptions
    least: float | None = None  # the range of its numbers; for a duration, in seconds
    most: float | None = None
    others: tuple[str, ...] = ()  # further concepts, which templates fill it with
    where: str = field(default="", compare=False)


_UNDECLARED = SlotSpec()


@dataclass
class IntentSpec:
    slots: dict[str, SlotSpec] | None = None  # if given, no other slot is allowed
    templates: list[Template] = field(default_factory=list)
    where: str = ""
    strict: bool = False  # a learned frame must have the slots of one of its templates or examples


@dataclass(frozen=True)
class UserInfoSpec:
    kind: str
    slots: tuple[str, ...]  # glob patterns
    near: tuple[str, ...]
    where: str = field(default="", compare=False)


@dataclass
class Dataset:
    examples: list[Example] = field(default_factory=list)
    language: str | None = None
    concepts: dict[str, ConceptSpec] = field(default_factory=dict)
    intents: dict[str, IntentSpec] = field(default_factory=dict)
    slots: dict[str, SlotSpec] = field(default_factory=dict)  # for any intent that declares none
    rules: dict[str, Written] = field(default_factory=dict)  # named parts of templates
    refusal_response: str | None = None  # for the application to say when there is no intent
    implied: set[str] = field(default_factory=set)  # concepts that need no definition
    synonyms: list[list[str]] = field(default_factory=list)  # for any list that has one of them
    skip_words: list[str] = field(default_factory=list)  # phrases that change nothing
    user_info: dict[str, UserInfoSpec] = field(default_factory=dict)
    places: dict[str, tuple[float, float]] = field(default_factory=dict)
    roles: dict[str, tuple[str, str]] = field(default_factory=dict)  # slot -> Rasa entity and role
    credits: list[str] = field(default_factory=list)  # that a model of it must carry
    notes: list[Note] = field(default_factory=list)  # what was read, and what was ignored
    files: list[Path] = field(default_factory=list)  # every file that was read

    def __len__(self) -> int:
        return len(self.examples)

    def __iter__(self) -> Iterator[Example]:
        return iter(self.examples)

    def add(self, example: Example) -> None:
        """Appends an example, if its text and spans are sound."""
        text, where = example.text, example.where
        if len(text) > _core.MAX_CHARACTERS:
            raise DataError(f"{where}: the text is longer than {_core.MAX_CHARACTERS} characters")
        names = [example.intent or "", *(slot.name + (slot.value or "") for slot in example.slots)]
        try:
            "".join([text, *names]).encode()
        except UnicodeEncodeError:
            raise DataError(f"{where}: the example holds a lone surrogate") from None
        if example.intent == "":
            raise DataError(f"{where}: the intent is empty")
        for slot in example.slots:
            if not slot.name:
                raise DataError(f"{where}: a slot has no name")
            if not 0 <= slot.start < slot.end <= len(text):
                raise DataError(
                    f'{where}: slot "{slot.name}" is at [{slot.start}, {slot.end}), '
                    f"which is empty or outside the text of {len(text)} characters"
                )
        if any(first.end > second.start for first, second in pairwise(example.slots)):
            example = _without_overlaps(example)
        self.examples.append(example)

    def warn(self, text: str) -> None:
        """Notes that something was ignored, or may not be what was meant."""
        self.notes.append(Caution(text))

    def concept(self, name: str, where: str) -> ConceptSpec:
        """The concept of this name, which several files may add to."""
        return self.concepts.setdefault(str(name), ConceptSpec(where=where))

    def intent(self, name: str, where: str) -> IntentSpec:
        return self.intents.setdefault(str(name), IntentSpec(where=where))

    def set_language(self, code: str, where: str) -> None:
        if self.language not in (None, code):
            raise DataError(f'{where}: the language is "{code}" here, but "{self.language}" before')
        self.language = str(code)

    def slot_spec(self, intent: str | None, name: str) -> SlotSpec | None:
        """How the intent fills the slot, or None if its declaration leaves the slot out."""
        declared = self.intents[intent].slots if intent in self.intents else None
        if declared is not None:
            return declared.get(name)
        return self.slots.get(name, _UNDECLARED)

    def mentions(self, concept: str) -> bool:
        """Whether a slot, a template or a rule names the concept."""
        declared = [self.slots, *(spec.slots or {} for spec in self.intents.values())]
        texts = [
            *(template.text for spec in self.intents.values() for template in spec.templates),
            *(rule.text for spec in self.concepts.values() for rule in spec.rules),
            *(rule.text for rule in self.rules.values()),
        ]
        is_taken = any(spec.concept == concept for slots in declared for spec in slots.values())
        return is_taken or any(concept in text for text in texts)

    def summary(self) -> str:
        counts = Counter(
            examples=len(self.examples),
            templates=sum(len(spec.templates) for spec in self.intents.values()),
            values=sum(len(spec.values) + len(spec.entries) for spec in self.concepts.values()),
        )
        return ", ".join(f"{count} {noun}" for noun, count in counts.items() if count) or "nothing"


def _without_overlaps(example: Example) -> Example:
    """Words fill one slot: the longest that claims them. A slot given twice counts once."""
    kept: list[Annotation] = []
    overlapped: list[Annotation] = []
    for slot in sorted(dict.fromkeys(example.slots), key=lambda slot: slot.start - slot.end):
        is_free = all(slot.end <= other.start or other.end <= slot.start for other in kept)
        (kept if is_free else overlapped).append(slot)
    kept.sort(key=lambda slot: slot.start)
    return replace(example, slots=tuple(kept), overlapped=tuple(overlapped))


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of an error message about an unknown name."""
    close = difflib.get_close_matches(name, list(known), n=1)
    return f' Did you mean "{close[0]}"?' if close else ""
