"""The slot loss: a linear-chain CRF, or a plain softmax for the paper's models."""

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from pyslu.tensors import Array
from pyslu.training.neural.network import FORBIDDEN
from pyslu.training.recipe import NetworkRecipe


class Crf(nn.Module):
    """Tag 0 is O; tags 2s + 1 and 2s + 2 are B- and I- of slot s. Utterances start and end on O."""

    illegal: Tensor
    undeclared: Tensor

    def __init__(self, recipe: NetworkRecipe, allowed: Array) -> None:
        """`allowed[intent, slot]` is whether the schema lets the intent have the slot."""
        super().__init__()
        self._chained = recipe.crf
        rows, count = len(allowed), 2 * allowed.shape[1] + 1
        self.learned_transitions = nn.Parameter(torch.zeros(count, count), recipe.crf)
        self.learned_bias = nn.Parameter(torch.zeros(rows, count), recipe.intent_conditioning)
        tags = torch.arange(count)
        is_inside, slots = (tags > 0) & (tags % 2 == 0), (tags + 1) // 2
        self.register_buffer("illegal", is_inside & (slots[:, None] != slots))
        permitted = torch.cat([torch.ones(rows, 1, dtype=torch.bool), torch.from_numpy(allowed)], 1)
        self.register_buffer("undeclared", ~permitted[:, slots])

    def transitions(self) -> Tensor:
        return self.learned_transitions.masked_fill(self.illegal, FORBIDDEN)

    def intent_bias(self) -> Tensor:
        return self.learned_bias.masked_fill(self.undeclared, FORBIDDEN)

    def forward(self, scores: Tensor, tags: Tensor, mask: Tensor, rows: Tensor) -> Tensor:
        """The negative log likelihood of each utterance's tags, given its intent's row."""
        scores = scores + self.intent_bias()[rows, None]
        if not self._chained:
            return (
                cross_entropy(scores.flatten(0, 1), tags.flatten(), reduction="none").view_as(mask)
                * mask
            ).sum(1)
        # Padding is a certain O, whose steps add the same to the gold path and to the total.
        only_outside = torch.full_like(scores[0, 0], FORBIDDEN).index_fill(0, tags.new_zeros(1), 0)
        scores = torch.where(mask[..., None], scores, only_outside)
        transitions, path = self.transitions(), nn.functional.pad(tags, (1, 1))
        gold = scores.gather(2, tags[..., None]).sum((1, 2)) + transitions[
            path[:, :-1], path[:, 1:]
        ].sum(1)

        # The forward algorithm on probabilities, rescaled at each step, is one product a step.
        shifts = scores.detach().amax(2, keepdim=True)
        weights, steps = (scores - shifts).clamp(min=-60).exp(), transitions.exp()
        alpha, total = steps[:1], shifts.sum((1, 2))
        for weight in weights.unbind(1):
            alpha = alpha * weight
            norm = alpha.detach().sum(1, keepdim=True)
            alpha, total = (alpha / norm) @ steps, total + norm[:, 0].log()
        loss: Tensor = total + alpha[:, 0].log() - gold
        return loss
