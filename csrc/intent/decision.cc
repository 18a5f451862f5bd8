#include "intent/decision.h"

#include <algorithm>
#include <cmath>

namespace pyslu {
namespace {

// Signals are bounded, so that no one of them can settle the confidence alone.
constexpr float kMaxLogOdds = 16, kMaxTopicScore = 2;

float logistic(const Signals& weights, const Signals& signals) {
  const float sum = weights.bias + weights.lead * signals.lead +
                    weights.familiarity * signals.familiarity + weights.topic * signals.topic +
                    weights.novelty * signals.novelty;
  return 1 / (1 + std::exp(-sum));
}

}  // namespace

IntentDecision::IntentDecision(const ModelFile& file, std::string_view section,
                               const Schema& schema, float encoder_weight)
    : schema_(schema),
      mix_(file.scalar(tensor::intent::mix.under(section))),
      encoder_weight_(encoder_weight),
      refusal_(file.scalar(tensor::intent::refusal.under(section))),
      right_(file.scalar(tensor::intent::right.under(section))),
      in_scope_(file.scalar(tensor::intent::in_scope.under(section))) {}

IntentChoice IntentDecision::choose(ClassScores& scores, std::span<const uint8_t> allowed,
                                    int certain, Ranking& ranking) const {
  mix(scores, certain);
  const int outsider = rank_allowed(scores.mixed, allowed, ranking);
  const int label = best_class(scores, ranking);
  const bool is_intent = label != schema_.null_class();
  const std::span<Ranked> rivals = ranking.entries().subspan(is_intent ? 1 : 0);
  const float odds_against = weigh_rivals(scores, label, rivals);

  const Signals signals{
      .lead = -std::log(odds_against),
      .familiarity = std::clamp(familiarity(scores, label, outsider), -kMaxLogOdds, kMaxLogOdds),
      .topic = std::clamp(scores.topic[label], -kMaxTopicScore, kMaxTopicScore),
      .novelty = scores.novelty,
      .bias = 1};
  const float in_scope = is_intent ? logistic(in_scope_, signals) : 1;
  const float confidence = certain >= 0 ? 1 : in_scope * logistic(right_, signals);

  // The rivals share, by their odds, the chance that it is in scope and the choice is wrong.
  const float share = std::max(0.0f, in_scope - confidence) / odds_against;
  for (Ranked& rival : rivals) rival.confidence = std::min(confidence, rival.confidence * share);
  if (is_intent) ranking.entries()[0].confidence = confidence;
  return {label, confidence, in_scope, signals};
}

void IntentDecision::share(int rival, Ranking& ranking) {
  const Ranking before = ranking;
  ranking.clear();
  ranking.append({before.entries()[0].intent, 0.5f});
  ranking.append({rival, 0.5f});
  for (const Ranked& other : before.entries().subspan(1)) {
    const bool has_room = ranking.entries().size() < Ranking::kCapacity;
    if (other.intent != rival && has_room) ranking.append({other.intent, 0});
  }
}

void IntentDecision::mix(ClassScores& scores, int certain) const {
  std::vector<float>& mixed = scores.mixed;
  mixed.resize(schema_.class_count());
  for (size_t i = 0; i < mixed.size(); ++i) mixed[i] = mix_.topic * scores.topic[i];
  if (scores.learner) {
    for (size_t i = 0; i < mixed.size(); ++i) mixed[i] += mix_.learner * scores.learner[i];
  }
  if (encoder_weight_ != 0) {
    for (size_t i = 0; i < mixed.size(); ++i) mixed[i] += encoder_weight_ * scores.encoder[i];
  }
  for (size_t i = 0; i < scores.handicaps.size(); ++i) mixed[i] -= scores.handicaps[i];
  if (certain >= 0) mixed[certain] = std::ranges::max(mixed) + kMaxLogOdds;
}

// Ranks by score, and returns the best class outside the allowed intents. An intent that the
// dialogue rules out is as far out of scope as the background is.
int IntentDecision::rank_allowed(std::span<const float> mixed, std::span<const uint8_t> allowed,
                                 Ranking& ranking) const {
  int outsider = schema_.background_class();
  Podium podium;
  for (int intent = 0; intent < std::ssize(allowed); ++intent) {
    if (allowed[intent]) {
      podium.offer(intent, mixed[intent]);
    } else if (mixed[intent] > mixed[outsider]) {
      outsider = intent;
    }
  }
  podium.write(ranking);
  return outsider;
}

// The encoder judges this alone. To the other learners any new wording looks foreign, and any near
// miss familiar.
float IntentDecision::familiarity(const ClassScores& scores, int label, int outsider) const {
  if (encoder_weight_ == 0) return scores.mixed[label] - scores.mixed[outsider];
  const float* cosines = scores.encoder;
  const float outside = std::max(cosines[outsider], cosines[schema_.background_class()]);
  // The wording is familiar even if it is so from an intent for another kind of thing.
  float inside = cosines[label];
  for (size_t i = 0; i < scores.handicaps.size(); ++i) {
    if (scores.handicaps[i] > 0) inside = std::max(inside, cosines[i]);
  }
  return kMaxLogOdds * (inside - outside) + scores.support;
}

bool IntentDecision::null_competes(const ClassScores& scores) const {
  return refusal_.has_null || (refusal_.has_negated_null && scores.negated);
}

// Null has to beat the intents that are ruled out too: their absence is no evidence for it.
int IntentDecision::best_class(const ClassScores& scores, const Ranking& ranking) const {
  const int null = schema_.null_class();
  const auto intents = std::span(scores.mixed).first(null);
  if (null_competes(scores) && scores.mixed[null] > std::ranges::max(intents)) return null;
  return ranking.entries()[0].intent;
}

// Turns each rival's score into its odds against the choice, and returns the odds of all of them.
// Classes past the ranking are too unlikely to matter.
float IntentDecision::weigh_rivals(const ClassScores& scores, int label,
                                   std::span<Ranked> rivals) const {
  const int null = schema_.null_class();
  const float chosen = scores.mixed[label];
  float total = 0;
  if (label != null && null_competes(scores)) total = std::exp(scores.mixed[null] - chosen);
  for (Ranked& rival : rivals) {
    rival.confidence = std::exp(rival.confidence - chosen);
    total += rival.confidence;
  }
  return std::clamp(total, std::exp(-kMaxLogOdds), std::exp(kMaxLogOdds));
}

}  // namespace pyslu
