"""Learns the decision lists (Wu et al. 2006, section 2.3)."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from pyslu import _core
from pyslu.model_format import CERTAIN_RULE, RULE_SLOT_BITS
from pyslu.tensors import Array, Tensors, pack, table
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.samples import Fill, Sample
from pyslu.training.recipe import RulesRecipe

_UBIQUITOUS = 0.99  # a feature in this share of a concept's cases tells nothing
_WORTH_A_RULE = 0.01  # of confidence, for an intent to get its own rule beside the shared one


class RuleCounts:
    """Counts how often each feature goes with each outcome: 1 + a slot, or 0 for none."""

    def __init__(self, corpus: Corpus, recipe: RulesRecipe) -> None:
        self._labels, self._recipe = corpus.labels, recipe
        self._symbols = cache(corpus.bindings.symbols)
        self._unlisted_symbol = len(corpus.symbols.visible)
        self._features: list[Array] = []
        self._cases: list[tuple[int, int, int]] = []  # concept, intent, outcome

    def observe_listed(self, sample: Sample, analysis: _core.Analysis) -> None:
        """A case for each concept that the chart found."""
        row, unmatched = self._labels.row(sample), self.unmatched(sample, analysis)
        for begin, end, symbol in analysis.candidates():
            fill = sample.fill_around(begin, end)
            is_whole = fill is not None and fill.span == (begin, end)
            # Inside a longer value a candidate is never asked, so it has nothing to teach.
            if fill and not is_whole and fill not in unmatched:
                continue
            fills_it = fill and is_whole and symbol in self._symbols(row, fill.slot)
            self._observe(sample, analysis, (begin, end), symbol, fill if fills_it else None)

    def observe_unlisted(self, sample: Sample, analysis: _core.Analysis, fills: list[Fill]) -> None:
        """A case for each of these slots, as a name that no list holds."""
        for fill in fills:
            self._observe(sample, analysis, fill.span, self._unlisted_symbol, fill)

    def unmatched(self, sample: Sample, analysis: _core.Analysis) -> list[Fill]:
        """The slots that nothing in the chart can fill."""
        row, found = self._labels.row(sample), set(analysis.candidates())

        def is_matched(fill: Fill) -> bool:
            return any((*fill.span, symbol) in found for symbol in self._symbols(row, fill.slot))

        return [fill for fill in sample.fills if not is_matched(fill)]

    def tensors(self, least: int) -> Tensors:
        """A feature needs `least` cases to become a rule."""
        shared = {
            feature: (outcome, sure)
            for feature, _, outcome, sure in self._best_rules(least, pooled=True)
        }
        rules = dict(shared)
        for feature, intent, outcome, sure in self._best_rules(least, pooled=False):
            shared_outcome, shared_sure = shared.get(feature, (None, 0))
            if outcome != shared_outcome or sure > shared_sure + _WORTH_A_RULE:
                rules[_core.rule_key(feature, intent)] = outcome, sure
        packed = [
            round(sure * CERTAIN_RULE) << RULE_SLOT_BITS | outcome
            for outcome, sure in rules.values()
        ]
        return pack("decisions", rules=table(list(rules), packed))

    def _observe(
        self,
        sample: Sample,
        analysis: _core.Analysis,
        span: tuple[int, int],
        symbol: int,
        fill: Fill | None,
    ) -> None:
        features = set(analysis.context_features(span, symbol))
        if fill and self._recipe.second_pass:
            at, window = sample.fills.index(fill), _core.SLOT_WINDOW
            around = sample.fills[max(0, at - window) : at] + sample.fills[at + 1 : at + 1 + window]
            features.update(_core.slot_context_feature(symbol, other.slot) for other in around)
        self._features.append(np.fromiter(features, np.uint64, len(features)))
        self._cases.append((symbol, self._labels.row(sample), 1 + fill.slot if fill else 0))

    def _best_rules(self, least: int, pooled: bool) -> Iterator[tuple[int, int, int, float]]:
        """Each feature's intent, likeliest outcome and confidence. Pooled, all intents are one."""
        if not self._cases:
            return iter(())
        concepts, intents, outcomes = np.array(self._cases).T
        outcome_count = len(self._labels.slots) + 1
        # Each concept has a decision list in each intent.
        owners = np.stack([concepts, np.zeros_like(intents) if pooled else intents], 1)
        lists, list_of_case = np.unique(owners, axis=0, return_inverse=True)
        list_sizes = np.bincount(list_of_case)
        list_choices = np.bincount(
            np.unique(list_of_case * outcome_count + outcomes) // outcome_count
        )

        # A rule is a feature in a list.
        sizes = [len(features) for features in self._features]
        keys, features = np.unique(np.concatenate(self._features), return_inverse=True)
        rule_of_use = features * len(lists) + np.repeat(list_of_case, sizes)
        rules, best, hits, totals = _tally(rule_of_use, np.repeat(outcomes, sizes), outcome_count)
        feature, in_list = np.divmod(rules, len(lists))

        delta, choices = self._recipe.smoothing, np.maximum(list_choices[in_list], 2)
        confidence = (hits + delta) / (totals + choices * delta)  # equations 1 and 2
        is_default = totals == list_sizes[in_list]
        is_telling = (totals >= least) & (totals < _UBIQUITOUS * list_sizes[in_list])
        kept = is_default | is_telling
        columns = keys[feature], lists[in_list, 1], best, confidence
        return zip(*(column[kept].tolist() for column in columns), strict=True)


def _tally(rules: Array, outcomes: Array, outcome_count: int) -> tuple[Array, Array, Array, Array]:
    """Each distinct rule, its commonest outcome, that outcome's count, and the count of all."""
    pairs, counts = np.unique(rules * outcome_count + outcomes, return_counts=True)
    rule_of_pair, outcome_of_pair = np.divmod(pairs, outcome_count)
    distinct, starts = np.unique(rule_of_pair, return_index=True)
    best = np.lexsort((-counts, rule_of_pair))[starts]
    return distinct, outcome_of_pair[best], counts[best], np.add.reduceat(counts, starts)
