"""A language's rules, parsed: with its `words` written in, and without those that cannot match."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from pyslu.domain import syntax
from pyslu.domain.dataset import BUILTINS, suggest
from pyslu.domain.syntax import Group, NamedRules, Node, Reference
from pyslu.domain.templates import Written
from pyslu.errors import DataError
from pyslu.grammar.cldr import spell_out_engines
from pyslu.grammar.language import Language, split_rule
from pyslu.grammar.spelling import whole_words

# Concepts that the core makes. The first three are by NumeralKind.
SPELT = ("spelt", "spelt_rank", "spelt_real")
MARKED_DIGITS = ("dotted_digits", "joined_digits")
_ALWAYS = ("digits", "text", *MARKED_DIGITS)
_NOTHING = "{}"  # a reference that no rule can have, for words that the language lacks


class Rule(NamedTuple):
    """One way to say a built-in, or a helper of one."""

    node: Node
    cues: list[str]  # phrases of which one must come just before; or with `is_unbound`, none
    is_unbound: bool
    arithmetic: str
    registers: int
    where: str


class Builtins:
    """`rules` has those that can match, and `needed` tells which of them serve a built-in."""

    def __init__(self, language: Language) -> None:
        _check_words(language)
        self._words = NamedRules({name: _as_one(lines) for name, lines in language.words.items()})
        written = {name: list(map(self._parse, rules)) for name, rules in language.rules.items()}
        self._names = {"", *written, *_ALWAYS, *SPELT}
        for rule in (rule for rules in written.values() for rule in rules):
            self._check_references(rule.node, rule.where)
        live = _find_live(written, {*_ALWAYS, *_spelt_kinds(language)})
        self.rules = {
            name: [
                rule._replace(node=whole_words(node, rule.where))
                for rule in rules
                if (node := _pruned(rule.node, live)) is not None
            ]
            for name, rules in written.items()
            if name in live
        }

    def needed(self, wanted: Collection[str]) -> list[str]:
        """These built-ins, and their loose readings and helpers; the core's own among them."""
        found = [name for one in wanted for name in (one, f"loose_{one}") if name in self.rules]
        for name in found:  # which grows
            for rule in self.rules.get(name, ()):
                found += {one.name for one in syntax.references(rule.node)}.difference(found)
        return [name for name in (*self.rules, *SPELT, *MARKED_DIGITS) if name in found]

    def phrases(self, line: Written) -> list[str]:
        """All that a template matches. `{name}` stands for its rules that are only words."""

        def refer(reference: Reference) -> list[str]:
            rules = self.rules.get(reference.name, ())
            nodes = (_pruned(rule.node, ()) for rule in rules if not rule.cues or rule.is_unbound)
            plain = [node for node in nodes if node is not None]
            return [text for node in plain for text in syntax.phrases(node, line.where)]

        node = self._words.parse(*line)
        self._check_references(node, line.where)
        return syntax.phrases(node, line.where, refer)

    def _check_references(self, node: Node, where: str) -> None:
        for name in (one.name for one in syntax.references(node)):
            if name not in self._names:
                raise DataError(f'{where}: there is no rule "{name}".{suggest(name, self._names)}')

    def _parse(self, rule: Written) -> Rule:
        cues, template, arithmetic = split_rule(rule)
        node = self._words.parse(template, rule.where)
        cue_node = self._words.parse(cues.removeprefix("!"), rule.where)
        phrases = syntax.phrases(cue_node, rule.where, lambda _: []) if cues else []
        registers = sum(one.name != "" for one in syntax.references(node))
        is_unbound = cues.startswith("!")
        if cues and not phrases and not is_unbound:
            node = Reference("")
        return Rule(node, phrases, is_unbound and bool(phrases), arithmetic, registers, rule.where)


@cache
def builtins_of(language: Language) -> Builtins:
    return Builtins(language)


def builtin_names(language: Language) -> list[str]:
    """The built-in concepts that the language has, `text` aside."""
    return [name for name in BUILTINS if name in builtins_of(language).rules]


def _check_words(language: Language) -> None:
    """A misspelt name would add its words to nothing."""
    groups = (language.rules, language.cues, language.seams, language.words)
    texts = " ".join(line.text for group in groups for lines in group.values() for line in lines)
    used = set(re.findall(r"<(\w+)>", texts))
    for name, lines in language.words.items():
        if lines and name not in used:
            raise DataError(f"{lines[0].where}: no rule has <{name}>.{suggest(name, used)}")


def _as_one(lines: list[Written]) -> Written:
    if not lines:
        return Written(_NOTHING, "")
    return Written("|".join(f"({line.text})" for line in lines), lines[-1].where)


def _spelt_kinds(language: Language) -> list[str]:
    engines = spell_out_engines(language.cldr)
    names = [name for engine in engines for name in engine.rulesets]
    has_ranks = any(name.startswith("spellout-ordinal") for name in names)
    return [name for name in SPELT if engines and (has_ranks or name != "spelt_rank")]


def _find_live(rules: Mapping[str, list[Rule]], given: set[str]) -> set[str]:
    """The concepts that can match something."""
    live, count = set(given), 0
    while count < len(live):
        count = len(live)
        for name, own in rules.items():
            if name not in live and any(_pruned(rule.node, live) is not None for rule in own):
                live.add(name)
    return live


def _pruned(node: Node, live: Collection[str]) -> Node | None:
    """Without the options that need any other concept; None if no option is left."""
    if isinstance(node, Reference):
        return node if node.name in live else None
    if not isinstance(node, Group) or not node.references:
        return node
    parts = tuple(kept for part in node.parts if (kept := _pruned(part, live)) is not None)
    is_whole = len(parts) == len(node.parts)
    return Group(node.kind, parts) if is_whole or (parts and node.kind == "choice") else None
