// Finds the concepts that a domain defines by rules, such as "{number} {road}".
#pragma once

#include "chart/skips.h"
#include "chart/walk.h"

namespace pyslu {

class RuleMatcher : AutomatonWalk<RuleMatcher> {
 public:
  RuleMatcher(ChartBuilder& builder, const SkipJudge& skips)
      : AutomatonWalk(builder.grammar, builder.utterance, builder.chart, builder.window),
        builder_(builder),
        skips_(skips) {}

  // Rules that start with the open token's word, and with an edge that starts there.
  void match_word() { read_word(Root::kRules, window_.start, {}); }
  void match_edge(size_t index) { read_edge(Root::kRules, index, {}); }

 private:
  friend AutomatonWalk;
  static constexpr bool kAmbiguous = true;
  static constexpr bool kReadsGaps = false;

  // Any word, since the skip tree judges the match.
  bool may_skip(int) const { return true; }
  void complete(const Accept& accept, int end, Path path);

  ChartBuilder& builder_;
  const SkipJudge& skips_;
};

}  // namespace pyslu
