"""Numbers that are spelt out, derived from CLDR's rules. See csrc/letters/numerals.h.

CLDR says how to write a number: each rule covers a stretch of numbers, divides by a power of its
radix, and hands the quotient and the remainder to further rules. Here each rule becomes an
expression that matches all that it writes, with marks for the amounts that add up to the number.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise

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

from pyslu.errors import DataError
from pyslu.grammar.cldr import spell_out_engines
from pyslu.grammar.language import Language
from pyslu.grammar.numeral_letters import Numbers, NumeralLetters
from pyslu.grammar.tokens import words_of
from pyslu.model_format import NumeralKind
from pyslu.tensors import Tensors, pack

_LARGEST = 10**15 - 1  # which a double holds exactly
_KINDS = {FormatPurpose.CARDINAL: NumeralKind.CARDINAL, FormatPurpose.ORDINAL: NumeralKind.ORDINAL}
_ONE_IS_OPTIONAL = (100, 1000)  # as in "hundertzwanzig", where CLDR has "einhundertzwanzig"
_LEAST_SHARED = 100  # below it, a private rule set is written out wherever it is used


@cache
def numeral_tensors(language: Language | None) -> Tensors:
    """The section "numerals": cardinals and ordinals in all their genders and cases; or none."""
    letters = NumeralLetters(language)
    spellers = [
        _Speller(engine, letters)
        for engine in (spell_out_engines(language.cldr) if language else ())
    ]
    for kind in (NumeralKind.CARDINAL, NumeralKind.ORDINAL, NumeralKind.REAL):
        expressions = [one for speller in spellers for one in speller.of_kind(kind)]
        letters.builder.add(letters.choice(expressions), kind)
    for kind, build in enumerate(letters.private, len(NumeralKind.names)):  # which grows
        letters.builder.add(build(), kind)
    for word, where in letters.unused.items():
        raise DataError(f'{where}: CLDR has no "{word}" among its words for numbers')
    marks = pack("numerals", amounts=list(letters.marks), parts=list(letters.parts))
    return letters.tensors("numerals.automaton") | marks


_NONE = Numbers(1, 0, 0)


class _Speller:
    """Turns the rules of one locale into expressions."""

    def __init__(self, engine: RbnfEngine, letters: NumeralLetters) -> None:
        self._rulesets, self._letters = engine.rulesets, letters
        self._known: dict[tuple[str, Numbers], int] = {}
        self._private: dict[str, int] = {}  # the kinds of private rule sets
        self._kinds = {
            name: _KINDS[purpose]
            for name, rules in engine.rulesets.items()
            if (purpose := FormatPurpose.from_ruleset_name(name)) in _KINDS and not rules.is_private
        }

    def of_kind(self, kind: int) -> Iterator[int]:
        """The numbers of that NumeralKind, by each rule set."""
        numbers = Numbers(0, _LARGEST, 1)
        for name, own_kind in self._kinds.items():
            if own_kind == kind:
                yield self._by_rules(name, numbers)
            elif (own_kind, kind) == (NumeralKind.CARDINAL, NumeralKind.REAL):
                yield self._with_a_decimal(name, numbers)
                yield self._negative(name, numbers._replace(scale=-1))
        if kind == NumeralKind.CARDINAL:
            yield from self._in_hundreds()
        elif kind == NumeralKind.ORDINAL:
            yield from self._with_ordinal_ends()

    def _with_ordinal_ends(self) -> Iterator[int]:
        """People leave the millions of an ordinal as a cardinal, whatever the rules say."""
        names = {kind: name for name, kind in self._kinds.items()}
        if NumeralKind.ORDINAL not in names:
            return
        name = names[NumeralKind.CARDINAL]
        rules = self._rulesets[name].numeric_rules
        for first, after in pairwise(sorted(rules)):
            *parts, last = rules[first].parts or [TextRulePart("")]
            is_large = 1000 <= first <= _LARGEST
            if is_large and isinstance(last, SubRulePart) and last.type == SubType.REMAINDER:
                ordinal = names[NumeralKind.ORDINAL]
                end = replace(last, ruleset_name=ordinal, is_optional=False, text_before=" ")
                rule = replace(rules[first], parts=[*parts, end])
                yield from self._by_rule(name, rule, first, Numbers(first, after - 1, 1))

    def _in_hundreds(self) -> Iterator[int]:
        """A language that counts years in hundreds may say any number so: "neunzehnhundert"."""
        years, letters = self._rulesets.get("spellout-numbering-year"), self._letters
        if years and any(rule.radix == 100 for rule in years.numeric_rules.values()):
            hundreds = letters.part(NumeralKind.CARDINAL, Numbers(11, 99, 100))
            rest = letters.part(NumeralKind.CARDINAL, Numbers(100, 199, 1))
            yield self._plus(letters.sequence([hundreds, letters.words(" "), rest]), -100)

    def _with_a_decimal(self, name: str, numbers: Numbers) -> int:
        rule = self._rulesets[name].special_rules.get(RbnfSpecialRule.IMPROPER_FRACTION)
        if not (rule and _has_a_word(rule)):
            return self._letters.choice([])
        decimals = Numbers(1, 9, numbers.scale / 10)
        return self._letters.choice(
            self._written(name, rule, wholes, decimals, is_decimal=True)
            for wholes in (numbers, numbers._replace(high=0))
        )

    def _negative(self, name: str, numbers: Numbers) -> int:
        letters = self._letters
        rule = self._rulesets[name].special_rules.get(RbnfSpecialRule.NEGATIVE_NUMBER)
        if not (rule and _has_a_word(rule)):
            return letters.choice([])
        sizes = [letters.part(kind, numbers) for kind in (NumeralKind.CARDINAL, NumeralKind.REAL)]
        parts = []
        for part in rule.parts:
            if isinstance(part, SubRulePart):
                parts.append(self._between(part, letters.choice(sizes)))
            elif isinstance(part, TextRulePart):
                parts.append(letters.words(part.text))
        return letters.sequence(parts)

    def _whole(self, name: str, numbers: Numbers) -> int:
        """A number inside another. The words of a private rule set are no number by themselves."""
        letters, (low, high, scale) = self._letters, numbers
        if name in self._kinds and high > 0:
            return letters.part(self._kinds[name], numbers)
        if high < _LEAST_SHARED or not scale or name not in self._rulesets:
            return self._by_rules(name, numbers)
        small = self._by_rules(name, numbers._replace(high=_LEAST_SHARED - 1))
        large = Numbers(max(low, _LEAST_SHARED), high, scale)
        if name not in self._private:
            build = partial(self._by_rules, name, Numbers(_LEAST_SHARED, _LARGEST, 1))
            self._private[name] = letters.new_kind(build)
        return letters.choice([small, letters.part(self._private[name], large)])

    def _by_rules(self, name: str, numbers: Numbers) -> int:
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
                is_needed = numbers.high == 0 or not self._only_repeats(name, rules[first])
                if own.low <= own.high and is_needed:
                    options += self._by_rule(name, rules[first], first, own)
            self._known[name, numbers] = self._letters.choice(options)
        return self._known[name, numbers]

    def _only_repeats(self, name: str, rule: RbnfRule) -> bool:
        """Whether a public set's rule only hands the number to another set of its kind."""
        match rule.parts:
            case [ReplaceRulePart(ruleset_name=other)] if name in self._kinds:
                return self._kinds.get(other) == self._kinds[name]
        return False

    def _by_rule(self, name: str, rule: RbnfRule, first: int, numbers: Numbers) -> Iterator[int]:
        low, high, scale = numbers
        kinds = {part.type for part in rule.parts if isinstance(part, SubRulePart)}
        divisor = 1
        while divisor * rule.radix <= first:
            divisor *= rule.radix
        if any(isinstance(part, ReplaceRulePart) for part in rule.parts):
            # The whole number is written elsewhere, so its parts only choose words to go with it.
            for whole in self._stretches(rule, numbers):
                for quotients, remainders in _divided(whole.low, whole.high, divisor):
                    parts = Numbers(*quotients, 0), Numbers(*remainders, 0)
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
                name, rule, Numbers(*quotients, scale * divisor), Numbers(*remainders, scale)
            )
            yield self._plus(written, unspoken * scale)
            if quotients[0] == 1 and divisor in _ONE_IS_OPTIONAL and _opens_with_quotient(rule):
                bare = replace(rule, parts=rule.parts[1:])
                written = self._written(name, bare, _NONE, Numbers(*remainders, scale))
                yield self._plus(written, (unspoken + divisor) * scale)

    def _stretches(self, rule: RbnfRule, numbers: Numbers) -> list[Numbers]:
        """Where several rule sets write one number, cut wherever any of them changes its rule."""
        names = [part.ruleset_name for part in rule.parts if isinstance(part, ReplaceRulePart)]
        sets = [self._rulesets[name] for name in names if name in self._rulesets and names[1:]]
        firsts = {n for one in sets for n in one.numeric_rules if numbers.low < n <= numbers.high}
        bounds = [numbers.low, *sorted(firsts), numbers.high + 1]
        return [Numbers(low, after - 1, numbers.scale) for low, after in pairwise(bounds)]

    def _plus(self, expression: int, amount: float) -> int:
        if not amount:
            return expression
        return self._letters.sequence([expression, self._letters.mark(round(amount, 9))])

    def _between(self, part: SubRulePart, expression: int) -> int:
        literal = self._letters.words
        return self._letters.sequence(
            [literal(part.text_before), expression, literal(part.text_after)]
        )

    def _written(
        self,
        name: str,
        rule: RbnfRule,
        quotients: Numbers,
        remainders: Numbers,
        whole: Numbers = _NONE,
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
                parts.append(letters.words(part.text))
            elif isinstance(part, PluralFormatPart):
                forms = re.findall(r"\{([^{}]*)\}", part.function_name)
                parts.append(letters.choice(map(letters.words, forms)))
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

    def _decimal(self, name: str, digits: Numbers) -> int:
        """A rule set for fractions has a rule for each denominator: "five tenths"."""
        rules = self._rulesets[name].numeric_rules if name in self._rulesets else {}
        if 10 in rules and min(rules) > 1:
            return self._written(name, rules[10], digits, digits)
        return self._whole(name, digits)


def _opens_with_quotient(rule: RbnfRule) -> bool:
    first, *rest = rule.parts
    is_quotient = [getattr(part, "type", None) == SubType.QUOTIENT for part in (first, *rest)]
    return is_quotient[0] and not any(is_quotient[1:]) and _has_a_word(rule)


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
