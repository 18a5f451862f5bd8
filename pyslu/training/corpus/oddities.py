"""What is legal in a dataset, but probably not meant."""

from collections.abc import Iterator

from pyslu.domain.dataset import Dataset, Example
from pyslu.grammar.tokens import phrase_key
from pyslu.notes import Caution
from pyslu.training.corpus.labels import Labels

_CONTRADICTIONS_SHOWN = 10


def find_oddities(dataset: Dataset, labels: Labels) -> Iterator[Caution]:
    """A warning for each."""
    if not dataset.user_info and any(example.user for example in dataset):
        yield Caution("ignored the examples' user information: no domain declares user_info")
    if several := [example for example in dataset if example.has_several_commands]:
        yield Caution(
            f"ignored {len(several)} examples with several commands, the first at "
            f"{several[0].where}: they are for testing, and training needs only single ones"
        )
    contradictions = list(_contradictions(dataset))
    yield from contradictions[:_CONTRADICTIONS_SHOWN]
    if more := len(contradictions[_CONTRADICTIONS_SHOWN:]):
        yield Caution(f"{more} more sentences stand under two intents")
    yield from _lookalikes(labels.intents, "intents")
    yield from _lookalikes(labels.slot_names, "slots")


def _contradictions(dataset: Dataset) -> Iterator[Caution]:
    first: dict[int, Example] = {}
    for example in dataset:
        key = phrase_key(example.text)
        if not example.has_intent or not key:
            continue
        other = first.setdefault(key, example)
        if other.intent != example.intent:
            yield Caution(
                f'{example.where}: "{example.text}" is {example.intent} here, '
                f"but {other.intent} at {other.where}"
            )


def _lookalikes(names: list[str], noun: str) -> Iterator[Caution]:
    first: dict[int, str] = {}
    for name in names:
        other = first.setdefault(phrase_key(name), name)
        if other != name:
            yield Caution(f'"{other}" and "{name}" look alike, but are two {noun}')
