"""Compound words: examples are cut as a parse will cut them. See csrc/chart/compounds.h."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from pyslu import _core
from pyslu.domain.dataset import Annotation, Dataset, Example
from pyslu.grammar.characters import character_tensors
from pyslu.grammar.cues import language_cues, roles
from pyslu.grammar.language import Language
from pyslu.grammar.numerals import numeral_tensors
from pyslu.grammar.tokens import phrase_key, tokenize, words_of
from pyslu.grammar.vocabulary import language_words, respelling_tensors
from pyslu.model_format import CueRole, PartFlag
from pyslu.tensors import Tensors, pack, table, to_raw
from pyslu.training.corpus.samples import Sample
from pyslu.training.corpus.schema import Schema

_SHORTEST_PART = 3  # letters
_MOST_WORDS = 4000  # of the examples, the commonest: about 40 kB
_VALUE_ROLES = roles(CueRole.AMOUNT, CueRole.CALENDAR)


class _Joint(NamedTuple):
    """Where a slot meets the rest of its word. Characters [start, end) only link the two."""

    start: int
    end: int
    slot: Annotation
    other: str  # that rest, folded


class Compounds:
    """For one dataset. In a language that writes its words apart, it changes nothing."""

    def __init__(self, language: Language, dataset: Dataset) -> None:
        self._language, self._dataset = language, dataset
        self._links = sorted(language.compounds or (), key=len)

    def cut(self, example: Example) -> Example:
        """With a space in place of each joint: "[Küchen](room)licht" is "[Küche](room) licht"."""
        if self._language.compounds is None:
            return example
        example = _with_spaces(example, [joint[:2] for joint in self._joints(example)])
        return _with_spaces(
            example, [(at, at) for at in _cutter(self._language).cuts(example.text)]
        )

    def tensors(
        self,
        examples: Iterable[Example],
        samples: list[Sample],
        schema: Schema,
        symbols: dict[str, int],
    ) -> Tensors:
        """`samples` are the examples after their cuts, and `symbols` has the concepts' numbers."""
        if self._language.compounds is None:
            return {}
        flags = _language_flags(self._language).copy()
        rules = (rule.text for spec in schema.concepts.values() for rule in spec.rules)
        for word in (word for text in rules for word in words_of(text)):
            flags.setdefault(word, 0)
        everywhere, outside = _count_words(samples)
        slight = {word for text in self._language.common for word in words_of(text)}
        for word, _ in everywhere.most_common(_MOST_WORDS):
            is_of_command = word in outside and word not in slight
            flags[word] = flags.get(word, 0) | PartFlag.OF_COMMAND * is_of_command
        openers, labels = set[str](), schema.labels
        for example in examples:
            for joint in self._joints(example):
                opens = joint.slot.start < joint.start
                side = PartFlag.LAST if opens else PartFlag.FIRST
                flags[joint.other] = flags.get(joint.other, 0) | side * (joint.other not in slight)
                slot = labels.slot_numbers[joint.slot.name, joint.slot.group]
                openers |= {schema.concept(labels.rows[example.intent], slot)} if opens else set()
        return _tensors(
            flags, self._links, sorted(symbols[name] for name in openers & symbols.keys())
        )

    def _joints(self, example: Example) -> Iterator[_Joint]:
        text = example.text
        tokens = tokenize(text) if example.slots else []
        for slot in example.slots:
            for _, start, end in tokens:
                if _parts_a_word(text, start, slot.start, end):
                    yield _Joint(slot.start, slot.start, slot, _folded(text[start : slot.start]))
                if _parts_a_word(text, start, slot.end, end):
                    first, last = self._link_around(
                        text[slot.start : slot.end], text[slot.end : end]
                    )
                    other = _folded(text[slot.end + last : end])
                    yield _Joint(slot.end - first, slot.end + last, slot, other)

    def _link_around(self, name: str, rest: str) -> tuple[int, int]:
        """How many letters at the end of a name, and at the start of the rest, are only a link."""
        for link in self._links:
            is_linked = name.lower().endswith(link) and phrase_key(name) not in self._listed
            if is_linked and phrase_key(name[: -len(link)]) in self._listed:
                return len(link), 0
            is_linked = rest.lower().startswith(link) and _folded(rest) not in self._words
            if is_linked and _folded(rest[len(link) :]) in self._words:
                return 0, len(link)
        return 0, 0

    @cached_property
    def _listed(self) -> set[int]:
        """The phrase keys of the values that are declared, or annotated as words of their own."""
        concepts = self._dataset.concepts.values()
        declared = (text for spec in concepts for value in spec.values for text in value)
        annotated = (
            example.text[slot.start : slot.end]
            for example in self._dataset
            for slot in example.slots
            if not example.text[slot.end : slot.end + 1].isalpha()
        )
        return set(map(phrase_key, (*declared, *annotated)))

    @cached_property
    def _words(self) -> set[str]:
        return {word for example in self._dataset for word in words_of(example.text)}


def _folded(word: str) -> str:
    return "".join(words_of(word))


def _parts_a_word(text: str, start: int, at: int, end: int) -> bool:
    is_inside = start + _SHORTEST_PART <= at <= end - _SHORTEST_PART
    return is_inside and text[start].isalpha() and text[at].isalpha()


def _with_spaces(example: Example, gaps: list[tuple[int, int]]) -> Example:
    """With one space in place of the characters of each gap."""
    if len(example.text) + len(gaps) > _core.MAX_CHARACTERS:
        return example
    for start, end in sorted(dict(gaps).items(), reverse=True):
        growth = 1 - (end - start)
        slots = tuple(
            slot._replace(
                start=max(slot.start, end) + growth if slot.start >= start else slot.start,
                end=slot.end + growth if slot.end > end else min(slot.end, start),
            )
            for slot in example.slots
        )
        example = replace(example, text=f"{example.text[:start]} {example.text[end:]}", slots=slots)
    return example


def _count_words(samples: list[Sample]) -> tuple[Counter[str], set[str]]:
    """All the samples' words, and those that stand outside a slot."""
    everywhere, outside = Counter[str](), set[str]()
    for sample in samples:
        words = words_of(sample.text)
        everywhere.update(word for word in words if len(word) >= _SHORTEST_PART)
        outside.update(words[at] for at in sample.outside())
    return everywhere, outside


@cache
def _language_flags(language: Language) -> dict[str, int]:
    flags = {word: 0 for word in language_words(language) if len(word) >= _SHORTEST_PART}
    for (word, *others), role_set in language_cues(language).items():
        if role_set & _VALUE_ROLES and not others and word in flags:
            flags[word] = PartFlag.OF_VALUE
    return flags


def _tensors(flags: dict[str, int], links: list[str], openers: list[int]) -> Tensors:
    words = table(list(map(_core.word_key, flags)), list(flags.values()))
    link_keys = [_core.word_key(_folded(link)) for link in links]
    return pack("compounds", words=words, links=table(link_keys), openers=openers)


@cache
def _cutter(language: Language) -> _core.Cutter:
    """Knows only the language's own words, and so cuts only numbers and dates."""
    tensors = character_tensors() | respelling_tensors(language) | numeral_tensors(language)
    return _core.Cutter(to_raw(tensors | _tensors(_language_flags(language), [], [])))
