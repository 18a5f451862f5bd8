"""Arrays in the forms that the core reads from a model file."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pyslu import _core

Array: TypeAlias = NDArray[Any]
Tensors: TypeAlias = dict[str, Array]
Raw: TypeAlias = dict[str, tuple[str, list[int], bytes]]


def to_raw(tensors: Tensors) -> Raw:
    return {
        name: (f"{array.dtype.kind.upper()}{8 * array.itemsize}", [*array.shape], array.tobytes())
        for name, array in tensors.items()
    }


def from_raw(raw: Raw) -> Tensors:
    return {
        name: np.frombuffer(data, f"{kind[0].lower()}{int(kind[1:]) // 8}").reshape(shape)
        for name, (kind, shape, data) in raw.items()
    }


def offsets(sizes: Iterable[int]) -> Array:
    """The boundaries of consecutive runs of these sizes."""
    return np.cumsum([0, *sizes]).astype(np.uint32)


def strings(name: str, texts: Iterable[str]) -> Tensors:
    encoded = [text.encode() + b"\0" for text in texts]
    return {
        f"{name}.bytes": np.frombuffer(b"".join(encoded), np.uint8),
        f"{name}.offsets": offsets(map(len, encoded)),
    }


def table(keys: Sequence[int], payloads: Sequence[int] | None = None) -> Array:
    """A hash table from each key to its payload, which by default is its position."""
    numbers = range(len(keys)) if payloads is None else payloads
    return np.frombuffer(_core.build_table(keys, numbers), np.uint64)


def quantize(values: Array, dtype: type[np.signedinteger[Any]]) -> tuple[Array, float]:
    """Integers, and the one scale that turns them back."""
    scale = max(float(np.abs(values).max(initial=0)), 1e-9) / np.iinfo(dtype).max
    return np.round(values / scale).astype(dtype), scale
