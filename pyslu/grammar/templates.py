"""A domain's templates as one automaton, with what goes with a match of each."""

import json
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from pathlib import PurePath
from typing import Any, NamedTuple

import numpy as np

from pyslu.domain import syntax
from pyslu.domain.blanks import Pattern
from pyslu.domain.syntax import Group, Node, Reference
from pyslu.domain.templates import Constant, Provisions
from pyslu.errors import DataError, InputError
from pyslu.grammar.letters import Letters
from pyslu.model_format import Blank, Form, Provision, ProvisionKind, TemplateRow, ValueKind
from pyslu.tensors import Tensors, offsets, pack, strings

type BlankRow = tuple[int, int, bool]  # a Blank of the format
type Filled = frozenset[Reference]  # the references of one sentence that fill slots

_MOST_FORMS = 1000  # of one template


class Numbering(NamedTuple):
    """How a model numbers what templates name."""

    intents: Mapping[str | None, int]
    slots: Mapping[str, int]
    blanks: Callable[[str, Reference], list[BlankRow]]  # what may fill a reference of an intent


class Shape(NamedTuple):
    """One way in which a strict intent's slots go together: a Form of the format."""

    intent: str
    provisions: Provisions
    filled: Filled


def constant_text(value: Constant) -> tuple[int, str]:
    """Its ValueKind, and its text in a model."""
    if isinstance(value, bool):
        return ValueKind.BOOLEAN, str(int(value))
    return ValueKind.TEXT if isinstance(value, str) else ValueKind.NUMBER, str(value)


def shapes_of(pattern: Pattern) -> list[Shape]:
    """Each set of slots that a sentence of the template can have."""
    known: dict[Node, dict[Filled, None]] = {}

    def filled(node: Node) -> dict[Filled, None]:
        if not isinstance(node, Group) or not node.references:
            return {frozenset(one for one in syntax.references(node) if one.slot): None}
        if node not in known:
            found: dict[Filled, None] = {} if node.kind == "choice" else {frozenset(): None}
            for part in map(filled, node.parts):
                if node.kind == "choice":
                    found |= part
                else:
                    found = dict.fromkeys(head | tail for head, tail in product(found, part))
                if len(found) > _MOST_FORMS:
                    cause = f"its slots go together in over {_MOST_FORMS} ways; split it up"
                    raise DataError(f"{pattern.template.where}: {cause}")
            known[node] = found
        return known[node]

    return [Shape(pattern.intent, pattern.template.provisions, one) for one in filled(pattern.node)]


def compile_templates(
    patterns: Sequence[Pattern], shapes: Mapping[Shape, int], numbering: Numbering
) -> Tensors:
    """`shapes` are in order of their intents, each with a template that has it, or -1."""
    compiler = _Compiler(numbering)
    rows = [compiler.add(pattern, number) for number, pattern in enumerate(patterns)]
    forms = [compiler.add_form(shape, source) for shape, source in shapes.items()]
    about = pack("model", templates=np.frombuffer(_describe(patterns), np.uint8))
    return compiler.tensors() | pack("templates", rows=rows, numbered=True, forms=forms) | about


def no_templates() -> Tensors:
    """For a model on trial, before its templates are known."""
    return compile_templates([], {}, Numbering({}, {}, lambda intent, reference: []))


def _describe(patterns: Sequence[Pattern]) -> bytes:
    """For `Engine.templates`. A file is named without its folder, which is no one's business."""
    responses: dict[str | None, int] = {}
    rows = [
        [
            intent,
            template.text,
            PurePath(template.where).name,
            responses.setdefault(template.response, len(responses)),
            template.metadata,
        ]
        for intent, template, _ in patterns
    ]
    fields = {"responses": list(responses), "templates": rows}
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()


class _Compiler:
    def __init__(self, numbering: Numbering) -> None:
        self._numbering = numbering
        self._letters = Letters[BlankRow]()
        self._expressions: dict[tuple[str, Node], int] = {}
        self._provisions: dict[str, int] = {}
        self._provision_rows: list[list[Any]] = []
        self._texts: list[str] = []
        self._form_blanks: list[int] = []

    def add(self, pattern: Pattern, number: int) -> Any:
        """Returns its TemplateRow."""
        intent, template, node = pattern
        try:
            expression = self._expression(intent, node)
            if not self._letters.builder.needs_a_word(expression):
                raise InputError("this can match without a single word")
            self._letters.builder.add(expression, number)
        except InputError as error:
            raise DataError(f"{template.where}: {error}") from None
        provisions = self._number_of(template.provisions)
        return TemplateRow(
            self._numbering.intents[intent], provisions, template.priority, template.breaks_ties
        )

    def add_form(self, shape: Shape, source: int) -> Any:
        """Returns its Form. A reference that several concepts may fill stands for the first."""
        marks, first = self._letters.marks, len(self._form_blanks)
        blanks = sorted(self._numbering.blanks(shape.intent, one)[0] for one in shape.filled)
        self._form_blanks += [marks.setdefault(blank, len(marks)) for blank in blanks]
        intent, provisions = (
            self._numbering.intents[shape.intent],
            self._number_of(shape.provisions),
        )
        return Form(intent, provisions, source, first, len(blanks))

    def tensors(self) -> Tensors:
        return self._letters.tensors("templates.automaton") | pack(
            "templates",
            blanks=[Blank(*blank) for blank in self._letters.marks],
            provisions=[row for rows in self._provision_rows for row in rows],
            provision_offsets=offsets(map(len, self._provision_rows)),
            texts=strings(self._texts),
            form_blanks=self._form_blanks,
        )

    def _expression(self, intent: str, node: Node) -> int:
        letters = self._letters
        if isinstance(node, str):
            return letters.literal(node)
        key = intent if syntax.references(node) else "", node
        if key not in self._expressions:
            if isinstance(node, Reference):
                expression = letters.choice(map(letters.mark, self._numbering.blanks(intent, node)))
            else:
                parts = [self._expression(intent, part) for part in node.parts]
                join = {"sequence": letters.sequence, "choice": letters.choice}.get(node.kind)
                expression = join(parts) if join else letters.builder.any_order(parts)
            self._expressions[key] = expression
        return self._expressions[key]

    def _number_of(self, provisions: Provisions) -> int:
        key = repr(provisions)  # in which True is not 1
        if key not in self._provisions:
            self._provisions[key] = len(self._provision_rows)
            self._provision_rows.append(self._rows_of(provisions))
        return self._provisions[key]

    def _rows_of(self, provisions: Provisions) -> list[Any]:
        kinds = ProvisionKind
        rows = [self._row(kinds.FIXED, slot, values, slot) for slot, values in provisions.fixed]
        for demand in provisions.required:
            rows.append(self._row(kinds.FROM_CONTEXT if demand.slot else kinds.REQUIRED, *demand))
        rows += [self._row(kinds.EXCLUDED, *demand) for demand in provisions.excluded]
        return rows + [self._row(kinds.IGNORED, key, (), None) for key in provisions.ignored]

    def _row(self, kind: int, key: str, values: tuple[Constant, ...], slot: str | None) -> Any:
        place, constants = len(self._texts), list(map(constant_text, values))
        self._texts += [key, *(text for _, text in constants)]
        return Provision(
            kind=kind,
            key=place,
            first=place + 1,
            count=len(constants),
            slot=self._numbering.slots[slot] if slot else -1,
            value_kind=constants[0][0] if constants else ValueKind.TEXT,
        )
