#include "engine/intent.h"

#include <algorithm>
#include <cmath>

namespace pyslu {
namespace {

constexpr float kMaxOdds = 16;

float logistic(const float (&weights)[5], const std::array<float, 4>& signals) {
  float sum = weights[4];
  for (size_t i = 0; i < signals.size(); ++i) sum += weights[i] * signals[i];
  return 1 / (1 + std::exp(-sum));
}

// Keeps the frame's ranking sorted, with scores where the confidences will go.
void rank(Ranked entry, Frame& frame) {
  const size_t capacity = frame.ranked.size();
  if (frame.ranked_count == capacity && entry.confidence <= frame.ranked.back().confidence) return;
  size_t at = std::min(frame.ranked_count, capacity - 1);
  for (; at > 0 && frame.ranked[at - 1].confidence < entry.confidence; --at) {
    frame.ranked[at] = frame.ranked[at - 1];
  }
  frame.ranked[at] = entry;
  frame.ranked_count = std::min(frame.ranked_count + 1, capacity);
}

}  // namespace

IntentDecision::IntentDecision(const ModelFile& file, const Schema& schema)
    : schema_(schema), settings_(file.scalar<Settings>("intent.settings")) {}

IntentChoice IntentDecision::choose(const ClassScores& scores, std::span<const uint8_t> allowed,
                                    int certain, std::vector<float>& mixed, Frame& frame) const {
  const int null = schema_.null_class();
  mixed.resize(schema_.class_count());
  for (size_t i = 0; i < mixed.size(); ++i) {
    mixed[i] = settings_.topic_weight * scores.topic[i] +
               (scores.network ? settings_.network_weight * scores.network[i] : 0);
  }
  if (certain >= 0) mixed[certain] = *std::ranges::max_element(mixed) + kMaxOdds;
  frame.ranked_count = 0;
  // An intent that the dialogue rules out is as far out of scope as the background is.
  float outside = mixed[schema_.background_class()];
  for (int intent = 0; intent < null; ++intent) {
    if (allowed[intent]) {
      rank({intent, mixed[intent]}, frame);
    } else {
      outside = std::max(outside, mixed[intent]);
    }
  }
  const bool has_null = settings_.has_null || (settings_.has_negated_null && scores.negated);
  // Null has to beat the intents that are ruled out too: their absence is no evidence for it.
  const bool null_wins = has_null && mixed[null] > *std::max_element(&mixed[0], &mixed[null]);
  const int label = null_wins ? null : frame.ranked[0].intent;

  // Classes past the first ten are too unlikely to matter.
  float rivals = has_null && !null_wins ? std::exp(mixed[null] - mixed[label]) : 0;
  for (size_t i = !null_wins; i < frame.ranked_count; ++i) {
    rivals += frame.ranked[i].confidence = std::exp(frame.ranked[i].confidence - mixed[label]);
  }
  rivals = std::clamp(rivals, std::exp(-kMaxOdds), std::exp(kMaxOdds));
  const float familiarity = mixed[label] - outside;
  const IntentChoice choice{label,
                            {-std::log(rivals), std::clamp(familiarity, -kMaxOdds, kMaxOdds),
                             std::clamp(scores.topic[label], -2.0f, 2.0f), scores.novelty}};

  const float in_scope = null_wins ? 1 : logistic(settings_.in_scope, choice.signals);
  frame.confidence = certain >= 0 ? 1 : in_scope * logistic(settings_.right, choice.signals);
  const float rest = std::max(0.0f, in_scope - frame.confidence) / rivals;
  for (size_t i = 0; i < frame.ranked_count; ++i) {
    float& confidence = frame.ranked[i].confidence;
    confidence =
        i == 0 && !null_wins ? frame.confidence : std::min(frame.confidence, confidence * rest);
  }
  return choice;
}

}  // namespace pyslu
