// The first learner (Wu et al. 2006, section 2.2): a linear SVM over words and concept labels.
// Every model has one: its scores are mixed with the learner's, and feed the confidence.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "chart/chart.h"
#include "chart/grammar.h"
#include "intent/ranking.h"

namespace pyslu {

struct TopicFeature {
  enum Kind : uint8_t { kWord, kStem, kLabel, kPair, kOpener, kEnding };
  Key key;
  Kind kind;
  Span span;
  uint16_t symbol;  // of a kLabel
};

// May list a feature twice.
void topic_features(const Analysis& analysis, const Grammar& grammar, TopicSettings settings,
                    std::vector<TopicFeature>& out);

class TopicClassifier {
 public:
  struct Scratch {
    std::vector<TopicFeature> features;
    std::vector<uint32_t> rows, dense_starts;
    std::vector<float> part_scores;
  };
  struct Contribution {
    std::string feature;
    float weight;
  };

  TopicClassifier(const ModelFile& file, const Grammar& grammar, size_t class_count);

  // Writes a score for each class. Returns the share of words that are neither known nor listed.
  float score(const Analysis& analysis, Scratch& scratch, std::vector<float>& scores) const;

  // The best class, and its score, by the features that lie within these tokens.
  Ranked best_within(const Analysis& analysis, Span tokens, Scratch& scratch) const;

  // What each feature adds to one class, heaviest first.
  std::vector<Contribution> explain(const Analysis& analysis, int label) const;

 private:
  std::span<const TopicWeight> row(size_t i) const {
    return weights_.subspan(offsets_[i], offsets_[i + 1] - offsets_[i]);
  }

  float rarity(size_t i) const { return rarities_[i] * scales_.rarity; }

  // By the features in the scratch memory. Returns the unknown words' count.
  int score_features(const Analysis& analysis, Scratch& scratch, std::vector<float>& scores) const;
  // Leaves each known feature's row in the scratch memory, once. Returns the unknown words' count.
  int find_rows(const Analysis& analysis, Scratch& scratch) const;
  void sum_rows(Scratch& scratch, std::vector<float>& sums) const;  // uses the rows up

  const Grammar& grammar_;
  TopicSettings settings_;
  TopicScales scales_;
  std::span<const float> bias_;
  std::span<const TopicWeight> weights_;
  std::span<const uint32_t> offsets_;
  std::span<const uint8_t> rarities_;
  Table rows_;
  // Common features weigh on most classes. Their rows are written out, times their rarity, so that
  // they add up a vector at a time. Each feature has the start of its row here, or 0 for none.
  size_t width_;
  std::vector<float> dense_;
  std::vector<uint32_t> dense_starts_;
};

}  // namespace pyslu
