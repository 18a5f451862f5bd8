"""The intents and slots of a model, numbered, and the concept that fills each slot."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache

import numpy as np

from pyslu import _core
from pyslu.data import Dataset, Example
from pyslu.data.dataset import ConceptSpec, SlotSpec, suggest
from pyslu.errors import DataError
from pyslu.grammar import syntax
from pyslu.tensors import Tensors, strings
from pyslu.training import inference
from pyslu.training.samples import Sample
from pyslu.training.templates import template_slot

MAX_INTENTS, MAX_SLOTS = 5000, 1000
_CLOSED, _PAST, _INFERRED, _USUAL = 1, 2, 4, 8  # as in Binding
_BINDING_WIDTH = 7


class Schema:
    """A slot is a name and a group. Each intent is a row, and one more row serves for no intent."""

    def __init__(self, dataset: Dataset, examples: list[Example]) -> None:
        self._dataset = dataset
        self.intents = sorted({example.intent for example in examples if example.intent})
        self.rows: dict[str | None, int] = {name: i for i, name in enumerate([*self.intents, None])}
        self.template_slots: dict[tuple[str, str], SlotSpec] = {}  # by intent and name
        for intent, spec in dataset.intents.items():
            if intent not in self.rows:
                raise DataError(f'{spec.where}: intent "{intent}" has no example and no template')
            for template in spec.templates:
                for reference in syntax.references(syntax.parse(*template)):
                    if slot := template_slot(dataset, intent, reference.name, template.where):
                        self.template_slots[intent, reference.name] = slot
        self._number_slots(examples)
        self.concepts = dict(dataset.concepts)
        self._inferred: dict[str, str] = {}
        self.spec = cache(self._spec)

    def _number_slots(self, examples: list[Example]) -> None:
        dataset = self._dataset
        present, twice = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for example in examples:
            said = Counter((slot.name, slot.group) for slot in example.slots)
            present.update(said.keys())
            twice.update(key for key, count in said.items() if count > 1)
            for name, _ in said:
                if dataset.slot_spec(example.intent, name) is None:
                    hint = suggest(name, dataset.intents[str(example.intent)].slots or ())
                    cause = f'slot "{name}" is not declared for {example.intent}.{hint}'
                    raise DataError(f"{example.where}: {cause}")
        declared = [
            item for spec in dataset.intents.values() for item in (spec.slots or {}).items()
        ]
        unseen = {name for name, _ in declared} | {name for _, name in self.template_slots}
        unseen -= {name for name, _ in present}
        self.slots = sorted({*present, *((name, "") for name in unseen)})
        self.slot_numbers = {key: number for number, key in enumerate(self.slots)}
        repeated = {name for name, spec in (*declared, *dataset.slots.items()) if spec.repeat}
        self._repeats = [
            key[0] in repeated or inference.is_repeatable(twice[key], present[key])
            for key in self.slots
        ]
        if len(self.intents) > MAX_INTENTS or len(self.slots) > MAX_SLOTS:
            raise DataError(
                f"there are {len(self.intents)} intents and {len(self.slots)} slots, "
                f"and the limits are {MAX_INTENTS} and {MAX_SLOTS}"
            )
        if not self.intents and not self.slots:
            raise DataError("there is nothing to train on: the data has no intents and no slots")

    def row(self, sample: Sample) -> int:
        return sample.label if 0 <= sample.label < len(self.intents) else len(self.intents)

    def _spec(self, row: int, slot: int) -> SlotSpec | None:
        """None where the intent's declaration leaves the slot out."""
        intent, name = self.intents[row] if row < len(self.intents) else "", self.slots[slot][0]
        return self.template_slots.get((intent, name)) or self._dataset.slot_spec(intent, name)

    def concept(self, row: int, slot: int) -> str:
        """Declared or inferred; "" if the intent cannot have the slot."""
        spec = self.spec(row, slot)
        return (spec.concept or self._inferred.get(self.slots[slot][0], "")) if spec else ""

    def is_closed(self, concept: str) -> bool:
        return concept in self.concepts and self.concepts[concept].closed

    def is_declared(self, concept: str) -> bool:
        """Whether it is a built-in, or the domain says what it holds."""
        spec = self.concepts.get(concept)
        return not spec or bool(spec.values or spec.rules or spec.patterns)

    def _is_strict(self, row: int) -> bool:
        spec = self._dataset.intents.get(self.intents[row]) if row < len(self.intents) else None
        return bool(spec and spec.slots is not None)

    def infer_concepts(self, samples: list[Sample], tokenizer: _core.Tokenizer) -> None:
        """Gives a concept to each slot that was declared without one."""
        values: dict[str, set[int]] = {}
        for row, slot in np.ndindex(len(self.intents) or 1, len(self.slots)):
            if (spec := self.spec(row, slot)) and not spec.concept:
                values[self.slots[slot][0]] = set()
        for sample in samples:
            for fill in sample.fills:
                name, spec = self.slots[fill.slot][0], self.spec(self.row(sample), fill.slot)
                if name in values or (spec and not spec.concept):
                    values.setdefault(name, set()).add(tokenizer.phrase_key(sample.phrase(fill)))
        # A slot that bears a declared concept's name takes that concept.
        self._inferred = {name: name for name in values if name in self.concepts}
        if others := {name: keys for name, keys in values.items() if name not in self._inferred}:
            declared = {
                name: {
                    tokenizer.phrase_key(text[: _core.MAX_CHARACTERS])
                    for value in spec.values
                    for text in value
                }
                for name, spec in self.concepts.items()
            }
            self._inferred |= inference.group_slots(others, declared)
        for concept in self._inferred.values():
            self.concepts.setdefault(concept, ConceptSpec())

    def tensors(
        self, samples: list[Sample], symbols: Callable[[int, int], Iterable[int]]
    ) -> Tensors:
        """`symbols` gives the concepts that fill a slot in a row."""
        seen = {(self.row(sample), fill.slot) for sample in samples for fill in sample.fills}
        bindings: dict[tuple[int, ...], int] = {}
        pairs = np.full((len(self.rows), len(self.slots)), -1, np.int16)
        for row, slot in np.ndindex(pairs.shape):
            spec, concept = self.spec(row, slot), self.concept(row, slot)
            if spec and concept:
                flags = _CLOSED * self.is_closed(concept) + _PAST * spec.past
                flags += _INFERRED * (not self.is_declared(concept))
                flags += _USUAL * ((row, slot) in seen or self._is_strict(row))
                binding = (flags, *symbols(row, slot), *[-1] * _BINDING_WIDTH)[: 1 + _BINDING_WIDTH]
                pairs[row, slot] = bindings.setdefault(binding, len(bindings))
        return {
            **strings("schema.intents", self.intents),
            **strings("schema.slots", (name for name, _ in self.slots)),
            **strings("schema.groups", (group for _, group in self.slots)),
            "schema.repeats": np.array(self._repeats, np.uint8),
            "schema.bindings": np.array(list(bindings), np.int32).reshape(-1, 1 + _BINDING_WIDTH),
            "schema.pairs": pairs,
        }
