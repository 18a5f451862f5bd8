#include "learners/successive/decision_lists.h"

#include <algorithm>
#include <numeric>

namespace pyslu {
namespace {

constexpr uint8_t kFullTrust = 8;

// A rule borrowed from other intents counts for a little less where this one never had the slot.
uint8_t trust_in(const Binding* binding) {
  if (!binding) return 0;
  return binding->usual ? kFullTrust : kFullTrust - 1;
}

}  // namespace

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
      guess_symbol_(grammar.visible_count()),
      rules_(file, tensor::decisions::rules, Table::kAbsent),
      unlisted_(file) {
  for (int intent = 0; intent <= schema.null_class(); ++intent) {
    trust_.push_back(kFullTrust);  // in a rule that gives no slot
    for (size_t slot = 0; slot < schema.slots().size(); ++slot)
      trust_.push_back(trust_in(schema.binding(intent, slot)));
    trust_.push_back(0);  // stands for no rule
  }
}

DecisionLists::Decision DecisionLists::decide(std::span<const Key> features, int intent) const {
  constexpr uint32_t kSlotMask = (1 << kRuleSlotBits) - 1;
  const uint32_t no_rule = schema_.slots().size() + 1;
  const uint8_t* trust = &trust_[intent * (no_rule + 1)];
  // Strength, earliness and outcome make one number, so that choosing takes no branch.
  uint64_t best = 0;
  for (size_t i = 0; i < features.size(); ++i) {
    const uint32_t rule = rules_.find_either(key_in_intent(features[i], intent), features[i]);
    const uint32_t outcome = std::min(rule & kSlotMask, no_rule);
    const uint64_t strength = (rule >> kRuleSlotBits) * trust[outcome];
    const uint64_t earliness = 0xFF - i;
    best = std::max(best, strength << 32 | earliness << 16 | outcome);
  }
  const uint32_t strength = best >> 32;
  const int32_t earliness = best >> 16 & 0xFF, outcome = best & 0xFFFF;
  if (strength == 0) return {};
  return {outcome - 1, strength / float{kFullTrust * kCertainRule}, 0xFF - earliness};
}

void DecisionLists::fill(const Reading& reading, int intent, LearnerMemory& memory,
                         std::vector<Filling>& out) const {
  Scratch& scratch = scratch_in(memory);
  listed_candidates(reading.analysis.chart, grammar_, scratch.candidates);
  unlisted_.propose(reading.analysis, grammar_, intent, scratch.tokens, scratch.candidates);
  classify(reading.analysis, intent, scratch, out);
  drop_outranked_guesses(scratch, out);
  std::ranges::sort(out, {}, [](const Filling& filling) { return filling.span.begin; });
}

// Of candidates that overlap, the longer wins, then a listed one over a guess, then the surer.
void DecisionLists::classify(const Analysis& analysis, int intent, Scratch& scratch,
                             std::vector<Filling>& out) const {
  const std::vector<Candidate>& candidates = scratch.candidates;
  const auto rank = [&](int32_t i) {
    return std::pair(-candidates[i].matched, is_guess(candidates[i]));
  };
  scratch.order.resize(candidates.size());
  std::iota(scratch.order.begin(), scratch.order.end(), 0);
  std::ranges::sort(scratch.order, {}, [&](int32_t i) { return std::pair(rank(i), i); });

  scratch.decisions.assign(candidates.size(), {});
  out.clear();
  for (int32_t i : scratch.order) {
    const Span span = candidates[i].span;
    const auto overlaps = [&](const Filling& other) { return other.span.overlaps(span); };
    const auto rival = std::ranges::find_if(out, overlaps);
    const bool has_rival = rival != out.end();
    if (has_rival && rank(rival->source) != rank(i)) continue;
    if (has_rival && std::any_of(rival + 1, out.end(), overlaps)) continue;

    const Decision decision = decide(Context(analysis, grammar_, candidates[i]).features(), intent);
    if (decision.slot < 0) continue;
    scratch.decisions[i] = decision;
    const Filling filling{span, decision.slot, decision.confidence, i};
    if (!has_rival) {
      out.push_back(filling);
    } else if (filling.confidence > rival->confidence) {
      *rival = filling;
    }
  }
}

// A guess does not compete with a surer listed value for a slot that holds one.
void DecisionLists::drop_outranked_guesses(const Scratch& scratch,
                                           std::vector<Filling>& fillings) const {
  const auto is_guessed = [&](const Filling& filling) {
    return is_guess(scratch.candidates[filling.source]);
  };
  for (size_t i = fillings.size(); i-- > 0;) {
    const Filling& guess = fillings[i];
    if (!is_guessed(guess) || schema_.repeats(guess.slot)) continue;
    const auto outranks = [&](const Filling& other) {
      return other.slot == guess.slot && other.confidence >= guess.confidence && !is_guessed(other);
    };
    if (std::ranges::any_of(fillings, outranks)) fillings.erase(fillings.begin() + i);
  }
}

bool DecisionLists::reclassify(const Reading&, int intent, std::span<Filling> fillings,
                               size_t index, LearnerMemory& memory) const {
  // Words that leave no doubt, as in "from Boston and from Denver", are not overruled.
  constexpr float kMostConfidenceLost = 0.1f;
  Scratch& scratch = scratch_in(memory);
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
  const Decision decision = decide({features, count}, intent);
  if (decision.slot < 0 || decision.confidence < filling.confidence - kMostConfidenceLost)
    return false;
  if (std::ranges::count(fillings, decision.slot, &Filling::slot)) return false;
  scratch.decisions[filling.source] = {decision.slot, decision.confidence,
                                       neighbours[decision.feature]};
  filling.slot = decision.slot;
  filling.confidence = decision.confidence;
  return true;
}

std::string DecisionLists::explain(const Reading& reading, const Filling& filling,
                                   LearnerMemory& memory) const {
  const Scratch& scratch = scratch_in(memory);
  const int32_t feature = scratch.decisions[filling.source].feature;
  if (filling.reclassified) return std::string(schema_.slots()[feature]) + " within 2 concepts";
  return Context(reading.analysis, grammar_, scratch.candidates[filling.source]).describe(feature);
}

}  // namespace pyslu
