// Choosing among the chart's overlapping edges.
#pragma once

#include <vector>

#include "chart/chart.h"
#include "chart/grammar.h"

namespace pyslu {

// Fills `chart.found` and `chart.cover` from the edges over `size` tokens.
void choose_cover(const Grammar& grammar, size_t size, Chart& chart);

// The found edges in reading order, without those that cross a longer one of their own concept.
std::vector<Edge> distinct_edges(const Chart& chart);

}  // namespace pyslu
