"""The forms of strict intents: the ways in which their slots go together."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from pyslu.domain.dataset import Example
from pyslu.domain.syntax import Group, Node, Reference
from pyslu.domain.templates import Provisions
from pyslu.grammar.templates import Shape, shapes_of
from pyslu.training.corpus.sampler import Drawn
from pyslu.training.corpus.schema import Schema


class Forms(NamedTuple):
    sources: Mapping[Shape, int]  # in the model's order, each with its first template or -1
    sentences: list[Drawn]  # that show them
    literals: Mapping[Shape, set[str]]  # the texts of their templates, between brackets


def find_forms(schema: Schema, drawn: list[Drawn]) -> Forms:
    """An example has the form of the templates with its slots, or else one of its own."""
    strict = {name for name, spec in schema.dataset.intents.items() if spec.strict}
    sources: dict[Shape, int] = {}
    literals = defaultdict[Shape, set[str]](set)
    known: dict[Node, set[str]] = {}
    for number, pattern in enumerate(schema.patterns):
        for shape in shapes_of(pattern) if pattern.intent in strict else ():
            sources.setdefault(shape, number)
            literals[shape] |= _literals(pattern.node, known)

    alike = defaultdict[tuple[str | None, frozenset[str | None]], list[Shape]](list)
    for shape in sources:
        alike[shape.intent, frozenset(one.slot for one in shape.filled)].append(shape)
    sentences = [one for one in drawn if one.shape in sources]
    for example in filter(lambda one: one.intent in strict and one.has_slots, schema.dataset):
        shapes = alike[example.intent, frozenset(slot.name for slot in example.slots)]
        if not shapes:
            shapes.append(_own_shape(example, schema))
            sources[shapes[0]] = -1
        sentences += [Drawn(example, shape) for shape in shapes]
    in_order = sorted(sources.items(), key=lambda item: schema.labels.rows[item[0].intent])
    return Forms(dict(in_order), sentences, literals)


def _own_shape(example: Example, schema: Schema) -> Shape:
    intent = str(example.intent)
    slots = schema.dataset.intents[intent].slots or {}
    filled = (Reference(slots[one.name].concept or "", slot=one.name) for one in example.slots)
    return Shape(intent, Provisions(), frozenset(filled))


def _literals(node: Node, known: dict[Node, set[str]]) -> set[str]:
    if not isinstance(node, Group):
        return {node} if isinstance(node, str) else set()
    if node not in known:
        known[node] = set[str]().union(*(_literals(part, known) for part in node.parts))
    return known[node]
