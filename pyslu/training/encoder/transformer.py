"""A BERT-style transformer in torch. csrc/encoder is its twin, and a test holds the two equal."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, scaled_dot_product_attention

from pyslu.model_format import MAX_SENTENCE_PIECES
from pyslu.training.neural.network import Dropout

_ROW_STEP = 32  # torch compiles a kernel for each number of rows, so there are few of those


class Shape(NamedTuple):
    """The sizes of a transformer."""

    width: int
    inner: int  # of the feed-forward layers
    heads: int
    layers: int
    epsilon: float  # of the layer norms


class Tables(NamedTuple):
    """What a transformer looks up. It stays frozen, so that unseen words keep their meaning."""

    pieces: Tensor
    positions: Tensor
    distance_biases: Tensor  # [head, MAX_SENTENCE_PIECES + query - key], added to attention scores


class Packed(NamedTuple):
    """Sentences laid end to end, so that no matrix product is spent on padding."""

    pieces: Tensor  # [row]
    positions: Tensor  # [row]
    cells: Tensor  # [row]: its place in the flattened grid
    grid: Tensor  # [sentence, position]: its row
    mask: Tensor  # [sentence, position]: whether the sentence is that long

    @property
    def firsts(self) -> Tensor:
        """The row at which each sentence starts."""
        return self.grid[:, 0]


def pack_sentences(sentences: Sequence[Sequence[int]], device: torch.device) -> Packed:
    """Each sentence is the numbers of its pieces."""
    lengths = torch.tensor([len(sentence) for sentence in sentences])
    steps = torch.arange(int(lengths.max()))
    mask = steps < lengths[:, None]
    grid = ((lengths.cumsum(0) - lengths)[:, None] + steps) * mask
    spare = 0, -int(lengths.sum()) % _ROW_STEP
    cells = nn.functional.pad(mask.flatten().nonzero()[:, 0], spare)
    pieces = nn.functional.pad(torch.tensor([piece for one in sentences for piece in one]), spare)
    return Packed(*(part.to(device) for part in (pieces, cells % len(steps), cells, grid, mask)))


class Layer(nn.Module):
    """Attention and a feed-forward network, each added to its input and normalised."""

    def __init__(self, shape: Shape, dropout: float) -> None:
        super().__init__()
        self.heads = shape.heads
        self.attend = nn.Linear(shape.width, 3 * shape.width)  # queries, keys and values
        self.merge = nn.Linear(shape.width, shape.width)
        self.first_norm = nn.LayerNorm(shape.width, shape.epsilon)
        self.expand = nn.Linear(shape.width, shape.inner)
        self.contract = nn.Linear(shape.inner, shape.width)
        self.second_norm = nn.LayerNorm(shape.width, shape.epsilon)
        self.dropout = Dropout(dropout)

    def forward(self, states: Tensor, batch: Packed, biases: Tensor) -> Tensor:
        context = self._context(states, batch, biases)
        states = self.first_norm(states + self.dropout(self.merge(context)))
        change = self.contract(gelu(self.expand(states)))
        result: Tensor = self.second_norm(states + self.dropout(change))
        return result

    def _context(self, states: Tensor, batch: Packed, biases: Tensor) -> Tensor:
        projected = self.attend(states).float().index_select(0, batch.grid.flatten())
        parts = projected.view(*batch.grid.shape, 3, self.heads, -1).permute(2, 0, 3, 1, 4)
        queries, keys, values = parts
        with torch.autocast(states.device.type, enabled=False):
            context = scaled_dot_product_attention(queries, keys, values, biases)
        return context.transpose(1, 2).flatten(2).flatten(0, 1).index_select(0, batch.cells)


class Transformer(nn.Module):
    """Pieces in, states out."""

    pieces: Tensor
    positions: Tensor
    distance_biases: Tensor

    def __init__(self, shape: Shape, tables: Tables, dropout: float) -> None:
        super().__init__()
        self.shape = shape
        for name, table in tables._asdict().items():
            self.register_buffer(name, table, persistent=False)
        self.norm = nn.LayerNorm(shape.width, shape.epsilon).requires_grad_(False)
        self.dropout = Dropout(dropout)
        self.layers = nn.ModuleList(Layer(shape, dropout) for _ in range(shape.layers))

    def blocks(self) -> list[Layer]:
        """The layers, in order."""
        return [layer for layer in self.layers if isinstance(layer, Layer)]

    def forward(self, batch: Packed) -> Tensor:
        """The last state of each row."""
        steps = torch.arange(batch.mask.shape[1], device=batch.mask.device)
        biases = self.distance_biases[:, MAX_SENTENCE_PIECES + steps[:, None] - steps]
        biases = biases.masked_fill(~batch.mask[:, None, None], -torch.inf)
        inputs = self.pieces[batch.pieces] + self.positions[batch.positions]
        states: Tensor = self.dropout(self.norm(inputs))
        for layer in self.layers:
            states = layer(states, batch, biases)
        return states


def pool(states: Tensor, batch: Packed) -> Tensor:
    """The mean state of each sentence, with length 1."""
    rows = states.index_select(0, batch.grid.flatten()).view(*batch.grid.shape, -1)
    return nn.functional.normalize((rows * batch.mask[..., None]).sum(1), dim=1)
