// Listed values, found by something other than their exact words in the utterance.
#pragma once

#include <functional>

#include "chart/parser.h"

namespace pyslu {

// Those of the concept with this canonical form. There are several if their contexts differ.
std::vector<ListValue> values_called(const ChartParser& parser, const Lexicon& lexicon, int symbol,
                                     std::string_view canonical);

// Each spelling of the concept, with its tokens. False, and none at all, if it has too many.
bool for_each_spelling(const ChartParser& parser, const Lexicon& lexicon, int symbol,
                       const std::function<void(ListValue, const Utterance&)>& visit);

}  // namespace pyslu
