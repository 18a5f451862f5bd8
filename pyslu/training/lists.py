"""The values of list concepts: those declared, their synonyms, and whatever examples annotate."""

from collections import Counter, defaultdict
from typing import TypeAlias

from pyslu import _core
from pyslu.data import Dataset
from pyslu.errors import DataError, InputError
from pyslu.grammar.compiler import Grammar
from pyslu.tensors import Tensors, from_raw, to_raw
from pyslu.training import inference
from pyslu.training.samples import Fill, Sample
from pyslu.training.schema import Schema

_Entry: TypeAlias = tuple[
    str, list[str], bool
]  # a concept, spellings, and whether near matches may use them


class Lists:
    def __init__(
        self,
        dataset: Dataset,
        samples: list[Sample],
        schema: Schema,
        grammar: Grammar,
        tokenizer: _core.Tokenizer,
        parser: Tensors,
    ) -> None:
        """`parser` is the chart parser so far, which tells what is matched without being listed."""
        self._schema, self._grammar, self._tokenizer, self._parser = (
            schema,
            grammar,
            tokenizer,
            parser,
        )
        self.notes: list[str] = []
        self._counts = Counter[tuple[str, int]]()
        annotated = self._annotated(dataset)
        entries = self._declared(dataset.synonyms, annotated)
        readings = self._match(samples, _core.Preprocessor(to_raw(parser | self._build(entries))))
        self.builtins = {
            slot: inference.fitting_builtins(found) for slot, found in readings.items()
        }
        """The built-ins that each slot's annotated values turn out to be."""

        for concept, values in annotated.items():
            usual: dict[int, str] = {}  # the commonest way to write each value
            for text, _ in Counter(value[-1] for value in values).most_common():
                if (concept, self._key(text)) in self._counts:
                    usual.setdefault(self._key(text), text)
            entries += [(concept, [text], schema.is_closed(concept)) for text in usual.values()]
            if usual and schema.is_closed(concept):
                added = ", ".join(list(usual.values())[:5])
                self.notes.append(
                    f'the closed list "{concept}" also gets {len(usual)} annotated values: {added}'
                )
        self.tensors = self._build(entries)

    def annotations(self, sample: Sample, fill: Fill) -> int:
        """How many examples have this value; 0 if its concept matches it without them."""
        concept = self._schema.concept(self._schema.row(sample), fill.slot)
        return self._counts[concept, self._key(sample.phrase(fill))]

    def _key(self, text: str) -> int:
        return self._tokenizer.phrase_key(text[: _core.MAX_CHARACTERS])

    def _can_be_listed(self, text: str) -> bool:
        return (
            len(text) <= _core.MAX_CHARACTERS
            and 0 < len(self._tokenizer.words(text)) <= _core.MAX_VALUE_TOKENS
        )

    def _annotated(self, dataset: Dataset) -> dict[str, list[list[str]]]:
        """Each annotation's words, after its canonical form if it gives one."""
        schema, annotated = self._schema, defaultdict(list)
        for example in dataset:
            for name, start, end, value, group in example.slots:
                concept = schema.concept(
                    schema.rows[example.intent], schema.slot_numbers[name, group]
                )
                if concept in schema.concepts and self._can_be_listed(
                    text := example.text[start:end]
                ):
                    annotated[concept].append(
                        [value, text] if value and self._can_be_listed(value) else [text]
                    )
        return annotated

    def _declared(
        self, synonyms: list[list[str]], annotated: dict[str, list[list[str]]]
    ) -> list[_Entry]:
        """Synonyms come first, since the first value to claim a spelling keeps it."""
        synonyms = [
            usable for texts in synonyms if (usable := list(filter(self._can_be_listed, texts)))
        ]
        entries, used = [], set()
        for name, spec in self._schema.concepts.items():
            own = [*annotated.get(name, ()), *spec.values]
            known = {self._key(text) for value in own for text in value} if synonyms else set()
            attached = [
                i for i, texts in enumerate(synonyms) if not known.isdisjoint(map(self._key, texts))
            ]
            used.update(attached)
            inline = [value for value in annotated.get(name, ()) if len(value) > 1]
            entries += [
                (name, value, True)
                for value in (*(synonyms[i] for i in attached), *inline, *spec.values)
            ]
        for i, texts in enumerate(synonyms):
            if i not in used:
                self.notes.append(f'ignored the synonyms of "{texts[0]}": no slot has any of them')
        return entries

    def _match(
        self, samples: list[Sample], preprocessor: _core.Preprocessor
    ) -> dict[str, list[set[str]]]:
        """Counts the values that their concept misses; returns the built-ins that match each."""
        schema, grammar, readings = self._schema, self._grammar, defaultdict(list)
        for sample in filter(lambda sample: sample.fills, samples):
            preprocessor.read(sample.text, ())
            edges = [edge for edge in preprocessor.edges() if edge[2] < len(grammar.visible)]
            for fill in sample.fills:
                found = {symbol for begin, end, symbol in edges if (begin, end) == fill[1:]}
                readings[schema.slots[fill.slot][0]].append(
                    {grammar.names[s] for s in found if grammar.is_builtin(s)}
                )
                concept = schema.concept(schema.row(sample), fill.slot)
                if grammar.visible.get(concept) not in found:
                    self._counts[concept, self._key(sample.phrase(fill))] += 1
        return readings

    def _build(self, entries: list[_Entry]) -> Tensors:
        builder = _core.Preprocessor(to_raw(self._parser))
        try:
            return from_raw(
                builder.build_lists(
                    [(self._grammar.visible[name], texts, near) for name, texts, near in entries]
                )
            )
        except InputError as error:
            name = next(
                (name for name, texts, _ in entries if not all(map(self._can_be_listed, texts))),
                entries[-1][0],
            )
            raise DataError(
                f'{self._schema.concepts[name].where}: in the list "{name}", {error}'
            ) from None
