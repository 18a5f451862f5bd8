// The intent decision: the learners' scores to a class, a calibrated confidence and a ranking.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/frame.h"
#include "schema/schema.h"

namespace pyslu {

struct ClassScores {
  const float* network = nullptr;  // none in a successive model
  std::vector<float> topic;
  float novelty = 0;
  bool negated = false;  // the utterance has a negator
};

struct IntentChoice {
  int32_t label;  // an intent, or the null class
  // What confidence is computed from: the log odds against the other allowed classes, the log odds
  // against the background, the SVM's score and the share of unknown words.
  std::array<float, 4> signals;
};

class IntentDecision {
 public:
  IntentDecision(const ModelFile& file, const Schema& schema);

  float threshold() const { return settings_.threshold; }

  // Sets the frame's confidence and ranking. `allowed` has an entry for each intent, one of them
  // set. With `certain` at 0 or more, that intent is the choice and only the ranking is computed.
  IntentChoice choose(const ClassScores& scores, std::span<const uint8_t> allowed, int certain,
                      std::vector<float>& scratch, Frame& frame) const;

 private:
  // Confidence is the product of two logistic models of the signals, each with its bias last.
  struct Settings {
    using Element = float;
    float network_weight, topic_weight;
    float has_null, has_negated_null;  // the latter is made up, and competes only with a negator
    float threshold;
    float right[5];     // that the choice is right, if the utterance is in scope
    float in_scope[5];  // that it is in scope
  };

  const Schema& schema_;
  Settings settings_;
};

}  // namespace pyslu
