"""The concept that fills each slot of each intent: as declared, or as the examples suggest."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import product

from pyslu.domain.blanks import Pattern
from pyslu.domain.dataset import ConceptSpec, Dataset, SlotSpec
from pyslu.domain.tidy import Domain
from pyslu.grammar.tokens import phrase_key
from pyslu.training.corpus.guesses import group_slots
from pyslu.training.corpus.labels import Labels
from pyslu.training.corpus.samples import Fill, Sample


@dataclass(frozen=True)
class Schema:
    """Rows and slots are numbered as in `labels`."""

    dataset: Dataset
    patterns: list[Pattern]
    template_slots: Mapping[tuple[str, str], SlotSpec]  # by intent and name
    labels: Labels
    concepts: Mapping[str, ConceptSpec]  # the declared ones, and an empty one for each guess
    guessed: Mapping[str, str]  # by slot name: its concept, where none is declared

    def spec(self, row: int, slot: int) -> SlotSpec | None:
        """None where the intent's declaration leaves the slot out."""
        intent, name = self._intent(row), self.labels.slot_names[slot]
        return self.template_slots.get((intent, name)) or self.dataset.slot_spec(intent, name)

    def concept(self, row: int, slot: int) -> str:
        """Declared or guessed; "" if the intent cannot have the slot."""
        spec = self.spec(row, slot)
        if not spec:
            return ""
        return spec.concept or self.guessed.get(self.labels.slot_names[slot], "")

    def concept_of(self, sample: Sample, fill: Fill) -> str:
        """The concept of one of the sample's slots."""
        return self.concept(self.labels.row(sample), fill.slot)

    def others_of(self, sample: Sample, fill: Fill) -> tuple[str, ...]:
        """The further concepts that templates fill that slot with."""
        spec = self.spec(self.labels.row(sample), fill.slot)
        return spec.others if spec else ()

    def is_closed(self, concept: str) -> bool:
        """Whether a slot gets only this concept's own values."""
        return concept in self.concepts and self.concepts[concept].closed

    def is_declared(self, concept: str) -> bool:
        """Whether it is a built-in, or the domain says what it holds."""
        spec = self.concepts.get(concept)
        return not spec or spec.is_defined

    def declares_slots(self, row: int) -> bool:
        spec = self.dataset.intents.get(self._intent(row))
        return bool(spec and spec.slots is not None)

    def is_strict(self, row: int) -> bool:
        """Whether a frame of the intent must have one of its forms."""
        spec = self.dataset.intents.get(self._intent(row))
        return bool(spec and spec.strict)

    def _intent(self, row: int) -> str:
        return self.labels.intents[row] if row < self.labels.null else ""


def complete_schema(domain: Domain, labels: Labels, samples: list[Sample]) -> Schema:
    """The domain's declarations, with a concept for each slot that has none."""
    dataset = domain.dataset
    declared = Schema(*domain, labels, dataset.concepts, guessed={})
    guessed = _guess_concepts(_values_without_concept(declared, samples), dataset.concepts)
    new = {name: ConceptSpec() for name in guessed.values() if name not in dataset.concepts}
    return replace(declared, concepts=dataset.concepts | new, guessed=guessed)


def _values_without_concept(schema: Schema, samples: list[Sample]) -> dict[str, set[int]]:
    """For each slot that lacks a concept in some intent, the keys of its annotated values."""
    labels = schema.labels

    def lacks_concept(row: int, slot: int) -> bool:
        spec = schema.spec(row, slot)
        return bool(spec and not spec.concept)

    pairs = product(range(len(labels.intents) or 1), range(len(labels.slots)))
    values = {
        labels.slot_names[slot]: set[int]() for row, slot in pairs if lacks_concept(row, slot)
    }
    for sample in samples:
        for fill in sample.fills:
            name = labels.slot_names[fill.slot]
            if name in values or lacks_concept(labels.row(sample), fill.slot):
                values.setdefault(name, set()).add(phrase_key(sample.phrase(fill)))
    return values


def _guess_concepts(
    values: Mapping[str, set[int]], concepts: Mapping[str, ConceptSpec]
) -> dict[str, str]:
    """A slot that bears a declared concept's name takes that; the others go by their values."""
    namesakes = {name: name for name in values if name in concepts}
    others = {name: keys for name, keys in values.items() if name not in namesakes}
    if not others:
        return namesakes
    listed = {
        name: {phrase_key(text) for value in spec.values for text in value}
        for name, spec in concepts.items()
    }
    return namesakes | group_slots(others, listed)
