"""Fits the mix of the two learners, the confidence and the default threshold on held-out examples.

Each fit is pulled toward a prior, which is all that a handful of examples gets.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_softmax

from pyslu.engine import Engine
from pyslu.tensors import Array, Tensors
from pyslu.training.samples import NO_CLASS, Sample

_OUTSIDE_SHARE = 0.05  # how much of real input is taken to be out of scope
_THRESHOLDS = 0.3, 0.9


@dataclass(frozen=True)
class Calibration:
    """As in IntentDecision::Settings. The signals are described in IntentChoice."""

    mix: Array  # the weights of the network and of the SVM
    has_null: bool
    threshold: float = 0.5
    right: Array = field(default_factory=lambda: np.array([0.5, 0.0, 1.0, 0.0, 0.5]))
    in_scope: Array = field(default_factory=lambda: np.array([0.0, 0.5, 1.0, -1.0, 0.5]))

    def tensors(self) -> Tensors:
        values = [*self.mix, self.has_null, self.threshold, *self.right, *self.in_scope]
        return {"intent.settings": np.array(values, np.float32)}


def prior_calibration(neural: bool, mixed: bool, has_null: bool) -> Calibration:
    return Calibration(
        np.array([0.0, 4.0] if not neural else [0.6, 2.0] if mixed else [1.0, 0.0]), has_null
    )


def _fit(loss: Callable[[Array], float], prior: Array, pull: float, signs: list[int]) -> Array:
    """`signs` keeps each weight at or above 0 (1), at or below it (-1), at its prior (2), or free (0)."""
    limits = {0: (None, None), 1: (0, None), -1: (None, 0)}
    bounds = [limits.get(sign, (value, value)) for sign, value in zip(signs, prior, strict=True)]
    fitted: Array = minimize(
        lambda w: loss(w) + pull * ((w - prior) ** 2).sum(), prior, bounds=bounds
    ).x
    return fitted


def _log_loss(logits: Array, truth: Array) -> Array:
    losses: Array = np.logaddexp(0, np.where(truth, -logits, logits))
    return losses


def calibrate(
    prior: Calibration,
    build: Callable[[Calibration], Engine],
    held_out: list[Sample],
    outsiders: list[Sample],
    null: int,
) -> Calibration:
    """`build` makes the engine that a calibration gives. `outsiders` are made-up background."""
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
    right = _fit(lambda w: _log_loss(signals @ w, correct).sum(), prior.right, 1, [1, 1, 1, -1, 0])
    in_scope, real = prior.in_scope, chosen != null
    if outsiders and real.any():
        strangers = np.pad(observe(engine, outsiders)[1], ((0, 0), (0, 1)), constant_values=1)
        weight = _OUTSIDE_SHARE * len(inside) / len(strangers)
        own = signals[real & correct]
        in_scope = _fit(
            lambda w: (
                _log_loss(own @ w, np.array(True)).sum()
                + weight * _log_loss(strangers @ w, np.array(False)).sum()
            ),
            prior.in_scope,
            1,
            [2, 1, 1, -1, 0],
        )

    # The threshold may cost one right answer in a hundred, and a little more where errors abound.
    confidence = (expit(signals @ right) * expit(signals @ in_scope))[real & correct]
    threshold = prior.threshold
    if len(confidence) >= 100:
        cost = 0.008 + 0.2 * min(0.1, 1 - correct.mean())
        threshold = float(np.clip(np.quantile(confidence, cost), *_THRESHOLDS))
    return replace(fitted, right=right, in_scope=in_scope, threshold=round(threshold, 2))
