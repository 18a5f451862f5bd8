"""A torch network as the int8 tensors that the core reads."""

from typing import NamedTuple

import numpy as np
import torch
from torch import nn

from pyslu import _core
from pyslu._core import BLOCK, PANEL
from pyslu.model_format import InputScales, NetworkShape, UserInput
from pyslu.tensors import Array, Tensors, pack, quantize, strings, table
from pyslu.training.neural.crf import Crf
from pyslu.training.neural.network import FORBIDDEN, AttentionLayers, Network
from pyslu.training.neural.pretrained import Pretrained

_TABLED_WORDS = 1024  # whose projections the core computes at load time


def padded(size: int, step: int = PANEL) -> int:
    """Rounded up to a multiple of `step`."""
    return -(-size // step) * step


def _array(tensor: torch.Tensor) -> Array:
    return tensor.detach().cpu().numpy()


def linear_parts(weights: Array, bias: Array | None = None) -> Tensors:
    """A linear group: weights [output, input] in the kernels' blocks, less those all zero."""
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
        "weights": blocks[np.arange(len(blocks))[:, None], kept],
        "columns": kept * BLOCK,
        "scales": steps,
        "bias": np.pad(bias, extra),
    }


def _dense(layer: nn.Linear, scale: float = 1) -> Tensors:
    return linear_parts(scale * _array(layer.weight), scale * _array(layer.bias))


class _Gates(NamedTuple):
    inputs: Array
    recurrent: Array
    bias: Array


def _gates(lstm: nn.LSTM) -> _Gates:
    """The LSTM's weights, for gates in the core's fixed point.

    The core computes a sigmoid as tanh(x / 2).
    """
    inputs, recurrent, first, second = map(_array, lstm.parameters())
    scales = _core.FIXED_SCALE * np.repeat([0.5, 0.5, 1, 0.5], lstm.hidden_size)
    return _Gates(inputs * scales[:, None], recurrent * scales[:, None], (first + second) * scales)


def network_tensors(
    network: Network, crf: Crf, vocabulary: list[str], pretrained: Pretrained
) -> Tensors:
    """All the tensors of a neural learner."""
    recipe = network.recipe
    shape = NetworkShape(
        pretrained=pretrained.width,
        learned=recipe.learned_width,
        marks=recipe.marks_width,
        state=recipe.state_width,
        attention=recipe.attention_width,
        user=UserInput.number(recipe.user_input),
    )
    forward, backward = _gates(network.left_to_right), _gates(network.right_to_left)
    tensors = pack(
        "network",
        shape=shape,
        forward=linear_parts(forward.recurrent),
        backward=linear_parts(backward.recurrent),
        tagger=_dense(network.tagger),
        classifier=_dense(network.classifier),
    )
    tensors |= _embedding_tensors(network, vocabulary, pretrained)
    tensors |= _projection_tensors(forward, backward, pretrained.width + recipe.learned_width)
    if network.attention:
        tensors |= _attention_tensors(network.attention, network.labels)
    return tensors | _crf_tensors(crf, network.sizes.tags)


def _embedding_tensors(network: Network, vocabulary: list[str], pretrained: Pretrained) -> Tensors:
    words, word_scale = quantize(_array(network.words.weight), np.int8)
    affixes, affix_scale = quantize(_array(network.affixes.weight), np.int8)
    marks, mark_scale = quantize(_array(network.marks.weight), np.int8)
    return pretrained.tensors() | pack(
        "input",
        words=table([_core.word_key(word) for word in vocabulary], range(1, len(vocabulary) + 1)),
        frequent=strings(vocabulary[:_TABLED_WORDS]),
        word_vectors=words,
        affix_vectors=affixes,
        mark_vectors=marks,
        scales=InputScales(
            piece=pretrained.scale, word=word_scale, affix=affix_scale, mark=mark_scale
        ),
    )


def _projection_tensors(forward: _Gates, backward: _Gates, word_width: int) -> Tensors:
    """From a word, and from its marks, to the gates of both directions side by side."""
    inputs = np.concatenate([forward.inputs, backward.inputs])
    bias = np.concatenate([forward.bias, backward.bias])
    from_words, from_marks = np.hsplit(inputs, [word_width])
    tensors = pack("input", word_projection=linear_parts(from_words, bias))
    if from_marks.size:
        tensors |= pack("input", mark_projection=linear_parts(from_marks))
    return tensors


def _attention_tensors(attention: AttentionLayers, labels: nn.Embedding | None) -> Tensors:
    slot_inputs, recurrent, bias = _gates(attention.slot_lstm)
    tensors: Tensors = {}
    if labels is not None:
        slot_inputs, from_labels = np.hsplit(slot_inputs, [-labels.embedding_dim])
        rows = _array(labels.weight) @ from_labels.T
        tensors |= pack("attention", label_rows=np.round(rows).clip(-32767, 32767))
    if attention.progressive:
        tensors |= pack(
            "attention", user_tagger=_dense(attention.user_tagger), beta=_array(attention.beta)
        )
    score = _array(attention.score.weight)
    step = max(np.abs(score).sum(), 1e-9) / 32000  # so that a score fits 16 bits
    return tensors | pack(
        "attention",
        projection=_dense(attention.projection, _core.FIXED_SCALE),
        slot_input=linear_parts(slot_inputs, bias),
        slot_lstm=linear_parts(recurrent),
        score_weights=np.round(score / step),
        score_scale=step,
    )


def _crf_tensors(crf: Crf, tags: int) -> Tensors:
    """As wide as the tagger's output, where all that is no tag is forbidden."""
    extra = 0, padded(tags + 1) - tags
    return pack(
        "crf",
        transitions=np.pad(_array(crf.transitions()), extra, constant_values=FORBIDDEN),
        intent_bias=np.pad(_array(crf.intent_bias()), ((0, 0), extra), constant_values=FORBIDDEN),
    )
