"""Fits the mix of the two learners, the confidence and the default threshold on held-out examples.

Each fit is pulled toward a prior, which is all that a handful of examples gets. The priors were
fitted on domains of 6 to 100 examples, drawn from the training sets of three corpora.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import compress
from statistics import fmean
from typing import Any

import numpy as np
from scipy.optimize import minimize, minimize_scalar
from scipy.special import expit, log_softmax

from pyslu.model_format import Refusal, ScoreMix, Signals
from pyslu.tensors import Array, Tensors, pack
from pyslu.training.corpus.samples import NO_CLASS, Sample
from pyslu.training.probe import Probe, RawScores
from pyslu.training.recipe import Recipe

_PRIOR_RIGHT = Signals(lead=0.65, familiarity=0.0, topic=0.8, novelty=0.0, bias=0.9)
_PRIOR_IN_SCOPE = Signals(lead=0.0, familiarity=0.45, topic=1.0, novelty=-1.0, bias=2.7)
POSITIVE, _NEGATIVE, _FREE = (0, None), (None, 0), (None, None)
# A clear lead always counts, even if the held-out examples are all of intents that are alike.
_RIGHT_BOUNDS = Signals(
    lead=(0.3, None), familiarity=POSITIVE, topic=POSITIVE, novelty=_NEGATIVE, bias=_FREE
)
_MIX_PULL, _RIGHT_PULL = 3, 1

_IN_SCOPE = 0.99  # the mean chance of being in scope that held-out examples get
_LEAST_ANSWERS = 100  # right ones, to place the scope's boundary and the threshold by
_THRESHOLDS = 0.3, 0.65
# The share of right answers that refusals may cost: for each error past a few, and at most.
_COST_PER_ERROR, _FREE_ERRORS, MOST_COST = 0.7, 0.012, 0.026


@dataclass(frozen=True)
class Calibration:
    """The settings of the core's intent decision. The format's records explain each."""

    mix: Array  # a ScoreMix
    has_null: bool
    threshold: float = 0.5
    right: Array = field(default_factory=lambda: np.array(_PRIOR_RIGHT))
    in_scope: Array = field(default_factory=lambda: np.array(_PRIOR_IN_SCOPE))

    def tensors(self) -> Tensors:
        """For the model file."""
        refusal = Refusal(has_null=self.has_null, has_negated_null=False, threshold=self.threshold)
        return pack(
            "intent",
            mix=ScoreMix(*self.mix),
            refusal=refusal,
            right=Signals(*self.right),
            in_scope=Signals(*self.in_scope),
        )


def prior_mix(recipe: Recipe) -> Array:
    """The weights of the learner's scores and the SVM's, before any example has been seen."""
    if not recipe.is_neural:
        return np.array(ScoreMix(learner=0.0, topic=4.0))
    if not recipe.topic.mix:
        return np.array(ScoreMix(learner=1.0, topic=0.0))
    return np.array(ScoreMix(learner=0.6, topic=2.0))


def calibrate(
    prior: Calibration, build: Callable[[Calibration], bytes], held_out: list[Sample], null: int
) -> Calibration:
    """`build` makes the model file that a calibration gives."""
    samples = [sample for sample in held_out if sample.label != NO_CLASS]
    if not samples:
        return prior
    labels = np.array([sample.label for sample in samples])

    def observe(calibration: Calibration) -> list[RawScores]:
        probe = Probe(build(calibration))
        return [probe.scores(sample.text) for sample in samples]

    fitted = replace(prior, mix=_fit_mix(prior.mix, observe(prior), labels, null + prior.has_null))
    observed = observe(fitted)
    signals = np.array([scores.signals for scores in observed])
    is_right = np.array([scores.label for scores in observed]) == labels
    fitted = replace(fitted, right=_fit_right(prior.right, signals, is_right))

    answered = signals[is_right & (labels != null)]
    if len(answered) < _LEAST_ANSWERS:
        return fitted
    in_scope = _fit_in_scope(answered)
    confidences = expit(answered @ fitted.right) * expit(answered @ in_scope)
    probe = Probe(build(fitted))
    texts = [sample.text for sample in compress(samples, is_right & (labels != null))]
    guarded = fmean(map(probe.is_refused, texts))
    threshold = _choose_threshold(confidences, 1 - is_right.mean(), guarded)
    return replace(fitted, in_scope=in_scope, threshold=threshold)


def fit_pulled(loss: Callable[[Array], float], prior: Array, pull: float, bounds: Any) -> Array:
    """The weights with the least loss, where a squared distance from the prior costs `pull`."""

    def pulled(weights: Array) -> float:
        return loss(weights) + float(pull * ((weights - prior) ** 2).sum())

    fitted: Array = minimize(pulled, prior, bounds=bounds).x
    return fitted


def _fit_mix(prior: Array, observed: list[RawScores], labels: Array, classes: int) -> Array:
    """Over the first `classes` classes. A weight that the prior leaves at 0 stays there."""
    pairs = [
        np.stack(ScoreMix(learner=scores.learner, topic=scores.topic), -1) for scores in observed
    ]
    scores = np.array(pairs)[:, :classes]
    gold = np.arange(len(labels)), np.minimum(labels, classes - 1)

    def loss(weights: Array) -> float:
        return float(-log_softmax(scores @ weights, 1)[gold].sum())

    return fit_pulled(loss, prior, _MIX_PULL, [POSITIVE if weight else (0, 0) for weight in prior])


def _fit_right(prior: Array, signals: Array, is_right: Array) -> Array:
    signs = np.where(is_right, -1, 1)

    def loss(weights: Array) -> float:
        return float(np.logaddexp(0, signs * (signals @ weights)).sum())

    return fit_pulled(loss, prior, _RIGHT_PULL, list(_RIGHT_BOUNDS))


def _fit_in_scope(answered: Array) -> Array:
    """Made-up text is too plainly foreign to tell where the domain ends, so its own examples do.

    With this many of them, the odds against the background are the only signal that helps.
    """

    def weights(bias: float) -> Array:
        return np.array(Signals(lead=0.0, familiarity=1.0, topic=0.0, novelty=0.0, bias=bias))

    def miss(bias: float) -> float:
        return float(abs(expit(answered @ weights(bias)).mean() - _IN_SCOPE))

    return weights(minimize_scalar(miss, bounds=(-6, 2)).x)


def affordable_cost(error_rate: float) -> float:
    """The share of right answers that refusals may cost. It rises with the errors to keep out."""
    return min(_COST_PER_ERROR * (error_rate - _FREE_ERRORS), MOST_COST)


def _choose_threshold(confidences: Array, error_rate: float, guarded: float) -> float:
    """`guarded` is the share of right answers that the guard costs already."""
    cost = max(0, affordable_cost(error_rate) - guarded)
    return round(float(np.clip(np.quantile(confidences, cost), *_THRESHOLDS)), 2)
