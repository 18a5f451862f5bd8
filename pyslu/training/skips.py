"""Learns the chart parser's skip tree: a skipping match agrees with a gold span, or it does not."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from pyslu import _core
from pyslu.tensors import Tensors
from pyslu.training.samples import Fill, Sample

_ONLY_FILLERS, _ONLY_NOISE = 1, 2  # as in SkipTree
_KEEP, _PRUNE = -1, -2
_LEAST_CASES = 8
_MOST_FEATURES = 500

_Node: TypeAlias = list[int]  # feature, branch if absent, branch if present
_Case: TypeAlias = tuple[list[int], bool]


def _tensors(nodes: list[_Node]) -> Tensors:
    return {
        "skips.features": np.array([node[0] for node in nodes], np.uint64),
        "skips.branches": np.array([node[1:] for node in nodes], np.int32),
    }


def fixed_tree(skipping: str) -> Tensors:
    """With no cases to learn from, a match may skip the language's noise words and stutters."""
    noise, other = (
        (_PRUNE if skipping == "never" else _KEEP),
        (_KEEP if skipping == "always" else _PRUNE),
    )
    return _tensors([[_ONLY_FILLERS, 1, noise], [_ONLY_NOISE, other, noise]])


def learn_tree(
    preprocessor: _core.Preprocessor,
    samples: list[Sample],
    is_learned: Callable[[Sample, Fill], int],
    seed: int,
) -> Tensors:
    """Fillers, noise and other words each get a subtree, so that none can sway another."""
    cases: dict[int, list[_Case]] = defaultdict(list)
    for sample in filter(lambda sample: sample.tagged, samples):
        # A value that is listed only because it was annotated would hide the rule that matches it.
        found = preprocessor.skip_cases(
            sample.text, [f[1:] for f in sample.fills if is_learned(sample, f)]
        )
        preprocessor.read(sample.text if found else "", ())
        whole = {(begin, end) for begin, end, _ in preprocessor.candidates()}
        for begin, end, _, features in found:
            # A match inside a slot is right only as a part of that slot's own match.
            around = [fill for fill in sample.fills if fill.begin <= begin and end <= fill.end]
            if around and around[0][1:] != (begin, end) and around[0][1:] in whole:
                continue
            kind = min(min(features), _ONLY_NOISE + 1)
            cases[kind].append((features, bool(around) and around[0][1:] == (begin, end)))
    nodes = [[_ONLY_FILLERS, 1, 0], [_ONLY_NOISE, 0, 0]]
    nodes[0][2] = _grow(cases[_ONLY_FILLERS], _KEEP, nodes, seed)
    nodes[1][2] = _grow(cases[_ONLY_NOISE], _KEEP, nodes, seed)
    nodes[1][1] = _grow(cases[_ONLY_NOISE + 1], _PRUNE, nodes, seed)
    return _tensors(nodes)


def _grow(cases: list[_Case], default: int, nodes: list[_Node], seed: int) -> int:
    """Appends a subtree to `nodes`, and returns the branch that leads to it."""
    if len(cases) < _LEAST_CASES:
        return default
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
            return _KEEP if learner.classes_[tree.value[node].argmax()] else _PRUNE
        index = len(nodes)
        nodes.append([keys[tree.feature[node]]])
        nodes[index] += [branch(tree.children_left[node]), branch(tree.children_right[node])]
        return index

    return branch(0)
