"""A template with all that goes with it, and the kinds of list that templates brought along."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

type Constant = str | float | bool
type Context = tuple[tuple[str, str], ...]  # keys and values


class Written(NamedTuple):
    """A rule, pattern or phrase, and the file and line that it came from."""

    text: str
    where: str


class Demand(NamedTuple):
    """What a template asks of one key of the context."""

    key: str
    values: tuple[str, ...] = ()  # none: any value will do
    slot: str | None = None  # that the value fills


class Provisions(NamedTuple):
    """What a template asks of the context, and the slots that it adds without words."""

    fixed: tuple[tuple[str, tuple[Constant, ...]], ...] = ()  # each slot, with its values
    required: tuple[Demand, ...] = ()
    excluded: tuple[Demand, ...] = ()
    ignored: tuple[str, ...] = ()  # keys of a value's context that slots need not agree with

    @property
    def slots(self) -> list[str]:
        return [*dict(self.fixed), *(demand.slot for demand in self.required if demand.slot)]

    def allow(self, context: Context) -> bool:
        """False if a value with this context could never fill the template."""
        known = dict(context)
        is_wanted = all(
            known[key] in values for key, values, _ in self.required if values and key in known
        )
        return is_wanted and not any(known.get(key) in values for key, values, _ in self.excluded)


@dataclass(frozen=True)
class Template:
    text: str
    where: str = field(compare=False)
    provisions: Provisions = field(default_factory=Provisions)
    priority: int = 0  # of several templates that match, the highest wins
    response: str | None = None  # for the application, as is the metadata
    metadata: Mapping[str, Any] = field(default_factory=dict, hash=False)
    breaks_ties: bool = (
        False  # by the intents' names, as hassil does, where both templates allow it
    )


class Entry(NamedTuple):
    """A listed value that is more than its spellings."""

    said: Written  # a template of the ways to say it
    values: tuple[Constant, ...] = ()  # what the slot gets; none: whatever was said
    context: Context = ()


class NumberRange(NamedTuple):
    """From `least` to `most`, both included."""

    least: float
    most: float
    step: float = 1
    parts: int = 1  # into which the 1 after each step is divided: 2 for halves
    multiplier: float = 1
    in_digits: bool = True
    in_words: bool = True
