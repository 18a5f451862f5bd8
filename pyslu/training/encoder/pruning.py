"""Drops the feed-forward neurons that the others can best stand in for."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from pyslu._core import PANEL
from pyslu.training.encoder.moments import Moments, measure_inputs
from pyslu.training.encoder.transformer import Layer, Packed, Transformer

_ROUNDS = 3  # neurons that are alike must not all go at once


def kept_neurons(inner: int, share: float) -> int:
    """All of them, or a whole number of panels."""
    return min(inner, max(1, round(share * inner / PANEL)) * PANEL)


@torch.no_grad()
def prune(transformer: Transformer, share: float, batches: Iterable[Packed]) -> None:
    """Keeps this share of them, so as to change least what it computes on text like `batches`."""
    count = kept_neurons(transformer.shape.inner, share)
    if count == transformer.shape.inner:
        return
    layers = transformer.blocks()
    moments = measure_inputs(transformer, [layer.contract for layer in layers], batches)
    for layer in layers:
        _prune_layer(layer, count, moments[layer.contract])


def _prune_layer(layer: Layer, count: int, neurons: Moments) -> None:
    device = layer.contract.weight.device
    weights, covariance = layer.contract.weight.cpu(), neurons.covariance()
    kept = torch.arange(len(covariance))
    for size in torch.linspace(len(kept), count, _ROUNDS + 1)[1:].round().int().tolist():
        refitted, inverse = _refit(weights, covariance, kept)
        loss_without = refitted.square().sum(0) / inverse.diag()  # Hassibi and Stork 1993
        kept = kept[loss_without.topk(size).indices.sort().values]
    refitted, _ = _refit(weights, covariance, kept)

    lost_mean = weights @ neurons.mean() - refitted @ neurons.mean()[kept]
    layer.contract.bias.add_(lost_mean.to(device))
    layer.contract.weight = nn.Parameter(refitted.to(device))
    layer.expand.weight = nn.Parameter(layer.expand.weight[kept])
    layer.expand.bias = nn.Parameter(layer.expand.bias[kept])


def _refit(weights: Tensor, covariance: Tensor, kept: Tensor) -> tuple[Tensor, Tensor]:
    """Least-squares weights for the kept neurons alone, and the inverse of their covariance."""
    inverse = torch.cholesky_inverse(torch.linalg.cholesky(covariance[kept][:, kept]))
    return weights @ covariance[:, kept] @ inverse, inverse
