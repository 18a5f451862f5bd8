"""Brackets inside a word, as in `lamp[s]`, become a choice among whole words."""

from itertools import product

from pyslu.domain.syntax import Group, Node
from pyslu.errors import DataError
from pyslu.grammar.characters import classify
from pyslu.model_format import CharClass

_MAX_SPELLINGS = 2000


def whole_words(node: Node, where: str) -> Node:
    """An equivalent node in which no word is split between two literals."""
    if not isinstance(node, Group):
        return node
    if node.kind != "sequence":
        return Group(node.kind, tuple(whole_words(part, where) for part in node.parts))

    def touches(part: Node, side: int) -> bool:
        return any(map(_is_letter, _edges(part, side) - {""}))

    # A literal is cut at its spaces, so that only the word at a bracket is spelt out.
    pieces: list[Node] = []
    for part in node.parts:
        pieces += part.replace(" ", "\0 \0").split("\0") if isinstance(part, str) else [part]
    runs: list[list[Node]] = []
    for piece in filter(None, pieces):
        if runs and touches(Group("sequence", tuple(runs[-1])), -1) and touches(piece, 0):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    parts: list[Node] = []
    for run in runs:
        if len(run) == 1:
            parts.append(whole_words(run[0], where))
        else:
            spellings = _spell_out(Group("sequence", tuple(run)), where)
            parts.append(Group("choice", tuple(Group("sequence", _join(s)) for s in spellings)))
    return Group("sequence", _join(tuple(parts)))


def _is_letter(character: str) -> bool:
    return classify(character) in (CharClass.LETTER, CharClass.MARK)


def _edges(node: Node, side: int) -> set[str]:
    """The characters that can stand first (0) or last (-1); "" if the node can be empty."""
    if isinstance(node, str):
        return {node[side] if node else ""}
    if not isinstance(node, Group) or node.kind == "any order":
        return {" "}
    if node.kind == "choice":
        return {edge for part in node.parts for edge in _edges(part, side)}
    edges = {""}
    for part in node.parts[:: side or 1]:
        if "" not in edges:
            break
        edges = edges - {""} | _edges(part, side)
    return edges


def _spell_out(node: Node, where: str) -> list[tuple[Node, ...]]:
    if not isinstance(node, Group) or node.kind == "any order":
        return [(node,)]
    spellings: list[tuple[Node, ...]] = [] if node.kind == "choice" else [()]
    for part in node.parts:
        options = _spell_out(part, where)
        if node.kind == "choice":
            spellings += options
        elif len(spellings) * len(options) <= _MAX_SPELLINGS:
            spellings = [head + tail for head, tail in product(spellings, options)]
        else:
            raise DataError(
                f"{where}: brackets inside one word give it over {_MAX_SPELLINGS} spellings"
            )
    return spellings


def _join(parts: tuple[Node, ...]) -> tuple[Node, ...]:
    joined: list[Node] = []
    for part in parts:
        if isinstance(part, str) and joined and isinstance(joined[-1], str):
            joined[-1] += part
        else:
            joined.append(part)
    return tuple(joined)
