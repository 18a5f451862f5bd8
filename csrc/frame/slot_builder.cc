#include "frame/slot_builder.h"

#include <algorithm>

namespace pyslu {

Location locate(const Utterance& utterance, Span characters) {
  return {characters.begin, characters.end,
          static_cast<uint16_t>(utterance.byte_offset(characters.begin)),
          static_cast<uint16_t>(utterance.byte_offset(characters.end))};
}

bool SlotBuilder::build(const Filling& filling, const Binding& binding, Slot& out) const {
  const Resolver resolver{grammar_, lexicon_, analysis_, {now_, binding.past}};
  const Span span = filling.span;
  out.slot = filling.slot;
  out.confidence = filling.confidence;

  Match match = exact_match(binding, span);
  const Span characters = match.edge ? resolver.characters(*match.edge) : resolver.characters(span);
  out.location = locate(analysis_.utterance, characters);
  if (!match.edge) match = inner_match(binding, span);

  out.resolved =
      (match.edge && resolve(resolver, match, binding, span, out)) || resolve_near(binding, out);
  return out.resolved || !binding.closed;
}

// A built-in comes first. Even its loose reading says more than the same words in an inferred list.
SlotBuilder::Match SlotBuilder::exact_match(const Binding& binding, Span span) const {
  const Chart& chart = analysis_.chart;
  Match loose, text;
  for (int32_t symbol : binding.concepts) {
    if (is_text(symbol)) {
      if (!text.edge) text = {chart.find(symbol, span), symbol};
      continue;
    }
    if (const Edge* edge = chart.find(symbol, span)) return {edge, symbol};
    if (!loose.edge) loose = {chart.find(grammar_.about(symbol).loose, span), symbol};
  }
  return loose.edge ? loose : text;
}

// The edge of the binding's concepts inside the span that holds all the others there, or null.
const Edge* SlotBuilder::only_edge_within(const Binding& binding, Span span) const {
  const Edge* longest = nullptr;
  Span reach{span.end, span.begin};
  for (size_t start = span.begin; start < span.end; ++start) {
    for (const Edge& edge : analysis_.chart.starting_at(start)) {
      if (edge.span.end > span.end || !binding.takes(edge.symbol)) continue;
      reach = {std::min(reach.begin, edge.span.begin), std::max(reach.end, edge.span.end)};
      if (!longest || edge.span.size() > longest->span.size()) longest = &edge;
    }
  }
  return longest && longest->span == reach ? longest : nullptr;
}

// Annotations often take in a little more than the value, as in "on Friday" or "the kitchen".
// A built-in counts if the slot declares it or the rest is noise; any other concept needs both.
SlotBuilder::Match SlotBuilder::inner_match(const Binding& binding, Span span) const {
  const Edge* edge = only_edge_within(binding, span);
  if (!edge) return {};
  const bool declared = !binding.inferred;
  const bool rest_is_noise =
      is_noise(span.begin, edge->span.begin) && is_noise(edge->span.end, span.end);
  const bool counts =
      edge->from<BuiltinValue>() ? declared || rest_is_noise : declared && rest_is_noise;
  if (!counts) return {};
  return {edge, edge->symbol};
}

bool SlotBuilder::is_noise(int begin, int end) const {
  for (int token = begin; token < end; ++token) {
    if (!is_noise(token)) return false;
  }
  return true;
}

// Digits with a zero in front, as in "02134".
bool SlotBuilder::is_code(Span span) const {
  const std::u32string_view word = analysis_.utterance.word(span.begin);
  return span.size() == 1 && word.size() > 1 && word[0] == U'0';
}

bool SlotBuilder::resolve(const Resolver& resolver, Match match, const Binding& binding, Span span,
                          Slot& out) const {
  ValueKind kind = grammar_.about(match.symbol).kind;
  out.symbol = match.symbol;
  // Where the slot was never declared a number, a code keeps its zero.
  if (kind == ValueKind::kNumber && binding.inferred && is_code(span)) return false;
  // In a slot that is declared a datetime, a bare time gets its day.
  const int32_t preferred = binding.concepts[0];
  if (kind == ValueKind::kTime && !binding.inferred &&
      grammar_.about(preferred).kind == ValueKind::kDatetime) {
    out.symbol = preferred;
    kind = ValueKind::kDatetime;
  }
  return resolver.resolve_as(*match.edge, kind, out.value);
}

// Failing a near match, the value is the words as said, under the binding's first list.
bool SlotBuilder::resolve_near(const Binding& binding, Slot& out) const {
  const std::string_view words = out.location.in(analysis_.utterance.text);
  out.symbol = -1;
  out.value = {};
  for (int32_t symbol : binding.concepts) {
    if (!is_text(symbol)) continue;
    if (const auto listed = near_.find(parser_, lexicon_, symbol, words)) {
      out.symbol = symbol;
      out.value.text = *listed;
      return true;
    }
    if (out.symbol < 0) out.symbol = symbol;
  }
  out.value.text = words;
  return false;
}

}  // namespace pyslu
