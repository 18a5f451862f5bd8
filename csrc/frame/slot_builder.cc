#include "frame/slot_builder.h"

#include <algorithm>

#include "chart/rivals.h"
#include "frame/leftovers.h"

namespace pyslu {

Location locate(const Utterance& utterance, Span characters) {
  return {characters.begin, characters.end,
          static_cast<uint16_t>(utterance.byte_offset(characters.begin)),
          static_cast<uint16_t>(utterance.byte_offset(characters.end))};
}

Location locate_words(const Utterance& utterance) {
  const size_t size = utterance.tokens.size();
  if (size == 0) return {};
  return locate(utterance, span_of(utterance.tokens[0].begin, utterance.stop(0, size)));
}

void SlotBuilder::build(const Filling& filling, const Binding& binding, Slot& out) const {
  const Resolver resolver{grammar_, lexicon_, analysis_, {now_, binding.past, binding.early}};
  const Span span = filling.span;
  out.slot = filling.slot;
  out.confidence = filling.confidence;

  Match match = exact_match(binding, span);
  const Span characters = match.edge ? resolver.characters(*match.edge) : resolver.characters(span);
  out.location = locate(analysis_.utterance, characters);
  if (!match.edge && !binding.free) match = inner_match(binding, span);

  if (match.edge && !filling.partial) out.resolved = resolve(resolver, match, binding, span, out);
  if (out.resolved) return;
  if (match.edge) offer_rivals(*match.edge, out);
  if (out.candidates.empty() && may_correct(binding)) out.resolved = resolve_near(binding, out);
  if (!out.resolved) keep_as_said(binding, out);
}

void SlotBuilder::take_closing(Closing closing, const Binding& binding, Slot& slot) const {
  const bool is_text = grammar_.is_free_text(slot.symbol);
  const bool is_as_said = is_text || !slot.resolved;
  if (slot.location.end != closing.from || !is_as_said) return;
  if (!binding.message && (!is_text || closing.is_aside)) return;
  slot.location = locate(analysis_.utterance, {slot.location.start, closing.to});
  slot.value.text = slot.location.in(analysis_.utterance.text);
}

bool SlotBuilder::may_correct(const Binding& binding) const {
  return std::ranges::any_of(binding.concepts,
                             [&](int32_t symbol) { return lexicon_.has_declared(symbol); });
}

bool SlotBuilder::is_declared(const Edge& edge) const {
  const ListValue* listed = edge.from<ListValue>();
  return !listed || lexicon_.lists()[listed->list].is_declared(listed->spelling);
}

// In a slot for any moment, a bare "five" is an hour and "the five" is a day.
bool SlotBuilder::is_likelier(int32_t symbol, const Binding& binding, Span span) const {
  return grammar_.about(symbol).kind == ValueKind::kTime &&
         grammar_.about(binding.concepts[0]).kind == ValueKind::kDatetime &&
         (span.begin == 0 || !is_noise(span.begin - 1));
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
    if (loose.edge && !is_likelier(symbol, binding, span)) continue;
    if (const Edge* edge = chart.find(grammar_.about(symbol).loose, span)) loose = {edge, symbol};
  }
  // Free text is as said, and not as an example once wrote it.
  if (text.edge && grammar_.is_free_text(binding.concepts[0]) && !is_declared(*text.edge))
    return {};
  return loose.edge ? loose : text;
}

// The edge of the binding's concepts inside the span that holds all the others there, or null.
const Edge* SlotBuilder::only_edge_within(const Binding& binding, Span span) const {
  const Edge* longest = nullptr;
  Span reach{span.end, span.begin};
  for (size_t start = span.begin; start < span.end; ++start) {
    for (const Edge& edge : analysis_.chart.starting_at(start)) {
      if (edge.span.end > span.end || !binding.takes(edge.symbol)) continue;
      reach = hull(reach, edge.span);
      if (!longest || edge.span.size() > longest->span.size()) longest = &edge;
    }
  }
  return longest && longest->span == reach ? longest : nullptr;
}

// Annotations often take in a little more than the value, as in "on Friday" or "the kitchen".
// A built-in counts if the slot declares it or the rest is noise; any other concept needs both.
// In no case may the rest bear on the value.
SlotBuilder::Match SlotBuilder::inner_match(const Binding& binding, Span span) const {
  const Edge* edge = only_edge_within(binding, span);
  if (!edge) return {};
  const bool declared = !binding.inferred;
  const bool rest_is_noise =
      is_noise(span.begin, edge->span.begin) && is_noise(edge->span.end, span.end);
  const bool counts =
      edge->from<BuiltinValue>() ? declared || rest_is_noise : declared && rest_is_noise;
  if (!counts) return {};
  const ValueKind kind = grammar_.about(edge->symbol).kind;
  const bool rest_bears_on_it =
      kind != ValueKind::kText &&
      Leftovers(grammar_, analysis_, cues_, kind).any_within(span, edge->span);
  return rest_bears_on_it ? Match{} : exact_match(binding, edge->span);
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

// The dash of "- 5" or "-$5" is no token, and may or may not be a minus.
bool SlotBuilder::may_lack_a_sign(Span span) const {
  const Token& first = analysis_.utterance.tokens[span.begin];
  const bool is_written = first.kind == CharClass::kDigit || first.kind == CharClass::kSymbol;
  return is_written && (first.gap == Gap::kDash || (first.gap == Gap::kHyphen && span.begin == 0));
}

bool SlotBuilder::resolve(const Resolver& resolver, Match match, const Binding& binding, Span span,
                          Slot& out) const {
  ValueKind kind = grammar_.about(match.symbol).kind;
  out.symbol = match.symbol;
  // Where the slot was never declared a number, a code keeps its zero.
  if (kind == ValueKind::kNumber && binding.inferred && is_code(span)) return false;
  const bool is_amount =
      kind != ValueKind::kText && kind != ValueKind::kBoolean && !is_moment(kind);
  if (is_amount && may_lack_a_sign(match.edge->span)) return false;
  // In a slot that is declared a datetime, a bare time gets its day.
  const int32_t preferred = binding.concepts[0];
  if (kind == ValueKind::kTime && !binding.inferred &&
      grammar_.about(preferred).kind == ValueKind::kDatetime) {
    out.symbol = preferred;
    kind = ValueKind::kDatetime;
  }
  return resolver.resolve_as(*match.edge, kind, out.value);
}

// The values that share the spelling of the edge.
void SlotBuilder::offer_rivals(const Edge& edge, Slot& out) const {
  if (!edge.from<ListValue>() || analysis_.chart.rivals.empty()) return;
  const Contest contest = settle_rivals(lexicon_, analysis_, edge);
  out.ambiguous = contest.values.size() > 1;
  if (!out.ambiguous) return;
  const size_t count = std::min(contest.values.size(), kMaxCandidates);
  out.candidates.assign(contest.values.begin(), contest.values.begin() + count);
}

bool SlotBuilder::resolve_near(const Binding& binding, Slot& out) const {
  const std::string_view words = out.location.in(analysis_.utterance.text);
  for (int32_t symbol : binding.concepts) {
    if (!lexicon_.has_declared(symbol)) continue;
    const NearMatch near = near_.find(parser_, lexicon_, symbol, words);
    if (near.is_certain) {
      out.symbol = symbol;
      out.value = {};
      out.value.text = near.values[0];
      out.corrected = true;
      out.candidates.clear();
      return true;
    }
    if (out.candidates.empty()) out.candidates.assign(near.values.begin(), near.values.end());
  }
  return false;
}

// Under the binding's first concept of text, if it has one. Free text needs no more to be resolved.
void SlotBuilder::keep_as_said(const Binding& binding, Slot& out) const {
  const auto symbol =
      std::ranges::find_if(binding.concepts, [&](int32_t one) { return is_text(one); });
  out.symbol = symbol == binding.concepts.end() ? -1 : *symbol;
  out.value = {};
  out.value.text = out.location.in(analysis_.utterance.text);
  out.resolved = grammar_.is_free_text(out.symbol) && out.candidates.empty();
}

}  // namespace pyslu
