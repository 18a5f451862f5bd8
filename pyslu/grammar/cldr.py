"""What CLDR knows of a language, as the fields of a language file.

Most of it is `words` for the rules of languages/shared/grammar.yml. The spelt-out numbers are not
here, but in numerals.py.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any

from babel import Locale, localedata
from babel.dates import tokenize_pattern
from unicode_rbnf.engine import RbnfEngine, RbnfError, RbnfSpecialRule, TextRulePart

from pyslu.domain.syntax import escape
from pyslu.grammar.regions import Region
from pyslu.grammar.tokens import words_of

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_TIME_UNITS = {  # each as so many of a field
    "second": ("seconds", 1),
    "minute": ("seconds", 60),
    "hour": ("seconds", 3600),
    "day": ("days", 1),
    "week": ("days", 7),
    "month": ("months", 1),
    "year": ("years", 1),
}
_QUANTITIES = {
    "concentr-percent": ("percentage", "percent"),
    "temperature-celsius": ("temperature", "celsius"),
    "temperature-fahrenheit": ("temperature", "fahrenheit"),
    "temperature-kelvin": ("temperature", "kelvin"),
    "temperature-generic": ("temperature", "degree"),
    "angle-degree": ("temperature", "degree"),
}
_CURRENCIES = ("USD", "EUR", "GBP", "JPY", "CHF", "CNY", "CAD", "AUD", "INR", "MXN", "BRL")
_SHORTEST_ABBREVIATION = 3  # letters: "a" for years would make "de 2 a 4" a duration
_RANKS_WRITTEN = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 20, 21, 40, 100)
_NUMBER = "{0}"


@cache
def spell_out_engines(code: str) -> list[RbnfEngine]:
    """The language's rules in each region and script: people mix them, and none contradict."""
    names = RbnfEngine.get_supported_languages()
    return [RbnfEngine.for_language(name) for name in names if name.partition("_")[0] == code]


def derive_language(code: str, region: Region) -> dict[str, Any]:
    """With the words of each script that the language is written in."""
    fields = _Fields()
    engines = spell_out_engines(code)
    for engine in engines:
        _add_signs(engine, fields)
    _add_rank_marks(engines, fields)
    for locale in _in_each_script(region):
        raw: Any = localedata.load(str(locale))
        data = localedata.LocaleDataDict(raw)
        _add_scales(locale, fields)
        _add_quantities(data["unit_patterns"], fields)
        _add_currencies(locale, data["currency_names_plural"], region, fields)
        _add_calendar_names(locale, fields)
        _add_relative_dates(data["date_fields"], fields)
        _add_parts_of_the_day(locale, region.has_24_hours, fields)
        _add_small_words(locale, data["datetime_formats_relative"], fields)
    return fields.as_file()


def _in_each_script(region: Region) -> Iterator[Locale]:
    if region.locale:
        yield region.locale
        for script in ("Latn", "Cyrl"):
            if localedata.exists(name := f"{region.locale.language}_{script}"):
                yield Locale.parse(name)


def _literal(text: str) -> str:
    """As a rule has to write it. A dot that ends an abbreviation is no token."""
    return escape(" ".join(text.replace(">", " ").split())).strip(" .,")


class _Fields:
    """Keeps the first meaning that a phrase is given."""

    def __init__(self) -> None:
        self._words = defaultdict[str, dict[str, None]](dict)
        self._rules = defaultdict[str, dict[str, str]](dict)
        self._cues = defaultdict[str, dict[str, None]](dict)
        self._samples = defaultdict[str, dict[str, None]](dict)

    def word(self, name: str, text: str) -> None:
        if words_of(text):
            self._words[name][_literal(text)] = None

    def rule(self, name: str, text: str, action: str, number: str = "{unsigned}") -> None:
        """The text may have CLDR's blank, for which `number` is then put in."""
        if words_of(text.replace(_NUMBER, "")):
            pattern = f" {number} ".join(map(_literal, text.split(_NUMBER))).strip()
            self._rules[name].setdefault(pattern, action)

    def raw_rule(self, name: str, pattern: str, action: str = "") -> None:
        """The pattern is in the syntax of rules."""
        self._rules[name][pattern] = action

    def cue(self, role: str, text: str) -> None:
        for part in filter(words_of, text.split(_NUMBER)):
            self._cues[role][_literal(part)] = None

    def sample(self, name: str, text: str) -> None:
        self._samples[name][text] = None

    def as_file(self) -> dict[str, Any]:
        rules = {
            name: [f"{pattern} -> {action}" for pattern, action in actions.items()]
            for name, actions in self._rules.items()
        }
        lists = {"words": self._words, "cues": self._cues, "samples": self._samples}
        return {"rules": rules} | {
            key: {name: list(texts) for name, texts in groups.items()}
            for key, groups in lists.items()
        }


def _add_signs(engine: RbnfEngine, fields: _Fields) -> None:
    """The words of "minus 5" and "2 point 5", where the language says them in that order."""
    shapes = {
        RbnfSpecialRule.NEGATIVE_NUMBER: ("minus", [True, False]),
        RbnfSpecialRule.IMPROPER_FRACTION: ("point", [False, True, False]),
    }
    cardinals = (one for name, one in engine.rulesets.items() if "cardinal" in name)
    for kind, rule in (item for one in cardinals for item in one.special_rules.items()):
        name, shape = shapes.get(kind, ("", []))
        texts = [part.text for part in rule.parts if isinstance(part, TextRulePart)]
        if [isinstance(part, TextRulePart) for part in rule.parts] == shape and texts:
            fields.word(name, texts[0])


def _add_rank_marks(engines: list[RbnfEngine], fields: _Fields) -> None:
    """What makes digits an ordinal, as in "3e" and "第3". CLDR's default is a dot."""
    written = list[str]()
    for engine, number in product(engines, _RANKS_WRITTEN):
        if names := [name for name in engine.rulesets if name.startswith("digits-ordinal")]:
            with suppress(RbnfError):
                spelt = engine.format_number(number, ruleset_names=names)
                written += spelt.text_by_ruleset.values()
    for text in written or ["1.", "2.", "3."]:
        found = re.fullmatch(r"(\D*)\d+(\D*)", text)
        if found and not all(found.groups()):
            fields.word("rank_prefix", found[1])
            fields.word("rank_suffix", found[2])
            fields.sample("ordinal", text)
            if found[2] == ".":
                fields.raw_rule("written_rank", "{dotted_digits}")


def _add_scales(locale: Locale, fields: _Fields) -> None:
    """From patterns such as "00 million", for numbers of eight digits."""
    for patterns in locale.compact_decimal_formats.get("long", {}).values():
        for size, pattern in patterns.items():
            if found := re.fullmatch(r"(0+)([^0;]+)", pattern.pattern):
                zeros, word = found.groups()
                fields.rule(
                    "scale", word.replace("'", ""), f"n={int(size) // 10 ** len(zeros[1:])}"
                )


def _unit_patterns(unit: Mapping[str, Any]) -> Iterator[str]:
    """Those with a blank for the number: in full, or abbreviated but not to a letter or two."""
    for width in ("long", "short"):
        for form, pattern in unit.get(width, {}).items():
            letters = sum(map(str.isalpha, pattern))
            is_clear = letters >= (1 if width == "long" else _SHORTEST_ABBREVIATION)
            if form != "per" and _NUMBER in pattern and is_clear:
                yield pattern


def _add_quantities(units: Mapping[str, Any], fields: _Fields) -> None:
    for name, (field, size) in _TIME_UNITS.items():
        forms = units.get(f"duration-{name}", {})
        for pattern in _unit_patterns(forms):
            if pattern.startswith(_NUMBER):
                fields.word(name, pattern.removeprefix(_NUMBER))
            else:
                fields.rule("length", pattern, f"{field}=a*{size}")
                fields.cue("amount", pattern)
        for count, pattern in _without_number(forms.get("long", {})):
            fields.rule("length", pattern, f"{field}={count}*{size}")
        for pattern in list(_unit_patterns(forms))[:1] if name in ("minute", "hour", "day") else ():
            fields.sample("duration", pattern.format(10))
    for key, (concept, unit) in _QUANTITIES.items():
        for pattern in _unit_patterns(units.get(key, {})):
            if pattern.startswith(_NUMBER):
                fields.word(unit, pattern.removeprefix(_NUMBER))
            else:
                fields.rule(concept, pattern, f"unit='{unit}'", "{number}")
                fields.cue("amount", pattern)
    # Most languages have only a sign for degrees of no scale, but the scales' names share the word.
    celsius, fahrenheit = (
        {word for pattern in _unit_patterns(units.get(key, {})) for word in pattern.split()}
        for key in ("temperature-celsius", "temperature-fahrenheit")
    )
    for word in sorted(filter(str.isalpha, celsius & fahrenheit)):
        fields.word("degree", word if len(word) >= _SHORTEST_ABBREVIATION else "")


def _without_number(forms: Mapping[str, str]) -> Iterator[tuple[int, str]]:
    """Some languages have one word for "two hours"."""
    for count, form in enumerate(("one", "two"), 1):
        if _NUMBER not in forms.get(form, _NUMBER):
            yield count, forms[form]


def _add_currencies(
    locale: Locale, plurals: Mapping[str, Mapping[str, str]], region: Region, fields: _Fields
) -> None:
    def names(code: str) -> list[str]:
        return [locale.currencies.get(code, code), *plurals.get(code, {}).values()]

    for code in dict.fromkeys((region.currency, *_CURRENCIES)):
        for name in names(code):
            fields.rule("currency", name, f"unit='{code}'")
        fields.rule("currency_code", code, f"unit='{code}'")
        if len(symbol := locale.currency_symbols.get(code, code)) > 1 or code == region.currency:
            is_letter_or_dollar = len(symbol) == 1 and (symbol.isalpha() or symbol == "$")
            fields.rule("currency_code", "" if is_letter_or_dollar else symbol, f"unit='{code}'")
    # The word that Canada's and Australia's dollars share shows where a name has its noun.
    canadian, australian = (_name_parts(names(code)[-1]) for code in ("CAD", "AUD"))
    for place in (0, -1):
        if len(canadian) > 1 and canadian[place] == australian[place]:
            for code, unit in (("CAD", "dollar"), (region.currency, "local"), ("GBP", "GBP")):
                for name in names(code):
                    fields.rule("currency", _name_parts(name)[place], f"unit='{unit}'")


def _name_parts(name: str) -> list[str]:
    return re.split(r"[\s-]+", name)


def _add_calendar_names(locale: Locale, fields: _Fields) -> None:
    for kind, names, first in (("month", locale.months, 0), ("weekday", locale.days, 1)):
        for width, rule in (("wide", kind), ("abbreviated", f"short_{kind}")):
            for context in ("format", "stand-alone"):
                for number, name in names[context][width].items():
                    number += first
                    if kind == "month" and (digits := re.search(r"\d+", name)):
                        pattern = name.replace(digits[0], _NUMBER)
                        fields.rule("month", pattern, "month=a if 1<=a<=12", "{small}")
                        fields.cue("calendar", pattern)
                    elif width == "wide" or len(name) > 1:  # 日 is Sunday, and also any day
                        fields.rule(rule, name, f"{kind}={number}")
    fields.sample("date", locale.days["format"]["wide"][4])


def _add_relative_dates(date_fields: Mapping[str, Any], fields: _Fields) -> None:
    def phrases(name: str) -> Iterable[tuple[int, str]]:
        found: Mapping[int, str] = date_fields.get(name, {}).get("relative", {})
        return found.items()

    for days, phrase in phrases("day"):
        fields.rule("near_day", phrase, f"today=1, days={days}")
        fields.sample("date", phrase)
        fields.sample("datetime", f"{phrase} 8:30")
    for name in ("week", "month", "year"):
        for shift, phrase in phrases(name):
            fields.rule(f"which_{name}", phrase, f"{name}_shift={shift}")
            fields.sample("interval", phrase)
    for weekday, name in enumerate(_WEEKDAYS, 1):
        for shift, phrase in phrases(name):
            # "This Friday" is the coming one, even where that lies in the next week.
            fields.rule(
                "week_day", phrase, f"weekday={weekday}" + f", week_shift={shift}" * abs(shift)
            )
    for _, phrase in phrases("second"):
        fields.word("now", phrase)
    for name, (field, size) in _TIME_UNITS.items():
        for tense, sign in (("future", ""), ("past", "-")):
            forms = date_fields.get(name, {}).get(tense, {})
            for pattern in forms.values():
                if _NUMBER in pattern:
                    fields.rule("from_now", pattern, f"today=1, {field}={sign}a*{size}")
            for count, pattern in _without_number(forms):
                fields.rule("from_now", pattern, f"today=1, {field}={sign}{count}*{size}")


def _add_parts_of_the_day(locale: Locale, has_24_hours: bool, fields: _Fields) -> None:
    spans = locale.day_period_rules.get(None, {})
    for width in ("wide", "abbreviated"):
        for period, name in locale.day_periods["format"].get(width, {}).items():
            # A 24-hour region is given Latin "AM", which may be a word of its own, as in German.
            if period in ("noon", "midnight") or (period in ("am", "pm") and not has_24_hours):
                fields.word(period, name)
            elif "from" in spans.get(period, [{}])[0]:
                start, end = (spans[period][0][edge] // 3600 for edge in ("from", "before"))
                fields.rule("part", name, "part_start={}, part_end={}".format(*_hours(start, end)))


def _hours(start: int, end: int) -> tuple[int, int]:
    """CLDR's parts are those that a clock shows. People use the words for more."""
    dawn, noon, dusk, night_end = 4, 12, 18, 30
    if end < start:
        return dusk, night_end
    return (dawn, noon) if 0 < start < end <= noon else (start, end)


def _add_small_words(locale: Locale, with_time: Mapping[str, str], fields: _Fields) -> None:
    """Those that CLDR's patterns put between the fields of a date or a time, or in a list."""
    after = _literals_after(locale.date_formats["long"].pattern)
    is_day_first = list(after).index("d") < list(after).index("M")
    fields.word("of" if is_day_first else "day_mark", after["d"])
    if locale.percent_formats[None].pattern.startswith("%"):
        fields.raw_rule("percentage", "% {number}", "unit='percent'")
    fields.word("year_mark", after["y"])
    fields.word("oclock", _literals_after(locale.datetime_skeletons["H"].pattern).get("H", ""))
    if found := re.fullmatch(r"\{1},? ('.+') \{0}", with_time.get("long", "")):
        fields.word("at", found[1].replace("'", ""))
    for name, style in (("and", "standard"), ("or", "or")):
        pair = locale.list_patterns.get(style, {}).get("2", "")
        fields.word(name, re.sub(r"\{\d}", "", pair))


def _literals_after(pattern: str) -> dict[str, str]:
    """By each field's letter, in their order."""
    literals, letter = dict[str, str](), ""
    for kind, value in tokenize_pattern(pattern):
        if kind == "field":
            letter = value[0].replace("L", "M")
        literals[letter] = value if isinstance(value, str) else ""
    return literals
