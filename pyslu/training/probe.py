"""The core's raw scores, for calibration and for holding torch and the core to each other."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from pyslu import _core
from pyslu.frame import Frame
from pyslu.tensors import Array


class RawScores(NamedTuple):
    """What the core computed for one utterance."""

    label: int  # the class that it chose
    signals: Array  # the fields of the format's Signals
    learner: Array  # for each class; zero without a network
    topic: Array  # for each class
    tags: Array  # flat: a padded row for each token; empty without a network


class Probe:
    """A model, opened to be looked into."""

    def __init__(self, model: bytes) -> None:
        self._engine = _core.Engine.from_bytes(model)

    def scores(self, text: str, user: Mapping[str, Any] | None = None) -> RawScores:
        """For a text with a word in it."""
        label, signals, *scores = self._engine.scores(text, user)
        return RawScores(
            label, np.frombuffer(signals, np.float32).astype(float), *map(np.array, scores)
        )

    def decide(self, cosines: Array, network: Array, topic: Array) -> tuple[int, Array]:
        """The class that a cascade chooses on these scores, and the fields of its Signals."""
        label, signals = self._engine.decide(cosines.tolist(), network.tolist(), topic.tolist())
        return label, np.frombuffer(signals, np.float32).astype(float)

    def cosines(self, text: str) -> Array:
        """A cascade's cosine for each class, for a text with a word in it and no template."""
        return np.array(self._engine.cosines(text, True))

    def is_encoded(self, text: str) -> bool:
        """Whether a parse of the text asks the encoder."""
        return self._engine.cosines(text, False) is not None

    def is_refused(self, text: str) -> bool:
        """Whether the guard refuses the text, however sure the learner is."""
        return self._engine.parser()(text, None, None, None, None, 0.0, None, None).intent is None

    def parse(self, text: str, user: Mapping[str, Any] | None = None) -> Frame:
        """The frame at threshold 0, with the learner reading every word, as for `scores`."""
        return self._engine.parse_verbatim(text, (user, None, None, None, 0.0, None, None))

    def decode(
        self, text: str, user: Mapping[str, Any] | None, classes: Array, tags: Array
    ) -> Frame:
        """The frame, at threshold 0, that these scores would give in place of the network's."""
        options = user, None, None, None, 0.0, None, None
        return self._engine.parse_scored(text, options, classes.tolist(), tags.ravel().tolist())
