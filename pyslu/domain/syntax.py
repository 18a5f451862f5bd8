"""The syntax of rules and templates: (a|b), [optional], (any; order), {name} and \\ escapes."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from pyslu.errors import DataError

_MAX_DEPTH = 30
_MAX_PERMUTED = 6
_PART = re.compile(r"\{([^{}]*)\}|([()\[\]|;])|((?:\\.|[^()\[\]{}|;\\])+)|(.)", re.DOTALL)


@dataclass(frozen=True)
class Reference:
    name: str
    position: int  # among the references of its rule


@dataclass(frozen=True)
class Group:
    kind: str  # "sequence", "choice" or "any order"
    parts: tuple["Node", ...]


Node: TypeAlias = str | Reference | Group


def escape(text: str) -> str:
    return re.sub(r"([()\[\]{}|;\\])", r"\\\1", text)


def references(node: Node) -> list[Reference]:
    if isinstance(node, Group):
        return [found for part in node.parts for found in references(part)]
    return [node] if isinstance(node, Reference) else []


def parse(text: str, where: str) -> Node:
    # Each open bracket has its finished parts, the separator between them, and the current part.
    stack: list[tuple[str, list[Node], set[str], list[Node]]] = [("", [], set(), [])]
    count = 0
    for match in _PART.finditer(text):
        name, mark, literal, stray = match.groups()
        _, parts, separators, current = stack[-1]
        if stray:
            raise DataError(f'{where}: "{stray}" has no partner in "{text}"')
        if literal:
            current.append(re.sub(r"\\(.)", r"\1", literal))
        elif name is not None:
            current.append(Reference(name.strip(), count))
            count += 1
        elif mark in "([":
            stack.append((")" if mark == "(" else "]", [], set(), []))
            if len(stack) > _MAX_DEPTH:
                raise DataError(f"{where}: brackets are nested more than {_MAX_DEPTH} deep")
        elif mark in "|;":
            separators.add(mark)
            parts.append(Group("sequence", tuple(current)))
            current.clear()
        elif mark == stack[-1][0]:
            group = _close(*stack.pop()[1:], where)
            stack[-1][3].append(group if mark == ")" else Group("choice", (group, "")))
        else:
            raise DataError(f'{where}: "{mark}" has no partner in "{text}"')
    if len(stack) > 1:
        raise DataError(f'{where}: a "{stack[-1][0]}" is missing in "{text}"')
    return _close(*stack[0][1:], where)


def _close(parts: list[Node], separators: set[str], current: list[Node], where: str) -> Node:
    last = Group("sequence", tuple(current))
    if len(separators) > 1:
        raise DataError(
            f'{where}: one bracket holds both "|" and ";"; add brackets to tell which binds'
        )
    if ";" in separators and len(parts) >= _MAX_PERMUTED:
        raise DataError(f"{where}: at most {_MAX_PERMUTED} parts can come in any order")
    if not separators:
        return last
    return Group("choice" if "|" in separators else "any order", (*parts, last))
