// The second learner (Wu et al. 2006, sections 2.3 and 2.4): topic-dependent decision lists give
// each concept its slot. Rather than run down a list, it looks up the rules of the few features
// that a concept has and takes the most confident, which is the same rule.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "schema/schema.h"
#include "successive/context.h"
#include "successive/unlisted.h"

namespace pyslu {

// The concepts of a chart that some slot takes.
void listed_candidates(const Chart& chart, const Grammar& grammar, std::vector<Candidate>& out);

class DecisionLists {
 public:
  struct Scratch {
    struct Decision {
      int32_t slot = -1;
      float confidence = 0;
      int32_t feature =
          0;  // of the literal context; after re-classification, the neighbouring slot
    };
    std::vector<Candidate> candidates;
    std::vector<Decision> decisions;  // one for each candidate; Filling::source indexes both
    std::vector<TokenFeatures> tokens;
    std::vector<int32_t> order;
  };

  DecisionLists(const ModelFile& file, const Grammar& grammar, const Schema& schema);

  // A feature's own key finds its rule for all intents; this finds its rule for one.
  static Key key_in_intent(Key feature, int intent) { return feature + combine(0, intent); }

  // The first pass: fillings that do not overlap, in reading order.
  void fill(const Analysis& analysis, int intent, Scratch& scratch,
            std::vector<Filling>& out) const;

  // The second pass, for one filling that clashes: the slots around it may overrule its words.
  bool reclassify(int intent, std::span<Filling> fillings, size_t index, Scratch& scratch) const;

  std::string explain(const Analysis& analysis, const Filling& filling,
                      const Scratch& scratch) const;

 private:
  // A rule is its confidence (equation 1) above 1 + its slot, where 0 means that it fills no slot.
  static constexpr int kSlotBits = 11, kCertain = 8190;

  Scratch::Decision decide(std::span<const Key> features, int intent) const;

  const Grammar& grammar_;
  const Schema& schema_;
  Table rules_;
  // For each intent and outcome, in eighths: how far a rule that gives it can be trusted.
  std::vector<uint8_t> trust_;
  UnlistedSpans unlisted_;
};

}  // namespace pyslu
