"""A sentence encoder in ONNX Runtime and in OpenVINO, in int8 and with one thread.

They get its pieces ready made, and batches of one length, which need no mask.
"""

from collections import defaultdict

import numpy as np
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import nn

from bench import peers


class Unmasked(nn.Module):
    """pyslu's torch transformer in plain operators, from pieces to their mean state."""

    def __init__(self, transformer):
        super().__init__()
        self.transformer = transformer.eval()

    def forward(self, pieces):
        model, shape = self.transformer, self.transformer.shape
        head_width = shape.width // shape.heads
        states = model.norm(model.pieces[pieces] + model.positions[: pieces.shape[1]])
        for layer in model.blocks():
            queries, keys, values = (
                part.reshape(pieces.shape[0], -1, shape.heads, head_width).transpose(1, 2)
                for part in layer.attend(states).split(shape.width, -1)
            )
            weights = (queries @ keys.transpose(2, 3) * head_width**-0.5).softmax(-1)
            context = (weights @ values).transpose(1, 2).reshape(pieces.shape[0], -1, shape.width)
            states = layer.first_norm(states + layer.merge(context))
            change = layer.contract(nn.functional.gelu(layer.expand(states)))
            states = layer.second_norm(states + change)
        return states.mean(1)


def feeds(sentences, batch_size):
    by_length = defaultdict(list)
    for number, pieces in enumerate(sentences):
        by_length[len(pieces) if batch_size > 1 else number].append(pieces)
    return [
        {"pieces": np.array(rows[first : first + batch_size], np.int32)}
        for rows in by_length.values()
        for first in range(0, len(rows), batch_size)
    ]


def plain_graph(transformer, feed):
    return peers.to_onnx(Unmasked(transformer), feed, {"pieces": {0: "batch", 1: "length"}})


class _Graph:
    def __init__(self):
        self.nodes, self.constants = [], []

    def add(self, operator, *inputs, outputs=1, domain="com.microsoft", **attributes):
        names = [self._name(one) if torch.is_tensor(one) else one for one in inputs]
        made = [f"value{len(self.nodes)}.{i}" for i in range(outputs)]
        self.nodes.append(
            helper.make_node(operator, names, made, made[0], None, domain, **attributes)
        )
        return made[0]

    def _name(self, tensor):
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(tensor.detach().numpy(), name))
        return name


def fused_graph(model):
    """In ONNX Runtime's own operators for BERT, as its optimizer makes them when all goes well."""
    graph, epsilon = _Graph(), model.shape.epsilon

    def product(rows, linear):
        return graph.add("MatMul", rows, linear.weight.T, domain="")

    def add_and_normalize(states, rows, linear, norm):
        inputs = product(rows, linear), states, norm.weight, norm.bias, linear.bias
        return graph.add("SkipLayerNormalization", *inputs, epsilon=epsilon)

    tables = model.pieces, model.positions, "", model.norm.weight, model.norm.bias
    states = graph.add("EmbedLayerNormalization", "pieces", "", *tables, outputs=2, epsilon=epsilon)
    for layer in model.blocks():
        projection = layer.attend.weight.T, layer.attend.bias
        context = graph.add("Attention", states, *projection, num_heads=model.shape.heads)
        states = add_and_normalize(states, context, layer.merge, layer.first_norm)
        inner = graph.add("BiasGelu", product(states, layer.expand), layer.expand.bias)
        states = add_and_normalize(states, inner, layer.contract, layer.second_norm)
    mean = graph.add("ReduceMean", states, domain="", axes=[1], keepdims=0)

    pieces = helper.make_tensor_value_info("pieces", TensorProto.INT32, ["batch", "length"])
    result = helper.make_tensor_value_info(mean, TensorProto.FLOAT, ["batch", model.shape.width])
    versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    whole = helper.make_graph(graph.nodes, "encoder", [pieces], [result], graph.constants)
    return helper.make_model(whole, opset_imports=versions, ir_version=9).SerializeToString()


def openvino_int8(model, sample_feeds, precision):
    """With fixed ranges, which NNCF finds on the samples. Other steps have `precision`."""
    import nncf
    import openvino

    graph = nncf.quantize(
        openvino.Core().read_model(model),
        nncf.Dataset(sample_feeds),
        model_type=nncf.ModelType.TRANSFORMER,
        subset_size=len(sample_feeds),
    )
    return peers.openvino(graph, INFERENCE_PRECISION_HINT=precision)
