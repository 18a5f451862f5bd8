// The intent decision: the learners' scores to a class, a calibrated confidence and a ranking.
#pragma once

#include <span>
#include <vector>

#include "intent/ranking.h"
#include "schema/schema.h"

namespace pyslu {

// What is known about an utterance's class.
struct ClassScores {
  const float* learner = nullptr;  // none where the SVM alone decides
  const float* encoder = nullptr;  // cosines, which only a cascade's second decision reads
  std::vector<float> topic;
  float support = 0;             // what the slots add to the encoder's familiarity
  float novelty = 0;             // the share of unknown words
  bool negated = false;          // the utterance has a negator
  std::vector<float> mixed;      // left here by the decision
  std::vector<float> handicaps;  // none, or for each intent what comes off its log odds
};

struct IntentChoice {
  int32_t label = 0;  // an intent, or the null class
  float confidence = 0;
  float in_scope = 1;  // the chance that the utterance belongs to any intent
  Signals signals{};
};

class IntentDecision {
 public:
  // From the tensors of `section`. With an `encoder_weight`, scores must have the encoder's.
  IntentDecision(const ModelFile& file, std::string_view section, const Schema& schema,
                 float encoder_weight = 0);

  float threshold() const { return refusal_.threshold; }
  bool learned_negation() const { return refusal_.has_negated_null; }

  // `allowed` has an entry for each intent, one of them set. With `certain` at 0 or more, that
  // intent is the choice, and the scores only rank the others.
  IntentChoice choose(ClassScores& scores, std::span<const uint8_t> allowed, int certain,
                      Ranking& ranking) const;

  // Makes the first of the ranking and `rival` equally likely, and the others not at all.
  static void share(int rival, Ranking& ranking);

 private:
  void mix(ClassScores& scores, int certain) const;
  int rank_allowed(std::span<const float> mixed, std::span<const uint8_t> allowed,
                   Ranking& ranking) const;
  float familiarity(const ClassScores& scores, int label, int outsider) const;
  bool null_competes(const ClassScores& scores) const;
  int best_class(const ClassScores& scores, const Ranking& ranking) const;
  float weigh_rivals(const ClassScores& scores, int label, std::span<Ranked> rivals) const;

  const Schema& schema_;
  ScoreMix mix_;
  float encoder_weight_;
  Refusal refusal_;
  Signals right_, in_scope_;  // confidence is the product of these two logistic models
};

}  // namespace pyslu
