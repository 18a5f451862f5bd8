"""A torch network as the int8 tensors that the core reads."""

import numpy as np
import torch
from torch import nn

from pyslu import _core
from pyslu.tensors import Array, Tensors, quantize, strings, table
from pyslu.training.crf import Crf
from pyslu.training.network import FORBIDDEN, Network
from pyslu.training.pretrained import Pretrained
from pyslu.training.pruning import BLOCK, PANEL

_TABLED_WORDS = 1024  # whose projections the core computes at load time
_USER_INPUTS = ("ignored", "marks", "concatenated", "progressive")


def padded(size: int, step: int = PANEL) -> int:
    return -(-size // step) * step


def _array(tensor: torch.Tensor) -> Array:
    return tensor.detach().cpu().numpy()


def linear_tensors(name: str, weights: Array, bias: Array | None = None) -> Tensors:
    """Weights [output, input] in the kernels' blocks, without those that are all zero."""
    outputs, inputs = weights.shape
    extra = 0, padded(outputs) - outputs
    weights = np.pad(weights, (extra, (0, padded(inputs, BLOCK) - inputs)))
    # The kernels add four products in 16 bits. Rounding adds at most 2 to those weights' 126.
    fours = np.abs(weights).reshape(len(weights), -1, 2, 2, 2).sum((2, 4))
    steps = np.maximum(fours.max((1, 2)), 1e-9) / 126
    levels = np.round(weights / steps[:, None]).astype(np.int8)
    blocks = levels.reshape(len(levels) // PANEL, PANEL, -1, 2, BLOCK // 2).transpose(0, 2, 3, 1, 4)
    used = blocks.any((2, 3, 4))
    kept = np.argsort(~used, axis=1, kind="stable")[:, : used.sum(1).max()]
    bias = np.zeros(outputs) if bias is None else bias
    return {
        f"{name}.weights": blocks[np.arange(len(blocks))[:, None], kept],
        f"{name}.columns": (kept * BLOCK).astype(np.uint16),
        f"{name}.scales": steps.astype(np.float32),
        f"{name}.bias": np.pad(bias, extra).astype(np.float32),
    }


def _dense(name: str, layer: nn.Linear, scale: float = 1) -> Tensors:
    return linear_tensors(name, scale * _array(layer.weight), scale * _array(layer.bias))


def _gates(lstm: nn.LSTM) -> tuple[Array, Array, Array]:
    """Input weights, recurrent weights and bias, for gates in the core's fixed point.

    The core computes a sigmoid as tanh(x / 2).
    """
    inputs, recurrent, first, second = map(_array, lstm.parameters())
    scales = _core.FIXED_SCALE * np.repeat([0.5, 0.5, 1, 0.5], lstm.hidden_size)
    return inputs * scales[:, None], recurrent * scales[:, None], (first + second) * scales


def network_tensors(
    network: Network, crf: Crf, vocabulary: list[str], pretrained: Pretrained
) -> Tensors:
    recipe = network.recipe
    widths = (
        pretrained.width,
        recipe.learned_width,
        recipe.marks_width,
        recipe.state_width,
        recipe.attention_width,
    )
    tensors = {
        "network.shape": np.array([*widths, _USER_INPUTS.index(recipe.user_input)], np.int32)
    }

    tensors |= pretrained.tensors() | strings("input.frequent", vocabulary[:_TABLED_WORDS])
    tensors["input.words"] = table(
        [_core.word_key(word) for word in vocabulary], range(1, len(vocabulary) + 1)
    )
    scales = [pretrained.scale]
    for name, embedding in (
        ("word", network.words),
        ("affix", network.affixes),
        ("mark", network.marks),
    ):
        tensors[f"input.{name}_vectors"], scale = quantize(_array(embedding.weight), np.int8)
        scales.append(scale)
    tensors["input.scales"] = np.array(scales, np.float32)

    forward, backward = _gates(network.left_to_right), _gates(network.right_to_left)
    inputs, bias = (
        np.concatenate([forward[0], backward[0]]),
        np.concatenate([forward[2], backward[2]]),
    )
    from_words, from_marks = np.hsplit(inputs, [pretrained.width + recipe.learned_width])
    tensors |= linear_tensors("input.word_projection", from_words, bias)
    if recipe.marks_width:
        tensors |= linear_tensors("input.mark_projection", from_marks)
    tensors |= linear_tensors("network.forward", forward[1]) | linear_tensors(
        "network.backward", backward[1]
    )
    tensors |= _dense("network.tagger", network.tagger) | _dense(
        "network.classifier", network.classifier
    )

    if attention := network.attention:
        slot_inputs, slot_recurrent, slot_bias = _gates(attention.slot_lstm)
        if network.labels is not None:
            slot_inputs, from_labels = np.hsplit(slot_inputs, [-recipe.label_width])
            rows = _array(network.labels.weight) @ from_labels.T
            tensors["attention.label_rows"] = np.round(rows).clip(-32767, 32767).astype(np.int16)
        tensors |= _dense("attention.projection", attention.projection, _core.FIXED_SCALE)
        tensors |= linear_tensors("attention.slot_input", slot_inputs, slot_bias)
        tensors |= linear_tensors("attention.slot_lstm", slot_recurrent)
        score = _array(attention.score.weight)
        step = max(np.abs(score).sum(), 1e-9) / 32000  # so that a score fits 16 bits
        tensors["attention.score_weights"] = np.round(score / step).astype(np.int16)
        tensors["attention.score_scale"] = np.array([step], np.float32)
        if attention.progressive:
            tensors |= _dense("attention.user_tagger", attention.user_tagger)
            tensors["attention.beta"] = _array(attention.beta)

    extra = (0, padded(network.sizes.tags + 1) - network.sizes.tags)
    tensors["crf.transitions"] = np.pad(_array(crf.transitions()), extra, constant_values=FORBIDDEN)
    tensors["crf.intent_bias"] = np.pad(
        _array(crf.intent_bias()), ((0, 0), extra), constant_values=FORBIDDEN
    )
    return tensors
