"""One utterance through the torch network as the core would run it, to compare the two."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from pyslu.frame import Frame
from pyslu.grammar.tokens import split
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.samples import NO_CLASS, Sample
from pyslu.training.neural.batches import Batch
from pyslu.training.neural.export import padded
from pyslu.training.neural.loop import NeuralTrainer
from pyslu.training.neural.network import Scores
from pyslu.training.probe import Probe


class Reference:
    """The network in floats, with its own predictions wherever training uses gold tags."""

    def __init__(self, corpus: Corpus, trainer: NeuralTrainer) -> None:
        self._analyzer, self._batcher, self._device = (
            corpus.analyzer,
            trainer.batcher,
            trainer.device,
        )
        self.network = trainer.network

    @torch.no_grad()
    def batch(self, text: str, user: Mapping[str, Any] | None = None) -> Batch:
        """The network's input."""
        self.network.eval()
        sample, analysis = Sample(split(text), NO_CLASS), self._analyzer.analyze(text)

        def encode(user_tags: list[int] | None) -> Batch:
            item = self._batcher.encode(sample, analysis, user, user_tags)
            return self._batcher.batch([item]).to(self._device)

        batch = encode(None)
        if self.network.recipe.user_input == "progressive":
            batch = encode(self.network.tag_user(batch)[0].argmax(-1).tolist())
        # A tag depends only on earlier ones, so each pass settles at least one more.
        for _ in range(len(analysis) if self.network.recipe.label_width else 0):
            earlier, batch.tags = batch.tags, self.network(batch).tags.argmax(-1)
            if batch.tags.equal(earlier):
                break
        return batch

    @torch.no_grad()
    def scores(self, text: str, user: Mapping[str, Any] | None = None) -> Scores:
        """For a batch of this one utterance."""
        scores: Scores = self.network(self.batch(text, user))
        return scores

    def parse(self, probe: Probe, text: str, user: Mapping[str, Any] | None = None) -> Frame:
        """The frame with threshold 0, from torch's scores in place of the core's."""
        scores = self.scores(text, user)
        tags = scores.tags[0].cpu().numpy()
        extra = padded(tags.shape[1] + 1) - tags.shape[1]
        return probe.decode(
            text, user, scores.classes[0].cpu().numpy(), np.pad(tags, ((0, 0), (0, extra)))
        )
