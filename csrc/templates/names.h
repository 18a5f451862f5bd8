// Listed values, found by something other than their exact words in the utterance.
#pragma once

#include "chart/parser.h"

namespace pyslu {

// Those of the concept with this canonical form. There are several if their contexts differ.
std::vector<ListValue> values_called(const ChartParser& parser, const Lexicon& lexicon, int symbol,
                                     std::string_view canonical);

// Each spelling of the concept that is short enough to be said; none at all if it has too many.
std::vector<ListValue> all_spellings(const Lexicon& lexicon, int symbol);

}  // namespace pyslu
