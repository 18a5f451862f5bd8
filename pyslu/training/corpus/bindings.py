"""Which of the grammar's concepts fill each slot, and each name in a template."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from pyslu.domain import syntax
from pyslu.grammar.automaton import Label
from pyslu.grammar.compiler import Template
from pyslu.grammar.symbols import Symbols
from pyslu.model_format import MAX_SLOT_CONCEPTS, BindingFlag, PackedBinding
from pyslu.tensors import Array, Tensors, pack, strings
from pyslu.training.corpus.guesses import ANY_TIME
from pyslu.training.corpus.sampler import Sampler
from pyslu.training.corpus.samples import Sample
from pyslu.training.corpus.schema import Schema


@dataclass(frozen=True)
class Binding:
    """How one intent fills one slot."""

    symbols: tuple[int, ...]  # in order of preference
    flags: int


@dataclass(frozen=True)
class Bindings:
    """The bindings of all intents and slots."""

    distinct: list[Binding]
    pairs: Array  # [row, slot]: a position in `distinct`, or -1 where the intent lacks the slot

    def symbols(self, row: int, slot: int) -> tuple[int, ...]:
        """The concepts that fill the slot, in order of preference."""
        index = self.pairs[row, slot]
        return self.distinct[index].symbols if index >= 0 else ()

    @cached_property
    def used_symbols(self) -> set[int]:
        """The concepts that fill any slot."""
        return {symbol for binding in self.distinct for symbol in binding.symbols}


def bind_slots(
    schema: Schema, symbols: Symbols, builtins: Mapping[str, list[str]], samples: list[Sample]
) -> Bindings:
    """`builtins` has, by slot name, the built-ins that its annotated values turn out to be."""
    labels = schema.labels
    seen = {(labels.row(sample), fill.slot) for sample in samples for fill in sample.fills}
    numbers: dict[Binding, int] = {}
    pairs = np.full((len(labels.rows), len(labels.slots)), -1)
    for row, slot in product(*map(range, pairs.shape)):
        spec, concept = schema.spec(row, slot), schema.concept(row, slot)
        if not spec or not concept:
            continue
        is_guess = not schema.is_declared(concept)
        flags = {
            BindingFlag.CLOSED: schema.is_closed(concept),
            BindingFlag.PAST: spec.past,
            BindingFlag.INFERRED: is_guess,
            BindingFlag.USUAL: (row, slot) in seen or schema.is_strict(row),
        }
        guessed = builtins.get(labels.slot_names[slot], []) if is_guess else []
        binding = Binding(
            _preferences(symbols, symbols.symbol(concept, spec.where), guessed),
            sum(flag for flag, is_set in flags.items() if is_set),
        )
        pairs[row, slot] = numbers.setdefault(binding, len(numbers))
    return Bindings(list(numbers), pairs)


def _preferences(symbols: Symbols, own: int, guessed: list[str]) -> tuple[int, ...]:
    """Guessed built-ins go before a slot's own list. A datetime slot takes any kind of time."""

    def available(names: list[str]) -> tuple[int, ...]:
        return tuple(filter(symbols.is_builtin, (symbols.visible.get(name, -1) for name in names)))

    if symbols.names[own] == "datetime" and symbols.is_builtin(own):
        return available(ANY_TIME)
    return (*available(guessed), own)


def bind_templates(
    schema: Schema, symbols: Symbols, bindings: Bindings, sampler: Sampler
) -> Iterator[Template]:
    """Each of the domain's templates, ready for the compiler."""

    def labels_of(intent: str, name: str, where: str) -> list[Label]:
        if (intent, name) not in schema.template_slots:
            return [(symbols.symbol(name, where), -1)]
        row, slot = schema.labels.rows[intent], bisect_left(schema.labels.slots, (name, ""))
        strict = bindings.symbols(row, slot)
        choices = [*strict, *(loose for loose in map(symbols.loose, strict) if loose >= 0)]
        if not sampler.has_values(schema.concept(row, slot)) and not sampler.has_values(name):
            choices.append(symbols.builtin["anything"])
        return [(symbol, slot) for symbol in choices]

    for intent, spec in schema.dataset.intents.items():
        for written in spec.templates:
            names = [reference.name for reference in syntax.references(syntax.parse(*written))]
            labels = {name: labels_of(intent, name, written.where) for name in names}
            yield Template(schema.labels.rows[intent], written, labels)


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
        pairs=bindings.pairs,
    )
