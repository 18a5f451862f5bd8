"""How a slot's examples say it is used: for free text, for messages, or for the small hours."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from enum import IntEnum
from statistics import fmean
from typing import NamedTuple

from pyslu import _core
from pyslu.domain.dataset import Annotation, Example
from pyslu.grammar.characters import classify
from pyslu.grammar.cues import language_cues, roles
from pyslu.grammar.language import Language
from pyslu.grammar.tokens import words_of
from pyslu.model_format import CharClass, CueRole
from pyslu.training.corpus.guesses import ANY_TIME
from pyslu.training.corpus.samples import Sample
from pyslu.training.corpus.schema import Schema

# A slot takes any words if it has a few values, nearly all different and longer than a word.
_LEAST_VALUES, _DISTINCT, _LEAST_WORDS = 3, 0.8, 1.8
_USUAL = 0.5  # of an intent's examples, which must have the slot
_CHARACTERS_IN_WORD = 1.5  # in a script without spaces
# They are text, and not names, if these shares of them hold a function word (or if they are long),
# come after a word such as "that", and have only such words or another slot after them.
_PHRASES, _LONG_WORDS, _INTRODUCED, _LAST = 0.4, 3.0, 0.3, 0.6
_PERSONAL = 0.2  # of its values, which say "I" or "you", for them to be messages
_SMALL_HOURS, _AFTERNOON = range(3, 8), range(13, 19)


class Freedom(IntEnum):
    """What a slot holds."""

    VALUES = 0
    NAMES = 1  # any words, such as a title, which are unresolved unless they are listed
    TEXT = 2  # any words, which are the value
    MESSAGE = 3  # text, with whatever courtesy ends it


class Habits(NamedTuple):
    """A slot is given by its name, or for one intent by a row and a number."""

    freedom: Mapping[tuple[int, int], Freedom]  # of those that take any words and declare nothing
    unknown: Collection[str]  # no example has them
    scarce: Collection[str]  # at most one has
    early: Collection[tuple[int, int]]  # in which "Monday at 6" is in the morning


def find_habits(
    schema: Schema,
    language: Language,
    samples: list[Sample],
    builtins: Mapping[str, list[str]],
    analyzer: _core.Analyzer,
) -> Habits:
    """`builtins` has, by slot name, the built-ins that its annotated values turn out to be."""
    values: dict[str, list[_Value]] = {name: [] for name in schema.labels.slot_names}
    for example in schema.dataset:
        for slot in example.slots:
            values[slot.name].append(_Value(example, slot))
    plain = {name: found for name, found in values.items() if not builtins.get(name)}
    in_templates = {name for _, name in schema.template_slots}
    freedom = {
        name: _freedom(found, language)
        for name, found in plain.items()
        if len(found) >= (1 if name in in_templates else _LEAST_VALUES)
    }
    return Habits(
        freedom=_where_usual(freedom, schema, samples),
        unknown={name for name, found in values.items() if not found},
        scarce={name for name, found in plain.items() if len(found) <= 1},
        early=_early_slots(schema, language, samples, builtins, analyzer),
    )


def _where_usual(
    freedom: Mapping[str, Freedom], schema: Schema, samples: list[Sample]
) -> dict[tuple[int, int], Freedom]:
    """In an intent that seldom has the slot, unknown words are more likely something else."""
    labels = schema.labels
    tagged = [
        s for s in samples if s.tagged and (labels.row(s) < labels.null or not labels.intents)
    ]
    sizes = Counter(map(labels.row, tagged))
    counts = Counter((labels.row(s), slot) for s in tagged for slot in {f.slot for f in s.fills})
    return {
        (row, slot): freedom[labels.slot_names[slot]]
        for (row, slot), count in counts.items()
        if freedom.get(labels.slot_names[slot])
        and not schema.is_declared(schema.concept(row, slot))
        if count >= _USUAL * sizes[row]
    }


class _Value:
    """An annotated value, and how it stands in its example."""

    def __init__(self, example: Example, slot: Annotation) -> None:
        text = example.text[slot.start : slot.end]
        self.words = tuple(words_of(text))
        self.is_title = " " in text and all(word[0].isupper() for word in text.split()[:2])
        later = [other for other in example.slots if other.start >= slot.end]
        self.after = words_of(example.text[slot.end : later[0].start if later else None])
        self.before = words_of(example.text[: slot.start])[-1:]
        self.follows_slot = any(0 <= slot.start - other.end <= 1 for other in example.slots)


def _freedom(values: list[_Value], language: Language) -> Freedom:
    if len({value.words for value in values}) < _DISTINCT * len(values):
        return Freedom.VALUES
    length = fmean(_count_words(value.words) for value in values)
    if length < _LEAST_WORDS:
        return Freedom.VALUES

    cues, common = language_cues(language), set(language.common)

    def is_introduced(value: _Value) -> bool:
        is_quoted = cues.get(tuple(value.before), 0) & roles(CueRole.QUOTE)
        return value.follows_slot or bool(is_quoted) or not common.isdisjoint(value.before)

    phrases = fmean(not common.isdisjoint(value.words) for value in values)
    is_text = (
        (phrases >= _PHRASES or length >= _LONG_WORDS)
        and fmean(map(is_introduced, values)) >= _INTRODUCED
        and fmean(common.issuperset(value.after) and not value.is_title for value in values)
        >= _LAST
    )
    if not is_text:
        return Freedom.NAMES
    personal = fmean(not set(language.personal).isdisjoint(value.words) for value in values)
    return Freedom.MESSAGE if personal >= _PERSONAL else Freedom.TEXT


def _count_words(tokens: tuple[str, ...]) -> float:
    """Numerals count for nothing: a code or a phone number is no phrase."""
    sizes = {CharClass.LETTER: 1, CharClass.SOLO: 1 / _CHARACTERS_IN_WORD}
    return sum(sizes.get(classify(token[0]), 0) for token in tokens)


def _early_slots(
    schema: Schema,
    language: Language,
    samples: list[Sample],
    builtins: Mapping[str, list[str]],
    analyzer: _core.Analyzer,
) -> set[tuple[int, int]]:
    """Those with more examples in the small hours, or about waking, than in the afternoon."""
    votes = defaultdict[tuple[int, int], list[int]](list)
    waking = [f" {' '.join(words_of(text))} " for text in language.waking]
    for sample in samples:
        for fill in sample.fills:
            guessed = builtins.get(schema.labels.slot_names[fill.slot], ())
            if not set(ANY_TIME) & {schema.concept_of(sample, fill), *guessed}:
                continue
            hours = [time // 3600 for time in analyzer.analyze(sample.text).times(fill.span)]
            line = f" {' '.join(words_of(sample.text))} "
            ballot = votes[schema.labels.row(sample), fill.slot]
            if any(words in line for words in waking):
                ballot.append(1)
            elif len(hours) == 1 and (hours[0] in _SMALL_HOURS or hours[0] in _AFTERNOON):
                ballot.append(1 if hours[0] in _SMALL_HOURS else -1)
    return {pair for pair, ballot in votes.items() if sum(ballot) > 0}
