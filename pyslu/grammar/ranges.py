"""Concepts that are ranges of numbers."""

from collections.abc import Mapping

from pyslu.domain.dataset import ConceptSpec
from pyslu.grammar.symbols import Symbols
from pyslu.model_format import NumberRange, RangeFlag
from pyslu.tensors import Tensors, pack


def range_tensors(concepts: Mapping[str, ConceptSpec], symbols: Symbols) -> Tensors:
    """The section "ranges"."""
    ranges = {name: spec.numbers for name, spec in concepts.items() if spec.numbers}
    rows = [
        NumberRange(
            symbol=symbols.visible[name],
            flags=RangeFlag.IN_DIGITS * one.in_digits | RangeFlag.IN_WORDS * one.in_words,
            least=one.least,
            most=one.most,
            step=one.step,
            parts=one.parts,
            multiplier=one.multiplier,
        )
        for name, one in ranges.items()
    ]
    return pack("ranges", rows=rows)
