"""Training examples drawn from templates, which may stand for billions of sentences."""

import math
import re
from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

from pyslu import _core
from pyslu.domain import syntax
from pyslu.domain.blanks import Pattern
from pyslu.domain.dataset import Annotation, ConceptSpec, Example
from pyslu.domain.patterns import compile_pattern
from pyslu.domain.syntax import Group, Node, Reference
from pyslu.domain.templates import NumberRange, Provisions
from pyslu.domain.tidy import Domain
from pyslu.grammar.characters import classify
from pyslu.grammar.language import Language
from pyslu.grammar.templates import Shape
from pyslu.model_format import CharClass

_LEAST_DRAWS, _DRAWS = 2, 40  # for each template
_MOST_EXAMPLES = 8000
_MAX_EXPANSIONS = 16  # of rules for one value, since they may be recursive
_ANY = Provisions()


class Drawn(NamedTuple):
    """One sentence of a template."""

    example: Example
    shape: Shape


def made_up_word(random: Random) -> str:
    """Four to eight letters that can be pronounced."""
    syllables = (
        random.choice("bcdfghjklmnprstvwz") + random.choice("aeiou")
        for _ in range(random.randint(2, 4))
    )
    return "".join(syllables)[: random.randint(4, 8)]


class Sampler:
    """Says things that a concept or a template matches."""

    def __init__(self, domain: Domain, language: Language, random: Random) -> None:
        self._patterns, self._concepts = domain.patterns, domain.dataset.concepts
        self._language, self._random = language, random
        self._expansions = 0
        self._parse = cache(syntax.parse)
        self._entries = cache(self._allowed_entries)
        self._annotated: dict[str, list[str]] = {}  # by slot, and by concept
        for example in domain.dataset:
            for slot in example.slots:
                spec = domain.dataset.slot_spec(example.intent, slot.name)
                key = spec.concept if spec and spec.concept else slot.name
                self._annotated.setdefault(key, []).append(example.text[slot.start : slot.end])

    def value(self, name: str, provisions: Provisions = _ANY) -> str:
        """One value of a concept or slot; made-up words if it has none."""
        self._expansions = 0
        return self._value(name, provisions)

    def _value(self, name: str, provisions: Provisions = _ANY) -> str:
        random, spec = self._random, self._concepts.get(name)
        if spec and (text := self._defined_value(name, spec, provisions)):
            return text
        if spec and spec.wildcard:
            name, spec = "text", None
        known: list[str] = [
            *self._annotated.get(name, ())[:200],
            *(() if spec else self._language.samples.get(name, ())),
        ]
        if name == "text" and not spec and self._language.background:
            known.append(random.choice(self._language.background))
        if known:
            return random.choice(known)
        return " ".join(made_up_word(random) for _ in range(random.randint(1, 3)))

    def _defined_value(self, name: str, spec: ConceptSpec, provisions: Provisions) -> str:
        random = self._random
        if spec.numbers:
            return _number_in(spec.numbers, random)
        entries = self._entries(name, provisions)
        if not (spec.values or spec.rules or spec.patterns or entries):
            return ""
        self._expansions += 1
        rules = spec.rules if self._expansions < _MAX_EXPANSIONS else []
        weights = [min(len(spec.values), 5), len(rules), len(spec.patterns), min(len(entries), 5)]
        match random.choices(range(5), [*weights, 1e-9])[0]:
            case 0:
                return random.choice(random.choice(spec.values))
            case 1:
                return self._said(self._parse(*random.choice(rules)))
            case 2:
                return compile_pattern(random.choice(spec.patterns)).sample(random)
            case 3:
                return self._said(random.choice(entries))
        return ""

    def _allowed_entries(self, name: str, provisions: Provisions) -> list[Node]:
        """Those whose context suits the template; or all, if none does."""
        entries = [*self._concepts[name].entries, *self._concepts[name].samples]
        allowed = [entry for entry in entries if provisions.allow(entry.context)]
        return [self._parse(*entry.said) for entry in allowed or entries]

    def _said(self, node: Node) -> str:
        parts = self._draw(node)
        text = "".join(part if isinstance(part, str) else self._value(part.name) for part in parts)
        return re.sub(" +", " ", text).strip()

    def sentences(self) -> list[Drawn]:
        """A sample of each template's. An intent with many templates gets fewer of each."""
        counts = Counter(pattern.intent for pattern in self._patterns)
        share = _MOST_EXAMPLES / max(1, sum(map(math.sqrt, counts.values())))
        drawn = (
            self._sentence(pattern)
            for pattern in self._patterns
            for _ in range(
                max(_LEAST_DRAWS, min(_DRAWS, int(share / counts[pattern.intent] ** 0.5)))
            )
        )
        return [
            one for one in dict.fromkeys(drawn) if 0 < len(one.example.text) <= _core.MAX_CHARACTERS
        ]

    def _sentence(self, pattern: Pattern) -> Drawn:
        intent, template, node = pattern
        text, slots, filled = "", [], set()
        for part in self._draw(node):
            if isinstance(part, str):
                text += part.lstrip(" ") if text[-1:] in ("", " ") else part
                continue
            words = self.value(part.name or part.slot or "", template.provisions).strip()
            text += " " * _is_spaced(text[-1:])
            if part.slot and words:
                slots.append(Annotation(part.slot, len(text), len(text) + len(words)))
                filled.add(part)
            text += words + " " * (words[-1:].isascii() or _is_spaced(words[-1:]))
        example = Example(text.rstrip(), intent, tuple(slots), where=template.where)
        return Drawn(example, Shape(intent, template.provisions, frozenset(filled)))

    def _draw(self, node: Node) -> list[str | Reference]:
        if not isinstance(node, Group):
            return [node]
        if node.kind == "choice":
            return self._draw(self._random.choice(node.parts))
        if node.kind == "sequence":
            return [leaf for part in node.parts for leaf in self._draw(part)]
        shuffled = self._random.sample(node.parts, len(node.parts))
        return [leaf for part in shuffled for leaf in (" ", *self._draw(part), " ")]


def _is_spaced(character: str) -> bool:
    """Whether a word that ends so would run into the next."""
    kinds = CharClass.LETTER, CharClass.DIGIT, CharClass.MARK
    return bool(character) and classify(character) in kinds


def _number_in(numbers: NumberRange, random: Random) -> str:
    steps = random.randint(0, int((numbers.most - numbers.least) / numbers.step))
    return f"{numbers.least + steps * numbers.step:.15g}"
