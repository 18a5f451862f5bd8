"""The kinds of value that a training option may have. Each is a type with its check attached."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Annotated, Any, get_type_hints

from pyslu import _core


@dataclass(frozen=True)
class Check:
    """What an option must be, in words and as a test."""

    expected: str
    accepts: Callable[[Any], bool]


def one_of(names: Sequence[str]) -> Check:
    """For an option that names one of several ways."""
    return Check(f"one of {', '.join(names)}", lambda value: value in names)


def _number(expected: str, kind: type, in_range: Callable[[Any], bool]) -> Check:
    def accepts(value: Any) -> bool:
        return isinstance(value, kind) and not isinstance(value, bool) and in_range(value)

    return Check(expected, accepts)


def _width(least: int) -> Check:
    widths = range(least, _core.MAX_WIDTH + 1, _core.PANEL)
    return _number(
        f"a multiple of {widths.step} from {least} to {widths[-1]}",
        Integral,
        lambda width: width in widths,
    )


_AT_LEAST_ONE = _number("a whole number, at least 1", Integral, lambda n: n >= 1)

type Flag = Annotated[bool, Check("true or false", lambda value: value in (True, False))]
type Name = Annotated[str | None, Check("a name or a path", lambda value: isinstance(value, str))]
type Seed = Annotated[int, _number("from 0 to 4294967295", Integral, lambda n: 0 <= n < 2**32)]
type Count = Annotated[int, _number("a whole number, 0 or more", Integral, lambda n: n >= 0)]
type Size = Annotated[int, _AT_LEAST_ONE]
type Width = Annotated[int, _width(_core.PANEL)]
type WidthOrZero = Annotated[int, _width(0)]
type Rate = Annotated[float, _number("from 0 to 1", Real, lambda x: 0 <= x <= 1)]
type RateBelowOne = Annotated[float, _number("at least 0 and below 1", Real, lambda x: 0 <= x < 1)]
type Share = Annotated[float, _number("above 0 and at most 1", Real, lambda x: 0 < x <= 1)]
type Weight = Annotated[float, _number("a number, 0 or more", Real, lambda x: 0 <= x < math.inf)]
type Positive = Annotated[float, _number("a number above 0", Real, lambda x: 0 < x < math.inf)]
type SizeOrNone = Annotated[int | None, _AT_LEAST_ONE]


def checks_of(group: type) -> dict[str, Check]:
    """The check of each option of a dataclass."""
    hints = get_type_hints(group, include_extras=True)
    types = {name: getattr(hint, "__value__", hint) for name, hint in hints.items()}
    return {
        name: one.__metadata__[0] for name, one in types.items() if hasattr(one, "__metadata__")
    }
