#include "chart/resolver.h"

#include <charconv>
#include <cmath>

#include "chart/calendar.h"

namespace pyslu {
namespace {

// Undoes the rounding of sums such as 2.25 * 1000, so that "point one" is exactly 0.1.
double tidy(double number) {
  if (number == std::floor(number)) return number;
  char text[32];
  const char* end = std::to_chars(text, std::end(text), number, std::chars_format::general, 15).ptr;
  std::from_chars(text, end, number);
  return number;
}

// A rule of several parts reads as their canonical forms, without the words that it skipped.
bool resolve_rule(const Resolver& resolver, const Edge& edge, Value& out) {
  const Utterance& utterance = resolver.analysis.utterance;
  const Chart& chart = resolver.analysis.chart;
  const auto children = std::span(chart.children).subspan(edge.payload, edge.extra);
  if (children.size() == 1 && children[0].span == edge.span) {
    return resolver.resolve(chart.edges[children[0].edge], out);
  }
  std::string text;
  auto child = children.begin();
  for (size_t at = edge.span.begin, last = at; at < edge.span.end;) {
    const bool is_child = child != children.end() && child->span.begin == at;
    if (!is_child && edge.skipped >> (at - edge.span.begin) & 1) {
      ++at;
      continue;
    }
    if (!text.empty())
      text += utterance.slice(utterance.tokens[last].end, utterance.tokens[last + 1].begin);
    const size_t end = is_child ? child->span.end : at + 1;
    Value part;
    if (is_child && !resolver.resolve(chart.edges[(child++)->edge], part)) return false;
    if (is_child && part.kind == ValueKind::kText) {
      text += part.text;
    } else if (part.kind == ValueKind::kNumber && utterance.tokens[at].kind != CharClass::kDigit) {
      text += format_number(part.number);
    } else {
      text += utterance.phrase(at, end);
    }
    last = end - 1;
    at = end;
  }
  out.text = std::move(text);
  return true;
}

}  // namespace

std::string format_number(double number) {
  char text[32];
  if (number == std::floor(number) && std::abs(number) < 9e18) {
    return {text, std::to_chars(text, std::end(text), static_cast<int64_t>(number)).ptr};
  }
  return {text, std::to_chars(text, std::end(text), number).ptr};
}

Span Resolver::characters(const Edge& edge) const {
  if (edge.source == Edge::kPattern) {
    return {static_cast<uint16_t>(edge.payload >> 16), static_cast<uint16_t>(edge.payload)};
  }
  return characters(edge.span);
}

Span Resolver::characters(Span span) const {
  const Utterance& utterance = analysis.utterance;
  return {utterance.tokens[span.begin].begin,
          static_cast<uint16_t>(utterance.stop(span.begin, span.end))};
}

bool Resolver::resolve_as(const Edge& edge, ValueKind kind, Value& out) const {
  out = {};
  if (edge.source == Edge::kRule) return resolve_rule(*this, edge, out);
  if (edge.source == Edge::kList) {
    const Layer& layer = lexicon.layers()[edge.extra];
    out.text = layer.text(layer.spelling(edge.payload).canonical);
    return true;
  }
  if (edge.source == Edge::kPattern || kind == ValueKind::kText) {
    const Span span = characters(edge);
    out.text = analysis.utterance.slice(span.begin, span.end);
    return true;
  }
  const Record& record = analysis.chart.records[edge.payload];
  out.kind = kind;
  if (kind != ValueKind::kNumber && kind != ValueKind::kQuantity) {
    return resolve_temporal(kind, record, analysis.chart.records, reference, out);
  }
  out.number = tidy(record[kN]);
  if (record.has(kUnit) && record[kUnit] >= 0 && record[kUnit] < grammar.units().size()) {
    out.text = grammar.units()[static_cast<size_t>(record[kUnit])];
  }
  return std::isfinite(out.number);
}

}  // namespace pyslu
