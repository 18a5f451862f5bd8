"""A domain with its shorthands spelt out, so that training meets each thing in one form."""

import copy
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from pyslu.domain import syntax
from pyslu.domain.blanks import Pattern, Resolver
from pyslu.domain.dataset import BUILTINS, ConceptSpec, Dataset, IntentSpec, SlotSpec
from pyslu.domain.syntax import NamedRules
from pyslu.domain.templates import Entry, Written


class Domain(NamedTuple):
    """No concept of its dataset uses a named rule, and each strict intent declares its slots."""

    dataset: Dataset
    patterns: list[Pattern]  # all templates, in order
    template_slots: Mapping[tuple[str, str], SlotSpec]  # those that they fill, by intent and name


def spell_out(dataset: Dataset) -> Domain:
    """Raises DataError for a template that would not mean what it seems to."""
    tidy, rules = copy.copy(dataset), NamedRules(dataset.rules)
    declarations = [dataset.slots, *(spec.slots or {} for spec in dataset.intents.values())]
    tidy.concepts = _namesakes(declarations, dataset) | {
        name: _with_rules_written_in(spec, rules) for name, spec in dataset.concepts.items()
    }
    annotated = defaultdict[str | None, dict[str, SlotSpec]](dict)
    for example in dataset:
        for slot in example.slots:
            annotated[example.intent][slot.name] = dataset.slots.get(slot.name) or SlotSpec()

    patterns, intents = [], {}
    template_slots: dict[tuple[str, str], SlotSpec] = {}
    for intent, spec in dataset.intents.items():
        resolver = Resolver(tidy, intent, rules)
        patterns += [resolver.resolve(template) for template in spec.templates]
        template_slots |= {(intent, name): slot for name, slot in resolver.slots.items()}
        intents[intent] = spec
        if _is_strict(spec):
            slots = annotated[intent] if spec.slots is None else spec.slots
            intents[intent] = replace(spec, strict=True, slots=slots | resolver.slots)
    tidy.intents = intents
    return Domain(tidy, patterns, template_slots)


def _is_strict(spec: IntentSpec) -> bool:
    """A learner knows nothing of fixed slots and contexts, so a template must vouch for them."""
    return spec.strict or any(any(template.provisions) for template in spec.templates)


def _namesakes(declarations: list[dict[str, SlotSpec]], dataset: Dataset) -> dict[str, ConceptSpec]:
    """`body: body` needs no definition of "body": the examples say what it holds."""
    return {
        name: ConceptSpec(where=spec.where)
        for slots in declarations
        for name, spec in slots.items()
        if spec.concept == name and name not in dataset.concepts and name not in BUILTINS
    }


def _with_rules_written_in(spec: ConceptSpec, rules: NamedRules) -> ConceptSpec:
    def write_in(written: Written) -> Written:
        if "<" not in written.text:
            return written
        return Written(syntax.write(rules.parse(*written)), written.where)

    def entries(listed: list[Entry]) -> list[Entry]:
        return [entry._replace(said=write_in(entry.said)) for entry in listed]

    return replace(
        spec,
        rules=list(map(write_in, spec.rules)),
        entries=entries(spec.entries),
        samples=entries(spec.samples),
    )


def spellings_of(entry: Entry) -> list[str]:
    """Each way to say an entry of a Domain."""
    texts = syntax.phrases(syntax.parse(*entry.said), entry.said.where)
    return list(dict.fromkeys(filter(None, (" ".join(text.split()) for text in texts))))
