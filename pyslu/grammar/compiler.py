"""The built-ins of a language, and a domain's rules and patterns, as one grammar."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter

from pyslu import _core
from pyslu.domain import syntax
from pyslu.domain.dataset import ConceptSpec
from pyslu.domain.patterns import compile_pattern
from pyslu.domain.syntax import Group, Node, Reference
from pyslu.domain.templates import Written
from pyslu.errors import DataError
from pyslu.grammar.actions import Actions
from pyslu.grammar.automaton import Automaton, Expand, Label
from pyslu.grammar.builtins import MARKED_DIGITS, SPELT, Rule, builtins_of
from pyslu.grammar.language import Language
from pyslu.grammar.numerals import numeral_tensors
from pyslu.grammar.ranges import range_tensors
from pyslu.grammar.spelling import whole_words
from pyslu.grammar.symbols import Symbols
from pyslu.grammar.tokens import SEPARATORS, run_together, words_of
from pyslu.model_format import (
    Accept,
    AcceptCue,
    Concept,
    Landmarks,
    Primitives,
    Root,
    WordFlag,
)
from pyslu.tensors import Tensors, pack, strings, table

# In a built-in: any dash, a space before digits, and a middle dot.
_GAPS = {"~": ("~", "-"), "_": ("_",), "·": ("·",)}


def compile_grammar(
    language: Language,
    concepts: Mapping[str, ConceptSpec],
    symbols: Symbols,
    fills_slots: Collection[int] | None = None,
) -> Tensors:
    """The chart parser's grammar. `fills_slots` has the concepts that slots take, if known."""
    compiler = _Compiler(symbols, language.region.units)
    compiler.flag_words(language)
    for name, rules in builtins_of(language).rules.items():
        for rule in rules if name in symbols.builtin else ():
            compiler.add_builtin(name, rule)
    for name, spec in concepts.items():
        for written in spec.rules:
            compiler.add_rule(name, written)
    _refuse_loops(concepts)
    has_spelt_range = any(spec.numbers and spec.numbers.in_words for spec in concepts.values())
    reads_numerals = has_spelt_range or not symbols.builtin.keys().isdisjoint(SPELT)
    return (
        compiler.tensors()
        | pack("grammar", first_weekday=language.region.first_weekday)
        | _concept_tensors(symbols, fills_slots)
        | _pattern_tensors(concepts, symbols)
        | range_tensors(concepts, symbols)
        | numeral_tensors(language if reads_numerals else None)
    )


@lru_cache(maxsize=4096)  # a domain's rules, which each training compiles twice
def _parse(written: Written) -> Node:
    return whole_words(syntax.parse(*written), written.where)


class _Compiler:
    """Builds the automaton. Words get their symbols, after the concepts', as they turn up."""

    def __init__(self, symbols: Symbols, units: Mapping[str, str]) -> None:
        self._symbols = symbols
        self._words: dict[str, int] = {}
        self._flags: dict[int, int] = defaultdict(int)
        self._automaton, self._actions = Automaton(), Actions(units)

    def flag_words(self, language: Language) -> None:
        for phrase in (*language.noise, *language.fillers):
            self._flag(self._literal(phrase), WordFlag.NOISE)
        for phrase in language.common:
            self._flag(self._literal(phrase), WordFlag.COMMON)
        for filler in map(self._literal, language.fillers):
            if len(filler) == 1:
                self._flag(filler, WordFlag.FILLER)

    def add_builtin(self, name: str, rule: Rule) -> None:
        builtin = self._symbols.builtin

        def refer(reference: Reference) -> list[Label]:
            return [(builtin[reference.name], reference.position)]

        action = self._actions.add(rule.arithmetic, rule.registers, rule.where)
        accepts = [Accept(symbol=builtin[name], action=action, cue=cue) for cue in self._cues(rule)]
        self._automaton.add(
            Root.BUILTINS, rule.node, self._expander(refer, exact=True), accepts, rule.where
        )

    def _cues(self, rule: Rule) -> list[int]:
        """Only the last word of a cue counts."""
        words = list(dict.fromkeys(word for cue in rule.cues for word in self._literal(cue)[-1:]))
        if rule.is_unbound:
            self._flag(words, WordFlag.BINDS_NEXT)
            return [AcceptCue.UNBOUND]
        return words or [AcceptCue.ANY]

    def add_rule(self, name: str, rule: Written) -> None:
        def refer(reference: Reference) -> list[Label]:
            symbol = self._symbols.symbol(reference.name, rule.where)
            if symbol == self._symbols.builtin["text"]:
                raise DataError(f'{rule.where}: a rule cannot hold "text"; a template can')
            return [(symbol, -1)]

        accepts = [Accept(symbol=self._symbols.visible[name], action=-1, cue=AcceptCue.ANY)]
        expand = self._expander(refer, exact=False)
        self._automaton.add(Root.RULES, _parse(rule), expand, accepts, rule.where)

    def tensors(self) -> Tensors:
        words = pack(
            "grammar",
            words=table([_core.word_key(word) for word in self._words]),
            word_flags=[self._flags.get(self._word(word), 0) for word in self._words],
        )
        return words | self._automaton.tensors() | self._actions.tensors()

    def _flag(self, words: list[int], flag: int) -> None:
        for word in words:
            self._flags[word] |= flag

    def _word(self, word: str) -> int:
        return len(self._symbols.names) + self._words.setdefault(word, len(self._words))

    def _literal(self, text: str) -> list[int]:
        return [self._word(word) for word in words_of(text)]

    def _expander(self, refer: Callable[[Reference], Iterable[Label]], exact: bool) -> Expand:
        def expand(leaf: str | Reference) -> list[list[Label]]:
            if isinstance(leaf, Reference):
                return [[label] for label in refer(leaf)]
            # A separator is a token only between digits, so in a user's rule it may be absent.
            if leaf.strip() in SEPARATORS:
                separator = [(self._word(leaf.strip()), -1)]
                return [separator] if exact else [separator, []]
            if exact and leaf.strip() in _GAPS:
                return [[(self._word(word), -1)] for word in _GAPS[leaf.strip()]]
            spellings = dict.fromkeys([leaf, run_together(leaf)])
            return [[(word, -1) for word in self._literal(text)] for text in spellings]

        return expand


def _refuse_loops(concepts: Mapping[str, ConceptSpec]) -> None:
    # For each concept, those that can be the whole of it, and the rule that says so.
    wholes = {
        name: {part: rule.where for rule in spec.rules for part in _alone(_parse(rule)) if part}
        for name, spec in concepts.items()
        if spec.rules
    }
    try:
        TopologicalSorter({name: sorted(parts) for name, parts in wholes.items()}).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        where = wholes[cycle[0]][cycle[1]]
        raise DataError(
            f"{where}: the rule loops without consuming a token: {' -> '.join(cycle)}"
        ) from None


def _alone(node: Node) -> set[str]:
    """The concepts that can be all that `node` matches, and "" if it can match nothing."""
    if isinstance(node, Reference):
        return {node.name}
    if not isinstance(node, Group):
        return set() if words_of(node) else {""}
    parts = [_alone(part) for part in node.parts]
    if node.kind == "choice":
        return set[str]().union(*parts)
    required = [part for part in parts if "" not in part]
    if required:
        return required[0] if len(required) == 1 else set()
    return {""}.union(*parts)


def _concept_tensors(symbols: Symbols, fills_slots: Collection[int] | None) -> Tensors:
    """Only a slot asks for a loose reading: its own, or that of a part which a reply amends."""
    everything = range(len(symbols.names))
    asked = set(everything if fills_slots is None else fills_slots)
    if any(map(symbols.is_builtin, asked)):
        asked |= {symbols.builtin.get(name, -1) for name in ("number", "time")}
    concepts = [
        Concept(
            kind=symbols.kind(symbol),
            fills_slots=symbol in (fills_slots or ()),
            loose=symbols.loose(symbol) if symbol in asked else -1,
        )
        for symbol in everything
    ]
    landmarks = Landmarks(
        visible_count=len(symbols.visible),
        digits=symbols.builtin["digits"],
        text=symbols.builtin["text"],
        number=symbols.builtin.get("number", -1),
        ordinal=symbols.builtin.get("ordinal", -1),
    )
    *spelt, dotted, joined = (symbols.builtin.get(name, -1) for name in (*SPELT, *MARKED_DIGITS))
    return pack(
        "grammar",
        names=strings(symbols.names),
        concepts=concepts,
        landmarks=landmarks,
        primitives=[Primitives(spelt=spelt, dotted=dotted, joined=joined)],
    )


def _pattern_tensors(concepts: Mapping[str, ConceptSpec], symbols: Symbols) -> Tensors:
    patterns = [(name, pattern) for name, spec in concepts.items() for pattern in spec.patterns]
    tensors: Tensors = {}
    for number, (name, pattern) in enumerate(patterns):
        tensors |= pack(
            "patterns", number, symbol=symbols.visible[name], **vars(compile_pattern(pattern))
        )
    return tensors
