"""Reads a pretrained encoder from the Hugging Face hub or a folder."""

import json
import re
from dataclasses import dataclass
from typing import Any

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

from pyslu import _core
from pyslu.errors import Error
from pyslu.model_format import MAX_SENTENCE_PIECES
from pyslu.training.encoder.transformer import Shape, Tables
from pyslu.training.encoder.vocabulary import check_tokenizer
from pyslu.training.hub import fetch, fetching
from pyslu.training.neural.export import padded

_KINDS = ("bert", "distilbert", "electra", "mpnet", "roberta", "xlm-roberta", "camembert")
_COUNT_FROM_PADDING = ("mpnet", "roberta", "xlm-roberta", "camembert")  # for their positions
_WITHOUT_TOKEN_TYPES = ("distilbert", "mpnet")
# The parts of a layer, and the names that BERT, DistilBERT and MPNet have for each.
_PARTS = {
    "query": "attention.self.query|attention.q_lin|attention.attn.q",
    "key": "attention.self.key|attention.k_lin|attention.attn.k",
    "value": "attention.self.value|attention.v_lin|attention.attn.v",
    "merge": "attention.output.dense|attention.out_lin|attention.attn.o",
    "first_norm": "attention.output.LayerNorm|sa_layer_norm|attention.LayerNorm",
    "expand": "intermediate.dense|ffn.lin1",
    "contract": "output.dense|ffn.lin2",
    "second_norm": "output.LayerNorm|output_layer_norm",
}
_MOST_INNER = 4 * _core.MAX_WIDTH
_MEMBERS = {"weight": "weight|gamma", "bias": "bias|beta"}


@dataclass(frozen=True)
class Checkpoint:
    """An encoder as it was published, under the names of `Transformer`."""

    shape: Shape
    tokenizer: Tokenizer
    tables: Tables
    weights: dict[str, Tensor]


class _Tensors:
    """A checkpoint's tensors, found by how their names end."""

    def __init__(self, tensors: dict[str, Tensor]) -> None:
        self._tensors = tensors

    def find(self, ending: str) -> Tensor:
        for key, tensor in self._tensors.items():
            if re.search(rf"(^|\.){ending}$", key):
                return tensor.float()
        raise ValueError(f"it has no tensor named like {ending}")


def load_checkpoint(name: str) -> Checkpoint:
    """Raises Error if it cannot be had, or is of a kind that the core cannot run."""
    with fetching(f'the encoder "{name}"'):
        config = json.loads(fetch(name, "config.json").read_bytes())
        _check_kind(config, name)
        tokenizer = Tokenizer.from_file(str(fetch(name, "tokenizer.json")))
        check_tokenizer(tokenizer)
        tensors = _Tensors(load_file(fetch(name, "model.safetensors")))
        shape = _shape(config, tensors, name)
        return Checkpoint(
            shape, tokenizer, _tables(config, tensors, shape), _weights(tensors, shape)
        )


def _check_kind(config: dict[str, Any], name: str) -> None:
    traits = {
        "kind": (config.get("model_type"), _KINDS),
        "activation": (config.get("hidden_act", config.get("activation")), ("gelu",)),
        "kind of positions": (config.get("position_embedding_type", "absolute"), ("absolute",)),
    }
    for trait, (found, known) in traits.items():
        if found not in known:
            raise Error(f'the encoder "{name}" has the {trait} {found}, not {" or ".join(known)}')


def _shape(config: dict[str, Any], tensors: _Tensors, name: str) -> Shape:
    inner, width = tensors.find(f"layer.0.({_PARTS['expand']}).weight").shape
    heads = config.get("num_attention_heads") or config["n_heads"]
    if tensors.find("word_embeddings.weight").shape[1] != width:
        raise Error(f'the encoder "{name}" has word pieces that are not as wide as its layers')
    if heads * padded(width // heads) > _core.MAX_WIDTH or inner > _MOST_INNER:
        raise Error(f'the encoder "{name}" is wider than the limit of {_core.MAX_WIDTH}')
    layers = config.get("num_hidden_layers") or config["n_layers"]
    return Shape(width, inner, heads, layers, config.get("layer_norm_eps", 1e-12))


def _weights(tensors: _Tensors, shape: Shape) -> dict[str, Tensor]:
    weights = {}
    for member, spellings in _MEMBERS.items():
        weights[f"norm.{member}"] = tensors.find(f"embeddings.LayerNorm.({spellings})")
        for i in range(shape.layers):
            parts = {
                part: tensors.find(f"layer.{i}.({names}).({spellings})")
                for part, names in _PARTS.items()
            }
            parts["attend"] = torch.cat([parts.pop(part) for part in ("query", "key", "value")])
            weights |= {f"layers.{i}.{part}.{member}": tensor for part, tensor in parts.items()}
    return weights


def _tables(config: dict[str, Any], tensors: _Tensors, shape: Shape) -> Tables:
    kind, positions = config["model_type"], tensors.find("position_embeddings.weight")
    if kind in _COUNT_FROM_PADDING:
        positions = positions[config["pad_token_id"] + 1 :]
    if kind not in _WITHOUT_TOKEN_TYPES:
        positions = positions + tensors.find("token_type_embeddings.weight")[0]
    # An encoder made for shorter sentences gives all later pieces its last position.
    positions = positions[torch.arange(MAX_SENTENCE_PIECES).clamp(max=len(positions) - 1)]
    biases = torch.zeros(shape.heads, 2 * MAX_SENTENCE_PIECES)
    if kind == "mpnet":
        biases = tensors.find("relative_attention_bias.weight")[_distance_buckets()].T
    return Tables(tensors.find("word_embeddings.weight"), positions, biases)


def _distance_buckets() -> Tensor:
    """Raffel et al. 2020: each way, 8 buckets of one distance and 8 that double at every second."""
    ahead = torch.arange(-MAX_SENTENCE_PIECES, MAX_SENTENCE_PIECES)  # the query, of the key
    distance = ahead.abs()
    far = 8 + (2 * torch.log2(distance.clamp(min=8) / 8)).long()
    return 16 * (ahead < 0) + torch.where(distance < 8, distance, far.clamp(max=15))
