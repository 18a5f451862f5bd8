"""Rules as a finite automaton over symbols. Choices are compiled, never expanded."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import combinations

from pyslu.domain.syntax import Group, Node, Reference
from pyslu.errors import DataError
from pyslu.model_format import Arc, Root
from pyslu.tensors import Tensors, offsets, pack

_ROOTS = range(len(Root.names))
_MAX_STATES = 2_000_000

type Label = tuple[int, int]  # a symbol, and the register that it fills
type Ending = tuple[int, ...]  # an Accept of the format
# The sequences of labels that a literal or a reference stands for.
type Expand = Callable[[str | Reference], Iterable[Iterable[Label]]]


class Automaton:
    def __init__(self) -> None:
        self._arcs: list[list[tuple[Label, int]]] = [[] for _ in _ROOTS]
        self._accepts: list[list[Ending]] = [[] for _ in _ROOTS]

    def add(self, root: int, node: Node, expand: Expand, accepts: list[Ending], where: str) -> None:
        ends = self._extend({root}, node, expand, where)
        if root in ends:
            raise DataError(f"{where}: this can match without a single word")
        for state in ends:
            self._accepts[state] += accepts

    def _extend(self, sources: set[int], node: Node, expand: Expand, where: str) -> set[int]:
        """Glushkov's construction: the states where `node` can end, if it starts at `sources`."""
        if len(self._arcs) > _MAX_STATES:
            raise DataError(f"{where}: the rules need over {_MAX_STATES} states")
        ends: set[int] = set()
        if not isinstance(node, Group):
            for labels in expand(node):
                reached = sources
                for label in labels:
                    for source in reached:
                        self._arcs[source].append((label, len(self._arcs)))
                    reached = {len(self._arcs)}
                    self._arcs.append([])
                    self._accepts.append([])
                ends |= reached
        elif node.kind == "choice":
            ends = ends.union(*(self._extend(sources, part, expand, where) for part in node.parts))
        elif node.kind == "sequence":
            ends = sources
            for part in node.parts:
                ends = self._extend(ends, part, expand, where)
        else:
            after = {frozenset[int](): sources}  # by the set of parts already said
            for size in range(1, len(node.parts) + 1):
                for done in map(frozenset, combinations(range(len(node.parts)), size)):
                    steps = (
                        self._extend(after[done - {i}], node.parts[i], expand, where)
                        for i in sorted(done)
                    )
                    ends = after[done] = set[int]().union(*steps)
        return ends

    def tensors(self) -> Tensors:
        """Paths of the built-ins are merged, so that the parser never tries one prefix twice.

        That subset construction can explode, so users' rules are left as written.
        """
        subsets: list[tuple[tuple[int, ...], bool]] = [
            ((root,), root == Root.BUILTINS) for root in _ROOTS
        ]
        numbers: dict[tuple[int, ...], int] = {}
        arcs: list[list[tuple[int, int, int]]] = []
        accepts: list[list[Ending]] = []
        for members, merge in subsets:  # which grows as new subsets turn up
            targets: dict[Label, set[int]] = defaultdict(set)
            for state in members:
                for label, target in self._arcs[state]:
                    targets[label].add(target)
            arcs.append([])
            for (symbol, register), states in sorted(targets.items()):
                ordered = sorted(states)
                for subset in [tuple(ordered)] if merge else [(state,) for state in ordered]:
                    if numbers.setdefault(subset, len(subsets)) == len(subsets):
                        subsets.append((subset, merge))
                    arcs[-1].append(Arc(symbol=symbol, target=numbers[subset], label=register))
            accepts.append(
                list(dict.fromkeys(a for state in members for a in self._accepts[state]))
            )
        return pack(
            "grammar",
            arcs=[arc for row in arcs for arc in row],
            arc_offsets=offsets(map(len, arcs)),
            accepts=[accept for row in accepts for accept in row],
            accept_offsets=offsets(map(len, accepts)),
        )
