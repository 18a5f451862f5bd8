"""The networks in torch. csrc/learners/neural is their twin, and a test holds the two equal."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from pyslu.training.neural.batches import Batch
from pyslu.training.recipe import NetworkRecipe

FORBIDDEN = -1e4


@dataclass(frozen=True)
class Sizes:
    words: int
    affixes: int
    pretrained: int
    marks: int
    classes: int
    tags: int
    user_groups: tuple[int, ...]  # one for each key


class Scores(NamedTuple):
    classes: Tensor
    tags: Tensor
    user_tags: Tensor | None


class Dropout(nn.Module):
    """Draws one byte for each element, where torch's own dropout takes a third of a CPU step."""

    def __init__(self, rate: float) -> None:
        super().__init__()
        self._cut = min(255, round(256 * rate))

    def forward(self, values: Tensor) -> Tensor:
        if not self.training or not self._cut:
            return values
        bits = torch.empty(values.numel() // 8 + 1, dtype=torch.int64, device=values.device)
        draws = bits.random_(-(2**63), 2**63 - 1).view(torch.uint8)[: values.numel()]
        return values * ((draws.view(values.shape) >= self._cut) * (256 / (256 - self._cut)))


def _masked_softmax(scores: Tensor, mask: Tensor) -> Tensor:
    return scores.masked_fill(~mask, FORBIDDEN).softmax(-1)


class AttentionLayers(nn.Module):
    """Shen et al. 2018, section 4.1."""

    def __init__(self, recipe: NetworkRecipe, user_groups: tuple[int, ...]) -> None:
        super().__init__()
        width, keys = 2 * recipe.state_width, len(user_groups)
        self.progressive = recipe.user_input == "progressive"
        self.projection = nn.Linear(width, 3 * recipe.attention_width)
        self.score = nn.Linear(recipe.attention_width, 1, bias=False)
        self.user_tagger = nn.Linear(2 * width, 2 * keys + 1)
        self.beta = nn.Parameter(torch.full((keys, 2), 3.0))
        self.user_columns = [2 * group + 1 + inside for group in user_groups for inside in (0, 1)]
        per_key = {"progressive": 2, "concatenated": 3}.get(recipe.user_input, 0)
        inputs = width + per_key * keys + recipe.label_width
        self.slot_lstm = nn.LSTM(inputs, recipe.state_width, batch_first=True)

    def attend(self, states: Tensor, mask: Tensor) -> Tensor:
        """c[t], from the query h[t-1] ⊕ c[t-1]."""
        keys, from_state, from_context = self.projection(states).chunk(3, -1)
        keys, from_context = keys.contiguous(), from_context.contiguous()
        padding = torch.zeros_like(mask, dtype=states.dtype).masked_fill(~mask, FORBIDDEN)[:, None]
        query, weights = torch.zeros_like(keys[:, :1]), []
        for own in from_state.split(1, 1):
            weights.append((self.score(torch.tanh(keys + query)).mT + padding).softmax(-1))
            query = torch.baddbmm(own, weights[-1], from_context)
        return torch.cat(weights, 1) @ states

    def tag_user(self, states: Tensor, context: Tensor) -> Tensor:
        scores: Tensor = self.user_tagger(torch.cat([states, context], -1))  # equation 2
        return scores

    def forward(
        self, states: Tensor, mask: Tensor, user: Tensor, labels: Tensor | None
    ) -> tuple[Tensor, Tensor | None]:
        return self.fill_slots(states, self.attend(states, mask), user, labels)

    def fill_slots(
        self, states: Tensor, context: Tensor, user: Tensor, labels: Tensor | None = None
    ) -> tuple[Tensor, Tensor | None]:
        user_scores = None
        if self.progressive:
            user_scores = self.tag_user(states, context)
            probabilities = user_scores.softmax(-1)
            prior = 2 * torch.sigmoid(self.beta * user[..., None]).flatten(2) - 1  # equation 3
            context, user = (
                context * probabilities[..., :1],
                prior * probabilities[..., self.user_columns],
            )
        inputs = [context, user] if labels is None else [context, user, labels]
        return self.slot_lstm(torch.cat(inputs, -1))[0], user_scores  # equation 4


class Network(nn.Module):
    def __init__(self, recipe: NetworkRecipe, sizes: Sizes) -> None:
        super().__init__()
        self.recipe, self.sizes = recipe, sizes
        self.words = nn.Embedding(sizes.words + 1, recipe.learned_width)
        self.affixes = nn.EmbeddingBag(sizes.affixes, recipe.learned_width, mode="sum")
        self.marks = nn.Embedding(sizes.marks, recipe.marks_width)
        for table, spread in ((self.words, 0.1), (self.affixes, 0.05), (self.marks, 0.3)):
            nn.init.normal_(table.weight, std=spread)
        if not recipe.affixes:
            nn.init.zeros_(self.affixes.weight).requires_grad_(False)
        inputs = sizes.pretrained + recipe.learned_width + recipe.marks_width
        self.left_to_right = nn.LSTM(inputs, recipe.state_width, batch_first=True)
        self.right_to_left = nn.LSTM(inputs, recipe.state_width, batch_first=True)
        self.attention = (
            AttentionLayers(recipe, sizes.user_groups) if recipe.attention_width else None
        )
        width = (3 if self.attention else 2) * recipe.state_width
        self.tagger = nn.Linear(
            width, sizes.tags + 1
        )  # the last output is the weight in the intent
        self.classifier = nn.Linear(width, sizes.classes)
        self.labels = nn.Embedding(sizes.tags, recipe.label_width) if recipe.label_width else None
        self.dropout = Dropout(recipe.dropout)
        for lstm in self.modules():
            if isinstance(lstm, nn.LSTM):
                lstm.get_parameter("bias_ih_l0").data.chunk(4)[1].add_(recipe.forget_bias)

    def sparse_weights(self) -> list[Tensor]:
        """What training prunes. Words, tags and user information need all their weights."""
        lstms = [module for module in self.modules() if isinstance(module, nn.LSTM)]
        weights: list[Tensor] = [lstm.get_parameter("weight_hh_l0") for lstm in lstms]
        if self.attention:
            slot_inputs = self.attention.slot_lstm.get_parameter("weight_ih_l0")
            weights += (
                self.attention.projection.weight,
                slot_inputs[:, : 2 * self.recipe.state_width],
            )
        return weights

    def embed(self, batch: Batch) -> Tensor:
        words, (count, length) = batch.words, batch.words.shape
        if self.training:
            words = words * (
                torch.rand(words.shape, device=words.device) >= self.recipe.word_dropout
            )
        learned = self.words(words) + self.affixes(batch.affixes.flatten(0, 1)).view(
            count, length, -1
        )
        if self.training and self.recipe.learned_dropout:
            learned = learned * (torch.rand_like(learned[..., :1]) >= self.recipe.learned_dropout)
        marks = learned.new_zeros(count * length, self.recipe.marks_width)
        if self.recipe.marks_width:
            marks = marks.index_add(0, batch.mark_tokens, self.marks(batch.marks))
        return torch.cat([batch.pretrained, learned, marks.unflatten(0, (count, length))], -1)

    def encode(self, inputs: Tensor, mask: Tensor) -> Tensor:
        """The BiLSTM. Reversing each row within its length is much faster than packing."""
        count, length = mask.shape
        steps = torch.arange(length, device=mask.device)
        mirrored = torch.where(mask, mask.sum(1, keepdim=True) - 1 - steps, steps)
        order = (mirrored + length * torch.arange(count, device=mask.device)[:, None]).flatten()

        def reverse(values: Tensor) -> Tensor:
            return values.flatten(0, 1).index_select(0, order).view(count, length, -1)

        inputs = self.dropout(inputs)
        backward = reverse(self.right_to_left(reverse(inputs))[0])
        states: Tensor = self.dropout(torch.cat([self.left_to_right(inputs)[0], backward], -1))
        return states

    def tag_user(self, batch: Batch) -> Tensor:
        """All that Prog-BiRNN's first phase needs."""
        assert self.attention is not None
        states = self.encode(self.embed(batch), batch.mask)
        return self.attention.tag_user(states, self.attention.attend(states, batch.mask))

    def score(self, inputs: Tensor, batch: Batch) -> Scores:
        mask = batch.mask
        states, user_scores = self.encode(inputs, mask), None
        if self.attention:
            slot_states, user_scores = self.attention(
                states, mask, batch.user, self._earlier(batch)
            )
            states = torch.cat([states, self.dropout(slot_states)], -1)
        outputs = self.tagger(states)
        pooled = (_masked_softmax(outputs[..., -1], mask)[:, None] @ states)[:, 0]
        return Scores(self.classifier(pooled), outputs[..., :-1], user_scores)

    def _earlier(self, batch: Batch) -> Tensor | None:
        """The vector of the tag before each token (equation 1). An utterance starts on O."""
        if self.labels is None:
            return None
        vectors: Tensor = self.dropout(self.labels(nn.functional.pad(batch.tags[:, :-1], (1, 0))))
        return vectors

    def forward(self, batch: Batch) -> Scores:
        return self.score(self.embed(batch), batch)
