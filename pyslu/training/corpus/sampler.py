"""Training examples drawn from templates, which may stand for billions of sentences."""

import re
from random import Random

from pyslu import _core
from pyslu.domain import syntax
from pyslu.domain.dataset import BUILTINS, Annotation, Dataset, Example, SlotSpec, Written, suggest
from pyslu.domain.patterns import compile_pattern
from pyslu.domain.syntax import Group, Node, Reference
from pyslu.errors import DataError
from pyslu.grammar.language import Language

_DRAWS = 40  # for each template, unless there are very many
_MOST_EXAMPLES = 20_000
_MAX_EXPANSIONS = 16  # of rules for one value, since they may be recursive


def template_slot(dataset: Dataset, intent: str, name: str, where: str) -> SlotSpec | None:
    """The slot that `{name}` fills, or None if it only names a concept that must be there."""
    declared = dataset.intents[intent].slots
    is_concept = name in dataset.concepts or name in BUILTINS
    if declared is None:
        return dataset.slots.get(name) or SlotSpec(name if is_concept else None, where=where)
    if name in declared or is_concept:
        return declared.get(name)
    hint = suggest(name, [*declared, *dataset.concepts, *BUILTINS])
    raise DataError(f'{where}: "{name}" is neither a slot of {intent} nor a concept.{hint}')


def template_slots(dataset: Dataset) -> dict[tuple[str, str], SlotSpec]:
    """The slots that the templates fill, by intent and name."""
    slots = {}
    for intent, spec in dataset.intents.items():
        for template in spec.templates:
            for reference in syntax.references(syntax.parse(*template)):
                if slot := template_slot(dataset, intent, reference.name, template.where):
                    slots[intent, reference.name] = slot
    return slots


def made_up_word(random: Random) -> str:
    """Four to eight letters that can be pronounced."""
    syllables = (
        random.choice("bcdfghjklmnprstvwz") + random.choice("aeiou")
        for _ in range(random.randint(2, 4))
    )
    return "".join(syllables)[: random.randint(4, 8)]


class Sampler:
    """Says things that a concept or a template matches."""

    def __init__(self, dataset: Dataset, language: Language, random: Random) -> None:
        self._dataset, self._language, self._random = dataset, language, random
        self._expansions = 0
        self._parsed: dict[Written, Node] = {}
        self._annotated: dict[str, list[str]] = {}  # by slot, and by concept
        for example in dataset:
            for slot in example.slots:
                spec = dataset.slot_spec(example.intent, slot.name)
                key = spec.concept if spec and spec.concept else slot.name
                self._annotated.setdefault(key, []).append(example.text[slot.start : slot.end])

    def value(self, name: str) -> str:
        """One value of a concept or slot; made-up words if it has none."""
        self._expansions = 0
        return self._value(name)

    def _value(self, name: str) -> str:
        random, spec = self._random, self._dataset.concepts.get(name)
        if spec and (spec.values or spec.rules or spec.patterns):
            self._expansions += 1
            rules = spec.rules if self._expansions < _MAX_EXPANSIONS else []
            weights = [min(len(spec.values), 5), len(rules), len(spec.patterns), 1e-9]
            match random.choices(range(4), weights)[0]:
                case 0:
                    return random.choice(random.choice(spec.values))
                case 1:
                    parts = self._draw(self._parse(random.choice(rules)))
                    return _tidy(
                        "".join(p if isinstance(p, str) else self._value(p.name) for p in parts)
                    )
                case 2:
                    return compile_pattern(random.choice(spec.patterns)).sample(random)
        known: list[str] = [
            *self._annotated.get(name, ())[:200],
            *(() if spec else self._language.samples.get(name, ())),
        ]
        if name == "text" and not spec and self._language.background:
            known.append(random.choice(self._language.background))
        if known:
            return random.choice(known)
        return " ".join(made_up_word(random) for _ in range(random.randint(1, 3)))

    def examples(self) -> list[Example]:
        """A sample of each template's sentences."""
        templates = [
            (name, t) for name, spec in self._dataset.intents.items() for t in spec.templates
        ]
        draws = max(2, min(_DRAWS, _MOST_EXAMPLES // max(1, len(templates))))
        drawn = (
            self._example(name, template) for name, template in templates for _ in range(draws)
        )
        return [
            example
            for example in dict.fromkeys(drawn)
            if 0 < len(example.text) <= _core.MAX_CHARACTERS
        ]

    def _example(self, intent: str, template: Written) -> Example:
        text, slots = "", []
        for part in self._draw(self._parse(template)):
            if isinstance(part, str):
                text += part
                continue
            spec = template_slot(self._dataset, intent, part.name, template.where)
            words = self.value(spec.concept if spec and spec.concept else part.name).strip()
            text += " " * (text[-1:].isascii() and text[-1:].isalnum())
            if spec and words:
                slots.append(Annotation(part.name, len(text), len(text) + len(words)))
            text += words + " " * words[-1:].isascii()
        return Example(text.rstrip(), intent, tuple(slots), where=template.where)

    def _parse(self, written: Written) -> Node:
        if written not in self._parsed:
            self._parsed[written] = syntax.parse(*written)
        return self._parsed[written]

    def _draw(self, node: Node) -> list[str | Reference]:
        if not isinstance(node, Group):
            return [node]
        if node.kind == "choice":
            return self._draw(self._random.choice(node.parts))
        if node.kind == "sequence":
            return [leaf for part in node.parts for leaf in self._draw(part)]
        shuffled = self._random.sample(node.parts, len(node.parts))
        return [leaf for part in shuffled for leaf in (" ", *self._draw(part), " ")]


def _tidy(text: str) -> str:
    return re.sub(" +", " ", text).strip()
