"""The syntax of rules and templates: (a|b), [optional], (any; order), {name} and <rule>."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, product

from pyslu.domain.dataset import suggest
from pyslu.domain.templates import Written
from pyslu.errors import DataError

_MAX_DEPTH = 30  # of brackets in one text
_MAX_PERMUTED = 6
_MAX_HEIGHT, _MAX_SIZE = 200, 500_000  # of a tree, with its named rules written in
_MAX_PHRASES, _MAX_INFLECTIONS = 20_000, 500
_PART = re.compile(
    r"""\{(?P<reference>[^{}]*)\}
      | <(?P<rule>(?!\s)[^<>()\[\]{}|;\\]+)>
      | (?P<mark>[()\[\]|;])
      | (?P<literal>(?:\\.|[^<()\[\]{}|;\\])+|<)
      | (?P<stray>.)""",
    re.DOTALL | re.VERBOSE,
)


@dataclass(frozen=True)
class Reference:
    """A name in braces. In a template that has been resolved, it is a concept's, or "" for any."""

    name: str
    position: int = 0  # among the references of its text
    slot: str | None = None  # what it fills in such a template


@dataclass(frozen=True, eq=False)
class Group:
    """All that use a named rule share its Group, so work on one is best remembered."""

    kind: str  # "sequence", "choice" or "any order"
    parts: tuple[Node, ...]

    @cached_property
    def references(self) -> tuple[Reference, ...]:
        return tuple(dict.fromkeys(found for part in self.parts for found in references(part)))

    @cached_property
    def extent(self) -> tuple[int, int]:
        """Its height and its number of leaves, as a tree."""
        extents = [part.extent if isinstance(part, Group) else (0, 1) for part in self.parts]
        return 1 + max((height for height, _ in extents), default=0), sum(n for _, n in extents)


type Node = str | Reference | Group


def escape(text: str) -> str:
    return re.sub(r"([()\[\]{}<|;\\])", r"\\\1", text)


def references(node: Node) -> tuple[Reference, ...]:
    """Each distinct one, in order."""
    if isinstance(node, Group):
        return node.references
    return (node,) if isinstance(node, Reference) else ()


def check_size(node: Node, where: str) -> Node:
    """Raises DataError for a node that is too large to walk."""
    height, size = node.extent if isinstance(node, Group) else (0, 1)
    if height > _MAX_HEIGHT or size > _MAX_SIZE:
        raise DataError(f"{where}: with its rules written in, this is too long")
    return node


class NamedRules:
    """Parses texts in which `<name>` stands for a rule. Each rule is parsed once."""

    def __init__(self, rules: Mapping[str, Written]) -> None:
        self._rules = rules
        self._parsed: dict[str, Node] = {}
        self._open: list[str] = []

    def parse(self, text: str, where: str) -> Node:
        return check_size(_parse(text, where, self._rule), where)

    def _rule(self, name: str, where: str) -> Node:
        if name in self._parsed:
            return self._parsed[name]
        if name not in self._rules:
            hint = suggest(name, self._rules) or " Write \\< for the character itself."
            raise DataError(f'{where}: "<{name}>" is not a rule.{hint}')
        if name in self._open:
            loop = " -> ".join([*self._open[self._open.index(name) :], name])
            raise DataError(f"{where}: a rule refers to itself: {loop}")
        if len(self._open) > _MAX_DEPTH:
            raise DataError(f"{where}: rules are nested more than {_MAX_DEPTH} deep")
        self._open.append(name)
        self._parsed[name] = self.parse(*self._rules[name])
        self._open.pop()
        return self._parsed[name]


def parse(text: str, where: str) -> Node:
    """For a text that has no named rules to draw on."""
    return NamedRules({}).parse(text, where)


def _parse(text: str, where: str, rule: Callable[[str, str], Node]) -> Node:
    # Each open bracket has its finished parts, the separator between them, and the current part.
    stack: list[tuple[str, list[Node], set[str], list[Node]]] = [("", [], set(), [])]
    count = 0
    for match in _PART.finditer(text):
        name, rule_name, mark, literal, stray = match.groups()
        _, parts, separators, current = stack[-1]
        if stray:
            raise DataError(f'{where}: "{stray}" has no partner in "{text}"')
        if literal:
            current.append(re.sub(r"\\(.)", r"\1", literal))
        elif rule_name:
            current.append(rule(rule_name, where))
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


def write(node: Node, rename: Callable[[str], str] = str) -> str:
    """The node as a text without named rules. `rename` may change what stands in braces."""
    if isinstance(node, str):
        return escape(node)
    if isinstance(node, Reference):
        return f"{{{rename(node.name)}}}"
    parts = [write(part, rename) for part in node.parts]
    if node.kind == "sequence":
        return "".join(parts)
    return f"({('|' if node.kind == 'choice' else ';').join(parts)})"


def phrases(
    node: Node, where: str, refer: Callable[[Reference], list[str]] | None = None
) -> list[str]:
    """All that a short template matches. `refer` gives the phrases of a name in braces."""

    def limited(texts: Iterable[str]) -> list[str]:
        found: dict[str, None] = {}
        for text in texts:
            found[text] = None
            if len(found) > _MAX_PHRASES:
                raise DataError(f"{where}: this stands for over {_MAX_PHRASES} phrases")
        return list(found)

    def joined(parts: Iterable[list[str]], gap: str) -> list[str]:
        found = [""]
        for part in parts:
            found = limited(head + gap + tail + gap for head, tail in product(found, part))
        return found

    if isinstance(node, str):
        return [node]
    if isinstance(node, Reference):
        if not refer:
            raise DataError(f'{where}: this holds only words, and so cannot have "{{{node.name}}}"')
        return refer(node)
    parts = [phrases(part, where, refer) for part in node.parts]
    if node.kind == "sequence":
        return joined(parts, "")
    if node.kind == "choice":
        return limited(text for part in parts for text in part)
    return limited(text for order in permutations(parts) for text in joined(order, " "))


def inflections(spelling: str) -> list[str]:
    """The forms of a value added at run time, if it is written as "kuchyn(i|a|e)" or "lamp[s]".

    Any other brackets are part of a name, as in "Lamp (left)" and "Help! [Live]".
    """
    if not re.search(r"\([^()]*\|[^()]*\)|\S\[[^\[\]]+\]", spelling):
        return []
    try:
        forms = phrases(parse(spelling, ""), "")
    except DataError:
        return []
    return [form for form in forms if any(map(str.isalnum, form))][:_MAX_INFLECTIONS]
