#include "chart/cover.h"

#include <algorithm>

namespace pyslu {

namespace {

// Keeps, of each visible concept, the edges that lie in no longer one.
void find_longest(const Grammar& grammar, size_t size, Chart& chart) {
  const std::vector<Edge>& edges = chart.edges;
  chart.reach.assign(grammar.visible_count(), 0);
  for (size_t start = 0; start < size; ++start) {
    const size_t first = chart.found.size();
    for (uint32_t i = chart.bounds[start + 1]; i < chart.bounds[start]; ++i) {
      const Edge& edge = edges[i];
      if (edge.symbol >= chart.reach.size() || edge.span.end <= chart.reach[edge.symbol]) continue;
      chart.reach[edge.symbol] = edge.span.end;
      const auto shorter = std::find_if(chart.found.begin() + first, chart.found.end(),
                                        [&](uint32_t k) { return edges[k].symbol == edge.symbol; });
      if (shorter == chart.found.end()) {
        chart.found.push_back(i);
      } else {
        *shorter = i;
      }
    }
  }
}

// Lets the edges that fill slots claim their tokens, the longest first.
void claim_tokens(const Grammar& grammar, Chart& chart) {
  const std::vector<Edge>& edges = chart.edges;
  chart.order.clear();
  for (uint32_t i : chart.found) {
    if (grammar.about(edges[i].symbol).fills_slots) chart.order.push_back(i);
  }
  // Of equally long edges the leftmost wins, and there the one built last, which is the outermost.
  std::sort(chart.order.begin(), chart.order.end(), [&](uint32_t a, uint32_t b) {
    return std::pair(edges[a].matched(), a) > std::pair(edges[b].matched(), b);
  });
  for (uint32_t i : chart.order) {
    const auto tokens = std::span(chart.cover).subspan(edges[i].span.begin, edges[i].span.size());
    const bool is_free = std::ranges::all_of(tokens, [](int32_t edge) { return edge < 0; });
    if (is_free) std::ranges::fill(tokens, i);
  }
}

}  // namespace

void choose_cover(const Grammar& grammar, size_t size, Chart& chart) {
  chart.found.clear();
  chart.cover.assign(size, -1);
  if (chart.edges.empty()) return;
  find_longest(grammar, size, chart);
  claim_tokens(grammar, chart);
}

std::vector<Edge> distinct_edges(const Chart& chart) {
  std::vector<Edge> kept;
  for (uint32_t i : chart.found) {
    const Edge& edge = chart.edges[i];
    const auto rival = std::find_if(kept.rbegin(), kept.rend(),
                                    [&](const Edge& other) { return other.symbol == edge.symbol; });
    if (rival != kept.rend() && rival->span.overlaps(edge.span)) {
      if (rival->matched() >= edge.matched()) continue;
      kept.erase(std::next(rival).base());
    }
    kept.push_back(edge);
  }
  std::stable_sort(kept.begin(), kept.end(), [](const Edge& a, const Edge& b) {
    return std::pair(a.span.begin, b.span.end) < std::pair(b.span.begin, a.span.end);
  });
  return kept;
}

}  // namespace pyslu
