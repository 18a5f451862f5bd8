"""Block-sparse weights: training removes whole blocks, and the kernels never load them."""

import math

import torch
from torch import Tensor

from pyslu._core import BLOCK, PANEL

_START, _END = 0.1, 0.5  # of the training; the rest lets the network recover


class Pruner:
    """Leaves each panel of outputs the same number of blocks: those with the largest weights."""

    def __init__(self, weights: Tensor, density: float) -> None:
        """`weights` is [output, input], a view of a parameter, with a whole number of blocks."""
        self._weights = weights.detach()
        self._blocks = self._kept = weights.shape[1] // BLOCK
        self._final = max(1, round(density * self._blocks))
        self._mask = torch.ones_like(self._weights)

    def step(self, done: float) -> None:
        """Follows each update. `done` is the share of the training that is over."""
        ahead = min(1, max(0, (_END - done) / (_END - _START)))
        wanted = self._final + math.ceil((self._blocks - self._final) * ahead**2)
        self._weights *= self._mask
        if wanted < self._kept:
            self._kept = wanted
            squares = self._weights.square().reshape(len(self._weights), -1, BLOCK).sum(2)
            sizes = torch.stack([panel.sum(0) for panel in torch.split(squares, PANEL)])
            kept = torch.zeros_like(sizes).scatter(1, sizes.topk(wanted).indices, 1)
            self._mask = kept.repeat_interleave(PANEL, 0)[: len(squares)].repeat_interleave(
                BLOCK, 1
            )
            self._weights *= self._mask
