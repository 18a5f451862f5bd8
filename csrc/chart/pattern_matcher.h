// Finds what patterns match, from the builder's open token to the end of a later one.
#pragma once

#include <span>

#include "chart/builder.h"
#include "chart/patterns.h"

namespace pyslu {

class PatternMatcher {
 public:
  PatternMatcher(ChartBuilder& builder, std::span<const Pattern> patterns)
      : builder_(builder), patterns_(patterns) {}

  // A match may take in the punctuation that touches its first and last token, as in "(555) 0100".
  void match();

 private:
  void match_from(const Pattern& pattern, size_t first_character);
  bool may_stop(size_t character, int next_token) const;

  ChartBuilder& builder_;
  const std::span<const Pattern> patterns_;
};

}  // namespace pyslu
