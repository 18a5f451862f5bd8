#include "engine/slot_builder.h"

#include <algorithm>

namespace pyslu {

Location locate(const Utterance& utterance, Span characters) {
  return {characters.begin, characters.end,
          static_cast<uint16_t>(utterance.byte_offset(characters.begin)),
          static_cast<uint16_t>(utterance.byte_offset(characters.end))};
}

std::pair<const Edge*, int32_t> SlotBuilder::exact_edge(const Binding& binding, Span span) const {
  // A loose reading of a built-in says more than the same words in an inferred list.
  enum { kBuiltin, kLoose, kText };
  for (int pass : {kBuiltin, kLoose, kText}) {
    for (int32_t symbol : binding.concepts()) {
      const Grammar::Concept& about = parser.grammar().about(symbol);
      if ((about.kind == ValueKind::kText) != (pass == kText)) continue;
      const Edge* edge = analysis.chart.find(pass == kLoose ? about.loose : symbol, span);
      if (edge) return {edge, symbol};
    }
  }
  return {nullptr, -1};
}

// Annotations often take in a little more than the value, as in "on Friday" or "the kitchen".
// The value counts if it is the only one there; for a list, if the rest is noise.
std::pair<const Edge*, int32_t> SlotBuilder::inexact_edge(const Binding& binding, Span span) const {
  const Chart& chart = analysis.chart;
  const Grammar& grammar = parser.grammar();
  const auto is_noise = [&](int32_t word) { return grammar.flags(word) & Grammar::kNoise; };
  const Edge* best = nullptr;
  Span reach{span.end, span.begin};
  for (size_t start = span.begin; start < span.end; ++start) {
    for (const Edge& edge : chart.starting_at(start)) {
      if (edge.span.end > span.end || !std::ranges::count(binding.concepts(), edge.symbol))
        continue;
      reach = {std::min(reach.begin, edge.span.begin), std::max(reach.end, edge.span.end)};
      if (!best || edge.span.size() > best->span.size()) best = &edge;
    }
  }
  if (!best || best->span != reach) return {nullptr, -1};
  const auto words = chart.words.begin();
  const bool rest_is_noise = std::all_of(words + span.begin, words + reach.begin, is_noise) &&
                             std::all_of(words + reach.end, words + span.end, is_noise);
  const bool guessed = binding.is(Binding::kInferred);
  if (best->source == Edge::kBuiltin ? guessed && !rest_is_noise : guessed || !rest_is_noise)
    return {nullptr, -1};
  return {best, best->symbol};
}

bool SlotBuilder::build(const Filling& filling, const Binding& binding, Slot& out) const {
  const Grammar& grammar = parser.grammar();
  const Utterance& utterance = analysis.utterance;
  const Resolver resolver{grammar, lexicon, analysis, {now, binding.is(Binding::kPast)}};
  const Span span = filling.span;
  out.slot = filling.slot;
  out.confidence = filling.confidence;

  auto [edge, symbol] = exact_edge(binding, span);
  out.location = locate(utterance, edge ? resolver.characters(*edge) : resolver.characters(span));
  if (!edge) std::tie(edge, symbol) = inexact_edge(binding, span);
  if (edge) {
    ValueKind kind = grammar.about(symbol).kind;
    if (kind == ValueKind::kTime && !binding.is(Binding::kInferred) &&
        grammar.about(binding.symbols[0]).kind == ValueKind::kDateTime) {
      symbol = binding.symbols[0];
      kind = ValueKind::kDateTime;
    }
    // Where the slot was never declared a number, "02134" is a code and keeps its zero.
    const bool code = kind == ValueKind::kNumber && binding.is(Binding::kInferred) &&
                      span.size() == 1 && utterance.word(span.begin).size() > 1 &&
                      utterance.word(span.begin)[0] == U'0';
    out.symbol = symbol;
    out.resolved = !code && resolver.resolve_as(*edge, kind, out.value);
    if (out.resolved) return true;
  }

  const std::string_view text = out.location.in(utterance.text);
  out.symbol = -1;
  out.value = {};
  for (int32_t list : binding.concepts()) {
    if (grammar.about(list).kind != ValueKind::kText) continue;
    const std::optional<std::string_view> listed = near.find(parser, lexicon, list, text);
    if (out.symbol < 0 || listed) out.symbol = list;
    if (!listed) continue;
    out.value.text = *listed;
    return out.resolved = true;
  }
  out.value.text = text;
  return !binding.is(Binding::kClosed);
}

}  // namespace pyslu
