"""Ranges of numbers, and the words for those numbers, derived from CLDR's spell-out rules.

CLDR says how to write a number: each rule covers a stretch of numbers, divides by a power of its
radix, and hands the quotient and the remainder to further rules. Here each rule becomes an
expression that matches all that it writes, with marks for the amounts that add up to the number.
"""

import math
import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from unicode_rbnf.engine import (
    FormatPurpose,
    PluralFormatPart,
    RbnfEngine,
    RbnfRule,
    RbnfSpecialRule,
    ReplaceRulePart,
    SubRulePart,
    SubType,
    TextRulePart,
)

from pyslu.domain.dataset import ConceptSpec
from pyslu.grammar.language import Language
from pyslu.grammar.letters import Letters
from pyslu.grammar.symbols import Symbols
from pyslu.grammar.tokens import words_of
from pyslu.model_format import NumberRange, RangeFlag
from pyslu.tensors import Tensors, pack

_LARGEST_SPOKEN = 10**12 - 1


def range_tensors(
    concepts: Mapping[str, ConceptSpec], symbols: Symbols, language: Language
) -> Tensors:
    """The section "ranges"."""
    ranges = {name: spec.numbers for name, spec in concepts.items() if spec.numbers}
    rows = [
        NumberRange(
            symbol=symbols.visible[name],
            flags=RangeFlag.IN_DIGITS * one.in_digits | RangeFlag.IN_WORDS * one.in_words,
            least=one.least,
            most=one.most,
            step=one.step,
            parts=one.parts,
            multiplier=one.multiplier,
        )
        for name, one in ranges.items()
    ]
    spoken = [one for one in ranges.values() if one.in_words]
    numerals = numeral_tensors(
        (language.cldr or language.code) if spoken else "",
        largest=math.ceil(max((max(-one.least, one.most) for one in spoken), default=0)),
        negatives=any(one.least < 0 for one in spoken),
        tenths=any(one.parts > 1 or one.step % 1 or one.least % 1 for one in spoken),
    )
    return pack("ranges", rows=rows) | numerals


def spell_out_engines(code: str) -> list[RbnfEngine]:
    """The language's rules in each region and script: people mix them, and none contradict."""
    names = RbnfEngine.get_supported_languages()
    return [RbnfEngine.for_language(name) for name in names if name.partition("_")[0] == code]


@cache
def numeral_tensors(code: str, largest: int, negatives: bool, tenths: bool) -> Tensors:
    """The automaton of a language's cardinals, in all their genders and cases."""
    letters = Letters[float]()
    numbers = _Numbers(0, min(largest, _LARGEST_SPOKEN), 1)
    for engine in spell_out_engines(code):
        speller = _Speller(engine, letters, tenths)
        for name, rules in engine.rulesets.items():
            is_cardinal = FormatPurpose.from_ruleset_name(name) == FormatPurpose.CARDINAL
            if is_cardinal and not rules.is_private:
                letters.builder.add(speller.unsigned(name, numbers), 0)
                if negatives:
                    letters.builder.add(speller.negative(name, numbers), 0)
    return letters.tensors("ranges.numerals") | pack("ranges", amounts=list(letters.marks))


class _Numbers(NamedTuple):
    """Whole numbers from `low` to `high`, each of which adds `scale` times itself."""

    low: int
    high: int
    scale: float


_NONE = _Numbers(1, 0, 0)


class _Speller:
    """Turns the rules of one locale into expressions."""

    def __init__(self, engine: RbnfEngine, letters: Letters[float], tenths: bool) -> None:
        self._rulesets, self._letters, self._tenths = engine.rulesets, letters, tenths
        self._known: dict[tuple[str, _Numbers], int] = {}

    def unsigned(self, name: str, numbers: _Numbers) -> int:
        """The whole numbers, and if wanted those with one decimal."""
        options = [self._whole(name, numbers)]
        rule = self._rulesets[name].special_rules.get(RbnfSpecialRule.IMPROPER_FRACTION)
        if rule and self._tenths and _has_a_word(rule):
            decimals = _Numbers(1, 9, numbers.scale / 10)
            for wholes in (numbers, numbers._replace(high=0)):
                options.append(self._written(name, rule, wholes, decimals, is_decimal=True))
        return self._letters.choice(options)

    def negative(self, name: str, numbers: _Numbers) -> int:
        letters = self._letters
        rule = self._rulesets[name].special_rules.get(RbnfSpecialRule.NEGATIVE_NUMBER)
        if not rule:
            return letters.choice([])
        parts = []
        for part in rule.parts:
            if isinstance(part, SubRulePart):
                size = self.unsigned(part.ruleset_name or name, numbers._replace(scale=-1))
                parts.append(self._between(part, size))
            elif isinstance(part, TextRulePart):
                parts.append(letters.literal(part.text))
        return letters.sequence(parts)

    def _whole(self, name: str, numbers: _Numbers) -> int:
        """A rule set that is missing is a pattern for digits, or is never reached."""
        if (name, numbers) not in self._known:
            self._known[name, numbers] = self._letters.choice([])  # should a rule lead to itself
            rules = self._rulesets[name].numeric_rules if name in self._rulesets else {}
            firsts = sorted(rules)
            options: list[int] = []
            for first, after in zip(firsts, [*firsts[1:], numbers.high + 1], strict=False):
                own = numbers._replace(
                    low=max(first, numbers.low), high=min(after - 1, numbers.high)
                )
                if own.low <= own.high:
                    options += self._by_rule(name, rules[first], first, own)
            self._known[name, numbers] = self._letters.choice(options)
        return self._known[name, numbers]

    def _by_rule(self, name: str, rule: RbnfRule, first: int, numbers: _Numbers) -> Iterator[int]:
        low, high, scale = numbers
        kinds = {part.type for part in rule.parts if isinstance(part, SubRulePart)}
        divisor = 1
        while divisor * rule.radix <= first:
            divisor *= rule.radix
        if any(isinstance(part, ReplaceRulePart) for part in rule.parts):
            # The whole number is written elsewhere, so its parts only choose words to go with it.
            for whole in self._stretches(rule, numbers):
                for quotients, remainders in _divided(whole.low, whole.high, divisor):
                    parts = _Numbers(*quotients, 0), _Numbers(*remainders, 0)
                    yield self._written(name, rule, *parts, whole)
            return
        if not kinds:
            yield self._plus(self._written(name, rule, numbers, numbers), low * scale)
            return
        if SubType.QUOTIENT not in kinds and scale:
            high = min(high, low - low % divisor + divisor - 1)
        for quotients, remainders in _divided(low, high, divisor):
            unspoken = 0 if SubType.QUOTIENT in kinds else quotients[0] * divisor
            if SubType.REMAINDER not in kinds and remainders[0] not in (0, first % divisor):
                continue
            unspoken += 0 if SubType.REMAINDER in kinds else remainders[0]
            written = self._written(
                name, rule, _Numbers(*quotients, scale * divisor), _Numbers(*remainders, scale)
            )
            yield self._plus(written, unspoken * scale)

    def _stretches(self, rule: RbnfRule, numbers: _Numbers) -> list[_Numbers]:
        """Where several rule sets write one number, cut wherever any of them changes its rule."""
        names = [part.ruleset_name for part in rule.parts if isinstance(part, ReplaceRulePart)]
        sets = [self._rulesets[name] for name in names if name in self._rulesets and names[1:]]
        firsts = {n for one in sets for n in one.numeric_rules if numbers.low < n <= numbers.high}
        bounds = [numbers.low, *sorted(firsts), numbers.high + 1]
        return [_Numbers(low, after - 1, numbers.scale) for low, after in pairwise(bounds)]

    def _plus(self, expression: int, amount: float) -> int:
        if not amount:
            return expression
        return self._letters.sequence([expression, self._letters.mark(round(amount, 9))])

    def _between(self, part: SubRulePart, expression: int) -> int:
        literal = self._letters.literal
        return self._letters.sequence(
            [literal(part.text_before), expression, literal(part.text_after)]
        )

    def _written(
        self,
        name: str,
        rule: RbnfRule,
        quotients: _Numbers,
        remainders: _Numbers,
        whole: _Numbers = _NONE,
        is_decimal: bool = False,
    ) -> int:
        """A rule that writes a number twice does so the second time only to choose an ending."""
        letters, parts = self._letters, []
        unused = {SubType.QUOTIENT: quotients, SubType.REMAINDER: remainders}
        left_out = None
        for part in rule.parts:
            if left_out and getattr(part, "optional_of", None) is left_out:
                continue
            if isinstance(part, TextRulePart):
                parts.append(letters.literal(part.text))
            elif isinstance(part, PluralFormatPart):
                forms = re.findall(r"\{([^{}]*)\}", part.function_name)
                parts.append(letters.choice(map(letters.literal, forms)))
            elif isinstance(part, ReplaceRulePart):
                scale = whole.scale if part is self._main_replacement(rule) else 0
                parts.append(self._whole(part.ruleset_name, whole._replace(scale=scale)))
            elif isinstance(part, SubRulePart):
                numbers = unused[part.type]
                unused[part.type] = numbers._replace(scale=0)
                if numbers.high == 0 and self._leaves_out_zero(name, part):
                    left_out = part
                else:
                    is_tenths = is_decimal and part.type == SubType.REMAINDER
                    spell = self._decimal if is_tenths else self._whole
                    parts.append(self._between(part, spell(part.ruleset_name or name, numbers)))
        return letters.sequence(parts)

    def _main_replacement(self, rule: RbnfRule) -> ReplaceRulePart:
        """Of the rule sets that get the whole number, the one with most rules in reach."""

        def reach(part: ReplaceRulePart) -> int:
            names, count = [part.ruleset_name], 0
            for name in filter(self._rulesets.__contains__, names):  # which grows
                for one in self._rulesets[name].numeric_rules.values():
                    others = (getattr(inner, "ruleset_name", None) for inner in one.parts)
                    names += {other for other in others if other and other not in names}
                    count += 1
            return count

        parts = [part for part in rule.parts if isinstance(part, ReplaceRulePart)]
        return max(parts, key=reach) if len(parts) > 1 else parts[0]

    def _leaves_out_zero(self, name: str, part: SubRulePart) -> bool:
        has_zero = part.ruleset_name or 0 in self._rulesets[name].numeric_rules
        return part.is_optional or not has_zero

    def _decimal(self, name: str, digits: _Numbers) -> int:
        """A rule set for fractions has a rule for each denominator: "five tenths"."""
        rules = self._rulesets[name].numeric_rules if name in self._rulesets else {}
        if 10 in rules and min(rules) > 1:
            return self._written(name, rules[10], digits, digits)
        return self._whole(name, digits)


def _has_a_word(rule: RbnfRule) -> bool:
    """A decimal point that is written as a mark leaves no token, and "2・1" would be "21"."""
    return any(
        isinstance(part, PluralFormatPart)
        or (isinstance(part, TextRulePart) and words_of(part.text))
        for part in rule.parts
    )


def _divided(
    low: int, high: int, divisor: int
) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """The numbers as blocks of quotients and remainders. A remainder of 0 has its own blocks."""
    (first, start), (last, end) = divmod(low, divisor), divmod(high, divisor)
    blocks = [((first, first), start, end)]
    if first < last:
        inner = first + (start > 0), last - (end < divisor - 1)
        blocks = [((first, first), start, divisor - 1)] * (start > 0)
        blocks += [(inner, 0, divisor - 1)] * (inner[0] <= inner[1])
        blocks += [((last, last), 0, end)] * (end < divisor - 1)
    for quotients, least, most in blocks:
        if least == 0:
            yield quotients, (0, 0)
        if most > 0:
            yield quotients, (max(least, 1), most)
