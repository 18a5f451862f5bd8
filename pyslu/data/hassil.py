"""Home Assistant's sentences: hassil's YAML, and the JSON of `home-assistant-intents`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pyslu.data.domain_file import read_domain
from pyslu.data.source import (
    as_flag,
    as_list,
    as_mapping,
    as_text,
    as_written,
    read_yaml,
    where,
)
from pyslu.data.template_parts import (
    BLOCK_KEYS,
    ENTRY_KEYS,
    RANGE_KEYS,
    read_block,
    read_entry,
    read_range,
)
from pyslu.domain import syntax
from pyslu.domain.dataset import ConceptSpec, Dataset, suggest
from pyslu.domain.syntax import NamedRules
from pyslu.domain.templates import Entry, Template, Written
from pyslu.errors import DataError

_HOME = Path(__file__).with_name("home_lists.yml")
_OWN_KEYS = ("lists", "expansion_rules", "responses", "settings")
_FILE_KEYS = ("language", "intents", "skip_words", *_OWN_KEYS)
# These only make hassil faster, or tell a speech recogniser what to expect.
_HINTS = ("settings", "required_keywords", "inferred_domain", "name_domains")
_BLOCK_KEYS = (*BLOCK_KEYS, "lists", "expansion_rules", *_HINTS)
# In these intents the area is where a thing is to go, and not where it is.
_DESTINATIONS = {"HassVacuumCleanArea": ("area",)}
_CUSTOM_PRIORITY = 1  # as in Home Assistant, one's own sentences go before the package's


def is_hassil(document: Mapping[str, Any]) -> bool:
    """Whether a YAML or JSON document has its form."""
    intents, responses = document.get("intents"), document.get("responses")
    if isinstance(intents, dict) and intents:
        return any(isinstance(body, dict) and "data" in body for body in intents.values())
    has_responses = isinstance(responses, dict) and responses.keys() & {"intents", "errors"}
    return bool(has_responses or document.keys() & {"lists", "expansion_rules"})


class HassilReader:
    """Any file may use the lists, rules and responses of any other, so all are read at the end."""

    def __init__(self, dataset: Dataset) -> None:
        self._dataset = dataset
        self._documents: list[tuple[int, Mapping[str, Any]]] = []
        self._responses: dict[tuple[str, str], str] = {}  # by intent and key

    def add(self, document: Mapping[str, Any], is_custom: bool) -> None:
        self._documents.append((_CUSTOM_PRIORITY if is_custom else 0, document))

    def finish(self) -> None:
        """What a custom file defines replaces the package's, except that values are added."""
        if not self._documents:
            return
        self._documents.sort(key=lambda entry: entry[0])
        declared_rules = dict(self._dataset.rules)
        for _, document in self._documents:
            self._read_definitions(document)
        self._dataset.rules |= declared_rules
        self._add_home()
        for priority, document in self._documents:
            for intent, body in as_mapping(document.get("intents"), '"intents"').items():
                fields = self._fields(body, ("data",), f'intent "{intent}"')
                for block in as_list(fields.get("data"), '"data"'):
                    self._read_block(intent, block, priority)
        self._declare_missing_lists()

    def _fields(self, node: Any, known: tuple[str, ...], what: str) -> Mapping[str, Any]:
        """hassil passes over a key that it does not know."""
        fields = as_mapping(node, what)
        for key in fields:
            if key not in known:
                self._dataset.warn(f'{where(key)}: ignored "{key}".{suggest(key, known)}')
        return fields

    def _read_definitions(self, document: Mapping[str, Any]) -> None:
        dataset = self._dataset
        self._fields(document, _FILE_KEYS, "a file of sentences")
        if language := document.get("language"):
            dataset.set_language(as_text(language, "the language"), where(language))
        dataset.rules |= _rules(document)
        for name, body in as_mapping(document.get("lists"), '"lists"').items():
            self._read_list(body, dataset.concept(name, where(name)))
        for text, place in as_written(document.get("skip_words"), "a phrase"):
            dataset.skip_words += map(str.strip, syntax.phrases(syntax.parse(text, place), place))

        responses = as_mapping(document.get("responses"), '"responses"')
        for intent, by_key in as_mapping(responses.get("intents"), '"intents"').items():
            for key, text in as_mapping(by_key, "an intent's responses").items():
                self._responses[intent, key] = as_text(text, "a response")
        if apology := as_mapping(responses.get("errors"), '"errors"').get("no_intent"):
            dataset.refusal_response = as_text(apology, "a response")

    def _read_list(self, body: Any, spec: ConceptSpec) -> None:
        fields = self._fields(body, ("values", "range", "wildcard"), "a list")
        if "values" in fields:
            spec.numbers, spec.wildcard, spec.closed = None, False, True
            spec.entries += map(self._entry, filter(None, as_list(fields["values"], '"values"')))
        elif spec.entries or spec.values:
            self._dataset.warn(f"{where(body)}: ignored, since the list has values at {spec.where}")
        elif "range" in fields:
            bounds = self._fields(fields["range"], (*RANGE_KEYS, "type"), '"range"')
            spec.numbers, spec.wildcard, spec.closed = read_range(bounds), False, True
        elif as_flag(fields.get("wildcard", False), '"wildcard"'):
            spec.wildcard = not spec.numbers
        else:
            raise DataError(f'{spec.where}: a list needs "values", "range" or "wildcard: true"')

    def _entry(self, item: Any) -> Entry:
        if isinstance(item, dict):
            return read_entry(self._fields(item, (*ENTRY_KEYS, "metadata"), "a value"))
        return Entry(Written(as_text(item, "a value"), where(item)))

    def _add_home(self) -> None:
        """The lists that Home Assistant fills, and samples for those and its usual wildcards."""
        home, concepts = Dataset(), self._dataset.concepts
        read_domain(read_yaml(_HOME)[0], _HOME, home)
        for name, usual in home.concepts.items():
            if name not in concepts and not usual.wildcard:
                concepts[name] = usual
            elif name in concepts and concepts[name].wildcard == usual.wildcard:
                concepts[name].samples = concepts[name].samples or usual.samples
                concepts[name].preferred |= usual.preferred

    def _read_block(self, intent: str, block: Any, priority: int) -> None:
        fields = self._fields(block, _BLOCK_KEYS, "a block of sentences")
        templates = read_block(fields, priority)
        if fields.get("lists") or fields.get("expansion_rules"):
            templates = self._with_own_definitions(templates, fields)
        for template in templates:
            response = self._responses.get((intent, template.response or "default"))
            spec = self._dataset.intent(intent, where(intent))
            ignored = template.provisions.ignored or _DESTINATIONS.get(intent, ())
            provisions = template.provisions._replace(ignored=ignored)
            spec.templates.append(
                replace(template, provisions=provisions, response=response, breaks_ties=True)
            )
            spec.strict = True

    def _with_own_definitions(
        self, templates: list[Template], fields: Mapping[str, Any]
    ) -> list[Template]:
        """A block's own rules are written into its templates, and its lists get unique names."""
        concepts, renamed = self._dataset.concepts, {}
        for name, body in as_mapping(fields.get("lists"), '"lists"').items():
            renamed[name] = f"{name}#{len(concepts)}"
            self._read_list(body, self._dataset.concept(renamed[name], where(name)))

        def rename(reference: str) -> str:
            name, _, slot = reference.partition(":")
            concept = renamed.get(name.removeprefix("@"))
            return f"{concept}:{slot or name}" if concept else reference

        rules = NamedRules(self._dataset.rules | _rules(fields))
        return [
            replace(one, text=syntax.write(rules.parse(one.text, one.where), rename))
            for one in templates
        ]

    def _declare_missing_lists(self) -> None:
        """hassil's caller may supply any list. Without this, its slot would take any words."""
        dataset, rules = self._dataset, NamedRules(self._dataset.rules)
        for spec in filter(lambda spec: spec.strict and not spec.slots, dataset.intents.values()):
            for template in spec.templates:
                for reference in syntax.references(rules.parse(template.text, template.where)):
                    name = reference.name.partition(":")[0].strip().removeprefix("@")
                    if name not in dataset.concepts and not re.search(r"\d\s*\.\.", name):
                        self._declare_empty_list(name, template.where)

    def _declare_empty_list(self, name: str, place: str) -> None:
        hint = suggest(name, self._dataset.concepts)
        self._dataset.warn(f'{place}: the list "{name}" is empty until values are added.{hint}')
        sample = Entry(Written(syntax.escape(name), place))
        self._dataset.concepts[name] = ConceptSpec(closed=True, where=place, samples=[sample])


def _rules(fields: Mapping[str, Any]) -> dict[str, Written]:
    rules = as_mapping(fields.get("expansion_rules"), '"expansion_rules"')
    return {
        str(name): Written(as_text(text, "a rule"), where(text)) for name, text in rules.items()
    }
