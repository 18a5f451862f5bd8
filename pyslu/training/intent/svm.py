"""Linear SVMs over sparse binary features."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC

from pyslu.tensors import Array, offsets


def binary_matrix(columns: Array, sizes: Sequence[int], width: int) -> Any:
    """Row i counts the next `sizes[i]` of `columns`."""
    arrays = np.ones(len(columns)), columns.astype(np.int32), offsets(sizes).astype(np.int32)
    matrix = csr_matrix(arrays, shape=(len(sizes), width))
    matrix.sum_duplicates()
    return matrix


def fit_svm(
    matrix: Any,
    labels: Array,
    class_count: int,
    cost: float,
    seed: int,
    passes: int = 200,
    emphasis: Array | None = None,
) -> tuple[Array, Array]:
    """One against the rest: weights [feature, class] and biases. An absent class scores -2."""
    weights, bias = np.zeros((matrix.shape[1], class_count), np.float32), np.full(class_count, -2.0)
    present = np.unique(labels)
    if len(present) < 2:
        bias[present] = 1
        return weights, bias
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # of few passes, and of many classes
        svm = LinearSVC(C=cost, dual=True, tol=0.02, max_iter=passes, random_state=seed).fit(
            matrix, labels, emphasis
        )
    signs = np.array([-1, 1]) if len(present) == 2 else 1
    weights[:, present], bias[present] = svm.coef_.T * signs, svm.intercept_ * signs
    return weights, bias
