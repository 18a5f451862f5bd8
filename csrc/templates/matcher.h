// Finds the template that accounts for a whole utterance, given its chart.
#pragma once

#include "chart/parser.h"
#include "templates/provisions.h"

namespace pyslu {

// Reused between utterances.
struct MatcherScratch {
  struct Visit {
    Key key = 0;
    int64_t cost = 0;
  };
  std::vector<Visit> visits;
  uint32_t round = 0;
  std::vector<Capture> captures;
  std::vector<uint16_t> skips;  // for each token: where a filler or courtesy from there ends, or 0
};

struct MatchRequest {
  const ChartParser& parser;
  const ProvisionJudge& judge;
  const Analysis& analysis;
  std::span<const Span> courtesies;  // which a template may pass over, as it may fillers
  std::span<const uint8_t> allowed;  // for each intent
};

// Of several matches, the best has the highest priority; then the longest value of a preferred
// concept; then the fewest blanks for any words; then the most letters of its own; then the fewest
// letters in those blanks; then the fewest blanks of any kind; and then it comes first.
void match_template(const MatchRequest& request, MatcherScratch& scratch, Match& out);

}  // namespace pyslu
