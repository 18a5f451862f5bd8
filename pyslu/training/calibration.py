"""Fits the mix of the two learners, the confidence and the default threshold on held-out examples.

Each fit is pulled toward a prior, which is all that a handful of examples gets. The priors were
fitted on domains of 6 to 100 examples, drawn from the training sets of three corpora.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np
from scipy.optimize import minimize, minimize_scalar
from scipy.special import expit, log_softmax

from pyslu.engine import Engine
from pyslu.tensors import Array, Tensors
from pyslu.training.recipe import Recipe
from pyslu.training.samples import NO_CLASS, Sample

_IN_SCOPE = 0.99  # the mean chance of being in scope that held-out examples get
_LEAST_ANSWERS = 100
_THRESHOLDS = 0.3, 0.65


@dataclass(frozen=True)
class Calibration:
    """As in IntentDecision::Settings. The signals are described in IntentChoice."""

    mix: Array  # the weights of the network and of the SVM
    has_null: bool
    has_negated_null: bool
    threshold: float = 0.5
    right: Array = field(default_factory=lambda: np.array([0.65, 0.0, 0.8, 0.0, 0.9]))
    in_scope: Array = field(default_factory=lambda: np.array([0.0, 0.45, 1.0, -1.0, 2.7]))

    def tensors(self) -> Tensors:
        values = [
            *self.mix,
            self.has_null,
            self.has_negated_null,
            self.threshold,
            *self.right,
            *self.in_scope,
        ]
        return {"intent.settings": np.array(values, np.float32)}


def prior_mix(recipe: Recipe) -> Array:
    if recipe.model == "successive":
        return np.array([0.0, 4.0])
    return np.array([0.6, 2.0] if recipe.topic_mix else [1.0, 0.0])


def _fit(loss: Callable[[Array], float], prior: Array, pull: float, signs: list[int]) -> Array:
    """`signs` keeps each weight positive (1), negative (-1), at its prior (2), or free (0)."""
    limits = {0: (None, None), 1: (0, None), -1: (None, 0)}
    bounds = [limits.get(sign, (value, value)) for sign, value in zip(signs, prior, strict=True)]
    fitted: Array = minimize(
        lambda w: loss(w) + pull * ((w - prior) ** 2).sum(), prior, bounds=bounds
    ).x
    return fitted


def calibrate(
    prior: Calibration,
    build: Callable[[Calibration], Engine],
    held_out: list[Sample],
    null: int,
) -> Calibration:
    """`build` makes the engine that a calibration gives."""
    inside = [sample for sample in held_out if sample.label != NO_CLASS]
    if not inside:
        return prior
    labels = np.array([sample.label for sample in inside])

    def observe(engine: Engine, samples: list[Sample]) -> list[Array]:
        return [
            np.array(column)
            for column in zip(*(engine._native.scores(s.text, None) for s in samples), strict=True)
        ]

    _, _, network, topic = observe(build(prior), inside)
    scores = np.stack([network, topic], -1)[:, : null + prior.has_null]
    mix = _fit(
        lambda w: (
            -log_softmax(scores @ w, 1)[
                np.arange(len(labels)), np.minimum(labels, scores.shape[1] - 1)
            ].sum()
        ),
        prior.mix,
        pull=3,
        signs=[1 if weight else 2 for weight in prior.mix],
    )
    fitted = replace(prior, mix=mix)

    engine = build(fitted)
    chosen, signals, _, _ = observe(engine, inside)
    signals, correct = np.pad(signals, ((0, 0), (0, 1)), constant_values=1), chosen == labels
    right = _fit(
        lambda w: np.logaddexp(0, np.where(correct, -1, 1) * (signals @ w)).sum(),
        prior.right,
        1,
        [1, 1, 1, -1, 0],
    )
    answered = signals[correct & (chosen != null)]
    if len(answered) < _LEAST_ANSWERS:
        return replace(fitted, right=right)

    # Made-up text is too plainly foreign to tell where the domain ends, so its own examples do.
    # With this many examples, the odds against the background are the only signal that helps.
    in_scope = np.array([0.0, 1.0, 0.0, 0.0, 0.0])
    in_scope[-1] = minimize_scalar(
        lambda bias: abs(expit(answered @ in_scope + bias).mean() - _IN_SCOPE),
        bounds=(-6, 2),
    ).x
    # The more errors there are to keep out, the more right answers the threshold may cost.
    cost = np.clip(0.7 * (1 - correct.mean() - 0.012), 0, 0.026)
    confidence = expit(answered @ right) * expit(answered @ in_scope)
    threshold = float(np.clip(np.quantile(confidence, cost), *_THRESHOLDS))
    return replace(fitted, right=right, in_scope=in_scope, threshold=round(threshold, 2))
