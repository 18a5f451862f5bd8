"""Which of the grammar's concepts fill each slot, and each name in a template."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from pyslu.domain.dataset import SlotSpec
from pyslu.domain.syntax import Reference
from pyslu.errors import DataError
from pyslu.grammar.symbols import Symbols
from pyslu.grammar.templates import BlankRow, Numbering
from pyslu.model_format import (
    MAX_SLOT_CONCEPTS,
    BindingFlag,
    Limits,
    PackedBinding,
    Requirement,
    ValueKind,
)
from pyslu.tensors import Array, Tensors, pack, strings
from pyslu.training.corpus.guesses import ANY_TIME
from pyslu.training.corpus.habits import Freedom, Habits
from pyslu.training.corpus.samples import Sample
from pyslu.training.corpus.schema import Schema

_NUMERIC = (ValueKind.NUMBER, ValueKind.QUANTITY, ValueKind.DURATION)
_EXPECTED = 0.85  # of an intent's examples, which have a slot that it hardly does without
_LARGEST_LIMIT = 1e29  # a model file holds no larger number


@dataclass(frozen=True)
class Binding:
    """How one intent fills one slot."""

    symbols: tuple[int, ...]  # in order of preference
    flags: int
    limits: tuple[float, float]  # 0 where the flags say that there is none


@dataclass(frozen=True)
class Bindings:
    """The bindings of all intents and slots."""

    distinct: list[Binding]
    pairs: Array  # [row, slot]: a position in `distinct`, or -1 where the intent lacks the slot

    def symbols(self, row: int, slot: int) -> tuple[int, ...]:
        """The concepts that fill the slot, in order of preference."""
        index = self.pairs[row, slot]
        return self.distinct[index].symbols if index >= 0 else ()

    def has_flag(self, row: int, slot: int, flag: int) -> bool:
        """Whether the intent has the slot, and with this BindingFlag."""
        index = self.pairs[row, slot]
        return bool(index >= 0 and self.distinct[index].flags & flag)

    @cached_property
    def used_symbols(self) -> set[int]:
        """The concepts that fill any slot."""
        return {symbol for binding in self.distinct for symbol in binding.symbols}


def bind_slots(
    schema: Schema,
    symbols: Symbols,
    builtins: Mapping[str, list[str]],
    habits: Habits,
    samples: list[Sample],
) -> Bindings:
    """`builtins` has, by slot name, the built-ins that its annotated values turn out to be."""
    labels = schema.labels
    sizes = Counter(labels.row(sample) for sample in samples if sample.tagged)
    seen = Counter((labels.row(s), slot) for s in samples for slot in {f.slot for f in s.fills})
    numbers: dict[Binding, int] = {}
    pairs = np.full((len(labels.rows), len(labels.slots)), -1)
    for row, slot in product(*map(range, pairs.shape)):
        spec, concept, name = (
            schema.spec(row, slot),
            schema.concept(row, slot),
            labels.slot_names[slot],
        )
        if not spec or not concept:
            continue
        is_guess = not schema.is_declared(concept)
        own = symbols.symbol(concept, spec.where)
        freedom = habits.freedom.get((row, slot), Freedom.VALUES)
        guessed = ["text"] if freedom >= Freedom.TEXT else builtins.get(name, [])
        preferences = _preferences(symbols, own, guessed if is_guess else [])
        preferences += tuple(symbols.symbol(other, spec.where) for other in spec.others)
        takes_any_words = own == symbols.builtin["text"] or (
            is_guess and name in habits.unknown and (row, slot) in seen
        )
        # A strict intent's own templates say where its free text ends.
        is_message = takes_any_words and not schema.is_strict(row)
        flags = {
            BindingFlag.CLOSED: schema.is_closed(concept),
            BindingFlag.PAST: spec.past,
            BindingFlag.INFERRED: is_guess,
            BindingFlag.USUAL: (row, slot) in seen or schema.declares_slots(row),
            BindingFlag.EXPECTED: spec.required or seen[row, slot] > _EXPECTED * sizes[row],
            BindingFlag.EARLY: (row, slot) in habits.early,
            BindingFlag.EXCLUDES: spec.exclude,
            BindingFlag.FREE: takes_any_words or freedom > Freedom.VALUES,
            BindingFlag.TEXT: takes_any_words or freedom >= Freedom.TEXT,
            BindingFlag.MESSAGE: is_message or freedom == Freedom.MESSAGE,
            BindingFlag.HAS_LEAST: spec.least is not None,
            BindingFlag.HAS_MOST: spec.most is not None,
        }
        limits = _limits(spec, symbols.kind(preferences[0]))
        binding = Binding(
            preferences, sum(flag for flag, is_set in flags.items() if is_set), limits
        )
        pairs[row, slot] = numbers.setdefault(binding, len(numbers))
    return Bindings(list(numbers), pairs)


def _limits(spec: SlotSpec, kind: int) -> tuple[float, float]:
    if kind not in _NUMERIC and (spec.least, spec.most) != (None, None):
        raise DataError(
            f'{spec.where}: "min" and "max" need the concept number, ordinal, percentage, '
            "temperature, money or duration"
        )
    least, most = np.clip([spec.least or 0, spec.most or 0], -_LARGEST_LIMIT, _LARGEST_LIMIT)
    return float(least), float(most)


def _preferences(symbols: Symbols, own: int, guessed: list[str]) -> tuple[int, ...]:
    """Guessed built-ins go before a slot's own list. A datetime slot takes any kind of time."""

    def available(names: list[str]) -> tuple[int, ...]:
        return tuple(filter(symbols.is_builtin, (symbols.visible.get(name, -1) for name in names)))

    if symbols.names[own] == "datetime" and symbols.is_builtin(own):
        return available(ANY_TIME)
    return (*available(guessed), own)


def number_templates(
    schema: Schema, symbols: Symbols, bindings: Bindings, habits: Habits
) -> Numbering:
    """For the compiler of templates."""
    labels = schema.labels
    slots = {name: labels.slot_names.index(name) for name in labels.slot_names}

    def concepts_of(intent: str, reference: Reference) -> list[int]:
        if not reference.slot:
            return [symbols.symbol(reference.name, "")]
        row, slot = labels.rows[intent], slots[reference.slot]
        concept = reference.name or schema.concept(row, slot)
        if schema.is_declared(concept):
            strict = _preferences(symbols, symbols.symbol(concept, ""), [])
        else:
            strict = bindings.symbols(row, slot)
        choices = [*strict, *(loose for loose in map(symbols.loose, strict) if loose >= 0)]
        if reference.slot in habits.scarce and not schema.is_declared(concept):
            choices.append(symbols.builtin["text"])
        return list(dict.fromkeys(choices))

    def blanks(intent: str, reference: Reference) -> list[BlankRow]:
        spec = schema.concepts.get(reference.name)
        slot = slots[reference.slot] if reference.slot else -1
        is_preferred = bool(spec and spec.preferred and not spec.wildcard)
        return [(symbol, slot, is_preferred) for symbol in concepts_of(intent, reference)]

    return Numbering(labels.rows, slots, blanks)


def schema_tensors(schema: Schema, bindings: Bindings) -> Tensors:
    """The intents, the slots and their bindings, for the model file."""
    labels, unused = schema.labels, (-1,) * MAX_SLOT_CONCEPTS
    packed = [
        PackedBinding(flags=binding.flags, symbols=(binding.symbols + unused)[:MAX_SLOT_CONCEPTS])
        for binding in bindings.distinct
    ]
    return pack(
        "schema",
        intents=strings(labels.intents),
        slots=strings(labels.slot_names),
        groups=strings(group for _, group in labels.slots),
        repeats=labels.repeats,
        bindings=packed,
        limits=[Limits(*binding.limits) for binding in bindings.distinct],
        pairs=bindings.pairs,
        required=list(_requirements(schema, bindings)),
    )


def _requirements(schema: Schema, bindings: Bindings) -> Iterator[tuple[int, int]]:
    """A slot that is declared for all intents is required of those whose examples have it."""
    dataset, labels = schema.dataset, schema.labels
    for row, intent in enumerate(labels.intents or [""]):
        declared = dataset.intents[intent].slots if intent in dataset.intents else None
        for name, spec in (dataset.slots if declared is None else declared).items():
            if not spec.required or name not in labels.slot_names:
                continue
            slot = labels.slot_names.index(name)
            if bindings.has_flag(row, slot, BindingFlag.USUAL):
                yield Requirement(intent=row, slot=slot)
