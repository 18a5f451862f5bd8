"""A domain with its shorthands spelt out, so that training meets each thing in one form."""

import copy
import re
from dataclasses import replace

from pyslu.domain import syntax
from pyslu.domain.dataset import BUILTINS, ConceptSpec, Dataset, IntentSpec, SlotSpec, Written
from pyslu.errors import DataError

_REFERENCE = re.compile(r"\\.|\{([^{}]*)\}", re.DOTALL)
_NAMED_RULE = re.compile(r"\\.|(<[^\W\d][\w.-]*>)", re.DOTALL)
_LONGEST_TEMPLATE = 100_000  # characters, with its rules written in


def spell_out(dataset: Dataset) -> Dataset:
    """Raises DataError for a template that would not mean what it seems to."""
    tidy = copy.copy(dataset)
    declarations = [dataset.slots, *(spec.slots or {} for spec in dataset.intents.values())]
    tidy.concepts = _namesakes(declarations, dataset) | dataset.concepts
    tidy.intents = {
        name: _with_rules_written_in(spec, tidy) for name, spec in dataset.intents.items()
    }
    templates = [template for spec in tidy.intents.values() for template in spec.templates]
    for written in (*templates, *(rule for spec in tidy.concepts.values() for rule in spec.rules)):
        _refuse_named_rule(written)
    return tidy


def _namesakes(declarations: list[dict[str, SlotSpec]], dataset: Dataset) -> dict[str, ConceptSpec]:
    """`body: body` needs no definition of "body": the examples say what it holds."""
    return {
        name: ConceptSpec(where=spec.where)
        for slots in declarations
        for name, spec in slots.items()
        if spec.concept == name and name not in dataset.concepts and name not in BUILTINS
    }


def _refuse_named_rule(written: Written) -> None:
    for name in filter(None, _NAMED_RULE.findall(written.text)):
        raise DataError(
            f'{written.where}: "{name}" is not a rule. Give a concept its "rules" and write '
            f"{{{name[1:-1]}}}, or write \\< for the character itself."
        )


def _with_rules_written_in(intent: IntentSpec, dataset: Dataset) -> IntentSpec:
    """A concept that fills no slot, but whose rules hold one, becomes part of the template."""
    slots = intent.slots or {}

    def holds_a_slot(name: str, path: tuple[str, ...]) -> bool:
        rules = dataset.concepts[name].rules if name in dataset.concepts else ()
        parts = (part.name for rule in rules for part in syntax.references(syntax.parse(*rule)))
        return any(
            part in slots or (part not in path and holds_a_slot(part, (*path, part)))
            for part in parts
        )

    def write_in(written: Written, path: tuple[str, ...]) -> str:
        def replacement(match: re.Match[str]) -> str:
            name = (match[1] or "").strip()
            if name in slots or not holds_a_slot(name, (name,)):
                return match[0]
            spec = dataset.concepts[name]
            if name in path or spec.patterns:
                cause = "refer to itself" if name in path else "have a pattern"
                raise DataError(f'{written.where}: "{name}" holds a slot, and so cannot {cause}')
            values = [syntax.escape(text) for value in spec.values for text in value]
            rules = [f"({write_in(rule, (*path, name))})" for rule in spec.rules]
            return f" ({'|'.join([*rules, *values])}) "

        text = _REFERENCE.sub(replacement, written.text)
        if len(text) > max(_LONGEST_TEMPLATE, len(written.text)):
            raise DataError(f"{written.where}: with its rules written in, this is too long")
        return text

    templates = [Written(write_in(written, ()), written.where) for written in intent.templates]
    return replace(intent, templates=templates)
