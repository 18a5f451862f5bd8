"""The values of list concepts: those declared, their synonyms, and whatever examples annotate."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from pyslu import _core
from pyslu.errors import DataError, InputError
from pyslu.grammar.symbols import Symbols
from pyslu.grammar.tokens import phrase_key, tokenize
from pyslu.notes import Caution
from pyslu.tensors import Tensors, from_raw, to_raw
from pyslu.training.corpus.guesses import fitting_builtins
from pyslu.training.corpus.samples import Fill, Sample
from pyslu.training.corpus.schema import Schema

# By concept: each annotation's words, after its canonical form if it gives one.
_Annotated: TypeAlias = Mapping[str, list[list[str]]]
# By concept and phrase key: how many examples have a value that the concept does not match.
_Misses: TypeAlias = Counter[tuple[str, int]]
_VALUES_SHOWN = 5


class _Entry(NamedTuple):
    concept: str
    spellings: list[str]
    declared: bool  # near matches may use it


@dataclass(frozen=True)
class Lists:
    """The word list of a model, and what building it found out about the examples."""

    schema: Schema
    tensors: Tensors
    builtins: Mapping[str, list[str]]  # by slot name: the built-ins that its values turn out to be
    misses: _Misses
    notes: list[Caution]

    def annotations(self, sample: Sample, fill: Fill) -> int:
        """How many examples have this value; 0 if its concept matches it without them."""
        return self.misses[self.schema.concept_of(sample, fill), phrase_key(sample.phrase(fill))]

    def is_one_off(self, sample: Sample, fill: Fill) -> bool:
        """Whether a value is listed only because of one example, as a new name would not be."""
        return self.annotations(sample, fill) == 1


def build_lists(schema: Schema, symbols: Symbols, samples: list[Sample], parser: Tensors) -> Lists:
    """`parser` is the chart parser without lists, which tells what is matched anyway."""
    builder = _core.Analyzer(to_raw(parser))
    annotated = _annotated_values(schema)
    entries, notes = _declared_entries(schema, annotated)
    declared = _core.Analyzer(to_raw(parser | _index(entries, schema, symbols, builder)))
    misses, builtins = _survey(samples, schema, symbols, declared)
    for concept, values in annotated.items():
        learned = _usual_spellings(concept, values, misses)
        entries += [_Entry(concept, [text], schema.is_closed(concept)) for text in learned]
        if learned and schema.is_closed(concept):
            shown = ", ".join(learned[:_VALUES_SHOWN])
            added = f"{len(learned)} annotated values: {shown}"
            notes.append(Caution(f'the closed list "{concept}" also gets {added}'))
    return Lists(schema, _index(entries, schema, symbols, builder), builtins, misses, notes)


def _can_be_listed(text: str) -> bool:
    return len(text) <= _core.MAX_CHARACTERS and 0 < len(tokenize(text)) <= _core.MAX_VALUE_TOKENS


def _annotated_values(schema: Schema) -> _Annotated:
    labels, annotated = schema.labels, defaultdict(list)
    for example in schema.dataset:
        for slot in example.slots:
            number = labels.slot_numbers[slot.name, slot.group]
            concept = schema.concept(labels.rows[example.intent], number)
            text = example.text[slot.start : slot.end]
            if concept in schema.concepts and _can_be_listed(text):
                canonical = [slot.value] if slot.value and _can_be_listed(slot.value) else []
                annotated[concept].append([*canonical, text])
    return annotated


def _declared_entries(schema: Schema, annotated: _Annotated) -> tuple[list[_Entry], list[Caution]]:
    """A bare listed value gives way to a synonym or an annotation that renames it."""
    usable = (list(filter(_can_be_listed, texts)) for texts in schema.dataset.synonyms)
    synonyms = list(filter(None, usable))
    entries, used = [], set()
    for name, spec in schema.concepts.items():
        own = annotated.get(name, [])
        attached = list(_attached(synonyms, [*own, *spec.values]))
        used.update(attached)
        with_canonical_form = [value for value in own if len(value) > 1]
        values = [*(synonyms[i] for i in attached), *with_canonical_form]
        renamed = {phrase_key(text) for _, *others in values for text in others}
        values += [
            v for v in spec.values if not renamed or v[1:] or phrase_key(v[0]) not in renamed
        ]
        entries += [_Entry(name, value, declared=True) for value in values]
    notes = [
        Caution(f'ignored the synonyms of "{texts[0]}": no slot has any of them')
        for i, texts in enumerate(synonyms)
        if i not in used
    ]
    return entries, notes


def _attached(synonyms: list[list[str]], values: list[list[str]]) -> Iterator[int]:
    """The positions of the synonym lists that share a spelling with the values."""
    known = {phrase_key(text) for value in values for text in value} if synonyms else set()
    return (i for i, texts in enumerate(synonyms) if not known.isdisjoint(map(phrase_key, texts)))


def _survey(
    samples: list[Sample], schema: Schema, symbols: Symbols, analyzer: _core.Analyzer
) -> tuple[_Misses, dict[str, list[str]]]:
    """The annotated values that their concept misses, and the built-ins that fit each slot."""
    misses: _Misses = Counter()
    readings = defaultdict(list)
    for sample in filter(lambda sample: sample.fills, samples):
        edges = [
            edge for edge in analyzer.analyze(sample.text).edges() if edge[2] < len(symbols.visible)
        ]
        for fill in sample.fills:
            found = {
                symbol for begin, end, symbol in edges if begin == fill.begin and end == fill.end
            }
            builtins = {symbols.names[symbol] for symbol in found if symbols.is_builtin(symbol)}
            readings[schema.labels.slot_names[fill.slot]].append(builtins)
            concept = schema.concept_of(sample, fill)
            if symbols.visible.get(concept) not in found:
                misses[concept, phrase_key(sample.phrase(fill))] += 1
    return misses, {slot: fitting_builtins(found) for slot, found in readings.items()}


def _usual_spellings(concept: str, values: list[list[str]], misses: _Misses) -> list[str]:
    """The commonest way to write each annotated value that the concept misses."""
    usual: dict[int, str] = {}
    for text, _ in Counter(value[-1] for value in values).most_common():
        if (concept, key := phrase_key(text)) in misses:
            usual.setdefault(key, text)
    return list(usual.values())


def _index(
    entries: list[_Entry], schema: Schema, symbols: Symbols, builder: _core.Analyzer
) -> Tensors:
    values = [(symbols.visible[concept], texts, declared) for concept, texts, declared in entries]
    try:
        return from_raw(builder.build_lists(values))
    except InputError as error:
        faulty = (entry for entry in entries if not all(map(_can_be_listed, entry.spellings)))
        name = next(faulty, entries[-1]).concept
        raise DataError(f'{schema.concepts[name].where}: in the list "{name}", {error}') from None
