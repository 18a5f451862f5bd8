"""Arrays in the forms that the core reads from a model file."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pyslu import _core
from pyslu.model_format import GROUPS, LAYOUTS, TENSORS, Layout, Member

type Array = NDArray[Any]
type Tensors = dict[str, Array]
type Raw = dict[str, tuple[str, list[int], bytes]]

NIBBLE_STEP = 0.335  # between the 16 even levels that best cover a unit normal distribution


def pack(section: str, number: int | None = None, /, **members: Any) -> Tensors:
    """Tensors of one section of the format, under their names and in their types.

    A tensor of records takes a list of them, or one record whose fields may be columns. A group
    takes a mapping of its parts. `number` is for a section that comes several times.
    """
    return _pack(section, section if number is None else f"{section}.{number}", members)


def _pack(section: str, prefix: str, members: Mapping[str, Any]) -> Tensors:
    tensors: Tensors = {}
    for name, values in members.items():
        if parts := GROUPS.get((section, name)):
            tensors |= _pack(parts, f"{prefix}.{name}", values)
        else:
            tensors[f"{prefix}.{name}"] = _array(TENSORS[section, name], values)
    return tensors


def _array(member: Member, values: Any) -> Array:
    element = _numpy_type(member.dtype)
    if member.type in LAYOUTS:
        return _records(LAYOUTS[member.type], element, values)
    return np.array(values, element, copy=None, ndmin=1)


def _records(layout: Layout, element: np.dtype[Any], values: Any) -> Array:
    row = np.dtype([(name, element, shape) for name, shape in layout.fields.items()])
    if row.itemsize != layout.size:
        raise TypeError(f"the fields {', '.join(layout.fields)} are not all of one width")
    if isinstance(values, list):
        rows = np.array(values, row)
    else:
        rows = np.empty(np.broadcast(*values).size, row)
        for name in layout.fields:
            rows[name] = getattr(values, name)
    return rows.view(element).reshape(-1, layout.size // element.itemsize)


def _numpy_type(dtype: str) -> np.dtype[Any]:
    """From safetensors' name, such as "I16"."""
    return np.dtype(f"{dtype[0].lower()}{int(dtype[1:]) // 8}")


def to_raw(tensors: Tensors) -> Raw:
    """As the core takes them."""
    return {
        name: (f"{array.dtype.kind.upper()}{8 * array.itemsize}", [*array.shape], array.tobytes())
        for name, array in tensors.items()
    }


def from_raw(raw: Raw) -> Tensors:
    """As the core gives them."""
    return {
        name: np.frombuffer(data, _numpy_type(kind)).reshape(shape)
        for name, (kind, shape, data) in raw.items()
    }


def offsets(sizes: Iterable[int]) -> Array:
    """The boundaries of consecutive runs of these sizes."""
    return np.cumsum([0, *sizes]).astype(np.uint32)


def strings(texts: Iterable[str]) -> Tensors:
    """The parts of a group of strings."""
    encoded = [text.encode() + b"\0" for text in texts]
    return {
        "bytes": np.frombuffer(b"".join(encoded), np.uint8),
        "offsets": offsets(map(len, encoded)),
    }


def table(keys: Sequence[int], payloads: Sequence[int] | None = None) -> Array:
    """A hash table from each key to its payload, which by default is its position."""
    numbers = range(len(keys)) if payloads is None else payloads
    return np.frombuffer(_core.build_table(keys, numbers), np.uint64)


def nibble_rows(levels: Array) -> Array:
    """Rows of levels from 0 to 15, two to a byte, as the core's `add_nibbles` reads them."""
    low, high = np.hsplit(levels, 2)
    packed: Array = low | high << 4
    return packed


def quantize(values: Array, dtype: type[np.signedinteger[Any]]) -> tuple[Array, float]:
    """Integers, and the one scale that turns them back."""
    scale = max(float(np.abs(values).max(initial=0)), 1e-9) / np.iinfo(dtype).max
    return np.round(values / scale).astype(dtype), scale
