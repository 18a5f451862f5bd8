// Words that spell several values of one list, as "John" may.
#pragma once

#include <string_view>
#include <vector>

#include "chart/chart.h"
#include "lexicon/lexicon.h"

namespace pyslu {

struct Contest {
  std::vector<std::string_view> values;  // the canonical forms that fit best, sorted; mostly one
  Span characters;                       // with any punctuation that decided it, as in "A-"
};

// For an edge of a list. A declared value beats one that was only annotated; then the spelling
// wins that was written with just these characters.
Contest settle_rivals(const Lexicon& lexicon, const Analysis& analysis, const Edge& edge);

}  // namespace pyslu
