"""A language: its files, on top of those that they extend and of what CLDR knows."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from pyslu.data.source import (
    as_flag,
    as_list,
    as_mapping,
    as_text,
    as_written,
    check_keys,
    read_yaml,
    where,
)
from pyslu.domain.templates import Written
from pyslu.errors import DataError
from pyslu.grammar.cldr import derive_language
from pyslu.grammar.regions import Region

_FOLDER = Path(__file__).parent / "languages"
UNKNOWN = "und"
_WITH_OWN_GRAMMAR = ("en", "zh")  # any other builds on CLDR and the shared grammar
_DATE_FILES = {
    "day": ["day_first"],
    "month": ["month_first"],
    "year": ["month_first", "year_first"],
}
_TAG = re.compile(r"[A-Za-z]{2,3}([-_]\w+)*")
_SUFFIXES = (".yml", ".yaml")
_LISTS = (
    *("fillers", "noise", "common", "negators", "negations", "courtesies", "background"),
    *("personal", "waking", "inflections", "sounds", "accents", "opposites", "special_verbs"),
    "equivalents",
)
_OTHER_KEYS = (
    *("extends", "complete", "pretrained", "encoder", "megabytes", "pinyin", "cldr", "samples"),
    *("words", "rules", "cues", "seams", "numerals", "respellings", "compounds"),
    "detect",  # has no effect, but files for version 0.1.0 may have it
)

type _Fields = Mapping[str, Any]


@dataclass(eq=False)
class Language:
    """Each field after `region` is the key of that name in a language file."""

    code: str
    tag: str  # the code as it was given, with any region
    region: Region = field(default_factory=Region)
    cldr: str = ""  # its code in CLDR
    complete: bool = True  # whether its cues have all the words that may bear on a value
    pretrained: str = ""
    encoder: str = ""
    megabytes: float = 0  # that a cascade with that encoder is made to fit
    pinyin: bool = False
    fillers: list[str] = field(default_factory=list)
    noise: list[str] = field(default_factory=list)
    common: list[str] = field(default_factory=list)
    negators: list[str] = field(default_factory=list)
    negations: list[str] = field(default_factory=list)
    courtesies: list[str] = field(default_factory=list)
    background: list[str] = field(default_factory=list)
    personal: list[str] = field(default_factory=list)
    waking: list[str] = field(default_factory=list)
    inflections: list[str] = field(default_factory=list)
    sounds: list[str] = field(default_factory=list)
    accents: list[str] = field(default_factory=list)
    opposites: list[str] = field(default_factory=list)
    special_verbs: list[str] = field(default_factory=list)
    equivalents: list[str] = field(default_factory=list)
    numerals: list[Written] = field(default_factory=list)
    respellings: list[Written] = field(default_factory=list)
    compounds: list[str] | None = None  # its linking letters; None if it writes words apart
    cues: dict[str, list[Written]] = field(default_factory=dict)  # by their roles
    seams: dict[str, list[Written]] = field(default_factory=dict)  # likewise
    samples: dict[str, list[str]] = field(default_factory=dict)
    words: dict[str, list[Written]] = field(default_factory=dict)
    rules: dict[str, list[Written]] = field(default_factory=dict)


@cache
def load_language(name: str) -> Language:
    """`name` is a tag such as "en" or "zh-CN", or the path of a language file."""
    tag, by_path = _with_their_bases(name)
    files = list(by_path.values())[::-1]
    is_alone = not tag
    tag = tag or Path(name).stem
    code = tag if is_alone else re.split("[-_]", tag.lower())[0]
    language = Language(code, tag)
    bundled = [] if is_alone else _bundled(code)
    codes = [str(fields["cldr"]) for fields in (*bundled, *files) if "cldr" in fields]
    language.cldr = codes[-1] if codes else code
    if language.cldr != code:
        bundled[:0] = _bundled(language.cldr)
    language.region = Region.of(language.cldr, tag)
    layers = [] if is_alone else _layers(language, bundled)
    for fields in (_read(_FOLDER / "common.yml"), *layers, *files):
        _add(fields, language)
    return language


def language_files(name: str) -> list[Path]:
    """The user's own files that a language is read from."""
    return list(_with_their_bases(name)[1]) if name.lower().endswith(_SUFFIXES) else []


def _with_their_bases(name: str) -> tuple[str, dict[Path, _Fields]]:
    """The tag that a chain of files ends in, if any, and those files. Each extends the next."""
    files: dict[Path, _Fields] = {}
    folder, at = Path(), ""
    while name.lower().endswith(_SUFFIXES):
        path = folder / name
        if path.resolve() in files:
            raise DataError(f"{at}{path} extends itself")
        files[path.resolve()] = fields = _read(path)
        if "extends" not in fields:
            return "", files
        name = as_text(fields["extends"], '"extends"')
        folder, at = path.parent, f"{where(fields['extends'])}: "
    if not _TAG.fullmatch(name):
        raise DataError(f'{at}"{name}" is neither a language code, such as en, nor a .yml file')
    return name, files


def _layers(language: Language, bundled: list[_Fields]) -> Iterator[_Fields]:
    """All that a tag stands for, in the order in which it is read."""
    region = language.region
    dates = _DATE_FILES[region.date_order]
    if language.code in _WITH_OWN_GRAMMAR:
        yield from map(_shared, dates)
    elif region.locale:
        yield from map(_shared, ["grammar", "either_mark", *dates, *_conventions(region)])
        yield derive_language(language.cldr, region)
    else:
        yield _shared("either_mark")
        yield _read(_FOLDER / f"{UNKNOWN}.yml")
    yield from bundled
    if (regional := _FOLDER / language.code / "regions" / f"{region.territory}.yml").exists():
        yield _read(regional)


def _bundled(code: str) -> list[_Fields]:
    return [_read(path) for path in sorted((_FOLDER / code).glob("*.yml"))]


def _conventions(region: Region) -> Iterator[str]:
    yield "decimal_comma" if region.has_decimal_comma else "decimal_point"
    if region.has_spaced_groups:
        yield "spaced_groups"
    if region.has_24_hours:
        yield "24_hours"


def _shared(name: str) -> _Fields:
    return _read(_FOLDER / "shared" / f"{name}.yml")


def _read(path: Path) -> _Fields:
    fields = as_mapping(next(iter(read_yaml(path)), ""), "a language file")
    check_keys(fields, (*_OTHER_KEYS, *_LISTS), "a language")
    return fields


def _megabytes(written: object) -> float:
    if not re.fullmatch(r"\d{1,3}(\.\d+)?", str(written)):
        raise DataError(f'{where(written)}: "megabytes" must be a number below 1000')
    return float(str(written))


def _add(fields: _Fields, language: Language) -> None:
    """Lists grow, and anything else is replaced."""
    language.pretrained = str(fields.get("pretrained", language.pretrained))
    language.encoder = str(fields.get("encoder", language.encoder))
    language.megabytes = _megabytes(fields.get("megabytes", language.megabytes))
    language.pinyin = as_flag(fields.get("pinyin", language.pinyin), '"pinyin"')
    language.complete = as_flag(fields.get("complete", language.complete), '"complete"')
    for name in _LISTS:
        getattr(language, name).extend(_texts(fields.get(name), name))
    for name in ("numerals", "respellings"):
        getattr(language, name).extend(as_written(fields.get(name), name))
    if "compounds" in fields:
        language.compounds = [
            *(language.compounds or ()),
            *_texts(fields["compounds"], "compounds"),
        ]
    for name, items in as_mapping(fields.get("samples"), '"samples"').items():
        language.samples[str(name)] = _texts(items, name)
    for key in ("words", "cues", "seams"):
        for name, items in as_mapping(fields.get(key), f'"{key}"').items():
            getattr(language, key).setdefault(name, []).extend(as_written(items, name))
    for name, items in as_mapping(fields.get("rules"), '"rules"').items():
        language.rules[name] = _overlaid(as_written(items, name), language.rules.get(name, []))


def _texts(items: Any, name: str) -> list[str]:
    return [as_text(item, name) for item in as_list(items, name)]


def _overlaid(new: list[Written], old: list[Written]) -> list[Written]:
    """Of two readings of the same words the first counts. A rule also replaces its twin."""

    def template(rule: Written) -> str:
        return split_rule(rule)[1].casefold()

    replaced = set(map(template, new))
    return [*new, *(rule for rule in old if template(rule) not in replaced)]


def split_rule(rule: Written) -> tuple[str, str, str]:
    """The three parts of `cues > template -> arithmetic`. The first and last may be empty."""
    pattern, _, arithmetic = rule.text.partition("->")
    cues, _, template = pattern.rpartition(" > ")
    return cues.strip(), template.strip(), arithmetic


def sides_of(line: str) -> list[list[str]]:
    """The words before and after the slash, in a line of `opposites` or a list like it."""
    return [side.split() for side in line.partition("/")[::2]]


def load_bank(language: Language) -> list[str]:
    """Things that people say, in many domains.

    A language without a bank gets the English one, since its encoder gives a sentence and its
    translation nearly the same vector.
    """
    return _lines(language.code, "bank.txt") or _lines("en", "bank.txt")


def load_thesaurus(language: Language) -> list[list[str]]:
    """Groups of phrases that ask for the same; none for most languages."""
    return [line.split(" | ") for line in _lines(language.code, "synonyms.txt")]


def _lines(code: str, name: str) -> list[str]:
    path = _FOLDER / code / name
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return [line for line in lines if not line.startswith("#")]
