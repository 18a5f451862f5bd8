"""Spoken language understanding on the device: an utterance in, its intent and slots out."""

try:
    from pyslu import _core as _core
except ImportError:
    # Python started in a checkout finds these sources, while the core is in the installed copy.
    from pkgutil import extend_path

    __path__ = extend_path(__path__, __name__)

from pyslu.engine import Engine
from pyslu.errors import DataError, Error, InputError, ModelError
from pyslu.frame import Concept, Explanation, Frame, Interval, Quantity, Slot, Template
from pyslu.version import __version__ as __version__

TYPE_CHECKING = False  # importing `typing` would double the time to a first parse
if TYPE_CHECKING:
    from pyslu.evaluation import cross_validate, evaluate
    from pyslu.training import train

__all__ = [
    "Concept",
    "DataError",
    "Engine",
    "Error",
    "Explanation",
    "Frame",
    "InputError",
    "Interval",
    "ModelError",
    "Quantity",
    "Slot",
    "Template",
    "cross_validate",
    "evaluate",
    "train",
]

_LAZY = {"train": "training", "evaluate": "evaluation", "cross_validate": "evaluation"}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'pyslu' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"pyslu.{_LAZY[name]}"), name)
