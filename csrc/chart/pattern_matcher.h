// Finds what patterns match, from the builder's open token to the end of a later one.
//
// Within the builder's window every match is kept, and beyond it only the longest. A run that meets
// an earlier one in the same state takes over its result, which keeps the time linear.
#pragma once

#include <span>

#include "chart/builder.h"
#include "chart/patterns.h"

namespace pyslu {

class PatternMatcher {
 public:
  PatternMatcher(ChartBuilder& builder, std::span<const Pattern> patterns);

  // A match may take in the punctuation that touches its first and last token, as in "(555) 0100".
  void match();

 private:
  using Stop = Chart::PatternStop;

  void match_from(const Pattern& pattern, size_t first_character);
  int read_token(const Pattern& pattern, int state, size_t from, int token) const;
  Stop stop_after(const Pattern& pattern, int state, int token) const;
  Stop run_on(const Pattern& pattern, int state, int token);

  ChartBuilder& builder_;
  const std::span<const Pattern> patterns_;
};

}  // namespace pyslu
