"""What each name in a template's braces stands for: a concept, and the slot that it fills."""

import re
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pyslu.domain import syntax
from pyslu.domain.dataset import BUILTINS, ConceptSpec, Dataset, SlotSpec, suggest
from pyslu.domain.syntax import Group, NamedRules, Node, Reference
from pyslu.domain.templates import NumberRange, Template
from pyslu.errors import DataError

_RANGE = re.compile(r"(-?\d{1,15})\s*\.\.\s*(-?\d{1,15})(?:\s*,\s*(\d{1,15}))?")
_MAX_NESTED = 30  # concepts that are written into a template


class Pattern(NamedTuple):
    """A template, with its rules written in and its references resolved."""

    intent: str
    template: Template
    node: Node


class Resolver:
    """Resolves the templates of one intent. It adds their inline ranges to the dataset."""

    def __init__(self, dataset: Dataset, intent: str, rules: NamedRules) -> None:
        self._dataset, self._intent, self._rules = dataset, intent, rules
        self._declared = dataset.intents[intent].slots
        self._resolved: dict[Node, Node] = {}
        self._open: list[str] = []
        self._references_of = cache(self._references_of_rules)
        self._where = ""
        self.slots: dict[str, SlotSpec] = {}  # those that the templates fill

    def resolve(self, template: Template) -> Pattern:
        """Raises DataError for a template that would not mean what it seems to."""
        self._where = template.where
        node = self._resolve(self._rules.parse(template.text, template.where))
        for slot in template.provisions.slots:
            self._fill(slot, None)
        return Pattern(self._intent, template, node)

    def _resolve(self, node: Node) -> Node:
        if isinstance(node, str) or not syntax.references(node):
            return node
        if node not in self._resolved:
            if isinstance(node, Group):
                resolved: Node = Group(node.kind, tuple(map(self._resolve, node.parts)))
            else:
                resolved = self._resolve_name(node.name)
            self._resolved[node] = syntax.check_size(resolved, self._where)
        return self._resolved[node]

    def _resolve_name(self, name: str) -> Node:
        slots = self._dataset.slots if self._declared is None else self._declared
        concept, colon, slot = map(str.strip, name.partition(":"))
        if name in slots:
            return self._fill(name, slots[name].concept)
        if name.startswith("@") or slot.startswith("@"):
            return Reference(self._concept(concept.removeprefix("@")))
        if colon and slot and name not in self._dataset.concepts:
            return self._fill(slot, self._concept(concept))
        if _RANGE.fullmatch(name):
            raise DataError(f"{self._where}: a range needs a slot, as in {{{name}:amount}}")
        if self._declared is None:
            return self._fill(name, name if self._is_concept(name) else None)
        if not self._is_concept(name):
            hint = suggest(name, [*slots, *self._dataset.concepts, *BUILTINS])
            cause = f'"{name}" is neither a slot of {self._intent} nor a concept.{hint}'
            raise DataError(f"{self._where}: {cause}")
        return self._written_in(name) if self._holds_a_slot(name) else Reference(name)

    def _is_concept(self, name: str) -> bool:
        return name in self._dataset.concepts or name in BUILTINS

    def _concept(self, name: str) -> str:
        if bounds := _RANGE.fullmatch(name):
            least, most, step = map(int, bounds.groups("1"))
            if least > most or step == 0:
                raise DataError(f'{self._where}: the range "{name}" holds no number')
            spec = ConceptSpec(where=self._where, numbers=NumberRange(least, most, step))
            self._dataset.concepts.setdefault(name, spec)
        if not self._is_concept(name):
            hint = suggest(name, [*self._dataset.concepts, *BUILTINS])
            raise DataError(f'{self._where}: there is no concept "{name}".{hint}')
        return name

    def _fill(self, slot: str, concept: str | None) -> Reference:
        if self._declared is not None and slot not in self._declared:
            cause = f'slot "{slot}" is not declared for {self._intent}.'
            raise DataError(f"{self._where}: {cause}{suggest(slot, self._declared)}")
        declared = (self._dataset.slots if self._declared is None else self._declared).get(slot)
        spec = self.slots.get(slot) or declared or SlotSpec(where=self._where)
        if not spec.concept:
            spec = replace(spec, concept=concept)
        elif concept not in (None, spec.concept, *spec.others):
            spec = replace(spec, others=(*spec.others, str(concept)))
        self.slots[slot] = spec
        return Reference(concept or "", slot=slot)

    def _references_of_rules(self, concept: str) -> list[str]:
        rules = self._dataset.concepts[concept].rules if concept in self._dataset.concepts else ()
        return [found.name for rule in rules for found in syntax.references(syntax.parse(*rule))]

    def _holds_a_slot(self, concept: str) -> bool:
        reached = [concept]
        for name in reached:  # which grows
            for part in self._references_of(name):
                if part in (self._declared or ()):
                    return True
                if part not in reached:
                    reached.append(part)
        return False

    def _written_in(self, concept: str) -> Node:
        """A concept that fills no slot, but whose rules hold one, becomes part of the template."""
        spec = self._dataset.concepts[concept]
        if concept in self._open or spec.patterns:
            cause = "refer to itself" if concept in self._open else "have a pattern"
            raise DataError(f'{spec.where}: "{concept}" holds a slot, and so cannot {cause}')
        if len(self._open) > _MAX_NESTED:
            raise DataError(f"{spec.where}: rules are nested more than {_MAX_NESTED} deep")
        self._open.append(concept)
        rules = [self._resolve(syntax.parse(*rule)) for rule in spec.rules]
        self._open.pop()
        values = [text for value in spec.values for text in value]
        return Group("sequence", (" ", Group("choice", (*rules, *values)), " "))
