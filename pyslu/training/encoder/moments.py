"""What the inputs of a transformer's layers are like, for pruning and rounding its weights."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from pyslu.training.encoder.transformer import Packed, Transformer

_DAMPING = 0.02  # of the mean variance, for the directions that the sample does not show


class Moments:
    """The mean and covariance of one layer's input."""

    def __init__(self, width: int) -> None:
        self._count, self._sum, self._products = 0, torch.zeros(width), torch.zeros(width, width)

    def watch(self, _layer: nn.Module, inputs: tuple[Tensor]) -> None:
        """As a hook before the layer."""
        self.add(inputs[0])

    def add(self, rows: Tensor) -> None:
        """Takes in more inputs."""
        self._count += len(rows)
        self._sum += rows.sum(0).cpu()
        self._products += (rows.T @ rows).cpu()

    def mean(self) -> Tensor:
        return self._sum / self._count

    def covariance(self) -> Tensor:
        """Damped, so that it has an inverse."""
        covariance = self._products / self._count - self.mean()[:, None] * self.mean()
        damping = _DAMPING * covariance.diag().mean().abs() + 1e-8
        return covariance + damping * torch.eye(len(covariance))


@torch.no_grad()
def measure_inputs(
    transformer: Transformer, layers: Iterable[nn.Linear], batches: Iterable[Packed]
) -> dict[nn.Linear, Moments]:
    """Runs the batches through the transformer, and watches these layers of it."""
    moments = {layer: Moments(layer.weight.shape[1]) for layer in layers}
    hooks = [layer.register_forward_pre_hook(one.watch) for layer, one in moments.items()]
    transformer.eval()
    for batch in batches:
        transformer(batch)
    for hook in hooks:
        hook.remove()
    return moments
