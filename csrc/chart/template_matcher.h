// Finds the template that accounts for a whole utterance, given its chart.
#pragma once

#include <span>
#include <vector>

#include "chart/chart.h"
#include "chart/grammar.h"

namespace pyslu {

struct TemplateMatch {
  int32_t intent = -1;  // -1 if no template matches
  int32_t rival = -1;   // another intent with a template that matches just as well
  std::vector<Child> children;
};

// The match with the least skipping, among intents whose entry in `allowed` is set. It may pass
// over fillers, and over any of `courtesies`, which are in reading order.
void match_template(const Grammar& grammar, Analysis& analysis, std::span<const Span> courtesies,
                    std::span<const uint8_t> allowed, TemplateMatch& out);

}  // namespace pyslu
