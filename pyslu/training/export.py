"""A torch network as the int8 tensors that the core reads."""

import numpy as np
import torch
from torch import nn

from pyslu import _core
from pyslu.tensors import Array, Tensors, quantize, strings, table
from pyslu.training.crf import Crf
from pyslu.training.network import FORBIDDEN, Network
from pyslu.training.pretrained import Pretrained

PANEL = 32
_TABLED_WORDS = 1024  # whose projections the core computes at load time
_USER_INPUTS = ("ignored", "marks", "concatenated", "progressive")


def padded(size: int, step: int = PANEL) -> int:
    return -(-size // step) * step


def _array(tensor: torch.Tensor) -> Array:
    return tensor.detach().cpu().numpy()


def linear_tensors(name: str, weights: Array, bias: Array | None = None) -> Tensors:
    """Weights [output, input] in the kernels' tiles, with a scale for each output."""
    outputs, inputs = weights.shape
    weights = np.pad(weights, ((0, padded(outputs) - outputs), (0, padded(inputs, 8) - inputs)))
    # The kernels add four products in 16 bits. Rounding adds at most 2 to those weights' 126.
    fours = np.abs(weights).reshape(len(weights), -1, 2, 2, 2).sum((2, 4))
    scales = np.maximum(fours.max((1, 2)), 1e-9) / 126
    levels = np.round(weights / scales[:, None]).astype(np.int8)
    bias = np.zeros(outputs) if bias is None else bias
    return {
        f"{name}.weights": levels.reshape(-1, PANEL, weights.shape[1] // 4, 4).transpose(
            0, 2, 1, 3
        ),
        f"{name}.scales": scales.astype(np.float32),
        f"{name}.bias": np.pad(bias, (0, len(weights) - outputs)).astype(np.float32),
    }


def _dense(name: str, layer: nn.Linear) -> Tensors:
    return linear_tensors(name, _array(layer.weight), _array(layer.bias))


def _gates(lstm: nn.LSTM) -> tuple[Array, Array, Array]:
    """Input weights, recurrent weights and bias. The core computes a sigmoid as tanh(x / 2)."""
    inputs, recurrent, first, second = map(_array, lstm.parameters())
    halves = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), lstm.hidden_size)
    return inputs * halves[:, None], recurrent * halves[:, None], (first + second) * halves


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
        tensors |= _dense("attention.projection", attention.projection)
        tensors |= linear_tensors("attention.slot_input", slot_inputs, slot_bias)
        tensors |= linear_tensors("attention.slot_lstm", slot_recurrent)
        tensors["attention.score_weights"] = _array(attention.score.weight)
        if attention.progressive:
            tensors |= _dense("attention.user_tagger", attention.user_tagger)
            tensors["attention.beta"] = _array(attention.beta)

    extra = (0, padded(network.sizes.tags + 1) - network.sizes.tags)
    tensors["crf.transitions"] = np.pad(_array(crf.transitions()), extra, constant_values=FORBIDDEN)
    tensors["crf.intent_bias"] = np.pad(
        _array(crf.intent_bias()), ((0, 0), extra), constant_values=FORBIDDEN
    )
    return tensors
