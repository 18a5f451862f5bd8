"""The intents and slots of a model, numbered."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from pyslu._core import MAX_CHARACTERS
from pyslu.domain.dataset import Dataset, Example, suggest
from pyslu.domain.tidy import Domain
from pyslu.errors import DataError
from pyslu.model_format import MAX_INTENTS, MAX_SLOTS
from pyslu.training.corpus.guesses import is_repeatable
from pyslu.training.corpus.samples import Sample


@dataclass(frozen=True)
class Labels:
    """Learners score classes: the intents, then null, then background."""

    intents: list[str]
    slots: list[tuple[str, str]]  # each a name and a group
    repeats: list[bool]  # for each slot: whether several values are no clash

    @property
    def null(self) -> int:
        """The class of examples with no intent."""
        return len(self.intents)

    @property
    def background(self) -> int:
        """The class of made-up text from outside the domain."""
        return len(self.intents) + 1

    @property
    def class_count(self) -> int:
        return len(self.intents) + 2

    @property
    def tag_count(self) -> int:
        """O, and B- and I- for each slot."""
        return 2 * len(self.slots) + 1

    @cached_property
    def slot_names(self) -> list[str]:
        return [name for name, _ in self.slots]

    @cached_property
    def slot_numbers(self) -> dict[tuple[str, str], int]:
        return {key: number for number, key in enumerate(self.slots)}

    @cached_property
    def rows(self) -> dict[str | None, int]:
        """Each intent's row of the schema. One more row serves for no intent."""
        return {name: row for row, name in enumerate([*self.intents, None])}

    def row(self, sample: Sample) -> int:
        """The row of the schema that the sample's slots follow."""
        return sample.label if 0 <= sample.label < self.null else self.null


def number_labels(domain: Domain, examples: list[Example]) -> Labels:
    """`examples` are the dataset's own, and those drawn from its templates."""
    dataset = domain.dataset
    intents = {example.intent for example in examples if example.intent}
    for intent, spec in dataset.intents.items():
        if intent not in intents and spec.templates:
            cause = f"its sentences are empty, or longer than {MAX_CHARACTERS} characters"
            raise DataError(f"{spec.templates[0].where}: {cause}")
        if intent not in intents:
            raise DataError(f'{spec.where}: intent "{intent}" has no example and no template')
    present, twice = _count_slots(dataset, examples)

    declared = [item for spec in dataset.intents.values() for item in (spec.slots or {}).items()]
    named = {name for name, _ in declared} | {name for _, name in domain.template_slots}
    unseen = named - {name for name, _ in present}
    slots = sorted({*present, *((name, "") for name in unseen)})
    _check_sizes(len(intents), len(slots))

    repeated = {name for name, spec in (*declared, *dataset.slots.items()) if spec.repeat}
    repeats = [slot[0] in repeated or is_repeatable(twice[slot], present[slot]) for slot in slots]
    return Labels(sorted(intents), slots, repeats)


def _count_slots(
    dataset: Dataset, examples: list[Example]
) -> tuple[Counter[tuple[str, str]], Counter[tuple[str, str]]]:
    """How many examples have each slot, and how many have it more than once."""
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
    return present, twice


def _check_sizes(intents: int, slots: int) -> None:
    if intents > MAX_INTENTS or slots > MAX_SLOTS:
        raise DataError(
            f"there are {intents} intents and {slots} slots, "
            f"and the limits are {MAX_INTENTS} and {MAX_SLOTS}"
        )
    if not intents and not slots:
        raise DataError("there is nothing to train on: the data has no intents and no slots")
