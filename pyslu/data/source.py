"""Files to text, YAML and JSON, with every error naming its line."""

import json
import math
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from pyslu.domain.dataset import suggest
from pyslu.domain.templates import Constant, Written
from pyslu.errors import DataError

MAX_FILE_BYTES = 1 << 29
_MAX_DEPTH = 40
_MAX_ALIASED_NODES = 1_000_000
NUMBER = re.compile(r"[-+]?(\d[\d_]*\.?\d*|\.\d+)([eE][-+]?\d+)?")
_JSON_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?")  # so "007" stays text
_SURROGATE_PAIR = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


def read_text(path: Path) -> str:
    """With a byte-order mark removed, and every line ending as a newline."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise DataError(f"{path}: the file is larger than the limit of 512 MiB")
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DataError(f"{path}:{line}: the file is not UTF-8. Save it as UTF-8.") from None
    if "\0" in text[:200]:
        raise DataError(
            f"{path}:1: the file holds NUL bytes, so it is not UTF-8. Save it as UTF-8."
        )
    return text


def numbered_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line, stripped, after its "file:line"."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        yield f"{path}:{number}", line.strip()


def parse_json(text: str, path: Path, first_line: int = 1) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise DataError(f"{path}:{line}: not valid JSON: {error.msg}") from None
    except RecursionError, ValueError:
        raise DataError(f"{path}:{first_line}: the JSON is too deep or a number too long") from None


class Text(str):
    """A YAML scalar. It stays a string, so `no`, `007` and `12:30` mean what they say."""

    __slots__ = ("is_block", "is_plain", "line", "path")
    path: Path
    line: int
    is_block: bool
    is_plain: bool  # it has no quotes


class Items(list[Any]):
    path: Path
    line: int


class Fields(dict[str, Any]):
    path: Path
    line: int


def where(node: object, default: str = "") -> str:
    """The "file:line" of a YAML node."""
    return f"{node.path}:{node.line}" if isinstance(node, Text | Items | Fields) else default


def read_yaml(path: Path) -> list[Any]:
    """The file's documents, without the empty ones."""
    return _parse_yaml(read_text(path), path)


def read_json_as_yaml(path: Path) -> Any:
    """JSON, as nodes that know their lines; null is empty. YAML lacks only escaped surrogates."""

    def unescaped(escapes: re.Match[str]) -> str:
        return json.dumps(json.loads(f'"{escapes[0]}"'), ensure_ascii=False)[1:-1]

    parse_json(text := read_text(path), path)  # for its own errors
    return next(iter(_parse_yaml(_SURROGATE_PAIR.sub(unescaped, text), path, "null")), "")


def _parse_yaml(text: str, path: Path, null: str = "") -> list[Any]:
    try:
        return [node for node in _compose(text, path, null) if node != ""]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise DataError(
            f"{path}:{mark.line + 1 if mark else 1}: not valid YAML: {error.problem}. "
            'Indent with spaces, and quote a sentence that starts with [ or { or holds ": ".'
        ) from None
    except yaml.YAMLError as error:
        raise DataError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None


def _compose(text: str, path: Path, null: str) -> list[Any]:
    """From the parser's events, since no loader keeps lines or refuses a repeated key."""
    stack: list[tuple[list[Any], Any, int]] = [
        ([], None, 0)
    ]  # children, opening event, nodes before
    anchors: dict[str, tuple[Any, int]] = {}
    count = aliased = 0
    events: Iterator[Any] = yaml.parse(text, yaml.CBaseLoader)
    for event in events:
        line, before = _line(event), count
        node: Text | Items | Fields
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append(([], event, count))
            if len(stack) > _MAX_DEPTH:
                raise DataError(f"{path}:{line}: nested more than {_MAX_DEPTH} deep")
            continue
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise DataError(f"{path}:{line}: *{event.anchor} refers to nothing; quote the text")
            node, size = anchors[event.anchor]
            count, aliased = count + size, aliased + size
            if aliased > _MAX_ALIASED_NODES:
                raise DataError(f"{path}:{line}: aliases repeat more than a million entries")
            stack[-1][0].append(node)
            continue
        if isinstance(event, yaml.ScalarEvent):
            node = Text("" if event.value == null and not event.style else event.value)
            node.is_block, node.is_plain = event.style == "|", not event.style
        elif isinstance(event, yaml.CollectionEndEvent):
            children, event, before = stack.pop()
            node = (
                Items(children) if isinstance(event, yaml.SequenceStartEvent) else _pair(children)
            )
        else:
            continue
        node.path, node.line = path, _line(event)
        count += 1
        if event.anchor:
            anchors[event.anchor] = node, count - before
        stack[-1][0].append(node)
    return stack[0][0]


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _pair(children: list[Any]) -> Fields:
    fields = Fields()
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Text):
            raise DataError(f"{where(key)}: quote a sentence that starts with [ or {{")
        if key in fields:
            raise DataError(f'{where(key)}: "{key}" appears twice here')
        fields[key] = value
    merged = fields.pop("<<", [])
    for base in merged if isinstance(merged, list) else [merged]:
        fields.update({k: v for k, v in as_mapping(base, "a merge").items() if k not in fields})
    return fields


def _expect[Node](node: Any, kind: type[Node], name: str, what: str, at: str) -> Node:
    if not isinstance(node, kind):
        hint = ' Quote a sentence that starts with [ or { or holds ": ".'
        hint = hint if kind is str and isinstance(node, Items | Fields) else ""
        raise DataError(f"{where(node, at)}: {what} must be {name}.{hint}")
    return node


def as_text(node: Any, what: str, at: str = "") -> str:
    """Each of these takes a YAML or JSON node; `at` is the place to blame for the latter."""
    return _expect(node, str, "text", what, at).strip()


def as_list(node: Any, what: str, at: str = "") -> list[Any]:
    return [] if node in ("", None) else _expect(node, list, "a list", what, at)


def as_mapping(node: Any, what: str, at: str = "") -> Mapping[str, Any]:
    return {} if node in ("", None) else _expect(node, dict, "a mapping", what, at)


def as_flag(node: Any, what: str, at: str = "") -> bool:
    word = str(node).strip().lower()
    if word not in ("true", "yes", "on", "false", "no", "off"):
        raise DataError(f"{where(node, at)}: {what} must be true or false")
    return word in ("true", "yes", "on")


def as_number(node: Any) -> float:
    text = as_text(node, "a number")
    if not NUMBER.fullmatch(text) or not math.isfinite(float(text)):
        raise DataError(f'{where(node)}: "{node}" is not a number')
    return float(text)


def as_constant(node: Any, what: str) -> Constant:
    """A number or a boolean if it is written as JSON would, and without quotes; else text."""
    text = as_text(node, what)
    if node.is_plain and text.lower() in ("true", "false"):
        return text.lower() == "true"
    if node.is_plain and _JSON_NUMBER.fullmatch(text):
        return float(text) if "." in text else int(text)
    return text


def is_null(node: Any) -> bool:
    return node is None or (isinstance(node, Text) and node.is_plain and node in ("", "~", "null"))


def as_written(node: Any, what: str) -> list[Written]:
    """One text or a list of them, each with its place."""
    return [Written(as_text(item, what), where(item)) for item in one_or_many(node, what) if item]


def as_offset(node: Any) -> int | None:
    """A whole number, also as 7.0 or "7", which data frames write; else None."""
    digits = str(node).removesuffix(".0")
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


def one_or_many(node: Any, what: str, at: str = "") -> list[Any]:
    return [node] if isinstance(node, str) and node else as_list(node, what, at)


def check_keys(fields: Mapping[str, Any], known: tuple[str, ...], what: str, at: str = "") -> None:
    for key in fields:
        if key not in known:
            hint = suggest(key, known) or f" It may have: {', '.join(known)}."
            raise DataError(f'{where(key, at)}: {what} has no "{key}".{hint}')
