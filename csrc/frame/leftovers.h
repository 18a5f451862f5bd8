// Words beside a built-in value that would change it: a numeral, a unit, a date word, "every".
#pragma once

#include <algorithm>

#include "chart/builder.h"
#include "chart/chart.h"
#include "chart/grammar.h"
#include "words/cues.h"

namespace pyslu {

// The first found edge of a built-in that overlaps the span and passes the test, or null.
template <class Test>
const Edge* find_builtin(const Chart& chart, Span span, Test test) {
  const auto begin_of = [&](uint32_t i) { return chart.edges[i].span.begin; };
  for (auto i = std::ranges::lower_bound(chart.found, span.begin - kMaxSpan, {}, begin_of);
       i != chart.found.end() && begin_of(*i) < span.end; ++i) {
    const Edge& edge = chart.edges[*i];
    if (edge.span.overlaps(span) && edge.from<BuiltinValue>() && test(edge)) return &edge;
  }
  return nullptr;
}

// The way from a value to a word beside it.
enum class Side { kLeft = -1, kRight = 1 };

// The first token past the span on that side.
inline int next_to(Span span, Side side) { return side == Side::kLeft ? span.begin - 1 : span.end; }

// For values of one kind, in one utterance.
class Leftovers {
 public:
  Leftovers(const Grammar& grammar, const Analysis& analysis, const Cues& cues, ValueKind kind);

  // Whether a value of this kind could hold the token.
  bool is_value_word(int at) const;
  bool is_numeral(int at) const;
  // Letters that are written onto digits, or a sign, as in "2700K" and "A$", are a unit or a scale.
  bool is_glued_to_digits(int at, Side side) const;
  // Whether a token of the span, outside the value, bears on the value.
  bool any_within(Span span, Span value) const;

  // The nearest value word on that side, if it touches the span or only a link such as "to" stands
  // between; else -1.
  int beside(Span span, Side side) const;

 private:
  bool touches(int at, Side side) const;
  bool is_link(int at) const;
  bool counts_something_else(Span span, int at) const;

  const Grammar& grammar_;
  const Analysis& analysis_;
  const std::vector<Token>& tokens_;
  const Cues& cues_;
  const bool is_moment_;
};

// Whether values of this kind are places on the calendar or the clock.
inline bool is_moment(ValueKind kind) {
  return kind == ValueKind::kTime || kind == ValueKind::kDate || kind == ValueKind::kDatetime ||
         kind == ValueKind::kInterval;
}

// Whether a built-in's edge is only a part of what was said, with no slot to judge it by.
bool is_fragment(const Grammar& grammar, const Analysis& analysis, const Cues& cues,
                 const Edge& edge);

}  // namespace pyslu
