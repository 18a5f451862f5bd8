#include "chart/range_matcher.h"

namespace pyslu {
namespace {

void add_number(ChartBuilder& builder, const Ranges& ranges, double number, int end) {
  const CharClass first = builder.utterance.tokens[builder.window.start].kind;
  const bool is_in_words = first == CharClass::kLetter || first == CharClass::kSolo;
  for (const NumberRange& range : ranges.all()) {
    const std::optional<double> value = value_in(range, number, is_in_words);
    const auto symbol = static_cast<int32_t>(range.symbol);
    if (!value || !builder.is_wanted(symbol, end, 0)) continue;
    const uint32_t record = builder.chart.records.size();
    builder.chart.records.emplace_back().set(kN, *value);
    builder.add(symbol, end, BuiltinValue{record}, 0);
  }
}

}  // namespace

void match_ranges(ChartBuilder& builder, const Ranges& ranges,
                  std::span<const SpokenNumber> spelt) {
  Chart& chart = builder.chart;
  const int32_t number = builder.grammar.landmarks().number;
  for (size_t i = builder.first_edge(), end = chart.edges.size(); i < end; ++i) {
    const Edge edge = chart.edges[i];
    if (const Record* record = edge.symbol == number ? chart.record_of(edge) : nullptr)
      add_number(builder, ranges, (*record)[kN], edge.span.end);
  }
  for (const SpokenNumber& spoken : spelt) {
    if (spoken.kind != NumeralKind::kOrdinal && spoken.end.token <= builder.window.limit)
      add_number(builder, ranges, spoken.value, spoken.end.token);
  }
}

}  // namespace pyslu
