"""Fits how far a cascade believes its encoder, on examples that the encoder has not seen.

As for the first learner, each fit is pulled toward a prior. The priors were chosen on development
sets, for domains with about ten examples an intent.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.special import expit, log_softmax, logit

from pyslu import _core
from pyslu.model_format import CascadeWeights, Gate, Refusal, ScoreMix, Signals
from pyslu.tensors import Array, Tensors, pack, to_raw
from pyslu.training.cascade.background import MOST_BANK_WEIGHT, bank_weight
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.samples import Sample
from pyslu.training.encoder.fine_tuning import SHARPNESS
from pyslu.training.intent.calibration import MOST_COST, POSITIVE, affordable_cost, fit_pulled
from pyslu.training.probe import Probe

_PRIOR_MIX = np.array([1.0, 0.05, 0.8])  # of the encoder, the network and the SVM
_MIX_BOUNDS = [(0.2, None), POSITIVE, POSITIVE]  # the encoder always counts
_RIGHT_BOUNDS = [(0.3, None), (None, None)]  # and so does a clear lead
_MIX_PULL = 10
_PRIOR_RIGHT = np.array([1.2, 0.3])  # the weight of the lead, and the bias
_RIGHT_PULL = 3
_TAG_WEIGHT = 0.5  # the network's tagger is the better one, and counts for 1
_MATCHED_SLOT, _UNLISTED_SLOT = 0.7, -1.2  # what each adds to the familiarity
_THRESHOLD = 0.5

# The chance of being in scope is even at a boundary of familiarity, which lies at a share of the
# right answers' median: with few examples, that is far steadier than any low quantile.
_STEEPNESS = 2.0
_BOUNDARY_SHARE = 0.43
_PRIOR_MEDIAN, _MEDIAN_PULL = 3.0, 5  # the prior counts as so many examples
_LEAST_MARGIN = 1.0  # below the median
_ENOUGH_ANSWERS = 300  # to hold the boundary to what refusals may cost
_LEAST_COST = 0.004  # of the right answers, even where there are no errors to keep out
_USUAL_LIKENESS = 8.0  # to the bank, in units of familiarity: a cosine of a half

# The gate. A stricter one gains little, and sends many more utterances to the encoder.
_SURE_INTENT, _SURE_TEXT_INTENT, _SLOT_LEAD = 0.95, 0.5, 2.0
_MANY_EXAMPLES = 100  # of an intent, on average: the network then knows a new name by its context


class Trial(NamedTuple):
    """An example, and what an encoder that has not seen it makes of it."""

    sample: Sample
    cosines: Array


@dataclass(frozen=True)
class _Settings:
    knows_names: bool
    bank_weight: float
    has_null: bool
    mix: Array
    right: Array
    boundary: float = _BOUNDARY_SHARE * _PRIOR_MEDIAN  # above `floor`

    @property
    def floor(self) -> float:
        """By how much a lighter bank makes everything more familiar."""
        return (MOST_BANK_WEIGHT - self.bank_weight) * _USUAL_LIKENESS

    def tensors(self) -> Tensors:
        encoder, network, topic = self.mix
        nothing = Signals(lead=0, familiarity=0, topic=0, novelty=0, bias=0)
        return pack(
            "cascade",
            gate=Gate(
                intent=_SURE_INTENT,
                text_intent=_SURE_TEXT_INTENT,
                slot_lead=_SLOT_LEAD,
                knows_names=self.knows_names,
            ),
            weights=CascadeWeights(
                intent=SHARPNESS * encoder,
                bank=self.bank_weight,
                tags=_TAG_WEIGHT,
                matched_slot=_MATCHED_SLOT,
                unlisted_slot=_UNLISTED_SLOT,
            ),
            mix=ScoreMix(learner=network, topic=topic),
            refusal=Refusal(has_null=self.has_null, has_negated_null=False, threshold=_THRESHOLD),
            right=nothing._replace(lead=self.right[0], bias=self.right[1]),
            in_scope=nothing._replace(
                familiarity=_STEEPNESS, bias=-_STEEPNESS * (self.floor + self.boundary)
            ),
        )


def calibrate_cascade(corpus: Corpus, model: Tensors, trials: list[Trial], is_dev: bool) -> Tensors:
    """`model` lacks only the result. Its first learner has seen the trials, unless `is_dev`."""
    null = corpus.labels.null
    has_null = any(sample.label == null for sample in corpus.samples)
    knows_names = len(corpus.dataset) >= _MANY_EXAMPLES * null
    settings = _Settings(knows_names, bank_weight(corpus), has_null, _PRIOR_MIX, _PRIOR_RIGHT)
    trials = [trial for trial in trials if trial.sample.label < null or has_null]
    if not trials:
        return settings.tensors()

    def probe_with(settings: _Settings) -> Probe:
        return Probe(_core.write_model(to_raw(model | settings.tensors())))

    labels = np.array([trial.sample.label for trial in trials])
    scores = _all_scores(trials, probe_with(settings) if is_dev else None)
    if is_dev:
        settings = replace(settings, mix=_fit_mix(scores[:, :, : null + has_null], labels))
    probe = probe_with(settings)
    chosen, rows = zip(*(probe.decide(*three) for three in scores), strict=True)
    signals, is_right = Signals(*np.array(rows).T), np.array(chosen) == labels
    right = _fit_right(signals.lead, is_right)
    answers = is_right & (labels != null)
    chances = expit(right[0] * signals.lead[answers] + right[1])
    familiarities = signals.familiarity[answers] - settings.floor
    boundary = _place_boundary(familiarities, chances, 1 - is_right.mean())
    return replace(settings, right=right, boundary=boundary).tensors()


def _all_scores(trials: list[Trial], first: Probe | None) -> Array:
    """[trial, learner, class]. Without the first learner, its scores are 0."""
    scores = np.zeros((len(trials), len(_PRIOR_MIX), len(trials[0].cosines)))
    for row, (sample, cosines) in zip(scores, trials, strict=True):
        row[0] = cosines
        if first:
            raw = first.scores(sample.text)
            row[1:] = raw.learner, raw.topic
    return scores


def _fit_mix(scores: Array, labels: Array) -> Array:
    log_odds = scores.transpose(0, 2, 1) * [SHARPNESS, 1, 1]

    def loss(weights: Array) -> float:
        return float(-log_softmax(log_odds @ weights, 1)[np.arange(len(labels)), labels].sum())

    return fit_pulled(loss, _PRIOR_MIX, _MIX_PULL, _MIX_BOUNDS)


def _fit_right(leads: Array, is_right: Array) -> Array:
    def loss(weights: Array) -> float:
        log_odds = weights[0] * leads + weights[1]
        return float(np.logaddexp(0, np.where(is_right, -log_odds, log_odds)).sum())

    return fit_pulled(loss, _PRIOR_RIGHT, _RIGHT_PULL, _RIGHT_BOUNDS)


def _place_boundary(familiarities: Array, chances: Array, error_rate: float) -> float:
    """From the right answers, and the chance that each was given of being right."""
    trust = len(familiarities) / (len(familiarities) + _MEDIAN_PULL)
    observed = float(np.median(familiarities)) if trust else 0
    median = trust * observed + (1 - trust) * _PRIOR_MEDIAN
    boundary = min(_BOUNDARY_SHARE * median, median - _LEAST_MARGIN)
    is_sure = chances > _THRESHOLD
    if is_sure.sum() < _ENOUGH_ANSWERS:
        return boundary
    # The others are refused wherever the boundary lies.
    refusing_boundaries = familiarities[is_sure] - logit(_THRESHOLD / chances[is_sure]) / _STEEPNESS
    cost = max(_LEAST_COST, min(affordable_cost(error_rate), MOST_COST - (1 - is_sure.mean())))
    return min(boundary, float(np.quantile(refusing_boundaries, cost)))
