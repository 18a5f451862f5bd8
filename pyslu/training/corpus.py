"""A dataset made ready for any learner: numbered, tokenized, and with its chart parser built."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import partial
from random import Random

from pyslu import _core
from pyslu.data import Dataset, Example
from pyslu.errors import DataError
from pyslu.grammar.characters import character_tensors
from pyslu.grammar.compiler import Grammar
from pyslu.grammar.language import detect_language, load_language
from pyslu.tensors import to_raw
from pyslu.training.inference import ANY_TIME
from pyslu.training.lists import Lists
from pyslu.training.recipe import Recipe
from pyslu.training.samples import NO_CLASS, Fill, Sample, split
from pyslu.training.schema import Schema
from pyslu.training.skips import fixed_tree, learn_tree
from pyslu.training.templates import Sampler
from pyslu.training.user_info import UserInfo


class Corpus:
    """Classes are the intents, then null, then background."""

    def __init__(self, dataset: Dataset, recipe: Recipe, language: str | None) -> None:
        self.dataset, self.notes = dataset, list[str]()
        self.tokenizer = tokenizer = _core.Tokenizer(to_raw(character_tensors()))
        self.language = load_language(language or dataset.language or self._detect_language())
        self.sampler = Sampler(dataset, self.language, Random(recipe.seed))
        examples = [*dataset.examples, *self.sampler.examples()]
        self.schema = schema = Schema(dataset, examples)
        self.intents, self.slots = schema.intents, schema.slots
        self.null, self.background, self.class_count = (len(self.intents) + i for i in range(3))
        self.samples = self.align(examples, self.notes)
        if not self.samples:
            raise DataError("there is nothing to train on: no example or template has a word in it")

        schema.infer_concepts(self.samples, tokenizer)
        self.user_info = UserInfo(
            dataset, [name for name, _ in self.slots], self.language, tokenizer
        )
        self.grammar = Grammar(self.language, schema.concepts, tokenizer)
        self.tensors = character_tensors(self.language.pinyin) | self.user_info.tensors()
        self.tensors |= fixed_tree(recipe.skipping) | self.grammar.tensors(set())
        self._lists = lists = Lists(
            dataset, self.samples, schema, self.grammar, tokenizer, self.tensors
        )
        self.notes += lists.notes
        if not dataset.user_info and any(example.user for example in dataset):
            self.notes.append(
                "ignored the examples' user information: no domain declares user_info"
            )
        for intent, spec in dataset.intents.items():
            for template in spec.templates:
                self.grammar.add_template(
                    schema.rows[intent], template, partial(self._fillers, intent, template.where)
                )
        self.tensors |= lists.tensors | schema.tensors(self.samples, self.symbols)
        self.tensors |= self.grammar.tensors(set(self.tensors["schema.bindings"][:, 1:].flat))

        self.preprocessor = _core.Preprocessor(to_raw(self.tensors))
        if recipe.skipping == "tree":
            self.tensors |= learn_tree(
                self.preprocessor, self.samples, lists.annotations, recipe.seed
            )
            self.preprocessor = _core.Preprocessor(to_raw(self.tensors))
        self.user_info.check(examples, self.preprocessor)

    def split(self, text: str) -> tuple[str, ...]:
        return split(self.tokenizer, text)

    def words(self, text: str) -> list[str]:
        return [word for word, _, _ in self.tokenizer.words(text)]

    def wrap(self, sample: Sample, frame: str) -> Sample:
        """The sample in the place of "{}"."""
        before, after = map(self.split, frame.split("{}"))
        end = len(sample.pieces)
        return sample.splice(end, end, after).splice(0, 0, before)

    def concept(self, sample: Sample, fill: Fill) -> str:
        return self.schema.concept(self.schema.row(sample), fill.slot)

    def is_one_off(self, sample: Sample, fill: Fill) -> bool:
        """Whether a value is listed only because of one example, as a new name would not be."""
        return self._lists.annotations(sample, fill) == 1

    def _detect_language(self) -> str:
        dataset = self.dataset
        texts = [example.text for example in dataset.examples[:: 1 + len(dataset) // 2000]]
        texts += [template.text for spec in dataset.intents.values() for template in spec.templates]
        return detect_language(
            [word for text in texts for word in self.words(text[: _core.MAX_CHARACTERS])]
        )

    def align(self, examples: list[Example], notes: list[str] | None = None) -> list[Sample]:
        """Examples as samples. A class or slot that training lacks is left out."""
        samples, oddities = [], defaultdict[str, list[str]](list)
        for example in examples:
            if not (pieces := self.split(example.text)):
                oddities["examples have no word in them, and teach nothing"].append(example.where)
                continue
            is_labelled = example.has_intent and self.intents
            label = self.schema.rows.get(example.intent, NO_CLASS) if is_labelled else NO_CLASS
            tagged = example.has_slots and not example.unlocated
            samples.append(
                Sample(pieces, label, self._fills(example, oddities), tagged, example.user)
            )
        if notes is not None:
            notes += [f"{len(at)} {what}; the first is at {at[0]}" for what, at in oddities.items()]
        return samples

    def _fills(self, example: Example, oddities: dict[str, list[str]]) -> tuple[Fill, ...]:
        _, starts, ends = zip(*self.tokenizer.words(example.text), strict=True)
        fills: list[Fill] = []
        for name, start, stop, _, group in example.slots:
            begin = max(bisect_right(ends, start), fills[-1].end if fills else 0)
            end = bisect_left(starts, stop)
            if begin >= end:
                oddities["slots have no word of their own, and are not learned"].append(
                    example.where
                )
            elif (name, group) in self.schema.slot_numbers:
                fills.append(Fill(self.schema.slot_numbers[name, group], begin, end))
                if starts[begin] < start or ends[end - 1] > stop:
                    oddities["slots cut through a word, and take all of it"].append(example.where)
        return tuple(fills)

    def symbols(self, row: int, slot: int) -> list[int]:
        """The concepts that fill a slot in a row of the schema, in order of preference."""
        schema = self.schema
        spec, concept = schema.spec(row, slot), schema.concept(row, slot)
        if not spec or not concept:
            return []
        own = self.grammar.symbol(concept, spec.where)

        def builtins(names: list[str]) -> list[int]:
            symbols = (self.grammar.visible.get(name, -1) for name in names)
            return list(filter(self.grammar.is_builtin, symbols))

        if concept == "datetime" and self.grammar.is_builtin(own):
            return builtins(ANY_TIME)
        guessed = (
            [] if schema.is_declared(concept) else self._lists.builtins.get(self.slots[slot][0], [])
        )
        return [*builtins(guessed), own]

    def _fillers(self, intent: str, where: str, name: str) -> list[tuple[int, int]]:
        """The (concept, slot) pairs that `{name}` stands for in one of an intent's templates."""
        schema, grammar = self.schema, self.grammar
        if (intent, name) not in schema.template_slots:
            return [(grammar.symbol(name, where), -1)]
        row, slot = schema.rows[intent], bisect_left(self.slots, (name, ""))
        symbols = self.symbols(row, slot)
        symbols += [loose for symbol in symbols if (loose := grammar.loose(symbol)) >= 0]
        if not any(map(self.sampler.has_values, (schema.concept(row, slot), name))):
            symbols.append(grammar.anything)
        return [(symbol, slot) for symbol in symbols]
