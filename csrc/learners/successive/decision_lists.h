// The second learner (Wu et al. 2006, sections 2.3 and 2.4): topic-dependent decision lists give
// each concept its slot. Rather than run down a list, it looks up the rules of the few features
// that a concept has and takes the most confident, which is the same rule.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "learners/learner.h"
#include "learners/successive/context.h"
#include "learners/successive/unlisted.h"

namespace pyslu {

// The concepts of a chart that some slot takes.
void listed_candidates(const Chart& chart, const Grammar& grammar, std::vector<Candidate>& out);

class DecisionLists final : public Learner {
 public:
  DecisionLists(const ModelFile& file, const Grammar& grammar, const Schema& schema);

  // A feature's own key finds its rule for all intents; this finds its rule for one.
  static Key key_in_intent(Key feature, int intent) { return feature + combine(0, intent); }

  // The SVM alone gives the intent, so there is nothing to score.
  size_t group_size() const override { return 1; }
  size_t tag_width() const override { return 0; }
  void score(std::span<Reading* const> group, LearnerMemory&) const override {
    for (Reading* reading : group) reading->class_scores = reading->tag_scores = nullptr;
  }

  // The first pass.
  void fill(const Reading& reading, int intent, LearnerMemory& memory,
            std::vector<Filling>& out) const override;
  // The second pass, for one filling that clashes: the slots around it may overrule its words.
  bool reclassify(const Reading& reading, int intent, std::span<Filling> fillings, size_t index,
                  LearnerMemory& memory) const override;
  std::string explain(const Reading& reading, const Filling& filling,
                      LearnerMemory& memory) const override;

 private:
  struct Decision {
    int32_t slot = -1;
    float confidence = 0;
    int32_t feature = 0;  // of the context; after re-classification, the neighbouring slot
  };
  struct Scratch {
    std::vector<Candidate> candidates;
    std::vector<Decision> decisions;  // one for each candidate; Filling::source indexes both
    std::vector<TokenFeatures> tokens;
    std::vector<int32_t> order;
  };
  static Scratch& scratch_in(LearnerMemory& memory) {
    return memory.of<Scratch>(LearnerKind::kSuccessive);
  }

  bool is_guess(const Candidate& candidate) const { return candidate.symbol == guess_symbol_; }
  Decision decide(std::span<const Key> features, int intent) const;
  void classify(const Analysis& analysis, int intent, Scratch& scratch,
                std::vector<Filling>& out) const;
  void drop_outranked_guesses(const Scratch& scratch, std::vector<Filling>& fillings) const;

  const Grammar& grammar_;
  const Schema& schema_;
  const int32_t guess_symbol_;  // of a span that no list holds
  Table rules_;
  // For each intent and outcome: how far a rule that gives it can be trusted.
  std::vector<uint8_t> trust_;
  UnlistedSpans unlisted_;
};

}  // namespace pyslu
