"""What pyslu knows about a language. It is all data: see docs/languages.md."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from pyslu.data.source import as_list, as_mapping, as_text, check_keys, read_yaml, where
from pyslu.domain.templates import Written
from pyslu.errors import DataError

_FOLDER = Path(__file__).parent / "languages"
UNKNOWN = "und"
_LISTS = (
    *("fillers", "noise", "common", "negators", "negations", "courtesies", "background"),
    *("personal", "waking", "inflections", "sounds", "accents", "opposites", "special_verbs"),
    "equivalents",
)
_OTHER_KEYS = (
    *("pretrained", "encoder", "megabytes", "pinyin", "cldr", "detect", "samples"),
    *("rules", "cues", "seams"),
)


@dataclass(eq=False)
class Language:
    """Each field is the key of that name in a language file."""

    code: str
    pretrained: str = ""
    encoder: str = ""
    megabytes: float = 0  # that a cascade with that encoder is made to fit
    pinyin: bool = False
    cldr: str = ""  # its code in CLDR, where that is another
    detect: tuple[str, float] = ("", 1.0)  # a pattern for tokens, and the share that must match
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
    cues: dict[str, list[Written]] = field(default_factory=dict)  # by their roles
    seams: dict[str, list[Written]] = field(default_factory=dict)  # likewise
    samples: dict[str, list[str]] = field(default_factory=dict)
    rules: dict[str, list[Written]] = field(default_factory=dict)
    digits_only: bool = False  # its rules read no value that is said in words


def _megabytes(written: object) -> float:
    if not re.fullmatch(r"\d{1,3}(\.\d+)?", str(written)):
        raise DataError(f'{where(written)}: "megabytes" must be a number below 1000')
    return float(str(written))


def _read(path: Path, language: Language) -> None:
    fields = as_mapping(next(iter(read_yaml(path)), ""), "a language file")
    check_keys(fields, (*_OTHER_KEYS, *_LISTS), "a language")
    language.pretrained = str(fields.get("pretrained", language.pretrained))
    language.encoder = str(fields.get("encoder", language.encoder))
    language.megabytes = _megabytes(fields.get("megabytes", language.megabytes))
    language.pinyin |= fields.get("pinyin") == "true"
    language.cldr = str(fields.get("cldr", language.cldr))
    if detect := as_mapping(fields.get("detect"), '"detect"'):
        language.detect = "".join(detect["pattern"].split()), float(detect["share"])
    for name in _LISTS:
        getattr(language, name).extend(
            as_text(item, name) for item in as_list(fields.get(name), name)
        )
    for name, items in as_mapping(fields.get("samples"), '"samples"').items():
        language.samples[str(name)] = [as_text(item, name) for item in as_list(items, name)]
    for key, groups in (
        ("rules", language.rules),
        ("cues", language.cues),
        ("seams", language.seams),
    ):
        for name, items in as_mapping(fields.get(key), f'"{key}"').items():
            group = groups.setdefault(name, [])
            group += [Written(as_text(item, name), where(item)) for item in as_list(items, name)]


@cache
def load_language(code: str) -> Language:
    """`code` is a tag such as "en" or "zh-CN", or the path of a language file."""
    if code.endswith((".yml", ".yaml")):
        paths = [Path(code)]
        code = Path(code).stem
    elif re.fullmatch(r"[A-Za-z]{2,3}([-_]\w+)*", code):
        code = re.split("[-_]", code.lower())[0]
        paths = sorted((_FOLDER / code).glob("*.yml"))
        if not (_FOLDER / code / "values.yml").exists():
            paths.append(_FOLDER / f"{UNKNOWN}.yml")
    else:
        raise DataError(f'"{code}" is neither a language code, such as en, nor a .yml file')
    language = Language(code)
    for path in (_FOLDER / "common.yml", *paths):
        _read(path, language)
    language.digits_only = _FOLDER / f"{UNKNOWN}.yml" in paths
    return language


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


def detect_language(words: Sequence[str]) -> str:
    for path in sorted(_FOLDER.glob("??"), reverse=True):
        pattern, share = load_language(path.stem).detect
        matches = re.compile(pattern).fullmatch
        if pattern and sum(bool(matches(word)) for word in words) >= share * len(words):
            return path.stem
    return UNKNOWN
