#include "successive/decision_lists.h"

#include <algorithm>
#include <bit>

namespace pyslu {

void listed_candidates(const Chart& chart, const Grammar& grammar, std::vector<Candidate>& out) {
  out.clear();
  for (uint32_t i : chart.found) {
    const Edge& edge = chart.edges[i];
    if (!grammar.about(edge.symbol).fills_slots) continue;
    out.push_back({edge.span, edge.symbol, edge.span.size() - std::popcount(edge.skipped)});
  }
}

DecisionLists::DecisionLists(const ModelFile& file, const Grammar& grammar, const Schema& schema)
    : grammar_(grammar),
      schema_(schema),
      rules_(file.array<Rule>("decisions.rules")),
      features_(file, "decisions.features", rules_.size()),
      unlisted_(file) {
  int run = 0;
  bool valid = true;
  for (const Rule& rule : rules_) {
    run = rule.intent < 0 ? 0 : run + 1;
    valid &= rule.slot < std::ssize(schema.slots()) && run <= schema.class_count();
  }
  require(valid && run == 0, "decision lists");
}

DecisionLists::Scratch::Decision DecisionLists::decide(std::span<const Key> features,
                                                       int intent) const {
  int best = 0, slot = -1, feature = 0;
  for (size_t i = 0; i < features.size(); ++i) {
    const uint32_t first = features_.find(features[i]);
    if (first == Table::kAbsent) continue;
    const Rule* rule = &rules_[first];
    while (rule->intent >= 0 && rule->intent != intent) ++rule;
    int confidence = rule->confidence;
    if (confidence <= best) continue;
    if (rule->slot >= 0) {
      const Binding* binding = schema_.binding(intent, rule->slot);
      if (!binding) continue;
      // A rule borrowed from other intents counts for less where this one never had the slot.
      if (!binding->is(Binding::kUsual)) confidence -= confidence / 8;
    }
    if (confidence > best) best = confidence, slot = rule->slot, feature = i;
  }
  return {slot, best / 32767.0f, feature};
}

void DecisionLists::fill(const Analysis& analysis, int intent, Scratch& scratch,
                         std::vector<Filling>& out) const {
  auto& [candidates, decisions, tokens, order] = scratch;
  const int32_t unlisted = grammar_.visible_count();
  listed_candidates(analysis.chart, grammar_, candidates);
  unlisted_.propose(analysis, intent, unlisted, tokens, candidates);

  order.resize(candidates.size());
  for (size_t i = 0; i < order.size(); ++i) order[i] = i;
  const auto rank = [&](int32_t i) {
    return std::pair(-candidates[i].matched, candidates[i].symbol == unlisted);
  };
  std::ranges::sort(order, {}, [&](int32_t i) { return std::pair(rank(i), i); });

  // Longer spans go first, and a listed value before a guess; then confidence decides.
  decisions.assign(candidates.size(), {});
  out.clear();
  for (int32_t i : order) {
    const Span span = candidates[i].span;
    const auto overlaps = [&](const Filling& other) { return other.span.overlaps(span); };
    const auto rival = std::ranges::find_if(out, overlaps);
    if (rival != out.end() &&
        (rank(rival->source) != rank(i) || std::any_of(rival + 1, out.end(), overlaps))) {
      continue;
    }
    decisions[i] = decide(Context(analysis, grammar_, candidates[i]).features(), intent);
    if (decisions[i].slot < 0) continue;
    const Filling filling{span, decisions[i].slot, decisions[i].confidence, i};
    if (rival == out.end()) {
      out.push_back(filling);
    } else if (filling.confidence > rival->confidence) {
      *rival = filling;
    }
  }
  std::ranges::sort(out, {}, [](const Filling& filling) { return filling.span.begin; });
}

bool DecisionLists::reclassify(int intent, std::span<Filling> fillings, size_t index,
                               Scratch& scratch) const {
  Filling& filling = fillings[index];
  Key features[2 * kSlotWindow];
  int32_t neighbours[2 * kSlotWindow];
  size_t count = 0;
  const size_t end = std::min(fillings.size(), index + kSlotWindow + 1);
  for (size_t i = index - std::min<size_t>(index, kSlotWindow); i < end; ++i) {
    if (i == index) continue;
    neighbours[count] = fillings[i].slot;
    features[count++] =
        slot_context_feature(scratch.candidates[filling.source].symbol, fillings[i].slot);
  }
  const Scratch::Decision decision = decide({features, count}, intent);
  // Words that leave no doubt, as in "from Boston and from Denver", are not overruled.
  if (decision.slot < 0 || decision.confidence < filling.confidence - 0.1f) return false;
  if (std::ranges::count(fillings, decision.slot, &Filling::slot)) return false;
  scratch.decisions[filling.source] = {decision.slot, decision.confidence,
                                       neighbours[decision.feature]};
  filling.slot = decision.slot;
  filling.confidence = decision.confidence;
  return true;
}

std::string DecisionLists::explain(const Analysis& analysis, const Filling& filling,
                                   const Scratch& scratch) const {
  const int32_t feature = scratch.decisions[filling.source].feature;
  if (filling.reclassified) return std::string(schema_.slots()[feature]) + " within 2 concepts";
  return Context(analysis, grammar_, scratch.candidates[filling.source]).describe(feature);
}

}  // namespace pyslu
