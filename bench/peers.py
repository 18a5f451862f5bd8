"""What pyslu is timed against, each in its fastest known set-up and with one thread."""

import io
import warnings
from collections import defaultdict

import numpy as np
import torch
from torch import nn


class Exportable(nn.Module):
    """A trained network from its input vectors to its scores, as a runtime likes it best.

    The BiLSTM is one fused operator, a batch has one length and so needs no mask, and the
    tokenizer, chart, embedding lookup, SVM and CRF are all left out.
    """

    def __init__(self, network):
        super().__init__()
        self.network = network
        first, second = network.left_to_right, network.right_to_left
        self.bilstm = nn.LSTM(first.input_size, first.hidden_size, bidirectional=True)
        weights = first.state_dict() | {f"{k}_reverse": v for k, v in second.state_dict().items()}
        self.bilstm.load_state_dict(weights)

    def forward(self, inputs, user):
        network, layers = self.network, self.network.attention
        states = self.bilstm(inputs)[0].transpose(0, 1)
        if layers:
            context = _attend(states, layers.projection(states), layers.score.weight[0])
            states = torch.cat([states, layers.fill_slots(states, context, user)[0]], -1)
        outputs = network.tagger(states)
        pooled = (outputs[..., -1].softmax(-1)[:, None] @ states)[:, 0]
        return network.classifier(pooled), outputs


@torch.jit.script_if_tracing
def _attend(states, projected, score):
    """With the core's own shortcut: no step has a product with the weights."""
    keys, from_state, from_context = projected.chunk(3, -1)
    query = torch.zeros_like(keys[:, :1])
    weights = []
    for t in range(states.size(1)):
        alpha = (torch.tanh(keys + query) @ score).softmax(-1).unsqueeze(1)
        query = from_state[:, t : t + 1] + alpha @ from_context
        weights.append(alpha)
    return torch.cat(weights, 1) @ states


@torch.no_grad()
def network_inputs(reference, examples, batch_size):
    """Feeds for `Exportable`. A batch holds utterances of one length, so none is padded."""
    by_length = defaultdict(list)
    for number, example in enumerate(examples):
        batch = reference.batch(example.text, example.user)
        rows = reference.network.embed(batch)[0].numpy(), batch.user[0].numpy()
        by_length[len(rows[0]) if batch_size > 1 else number].append(rows)
    return [
        {
            "inputs": np.stack([row[0] for row in part], 1),
            "user": np.stack([row[1] for row in part]),
        }
        for rows in by_length.values()
        for part in (rows[first : first + batch_size] for first in range(0, len(rows), batch_size))
    ]


def to_onnx(module, feed, axes):
    stream = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        arguments = tuple(map(torch.from_numpy, feed.values()))
        torch.onnx.export(
            module.eval(),
            arguments,
            stream,
            input_names=list(feed),
            dynamic_axes=axes,
            dynamo=False,
        )
    return stream.getvalue()


def onnx_runtime(model, folder, int8):
    """A function from a feed to the outputs."""
    import onnxruntime
    from onnx import TensorProto
    from onnxruntime.quantization import QuantType, quantize_dynamic

    path = folder / "peer.onnx"
    path.write_bytes(model)
    if int8:
        # It cannot infer the types that its own fused operators give.
        types = {"DefaultTensorType": TensorProto.FLOAT}
        quantize_dynamic(
            path, path, weight_type=QuantType.QInt8, reduce_range=True, extra_options=types
        )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(path, options)
    names = [item.name for item in session.get_inputs()]
    return lambda feed: session.run(None, feed), names


def openvino(model, **hints):
    """`model` is ONNX, or OpenVINO's own graph."""
    import openvino

    core = openvino.Core()
    settings = {"INFERENCE_NUM_THREADS": 1, "NUM_STREAMS": 1, "PERFORMANCE_HINT": "LATENCY"}
    graph = core.read_model(model) if isinstance(model, bytes) else model
    compiled = core.compile_model(graph, "CPU", settings | hints)
    request = compiled.create_infer_request()
    names = [item.any_name for item in compiled.inputs]
    return lambda feed: request.infer(feed, share_inputs=True, share_outputs=True), names
