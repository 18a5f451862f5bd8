"""A dataset made ready for any learner: numbered, tokenized, and with its chart parser built."""

import bisect
from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

import numpy as np

from pyslu import _core
from pyslu.data import Dataset, Example
from pyslu.data.dataset import ConceptSpec, SlotSpec, suggest
from pyslu.errors import DataError, InputError
from pyslu.grammar import syntax
from pyslu.grammar.characters import character_tensors
from pyslu.grammar.compiler import Grammar
from pyslu.grammar.language import detect_language, load_language
from pyslu.tensors import Tensors, from_raw, strings, to_raw
from pyslu.training import inference
from pyslu.training.recipe import Recipe
from pyslu.training.samples import NO_CLASS, Fill, Sample, split
from pyslu.training.skips import fixed_tree, learn_tree
from pyslu.training.templates import Sampler, template_slot
from pyslu.training.user_info import UserInfo

MAX_INTENTS, MAX_SLOTS = 5000, 1000
_CLOSED, _PAST, _INFERRED, _USUAL = 1, 2, 4, 8
_BINDING_WIDTH = 7
_ANY_TIME = ("datetime", "date", "time", "interval")


class Corpus:
    """Classes are the intents, then null, then background. A slot is a name and a group."""

    def __init__(self, dataset: Dataset, recipe: Recipe, language: str | None) -> None:
        self.dataset, self.notes = dataset, list[str]()
        self.tokenizer = _core.Tokenizer(to_raw(character_tensors()))
        self.language = load_language(language or dataset.language or self._detect_language())
        self.sampler = Sampler(dataset, self.language, Random(recipe.seed))
        self.examples = [*dataset.examples, *self.sampler.examples()]
        self._number_intents_and_slots()
        self.samples = self.align(self.examples, report=True)
        if not self.samples:
            raise DataError("there is nothing to train on: no example or template has a word in it")
        self.user_info = UserInfo(
            dataset, [name for name, _ in self.slots], self.language, self.tokenizer
        )

        self._concepts = {
            name: replace(spec, values=list(spec.values)) for name, spec in dataset.concepts.items()
        }
        self._infer_concepts()
        self.grammar = Grammar(self.language, self._concepts, self.tokenizer)
        self.tensors = (
            character_tensors(self.language.pinyin)
            | self.user_info.tensors()
            | fixed_tree(recipe.skipping)
        )
        self.tensors |= self.grammar.tensors(set())
        self._build_lists()
        self._add_templates()
        self.tensors |= self._schema_tensors()
        self.preprocessor = _core.Preprocessor(to_raw(self.tensors))
        if recipe.skipping == "tree":
            self.tensors |= learn_tree(
                self.preprocessor, self.samples, lambda *at: self._annotations(*at) > 0, recipe.seed
            )
            self.preprocessor = _core.Preprocessor(to_raw(self.tensors))
        self.user_info.check(self.examples, self.preprocessor)

    @property
    def null(self) -> int:
        return len(self.intents)

    @property
    def background(self) -> int:
        return len(self.intents) + 1

    @property
    def class_count(self) -> int:
        return len(self.intents) + 2

    def row(self, sample: Sample) -> int:
        """The row of the schema that applies to a sample."""
        return sample.label if 0 <= sample.label < self.null else self.null

    def split(self, text: str) -> tuple[str, ...]:
        return split(self.tokenizer, text)

    def wrap(self, sample: Sample, frame: str) -> Sample:
        """The sample in the place of "{}"."""
        before, after = map(self.split, frame.split("{}"))
        end = len(sample.pieces)
        return sample.splice(end, end, after).splice(0, 0, before)

    def words(self, text: str) -> list[str]:
        return [word for word, _, _ in self.tokenizer.words(text)]

    def concept(self, row: int, slot: int) -> str:
        """The declared or inferred concept of a slot."""
        spec = self._spec(row, slot)
        return (
            spec.concept if spec and spec.concept else self._inferred.get(self.slots[slot][0], "")
        )

    def is_closed(self, concept: str) -> bool:
        return concept in self._concepts and self._concepts[concept].closed

    def is_declared(self, concept: str) -> bool:
        spec = self.dataset.concepts.get(concept)
        return (
            bool(spec.values or spec.rules or spec.patterns)
            if spec
            else concept not in self._concepts
        )

    def is_one_off(self, sample: Sample, fill: Fill) -> bool:
        """Whether a value is listed only because of one example, as a new name would not be."""
        return self._annotations(sample, fill) == 1

    def _annotations(self, sample: Sample, fill: Fill) -> int:
        """How many examples have this value; 0 if its concept matches it without them."""
        concept = self.concept(self.row(sample), fill.slot)
        return self._value_counts[concept, self.tokenizer.phrase_key(sample.phrase(fill))]

    def _detect_language(self) -> str:
        texts = [
            example.text for example in self.dataset.examples[:: 1 + len(self.dataset) // 2000]
        ]
        texts += [
            t.text[: _core.MAX_CHARACTERS]
            for spec in self.dataset.intents.values()
            for t in spec.templates
        ]
        return detect_language([word for text in texts for word in self.words(text)])

    def _number_intents_and_slots(self) -> None:
        dataset = self.dataset
        self.intents = sorted({example.intent for example in self.examples if example.intent})
        for name in dataset.intents.keys() - self.intents:
            raise DataError(
                f'{dataset.intents[name].where}: intent "{name}" has no example and no template'
            )
        self._template_slots: dict[tuple[str, str], SlotSpec] = {}
        repeated = set()
        for intent, spec in dataset.intents.items():
            for template in spec.templates:
                for reference in syntax.references(syntax.parse(*template)):
                    if slot_spec := template_slot(dataset, intent, reference.name, template.where):
                        self._template_slots[intent, reference.name] = slot_spec
            repeated |= {name for name, slot_spec in (spec.slots or {}).items() if slot_spec.repeat}
        repeated |= {name for name, slot_spec in dataset.slots.items() if slot_spec.repeat}

        present, twice = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for example in self.examples:
            said = Counter((slot.name, slot.group) for slot in example.slots)
            present.update(said.keys())
            twice.update(key for key, count in said.items() if count > 1)
            for slot in example.slots:
                if dataset.slot_spec(example.intent, slot.name) is None:
                    hint = suggest(slot.name, dataset.intents[str(example.intent)].slots or ())
                    raise DataError(
                        f'{example.where}: slot "{slot.name}" is not declared '
                        f"for {example.intent}.{hint}"
                    )
        declared = {name for spec in dataset.intents.values() for name in spec.slots or ()}
        unseen = (declared | {name for _, name in self._template_slots}) - {
            name for name, _ in present
        }
        self.slots = sorted({*present, *((name, "") for name in unseen)})
        self._slot_numbers = {key: number for number, key in enumerate(self.slots)}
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

    def align(self, examples: list[Example], report: bool = False) -> list[Sample]:
        """Examples as samples. A class or slot that training lacks is left out."""
        labels = {name: number for number, name in enumerate([*self.intents, None])}
        samples, oddities = [], defaultdict(list)
        for example in examples:
            words = self.tokenizer.words(example.text)
            if not words:
                oddities["examples have no word in them, and teach nothing"].append(example.where)
                continue
            starts, ends = [word[1] for word in words], [word[2] for word in words]
            fills: list[Fill] = []
            for slot in example.slots:
                begin, end = (
                    bisect.bisect_right(ends, slot.start),
                    bisect.bisect_left(starts, slot.end),
                )
                begin = max(begin, fills[-1].end if fills else 0)
                if begin >= end:
                    oddities["slots have no word of their own, and are not learned"].append(
                        example.where
                    )
                elif (slot.name, slot.group) in self._slot_numbers:
                    fills.append(Fill(self._slot_numbers[slot.name, slot.group], begin, end))
                    if starts[begin] < slot.start or ends[end - 1] > slot.end:
                        oddities["slots cut through a word, and take all of it"].append(
                            example.where
                        )
            label = (
                labels.get(example.intent, NO_CLASS)
                if example.has_intent and self.intents
                else NO_CLASS
            )
            tagged = example.has_slots and not example.unlocated
            samples.append(
                Sample(self.split(example.text), label, tuple(fills), tagged, example.user)
            )
        if report:
            self.notes += [
                f"{len(at)} {what}; the first is at {at[0]}" for what, at in oddities.items()
            ]
        return samples

    def _spec(self, row: int, slot: int) -> SlotSpec | None:
        intent, name = self.intents[row] if row < self.null else "", self.slots[slot][0]
        return self._template_slots.get((intent, name)) or self.dataset.slot_spec(intent, name)

    def _infer_concepts(self) -> None:
        values: dict[str, set[int]] = {}
        for row in range(self.null + 1):
            for slot, (name, _) in enumerate(self.slots):
                spec = self._spec(row, slot)
                is_used = spec and (
                    spec.where or not self.intents or (row < self.null and not self._is_strict(row))
                )
                if spec and is_used and not spec.concept:
                    values[name] = set()
        for sample in self.samples:
            for fill in sample.fills:
                if (name := self.slots[fill.slot][0]) in values:
                    values[name].add(self.tokenizer.phrase_key(sample.phrase(fill)))
        # A slot that bears a declared concept's name takes that concept.
        self._inferred = {name: name for name in values if name in self._concepts}
        others = {name: keys for name, keys in values.items() if name not in self._inferred}
        self._inferred |= inference.group_slots(others, set(self._concepts))
        for concept in self._inferred.values():
            self._concepts.setdefault(concept, ConceptSpec())

    def _is_strict(self, row: int) -> bool:
        spec = self.dataset.intents.get(self.intents[row]) if row < self.null else None
        return bool(spec and spec.slots is not None)

    def _build_lists(self) -> None:
        """Declared values, then synonyms, then whatever else the examples annotate."""
        key_of, symbols = self.tokenizer.phrase_key, self.grammar.visible
        annotated: dict[str, list[list[str]]] = defaultdict(list)
        for example in self.dataset:
            row = (
                self.intents.index(example.intent)
                if example.intent and example.slots
                else self.null
            )
            for slot in example.slots:
                text = example.text[slot.start : slot.end]
                concept = self.concept(row, self._slot_numbers[slot.name, slot.group])
                if (
                    concept in self._concepts
                    and 0 < len(self.words(text)) <= _core.MAX_VALUE_TOKENS
                ):
                    valued = (
                        slot.value
                        and 0 < len(self.words(slot.value[:200])) <= _core.MAX_VALUE_TOKENS
                    )
                    annotated[concept].append([str(slot.value), text] if valued else [text])

        declared: list[tuple[int, list[str], bool]] = []
        synonyms = [(s, {key_of(text[:200]) for text in s}) for s in self.dataset.synonyms if s]
        unused = list(synonyms)
        for name, spec in self._concepts.items():
            known = (
                {key_of(text[:200]) for value in (*spec.values, *annotated[name]) for text in value}
                if synonyms
                else set()
            )
            attached = [entry for entry in synonyms if entry[1] & known]
            unused = [entry for entry in unused if entry not in attached]
            inline = [value for value in annotated[name] if len(value) > 1]
            values = [*(spellings for spellings, _ in attached), *inline, *spec.values]
            declared += [(symbols[name], value, True) for value in values]
        self.notes += [
            f'ignored the synonyms of "{s[0]}": no slot has any of them' for s, _ in unused
        ]

        self._value_counts = Counter[tuple[str, int]]()
        self._readings: dict[str, list[set[str]]] = defaultdict(list)
        self._use_lists(declared)
        for sample in filter(lambda sample: sample.fills, self.samples):
            self.preprocessor.read(sample.text, ())
            edges = self.preprocessor.edges()
            for fill in sample.fills:
                found = {
                    s for begin, end, s in edges if (begin, end) == fill[1:] and s < len(symbols)
                }
                builtins = {self.grammar.names[s] for s in found if self.grammar.is_builtin(s)}
                self._readings[self.slots[fill.slot][0]].append(builtins)
                concept = self.concept(self.row(sample), fill.slot)
                if symbols.get(concept) not in found:
                    self._value_counts[concept, key_of(sample.phrase(fill))] += 1
        for concept, values in annotated.items():
            usual: dict[int, str] = {}
            for text, _ in Counter(value[-1] for value in values).most_common():
                if (concept, key_of(text)) in self._value_counts:
                    usual.setdefault(key_of(text), text)
            declared += [
                (symbols[concept], [text], self.is_closed(concept)) for text in usual.values()
            ]
        self._use_lists(declared)

    def _use_lists(self, values: list[tuple[int, list[str], bool]]) -> None:
        builder = _core.Preprocessor(to_raw(self.tensors))
        try:
            self.tensors |= from_raw(builder.build_lists(values))
        except InputError as error:
            name = next(
                (
                    self.grammar.names[s]
                    for s, texts, _ in values
                    if any(f'"{t}"' in str(error) for t in texts)
                ),
                "",
            )
            spec = self._concepts.get(name, ConceptSpec())
            raise DataError(f'{spec.where or "the data"}: in the list "{name}", {error}') from None
        self.preprocessor = _core.Preprocessor(to_raw(self.tensors))

    def symbols(self, row: int, slot: int) -> list[int]:
        """The concepts that fill a slot, in order of preference."""
        spec, concept = self._spec(row, slot), self.concept(row, slot)
        if spec is None or not concept:
            return []
        names = [concept]
        if concept == "datetime" and concept not in self._concepts:
            names = list(_ANY_TIME)
        elif not self.is_declared(concept):
            names = [*self._builtins_of(self.slots[slot][0]), concept]
        self.grammar.symbol(concept, spec.where)
        usable = (
            n
            for n in names
            if n == concept or (n in self.grammar.visible and n not in self._concepts)
        )
        return [self.grammar.visible[name] for name in usable]

    def _builtins_of(self, slot: str) -> list[str]:
        if slot not in self._fitting:
            self._fitting[slot] = inference.fitting_builtins(self._readings[slot])
        return self._fitting[slot]

    def _add_templates(self) -> None:
        self._fitting: dict[str, list[str]] = {}
        for row, intent in enumerate(self.intents):
            for template in (
                self.dataset.intents[intent].templates if intent in self.dataset.intents else ()
            ):

                def fill(
                    name: str, row: int = row, where: str = template.where
                ) -> list[tuple[int, int]]:
                    if (self.intents[row], name) not in self._template_slots:
                        return [(self.grammar.symbol(name, where), -1)]
                    slot = self._slot_numbers.get((name, ""), -1)
                    slot = slot if slot >= 0 else [key[0] for key in self.slots].index(name)
                    symbols, concept = self.symbols(row, slot), self.concept(row, slot)
                    symbols += [loose for s in symbols if (loose := self.grammar.loose(s)) >= 0]
                    if not self.sampler.has_values(concept) and not self.sampler.has_values(name):
                        symbols.append(self.grammar.anything)
                    return [(symbol, slot) for symbol in symbols]

                self.grammar.add_template(row, template, fill)

    def _schema_tensors(self) -> Tensors:
        seen = {(self.row(sample), fill.slot) for sample in self.samples for fill in sample.fills}
        bindings: dict[tuple[int, ...], int] = {}
        self.pairs = np.full((self.null + 1, len(self.slots)), -1, np.int16)
        for row, slot in np.ndindex(self.pairs.shape):
            spec, concept = self._spec(row, slot), self.concept(row, slot)
            if spec is None or not concept:
                continue
            symbols = self.symbols(row, slot)
            flags = _CLOSED * self.is_closed(concept) + _PAST * spec.past
            flags += _INFERRED * (not self.is_declared(concept))
            flags += _USUAL * ((row, slot) in seen or self._is_strict(row))
            binding = (flags, *symbols, *[-1] * (_BINDING_WIDTH - len(symbols)))
            self.pairs[row, slot] = bindings.setdefault(binding, len(bindings))
        return {
            **self.grammar.tensors({symbol for binding in bindings for symbol in binding[1:]}),
            **strings("schema.intents", self.intents),
            **strings("schema.slots", (name for name, _ in self.slots)),
            **strings("schema.groups", (group for _, group in self.slots)),
            "schema.repeats": np.array(self._repeats, np.uint8),
            "schema.bindings": np.array(list(bindings), np.int32),
            "schema.pairs": self.pairs,
        }
