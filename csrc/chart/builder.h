// What the matchers share while a chart is filled: the token that matches start at, the limits on
// their work there, and the one way to add an edge.
#pragma once

#include <algorithm>

#include "chart/chart.h"
#include "chart/grammar.h"

namespace pyslu {

inline constexpr int kMaxSpan = 32;    // tokens in any concept but a pattern; see Edge::skipped
inline constexpr int kMaxSkipped = 4;  // by one rule or list value

// The tokens that a match may cover, and the steps that are left for finding it.
struct Window {
  int start = 0, limit = 0, steps = 0;

  // Spends a step on a match that has reached `at`. False if it has to stop.
  bool advance_to(int at) { return at <= limit && --steps >= 0; }
  // The bits of Edge::skipped for `count` tokens from `at` on.
  uint32_t skip_bits(int at, int count) const {
    return ((uint64_t{1} << count) - 1) << (at - start);
  }
};

class ChartBuilder {
 public:
  // Empties the chart.
  ChartBuilder(const Grammar& grammar, Analysis& analysis)
      : grammar(grammar),
        utterance(analysis.utterance),
        chart(analysis.chart),
        size(analysis.size()) {
    chart.edges.clear();
    chart.records.clear();
    chart.children.clear();
    chart.rivals.clear();
    chart.spoken.clear();
    chart.bounds.assign(size + 2, 0);
    chart.symbols.assign(size, 0);
    chart.words.resize(size);
    for (int i = 0; i < size; ++i) chart.words[i] = grammar.word(utterance.tokens[i].key);
  }

  // Edges are added between these two, for each token from the last to the first.
  void open(int start) {
    window = {start, std::min(size, start + kMaxSpan), kStepsPerToken};
    ++chart.visit_round;
  }
  void close() { chart.bounds[window.start] = chart.edges.size(); }

  // False only if no edge of this concept starts at the token.
  bool may_start(int at, int32_t symbol) const { return chart.symbols[at] & Grammar::bit(symbol); }

  // Whether a new edge would be accepted. The first reading stays, unless a later one skips less.
  bool is_wanted(int32_t symbol, int end, uint32_t skipped) const {
    if (chart.edges.size() - first_edge() >= kMaxEdgesPerToken) return false;
    const bool is_visible = static_cast<size_t>(symbol) < grammar.visible_count();
    if (is_visible && cuts_a_numeral(end)) return false;
    const Edge* rival = find(symbol, end);
    return !rival || count_bits(skipped) < count_bits(rival->skipped);
  }

  // Adds an edge that is wanted, in place of any worse one over the same span.
  template <class Source>
  void add(int32_t symbol, int end, Source source, uint32_t skipped) {
    Edge* worse = find(symbol, end);
    Edge& edge = worse ? *worse : chart.edges.emplace_back();
    edge.span = span_of(window.start, end);
    edge.symbol = symbol;
    edge.source = source;
    edge.skipped = skipped;
    chart.symbols[window.start] |= Grammar::bit(symbol);
  }

  // The edge of this concept from the open token to `end`, or null.
  Edge* find(int32_t symbol, int end) const {
    if (!may_start(window.start, symbol)) return nullptr;
    for (Edge& edge : std::span(chart.edges).subspan(first_edge())) {
      if (edge.symbol == symbol && edge.span.end == end) return &edge;
    }
    return nullptr;
  }

  // The index of the first edge that starts at the open token.
  size_t first_edge() const { return chart.bounds[window.start + 1]; }

  const Grammar& grammar;
  const Utterance& utterance;
  Chart& chart;
  const int size;
  Window window;

 private:
  static constexpr size_t kMaxEdgesPerToken = 128;
  static constexpr int kStepsPerToken = 2000;

  // The dash of "18-20" is no minus sign.
  bool starts_between_digits() const {
    const Token* first = &utterance.tokens[window.start];
    return first->kind == CharClass::kSeparator && first->gap == Gap::kNone && window.start > 0 &&
           first[-1].kind == CharClass::kDigit;
  }

  bool cuts_a_numeral(int end) const {
    const std::vector<Token>& tokens = utterance.tokens;
    if (tokens[window.start].in_numeral || starts_between_digits()) return true;
    if (end == size) return false;
    // In "three $20 vouchers" the sign belongs to the digits that it touches.
    const Token &last = tokens[end - 1], &next = tokens[end];
    const bool takes_their_sign = last.kind == CharClass::kSymbol && last.gap != Gap::kNone &&
                                  next.kind == CharClass::kDigit && next.gap == Gap::kNone;
    return next.in_numeral || takes_their_sign;
  }
};

}  // namespace pyslu
