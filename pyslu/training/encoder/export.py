"""An encoder and its heads as the tensors that the core reads."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from pyslu.model_format import EncoderShape, SpecialPiece
from pyslu.tensors import Array, Tensors, nibble_rows, pack
from pyslu.training.encoder.heads import Reader
from pyslu.training.encoder.moments import Moments, measure_inputs
from pyslu.training.encoder.nibbles import Layout, NibbleTable, Padding, nibble_parts
from pyslu.training.encoder.transformer import Layer, Packed, Transformer
from pyslu.training.neural.export import linear_parts, padded

_UNCHANGED = torch.ones(1)


@torch.no_grad()
def encoder_tensors(
    transformer: Transformer, table: NibbleTable, batches: Iterable[Packed]
) -> Tensors:
    """`table` has its pieces. The weights are rounded to do least harm on text like `batches`."""
    linears = [module for module in transformer.modules() if isinstance(module, nn.Linear)]
    moments = measure_inputs(transformer, linears, batches)
    tensors = _input_tensors(transformer, table)
    for number, layer in enumerate(transformer.blocks()):
        tensors |= pack("layers", number, **_layer_parts(layer, moments))
    return tensors


@torch.no_grad()
def head_tensors(reader: Reader, bank: Tensor, has_slots: bool) -> Tensors:
    """`bank` has the vectors of sentences from outside the domain."""
    prototypes = normalize(reader.prototypes, dim=1).cpu()
    moments = Moments(prototypes.shape[1])
    moments.add(torch.cat([prototypes, bank.cpu()]))
    rows = bank.cpu() if len(bank) else torch.zeros_like(prototypes[:1])
    layout = Layout(Padding.of(len(rows)), Padding.of(rows.shape[1]))
    tensors = pack(
        "cascade",
        prototypes=linear_parts(prototypes.numpy()),
        bank=nibble_parts(rows, torch.zeros(len(rows)), moments, layout),
    )
    if has_slots:
        weights, biases = (part.cpu().chunk(2) for part in reader.tagger.parameters())
        first, inner = (
            linear_parts(w.numpy(), b.numpy()) for w, b in zip(weights, biases, strict=True)
        )
        tensors |= pack("cascade", tagger=first, inner_tagger=inner)
    return tensors


def _input_tensors(transformer: Transformer, table: NibbleTable) -> Tensors:
    shape, state = transformer.shape, Padding.of(transformer.shape.width)
    positions = transformer.positions.cpu() + table.mean
    position_scales = positions.abs().amax(1) / 127 + 1e-12
    position_levels = (positions / position_scales[:, None]).round()
    ends = transformer.pieces[: SpecialPiece.END + 1].cpu() - table.mean
    # The first position has one piece only, whose vector can undo the rounding.
    ends[SpecialPiece.START] += positions[0] - position_levels[0] * position_scales[0]
    return pack(
        "encoder",
        shape=EncoderShape(
            width=shape.width,
            heads=shape.heads,
            head_width=padded(shape.width // shape.heads),
            layers=shape.layers,
        ),
        epsilon=shape.epsilon,
        piece_vectors=nibble_rows(state.fill(table.levels)),
        piece_scales=table.scales.numpy(),
        end_vectors=state.fill(ends),
        position_vectors=state.fill(position_levels),
        position_scales=position_scales.numpy(),
        distance_biases=transformer.distance_biases.cpu().numpy(),
        norm=_affine(transformer.norm),
    )


def _affine(norm: nn.LayerNorm) -> dict[str, Array]:
    gain, bias = norm.weight.detach().cpu(), norm.bias.detach().cpu()
    return {"gain": Padding.of(len(gain)).fill(gain), "bias": Padding.of(len(bias)).fill(bias)}


def _layer_parts(layer: Layer, moments: dict[nn.Linear, Moments]) -> dict[str, object]:
    def rounded(linear: nn.Linear, layout: Layout, factors: Tensor = _UNCHANGED) -> object:
        weights, bias = linear.weight.cpu() * factors[:, None], linear.bias.cpu() * factors
        return nibble_parts(weights, bias, moments[linear], layout)

    width, heads = layer.merge.in_features, layer.heads
    state, inner = Padding.of(width), Padding.of(len(layer.expand.bias))
    query_factors = torch.ones(3 * width)
    query_factors[:width] = (width / heads) ** -0.5
    return {
        "attend": rounded(
            layer.attend, Layout(Padding.of(3 * width, 3 * heads), state), query_factors
        ),
        "merge": rounded(layer.merge, Layout(state, Padding.of(width, heads))),
        "first_norm": _affine(layer.first_norm),
        "expand": rounded(layer.expand, Layout(inner, state)),
        "contract": rounded(layer.contract, Layout(state, inner)),
        "second_norm": _affine(layer.second_norm),
    }
