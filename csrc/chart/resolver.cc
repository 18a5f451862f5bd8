#include "chart/resolver.h"

#include <charconv>
#include <cmath>

#include "chart/rivals.h"
#include "values/calendar.h"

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

// One part of a rule, as it reads in the rule's value.
bool append_part(const Resolver& resolver, const Child& child, std::string& text) {
  const Utterance& utterance = resolver.analysis.utterance;
  Value part;
  if (!resolver.resolve(resolver.analysis.chart.edges[child.edge], part)) return false;
  const bool in_digits = utterance.tokens[child.span.begin].kind == CharClass::kDigit;
  if (part.kind == ValueKind::kText) {
    text += part.text;
  } else if (part.kind == ValueKind::kNumber && !in_digits) {
    text += format_number(part.number);
  } else {
    text += utterance.phrase(child.span.begin, child.span.end);
  }
  return true;
}

// A rule of several parts reads as their canonical forms, without the words that it skipped.
bool resolve_rule(const Resolver& resolver, const Edge& edge, RuleParts parts, Value& out) {
  const Utterance& utterance = resolver.analysis.utterance;
  const Chart& chart = resolver.analysis.chart;
  const auto children = std::span(chart.children).subspan(parts.first, parts.count);
  if (children.size() == 1 && children[0].span == edge.span) {
    return resolver.resolve(chart.edges[children[0].edge], out);
  }
  auto child = children.begin();
  std::string_view separator;
  for (size_t at = edge.span.begin; at < edge.span.end;) {
    const bool is_child = child != children.end() && child->span.begin == at;
    const bool is_skipped = edge.skipped >> (at - edge.span.begin) & 1;
    if (is_skipped && !is_child) {
      ++at;
      continue;
    }
    if (!out.text.empty()) out.text += separator;
    if (is_child) {
      if (!append_part(resolver, *child, out.text)) return false;
      at = (child++)->span.end;
    } else {
      out.text += utterance.phrase(at, at + 1);
      ++at;
    }
    if (at < edge.span.end) {
      separator = utterance.slice(utterance.tokens[at - 1].end, utterance.tokens[at].begin);
    }
  }
  return true;
}

bool resolve_listed(const Resolver& resolver, const Edge& edge, Value& out) {
  out = value_of(resolver.lexicon, *edge.from<ListValue>());
  if (resolver.analysis.chart.rivals.empty()) return true;
  const Contest contest = settle_rivals(resolver.lexicon, resolver.analysis, edge);
  if (out.kind == ValueKind::kText) out.text = contest.values[0];
  return contest.values.size() == 1;
}

}  // namespace

std::string format_number(double number) {
  char text[32];
  if (number == std::floor(number) && std::abs(number) < 9e18) {
    return {text, std::to_chars(text, std::end(text), static_cast<int64_t>(number)).ptr};
  }
  return {text, std::to_chars(text, std::end(text), number).ptr};
}

Value constant_of(ValueKind kind, std::string_view text) {
  Value value;
  if (kind == ValueKind::kText) {
    value.text = text;
  } else {
    value.kind = kind == ValueKind::kBoolean ? kind : ValueKind::kNumber;
    std::from_chars(text.data(), text.data() + text.size(), value.number);
    if (!std::isfinite(value.number)) value.number = 0;
  }
  return value;
}

Value value_of(const Lexicon& lexicon, ListValue listed) {
  const WordList& list = lexicon.lists()[listed.list];
  const uint16_t flags = list.spelling(listed.spelling).flags;
  ValueKind kind = ValueKind::kText;
  if (flags & SpellingFlag::kNumber) kind = ValueKind::kNumber;
  if (flags & SpellingFlag::kBoolean) kind = ValueKind::kBoolean;
  return constant_of(kind, list.canonical_text(listed.spelling));
}

Span Resolver::characters(const Edge& edge) const {
  if (const PatternText* match = edge.from<PatternText>()) return match->characters;
  if (edge.from<ListValue>() && !analysis.chart.rivals.empty())
    return settle_rivals(lexicon, analysis, edge).characters;
  return characters(edge.span);
}

Span Resolver::characters(Span span) const {
  const Utterance& utterance = analysis.utterance;
  return {utterance.tokens[span.begin].begin,
          static_cast<uint16_t>(utterance.stop(span.begin, span.end))};
}

bool Resolver::resolve_as(const Edge& edge, ValueKind kind, Value& out) const {
  out = {};
  if (const RuleParts* parts = edge.from<RuleParts>())
    return resolve_rule(*this, edge, *parts, out);
  if (edge.from<ListValue>()) return resolve_listed(*this, edge, out);
  if (edge.from<PatternText>() || kind == ValueKind::kText) {
    const Span span = characters(edge);
    out.text = analysis.utterance.slice(span.begin, span.end);
    return true;
  }
  const Record& record = *analysis.chart.record_of(edge);
  out.kind = kind;
  if (kind != ValueKind::kNumber && kind != ValueKind::kQuantity && kind != ValueKind::kBoolean) {
    Reference local = reference;
    local.first_weekday = grammar.first_weekday();
    return resolve_temporal(kind, record, analysis.chart.records, local, out);
  }
  out.number = tidy(record[kN]);
  if (record.has(kUnit) && record[kUnit] >= 0 && record[kUnit] < grammar.units().size()) {
    out.text = grammar.units()[static_cast<size_t>(record[kUnit])];
  }
  return std::isfinite(out.number);
}

}  // namespace pyslu
