"""Learns the chart parser's skip tree: a skipping match agrees with a gold span, or it does not."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from pyslu import _core
from pyslu.model_format import Branches, SkipKind, SkipLeaf
from pyslu.tensors import Tensors, pack
from pyslu.training.corpus.lists import Lists
from pyslu.training.corpus.samples import Sample

_LEAST_CASES = 8
_MOST_FEATURES = 500
_OTHER_WORDS = 0  # the kind of a match that skips more than fillers and noise

type _Case = tuple[list[int], bool]  # a match's features, and whether it is right


class _Node(NamedTuple):
    """A branch is a later node's position, or a SkipLeaf."""

    feature: int
    absent: int
    present: int


def fixed_tree(skipping: str) -> Tensors:
    """Unless told "never", a match may skip the language's noise words and stutters."""
    noise = SkipLeaf.PRUNE if skipping == "never" else SkipLeaf.KEEP
    other = SkipLeaf.KEEP if skipping == "always" else SkipLeaf.PRUNE
    return _tensors(_root_nodes(fillers=noise, noise=noise, other=other))


def learn_tree(analyzer: _core.Analyzer, samples: list[Sample], lists: Lists, seed: int) -> Tensors:
    """Fillers, noise and other words each get a subtree, so that none can sway another."""
    cases = _collect_cases(analyzer, samples, lists)
    nodes = _root_nodes(0, 0, 0)  # they hold their places while the subtrees grow
    root = _root_nodes(
        fillers=_grow(cases[SkipKind.ONLY_FILLERS], SkipLeaf.KEEP, nodes, seed),
        noise=_grow(cases[SkipKind.ONLY_NOISE], SkipLeaf.KEEP, nodes, seed),
        other=_grow(cases[_OTHER_WORDS], SkipLeaf.PRUNE, nodes, seed),
    )
    return _tensors(root + nodes[len(root) :])


def _root_nodes(fillers: int, noise: int, other: int) -> list[_Node]:
    return [
        _Node(SkipKind.ONLY_FILLERS, absent=1, present=fillers),
        _Node(SkipKind.ONLY_NOISE, absent=other, present=noise),
    ]


def _tensors(nodes: list[_Node]) -> Tensors:
    branches = [Branches(absent=node.absent, present=node.present) for node in nodes]
    return pack("skips", features=[node.feature for node in nodes], branches=branches)


def _collect_cases(
    analyzer: _core.Analyzer, samples: list[Sample], lists: Lists
) -> dict[int, list[_Case]]:
    """Every skipping match in the samples, by its kind."""
    cases: dict[int, list[_Case]] = {
        SkipKind.ONLY_FILLERS: [],
        SkipKind.ONLY_NOISE: [],
        _OTHER_WORDS: [],
    }
    for sample in filter(lambda sample: sample.tagged, samples):
        # A value that is listed only because it was annotated would hide the rule that matches it.
        learned = [fill.span for fill in sample.fills if lists.annotations(sample, fill)]
        matches = analyzer.skip_cases(sample.text, learned)
        if not matches:
            continue
        found = {(begin, end) for begin, end, _ in analyzer.analyze(sample.text).candidates()}
        for begin, end, _, features in matches:
            slot = sample.fill_around(begin, end)
            is_right = slot is not None and slot.span == (begin, end)
            # A match inside a slot is right only as a part of that slot's own match.
            if slot and not is_right and slot.span in found:
                continue
            kind = next((kind for kind in cases if kind in features), _OTHER_WORDS)
            cases[kind].append((features, is_right))
    return cases


def _grow(cases: list[_Case], default: int, nodes: list[_Node], seed: int) -> int:
    """Appends a subtree to `nodes`, and returns the branch that leads to it."""
    if len(cases) < _LEAST_CASES:
        return default
    from sklearn.tree import DecisionTreeClassifier  # which a model without a learner does without

    counts = Counter(feature for features, _ in cases for feature in dict.fromkeys(features))
    columns = {feature: i for i, (feature, _) in enumerate(counts.most_common(_MOST_FEATURES))}
    matrix = np.zeros((len(cases), len(columns)), np.uint8)
    for row, (features, _) in enumerate(cases):
        matrix[row, [columns[feature] for feature in features if feature in columns]] = 1
    learner = DecisionTreeClassifier(max_depth=6, min_samples_leaf=4, random_state=seed)
    tree = learner.fit(matrix, [right for _, right in cases]).tree_
    keys = list(columns)

    def branch(node: int) -> int:
        if tree.children_left[node] < 0:
            is_right = learner.classes_[tree.value[node].argmax()]
            return SkipLeaf.KEEP if is_right else SkipLeaf.PRUNE
        index, feature = len(nodes), keys[tree.feature[node]]
        nodes.append(_Node(feature, 0, 0))
        nodes[index] = _Node(
            feature, branch(tree.children_left[node]), branch(tree.children_right[node])
        )
        return index

    return branch(0)
