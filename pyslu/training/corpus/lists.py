"""The values of list concepts: those declared, their synonyms, and whatever examples annotate."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pyslu import _core
from pyslu.domain.templates import Entry
from pyslu.domain.tidy import spellings_of
from pyslu.errors import DataError, InputError
from pyslu.grammar.symbols import Symbols
from pyslu.grammar.templates import constant_text
from pyslu.grammar.tokens import phrase_key, tokenize
from pyslu.model_format import FIELD_SEPARATOR, SpellingFlag, ValueKind
from pyslu.notes import Caution
from pyslu.tensors import Tensors, from_raw, to_raw
from pyslu.training.corpus.guesses import fitting_builtins
from pyslu.training.corpus.samples import Fill, Sample
from pyslu.training.corpus.schema import Schema

# By concept: each annotation's words, after its canonical form if it gives one.
type _Annotated = Mapping[str, list[list[str]]]
# By concept and phrase key: how many examples have a value that the concept does not match.
type _Misses = Counter[tuple[str, int]]
_VALUES_SHOWN = 5
_KIND_FLAGS = {ValueKind.NUMBER: SpellingFlag.NUMBER, ValueKind.BOOLEAN: SpellingFlag.BOOLEAN}
_SAMPLES = "lists.1."  # the word list of the concepts' samples, which is for training alone


class _Entry(NamedTuple):
    concept: str
    spellings: list[str]
    flags: int = SpellingFlag.DECLARED
    context: str = ""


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
    stand_ins = _sample_tensors(schema, symbols, builder)
    declared = _core.Analyzer(
        to_raw(parser | stand_ins | _index(entries, schema, symbols, builder))
    )
    misses, builtins = _survey(samples, schema, symbols, declared)
    for concept, values in annotated.items():
        learned = _usual_spellings(concept, values, misses)
        flags = SpellingFlag.DECLARED * schema.is_closed(concept)
        entries += [_Entry(concept, [text], flags) for text in learned]
        if learned and schema.is_closed(concept):
            shown = ", ".join(learned[:_VALUES_SHOWN])
            added = f"{len(learned)} annotated values: {shown}"
            notes.append(Caution(f'the closed list "{concept}" also gets {added}'))
    tensors = _index(entries, schema, symbols, builder) | stand_ins
    return Lists(schema, tensors, builtins, misses, notes)


def without_samples(tensors: Tensors) -> Tensors:
    """A model as it is saved."""
    return {name: array for name, array in tensors.items() if not name.startswith(_SAMPLES)}


def _sample_tensors(schema: Schema, symbols: Symbols, builder: _core.Analyzer) -> Tensors:
    entries = [
        listed
        for name, spec in schema.concepts.items()
        if _is_list(schema, name)
        for sample in spec.samples
        for listed in _described(name, sample)
    ]
    tensors = _index(entries, schema, symbols, builder) if entries else {}
    return {name.replace("lists.0.", _SAMPLES): array for name, array in tensors.items()}


def _fields(texts: Iterable[str]) -> str:
    return "".join(text + chr(FIELD_SEPARATOR) for text in texts)


def _described(concept: str, entry: Entry) -> list[_Entry]:
    """A value that is none of its own spellings is reported, and never matched."""
    spellings = [text for text in spellings_of(entry) if phrase_key(text)]
    if not spellings or not all(map(_can_be_listed, spellings)):
        cause = f"must have from 1 to {_core.MAX_VALUE_TOKENS} tokens"
        raise DataError(f'{entry.said.where}: a value of the list "{concept}" {cause}')
    flags, context = SpellingFlag.DECLARED, _fields(text for pair in entry.context for text in pair)
    if not entry.values:
        return [_Entry(concept, [text], flags, context) for text in spellings]
    kind, canonical = constant_text(entry.values[0])
    if len(entry.values) > 1:
        flags, canonical = flags | SpellingFlag.SEVERAL, _fields(map(str, entry.values))
    if kind == ValueKind.TEXT and canonical in spellings:
        spellings.remove(canonical)
    else:
        flags |= SpellingFlag.UNSPOKEN | _KIND_FLAGS.get(kind, 0)
    return [_Entry(concept, [canonical, *spellings], flags, context)]


def _can_be_listed(text: str) -> bool:
    return len(text) <= _core.MAX_CHARACTERS and 0 < len(tokenize(text)) <= _core.MAX_VALUE_TOKENS


def _is_list(schema: Schema, concept: str) -> bool:
    spec = schema.concepts.get(concept)
    return bool(spec and not spec.wildcard and not spec.numbers)


def _annotated_values(schema: Schema) -> _Annotated:
    labels, annotated = schema.labels, defaultdict(list)
    for example in schema.dataset:
        for slot in example.slots:
            number = labels.slot_numbers[slot.name, slot.group]
            concept = schema.concept(labels.rows[example.intent], number)
            text = example.text[slot.start : slot.end]
            if _is_list(schema, concept) and _can_be_listed(text):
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
        entries += [_Entry(name, value) for value in values]
        entries += [listed for entry in spec.entries for listed in _described(name, entry)]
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
            if found.isdisjoint(
                map(symbols.visible.get, (concept, *schema.others_of(sample, fill)))
            ):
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
    values = [
        (symbols.visible[one.concept], one.spellings, one.flags, one.context) for one in entries
    ]
    try:
        return from_raw(builder.build_lists(values))
    except InputError as error:
        faulty = (entry for entry in entries if not all(map(_can_be_listed, entry.spellings)))
        name = next(faulty, entries[-1]).concept
        raise DataError(f'{schema.concepts[name].where}: in the list "{name}", {error}') from None
