"""What pyslu knows about a language. It is all data: see docs/languages.md."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from pyslu.data.source import as_list, as_mapping, as_text, check_keys, read_yaml, where
from pyslu.domain.dataset import Written
from pyslu.errors import DataError

_FOLDER = Path(__file__).parent / "languages"
UNKNOWN = "und"
_LISTS = ("fillers", "noise", "common", "negators", "negations", "courtesies", "background")


@dataclass
class Language:
    code: str
    pretrained: str = ""
    pinyin: bool = False
    detect: tuple[str, float] = ("", 1.0)  # a pattern for tokens, and the share that must match
    fillers: list[str] = field(default_factory=list)
    noise: list[str] = field(default_factory=list)
    common: list[str] = field(default_factory=list)
    negators: list[str] = field(default_factory=list)
    negations: list[str] = field(default_factory=list)
    courtesies: list[str] = field(default_factory=list)
    background: list[str] = field(default_factory=list)
    samples: dict[str, list[str]] = field(default_factory=dict)
    rules: dict[str, list[Written]] = field(default_factory=dict)


def _read(path: Path, language: Language) -> None:
    fields = as_mapping(next(iter(read_yaml(path)), ""), "a language file")
    check_keys(
        fields, ("pretrained", "pinyin", "detect", "samples", "rules", *_LISTS), "a language"
    )
    language.pretrained = str(fields.get("pretrained", language.pretrained))
    language.pinyin = fields.get("pinyin") == "true"
    if detect := as_mapping(fields.get("detect"), '"detect"'):
        language.detect = "".join(detect["pattern"].split()), float(detect["share"])
    for name in _LISTS:
        getattr(language, name).extend(
            as_text(item, name) for item in as_list(fields.get(name), name)
        )
    for name, items in as_mapping(fields.get("samples"), '"samples"').items():
        language.samples[str(name)] = [as_text(item, name) for item in as_list(items, name)]
    for name, items in as_mapping(fields.get("rules"), '"rules"').items():
        rules = language.rules.setdefault(str(name), [])
        rules += [Written(as_text(item, "a rule"), where(item)) for item in as_list(items, name)]


@cache
def load_language(code: str) -> Language:
    """`code` is a tag such as "en" or "zh-CN", or the path of a language file."""
    if code.endswith((".yml", ".yaml")):
        path = Path(code)
        code = path.stem
    elif re.fullmatch(r"[A-Za-z]{2,3}([-_]\w+)*", code):
        code = re.split("[-_]", code.lower())[0]
        path = _FOLDER / f"{code}.yml"
        path = path if path.exists() else _FOLDER / f"{UNKNOWN}.yml"
    else:
        raise DataError(f'"{code}" is neither a language code, such as en, nor a .yml file')
    language = Language(code)
    _read(_FOLDER / "common.yml", language)
    _read(path, language)
    return language


def detect_language(words: Sequence[str]) -> str:
    for path in sorted(_FOLDER.glob("??.yml"), reverse=True):
        pattern, share = load_language(path.stem).detect
        matches = re.compile(pattern).fullmatch
        if pattern and sum(bool(matches(word)) for word in words) >= share * len(words):
            return path.stem
    return UNKNOWN
