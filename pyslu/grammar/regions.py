"""What a language tag's region decides: the order of a date, the currency, the week's start."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from babel.numbers import (
    get_currency_name,
    get_decimal_symbol,
    get_group_symbol,
    get_territory_currencies,
)

_MONDAY = 1


@dataclass(frozen=True)
class Region:
    """A language as it is used in one place."""

    locale: Locale | None = None  # the nearest that CLDR has, if it has the language
    territory: str = ""  # as the tag named it
    currency: str = "USD"

    @classmethod
    def of(cls, code: str, tag: str) -> Self:
        """`code` is the language's in CLDR, and `tag` may add a script and a territory."""
        territory = script = None
        with suppress(ValueError):
            _, territory, script, *_ = parse_locale(tag.replace("-", "_"))
        locale = _nearest_locale(code, script, territory)
        likeliest = get_global("likely_subtags").get(code, "").rpartition("_")[2]
        currencies = get_territory_currencies(territory or likeliest) or ["USD"]
        return cls(locale, territory or "", currencies[0])

    @property
    def first_weekday(self) -> int:
        """Monday is 1. A tag without a territory gets the week of ISO 8601."""
        if not (self.locale and self.locale.territory == self.territory):
            return _MONDAY
        return self.locale.first_week_day + _MONDAY

    @property
    def units(self) -> dict[str, str]:
        """The currencies that a rule may name by what they are here."""
        symbols = self.locale.currency_symbols if self.locale else {}
        is_dollar = "dollar" in get_currency_name(self.currency, locale="en").lower()
        has_sign = is_dollar or symbols.get(self.currency) == "$"
        return {
            "local": self.currency,
            "cent": self.currency if is_dollar or self.currency == "EUR" else "USD",
            "dollar": self.currency if is_dollar else "USD",
            "$": self.currency if has_sign else "USD",
        }

    @property
    def date_order(self) -> str:
        """Which of "day", "month" and "year" comes first in a date that is all figures."""
        if not self.locale:
            return "year"
        skeletons = self.locale.datetime_skeletons
        short, full = skeletons["Md"].pattern, skeletons["yMd"].pattern
        if short.find("d") < short.find("M"):
            return "day"
        return "year" if full.find("y") < full.find("M") else "month"

    @property
    def has_decimal_comma(self) -> bool:
        return bool(self.locale) and get_decimal_symbol(self.locale) == ","

    @property
    def has_spaced_groups(self) -> bool:
        return bool(self.locale) and get_group_symbol(self.locale) not in ".,"

    @property
    def has_24_hours(self) -> bool:
        return bool(self.locale and "H" in self.locale.time_formats["short"].pattern)


def _nearest_locale(code: str, script: str | None, territory: str | None) -> Locale | None:
    for parts in ((code, script, territory), (code, script), (code,)):
        with suppress(UnknownLocaleError, ValueError):
            locale = Locale.parse("_".join(filter(None, parts)))
            if locale.language != "root" and code != "und":
                return locale
    return None
