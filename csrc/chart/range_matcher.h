// Gives each range the numbers that it holds, from the builder's open token.
#pragma once

#include "chart/builder.h"
#include "letters/ranges.h"

namespace pyslu {

// After the built-ins, whose numbers count too.
void match_ranges(ChartBuilder& builder, const Ranges& ranges, std::span<const SpokenNumber> spelt);

}  // namespace pyslu
