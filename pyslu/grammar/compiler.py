"""The built-ins of a language, and a domain's rules, patterns and templates, as one grammar."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

import numpy as np

from pyslu import _core
from pyslu.data.dataset import BUILTINS, ConceptSpec, Written, suggest
from pyslu.errors import DataError
from pyslu.grammar import automaton, syntax
from pyslu.grammar.actions import Actions
from pyslu.grammar.automaton import Expand, Label
from pyslu.grammar.characters import CharClass, classify
from pyslu.grammar.language import Language
from pyslu.grammar.patterns import compile_pattern
from pyslu.grammar.spelling import whole_words
from pyslu.grammar.syntax import Group, Node, Reference
from pyslu.tensors import Tensors, strings, table

MAX_CONCEPTS = 3000
_KINDS = {
    "number": 1,
    "ordinal": 1,
    "time": 2,
    "date": 3,
    "datetime": 4,
    "duration": 5,
    "interval": 6,
}
_QUANTITY = 7
_FILLER, _NOISE, _NEGATOR, _COMMON = 1, 2, 4, 8
_SEPARATORS = (".", ",", ":", "/", "-")
_JOINER = re.compile(r"(?<=[^\W\d])['’.-](?=[^\W\d])")


def parse_written(written: Written) -> Node:
    def is_letter(character: str) -> bool:
        return classify(character) in (CharClass.LETTER, CharClass.MARK)

    return whole_words(syntax.parse(written.text, written.where), is_letter, written.where)


class Grammar:
    """Symbols are the domain's concepts, the built-ins, the built-ins' helpers, and then words."""

    def __init__(
        self, language: Language, concepts: Mapping[str, ConceptSpec], tokenizer: _core.Tokenizer
    ) -> None:
        if len(concepts) > MAX_CONCEPTS:
            raise DataError(f"there are {len(concepts)} concepts, and the limit is {MAX_CONCEPTS}")
        self._tokenizer, self._concepts = tokenizer, concepts
        # A domain's concept takes the name of a built-in for itself.
        shown = [name for name in BUILTINS if name in language.rules and name not in concepts]
        helpers = ["digits", "anything", *(name for name in language.rules if name not in shown)]
        self.names = [*concepts, *shown, *helpers]
        self.visible = {name: symbol for symbol, name in enumerate([*concepts, *shown])}
        self._builtin = {
            name: symbol for symbol, name in enumerate(self.names) if symbol >= len(concepts)
        }
        self.anything = self._builtin["anything"]
        self._words: dict[str, int] = {}
        self._flags: dict[int, int] = defaultdict(int)
        self._automaton, self._actions = automaton.Automaton(), Actions()

        for flag, phrases in (
            (_NOISE, language.noise + language.fillers),
            (_COMMON, language.common),
        ):
            for symbol in (symbol for phrase in phrases for symbol in self._literal(phrase)):
                self._flags[symbol] |= flag
        for filler in map(self._literal, language.fillers):
            self._flags[filler[0]] |= _FILLER * (len(filler) == 1)
        for negator in language.negators:
            self._flags[self._literal(negator)[-1]] |= _NEGATOR
        for name, rules in language.rules.items():
            for rule in rules:
                self._add_builtin(name, rule)
        self._add_rules()

    def is_builtin(self, symbol: int) -> bool:
        return symbol >= len(self._concepts)

    def loose(self, symbol: int) -> int:
        """The helper with readings that only a slot can vouch for, as "7" is a time; or -1."""
        return (
            self._builtin.get(f"loose_{self.names[symbol]}", -1) if self.is_builtin(symbol) else -1
        )

    def symbol(self, name: str, where: str) -> int:
        if name in self.visible:
            return self.visible[name]
        if name in BUILTINS:
            raise DataError(f'{where}: this language has no built-in "{name}"')
        raise DataError(f'{where}: there is no concept "{name}".{suggest(name, self.visible)}')

    def add_template(
        self, intent: int, template: Written, fill: Callable[[str], Iterable[Label]]
    ) -> None:
        """`fill` gives the (concept, slot) pairs that a name in braces stands for."""
        expand = self._expander(lambda reference: fill(reference.name), exact=False)
        node = parse_written(template)
        self._automaton.add(automaton.TEMPLATES, node, expand, [(intent, -1, -1)], template.where)

    def _word(self, word: str) -> int:
        return len(self.names) + self._words.setdefault(word, len(self._words))

    def _literal(self, text: str) -> list[int]:
        return [self._word(word) for word, _, _ in self._tokenizer.words(text)]

    def _expander(self, refer: Callable[[Reference], Iterable[Label]], exact: bool) -> Expand:
        def expand(leaf: str | Reference) -> list[list[Label]]:
            if isinstance(leaf, Reference):
                return [[label] for label in refer(leaf)]
            # A separator is a token only between digits, so in a user's rule it may be absent.
            if leaf.strip() in _SEPARATORS:
                return [[(self._word(leaf.strip()), -1)]] + ([] if exact else [[]])
            spellings = dict.fromkeys([leaf, _JOINER.sub("", leaf)])
            return [[(word, -1) for word in self._literal(text)] for text in spellings]

        return expand

    def _add_builtin(self, name: str, rule: Written) -> None:
        """A rule is `cue|cue > pattern -> action`, with the first and last part optional."""
        pattern, _, action = rule.text.partition("->")
        cues, _, pattern = pattern.rpartition(" > ")

        def refer(reference: Reference) -> list[Label]:
            if reference.name not in self._builtin:
                hint = suggest(reference.name, self._builtin)
                raise DataError(f'{rule.where}: there is no rule "{reference.name}".{hint}')
            return [(self._builtin[reference.name], reference.position)]

        node = parse_written(Written(pattern, rule.where))
        number = self._actions.add(
            action, len(syntax.references(syntax.parse(pattern, rule.where))), rule.where
        )
        words = [self._literal(cue)[-1] for cue in cues.split("|")] if cues else [-1]
        accepts = [(self._builtin[name], number, word) for word in words]
        self._automaton.add(
            automaton.BUILTINS, node, self._expander(refer, exact=True), accepts, rule.where
        )

    def _add_rules(self) -> None:
        alone: dict[
            str, dict[str, str]
        ] = {}  # concepts that can be the whole of another, and where
        for name, spec in self._concepts.items():
            for rule in spec.rules:
                node = parse_written(rule)

                def refer(reference: Reference, where: str = rule.where) -> list[Label]:
                    return [(self.symbol(reference.name, where), -1)]

                accepts = [(self.visible[name], -1, -1)]
                self._automaton.add(
                    automaton.RULES, node, self._expander(refer, exact=False), accepts, rule.where
                )
                alone.setdefault(name, {}).update(
                    dict.fromkeys(self._alone(node) - {""}, rule.where)
                )
        try:
            TopologicalSorter({name: sorted(parts) for name, parts in alone.items()}).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            raise DataError(
                f"{alone[cycle[0]][cycle[1]]}: the rule loops without consuming a token: "
                + " -> ".join(cycle)
            ) from None

    def _alone(self, node: Node) -> set[str]:
        """The concepts that can be all that `node` matches, and "" if it can match nothing."""
        if isinstance(node, Reference):
            return {node.name}
        if not isinstance(node, Group):
            return set() if self._tokenizer.words(node) else {""}
        parts = [self._alone(part) for part in node.parts]
        if node.kind == "choice":
            return set[str]().union(*parts)
        required = [part for part in parts if "" not in part]
        if required:
            return required[0] if len(required) == 1 else set()
        return {""}.union(*parts)

    def tensors(self, fills_slots: set[int]) -> Tensors:
        concepts = [
            (
                _KINDS.get(name, _QUANTITY) if self.is_builtin(symbol) and name in BUILTINS else 0,
                symbol in fills_slots,
                self.loose(symbol),
            )
            for symbol, name in enumerate(self.names)
        ]
        landmarks = [
            self._builtin.get(name, -1) for name in ("digits", "anything", "number", "ordinal")
        ]
        flags = [self._flags.get(self._word(word), 0) for word in self._words]
        tensors: Tensors = {
            "grammar.concepts": np.array(concepts, np.int32),
            "grammar.landmarks": np.array([len(self.visible), *landmarks], np.int32),
            "grammar.word_flags": np.array(flags, np.uint8),
            "grammar.words": table([_core.word_key(word) for word in self._words]),
        }
        patterns = [
            (self.visible[name], p) for name, spec in self._concepts.items() for p in spec.patterns
        ]
        for i, (symbol, pattern) in enumerate(patterns):
            dfa = compile_pattern(pattern)
            tensors |= {
                f"patterns.{i}.concept": np.array([symbol], np.int32),
                f"patterns.{i}.range_starts": np.array(dfa.range_starts, np.uint32),
                f"patterns.{i}.range_classes": np.array(dfa.range_classes, np.uint16),
                f"patterns.{i}.transitions": np.array(dfa.transitions, np.int16),
                f"patterns.{i}.accepting": np.array(dfa.accepting, np.uint8),
            }
        return (
            tensors
            | strings("grammar.names", self.names)
            | self._automaton.tensors()
            | self._actions.tensors()
        )
