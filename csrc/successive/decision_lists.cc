#include "successive/decision_lists.h"

#include <algorithm>

namespace pyslu {

void listed_candidates(const Chart& chart, const Grammar& grammar, std::vector<Candidate>& out) {
  out.clear();
  for (uint32_t i : chart.found) {
    const Edge& edge = chart.edges[i];
    if (!grammar.about(edge.symbol).fills_slots) continue;
    out.push_back({edge.span, edge.symbol, edge.matched()});
  }
}

DecisionLists::DecisionLists(const ModelFile& file, const Grammar& grammar, const Schema& schema)
    : grammar_(grammar),
      schema_(schema),
      rules_(file, "decisions.rules", Table::kAbsent),
      unlisted_(file) {
  for (int intent = 0; intent <= schema.null_class(); ++intent) {
    trust_.push_back(8);
    for (size_t slot = 0; slot < schema.slots().size(); ++slot) {
      // A rule borrowed from other intents counts for less where this one never had the slot.
      const Binding* binding = schema.binding(intent, slot);
      trust_.push_back(!binding ? 0 : binding->is(Binding::kUsual) ? 8 : 7);
    }
    trust_.push_back(0);  // stands for no rule
  }
}

DecisionLists::Scratch::Decision DecisionLists::decide(std::span<const Key> features,
                                                       int intent) const {
  const uint32_t no_rule = schema_.slots().size() + 1, slot_mask = (1 << kSlotBits) - 1;
  const uint8_t* trust = &trust_[intent * (no_rule + 1)];
  // Confidence, earliness and outcome in one number, so that choosing takes no branch.
  uint64_t best = 0;
  for (size_t i = 0; i < features.size(); ++i) {
    const uint32_t own = rules_.find(key_in_intent(features[i], intent)),
                   shared = rules_.find(features[i]);
    const uint32_t rule = own ^ ((own ^ shared) & -uint32_t{own == Table::kAbsent});
    const uint32_t outcome = std::min(rule & slot_mask, no_rule);
    best = std::max(
        best, uint64_t{(rule >> kSlotBits) * trust[outcome]} << 32 | (0xFF - i) << 16 | outcome);
  }
  if (best >> 32 == 0) return {};
  return {static_cast<int32_t>(best & 0xFFFF) - 1, (best >> 32) / (8.0f * kCertain),
          0xFF - static_cast<int32_t>(best >> 16 & 0xFF)};
}

void DecisionLists::fill(const Analysis& analysis, int intent, Scratch& scratch,
                         std::vector<Filling>& out) const {
  auto& candidates = scratch.candidates;
  auto& decisions = scratch.decisions;
  auto& order = scratch.order;
  const int32_t unlisted = grammar_.visible_count();
  listed_candidates(analysis.chart, grammar_, candidates);
  unlisted_.propose(analysis, grammar_, intent, scratch.tokens, candidates);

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
  // A guess does not compete with a surer listed value for a slot that holds one.
  for (size_t i = out.size(); i-- > 0;) {
    if (candidates[out[i].source].symbol != unlisted || schema_.repeats(out[i].slot)) continue;
    const auto outranks = [&](const Filling& other) {
      return other.slot == out[i].slot && other.confidence >= out[i].confidence &&
             candidates[other.source].symbol != unlisted;
    };
    if (std::ranges::any_of(out, outranks)) out.erase(out.begin() + i);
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
