"""Weights in four bits."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from pyslu._core import BLOCK, NIBBLE_LEVELS, PANEL
from pyslu.model_format import WeightPlace
from pyslu.tensors import NIBBLE_STEP, Array
from pyslu.training.encoder.moments import Moments
from pyslu.training.neural.export import padded

_LEVELS = torch.tensor(NIBBLE_LEVELS, dtype=torch.float32)
_BOUNDS = (_LEVELS[1:] + _LEVELS[:-1]) / 2
_SPREAD = 11.6  # of the levels, under normally distributed weights
_STRETCHES = (0.9, 1.0, 1.1, 1.25, 1.45, 1.7, 2.0)  # a row with heavy tails needs longer steps
_OUTLIERS = 24  # in each matrix
_REACH = 5  # of the levels, in median magnitudes
_RUN = 64  # columns that are rounded before the later ones are corrected


class Padding(NamedTuple):
    """Where the core, whose vectors are whole panels, has each element of a vector."""

    places: Array
    size: int

    @classmethod
    def of(cls, size: int, parts: int = 1) -> Padding:
        """For a vector of so many equal parts, each padded by itself."""
        part = size // parts
        places = padded(part) * np.arange(parts)[:, None] + np.arange(part)
        return cls(places.ravel(), parts * padded(part))

    def fill(self, values: Tensor | Array) -> Array:
        """With zeros in the gaps of the last axis."""
        given = np.asarray(values)
        filled = np.zeros((*given.shape[:-1], self.size), given.dtype)
        filled[..., self.places] = given
        return filled


class Layout(NamedTuple):
    """The padding of a matrix."""

    outputs: Padding
    inputs: Padding


class NibbleTable(NamedTuple):
    """Vectors on even levels. Each is (levels - 7.5) * scale + mean."""

    levels: Tensor
    scales: Tensor
    mean: Tensor

    def vectors(self) -> Tensor:
        """As the core will see them."""
        return (self.levels - 7.5) * self.scales[:, None] + self.mean


def round_table(vectors: Tensor) -> NibbleTable:
    """For vectors that are looked up."""
    mean = vectors.mean(0)
    centred = vectors - mean
    steps = NIBBLE_STEP * centred.square().mean(1, keepdim=True).sqrt() + 1e-12
    levels = (centred / steps + 8).floor().clamp(0, 15)
    scales = centred.norm(dim=1) / (levels - 7.5).norm(dim=1)
    return NibbleTable(levels.to(torch.uint8), scales, mean)


def nibble_parts(
    weights: Tensor, bias: Tensor, inputs: Moments, layout: Layout
) -> dict[str, object]:
    """A nibbles group, for weights [output, input] that will meet inputs like these."""
    outputs, columns = _find_outliers(weights, inputs)
    outliers = weights[outputs, columns]
    weights = weights.index_put((outputs, columns), torch.zeros(()))

    gain = weights.square().mean(0).sqrt() + 1e-12
    gain /= gain.mean()
    scales = _row_scales(weights / gain)
    spread = inputs.covariance() * gain * gain[:, None]
    codes = _round_with_feedback(weights / gain / scales[:, None], spread)
    placed_codes = layout.outputs.fill(layout.inputs.fill(codes).T).T
    return {
        "balance": {
            "gain": layout.inputs.fill(gain),
            "bias": layout.inputs.fill(-gain * inputs.mean()),
        },
        "weights": _in_blocks(placed_codes.astype(np.uint8)),
        "scales": layout.outputs.fill(scales),
        "bias": layout.outputs.fill(bias + weights @ inputs.mean()),
        "outlier_places": WeightPlace(
            output=layout.outputs.places[outputs.numpy()],
            input=layout.inputs.places[columns.numpy()],
        ),
        "outliers": outliers.numpy(),
    }


def _find_outliers(weights: Tensor, inputs: Moments) -> tuple[Tensor, ...]:
    """The weights that would do most harm if they were cut down to the levels.

    A trained transformer has a few that are hundreds of times the size of their neighbours.
    """
    reach = _REACH * weights.abs().median(1, keepdim=True).values
    harm = (weights.abs() - reach).relu() * inputs.covariance().diag().sqrt()
    worst = harm.flatten().topk(min(_OUTLIERS, harm.numel())).indices
    return torch.unravel_index(worst.sort().values, weights.shape)


def _row_scales(weights: Tensor) -> Tensor:
    usual = weights.square().mean(1).sqrt() / _SPREAD + 1e-12
    errors = []
    for stretch in _STRETCHES:
        levels = weights / (stretch * usual[:, None])
        rounded = _LEVELS[torch.bucketize(levels, _BOUNDS)]
        errors.append(stretch * (levels - rounded).norm(dim=1))
    return usual * torch.tensor(_STRETCHES)[torch.stack(errors).argmin(0)]


def _round_with_feedback(weights: Tensor, covariance: Tensor) -> Tensor:
    """Frantar et al. 2023: the columns still to be rounded make up for the error in each one."""
    order = covariance.diag().argsort(descending=True, stable=True)
    inverse = torch.cholesky_inverse(torch.linalg.cholesky(covariance[order][:, order]))
    feedback = torch.linalg.cholesky(inverse, upper=True)
    feedback = feedback / feedback.diag()[:, None]

    columns = weights.T[order].contiguous()
    codes = torch.empty(columns.shape, dtype=torch.int64)
    for first in range(0, len(columns), _RUN):
        end = min(first + _RUN, len(columns))
        for i in range(first, end):
            codes[i] = torch.bucketize(columns[i], _BOUNDS)
            columns[i] -= _LEVELS[codes[i]]  # it now holds its error
            columns[i + 1 : end].addr_(feedback[i, i + 1 : end], columns[i], alpha=-1)
        columns[end:] -= feedback[first:end, end:].T @ columns[first:end]
    return codes[order.argsort()].T


def _in_blocks(codes: Array) -> Array:
    """As csrc/kernels/kernels.h packs a NibbleMatrix."""
    halves = codes.reshape(len(codes) // PANEL, PANEL, -1, 2, BLOCK // 2).transpose(3, 0, 2, 1, 4)
    packed: Array = halves[0] | halves[1] << 4
    return packed
