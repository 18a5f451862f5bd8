#include "templates/captured_slots.h"

#include "frame/leftovers.h"
#include "lexicon/fields.h"

namespace pyslu {
namespace {

// The code points of the filling, less any letters of the template in its first and last token.
Span characters_of(const Tokenizer& tokenizer, const Utterance& utterance, const Capture& capture,
                   Span tokens) {
  Span characters =
      span_of(utterance.tokens[tokens.begin].begin, utterance.stop(tokens.begin, tokens.end));
  const auto cut = [&](Letter letter, uint16_t& place) {
    if (is_edge(utterance, letter) || letter.token < tokens.begin || letter.token >= tokens.end)
      return;
    place = tokenizer.unfold(utterance, utterance.tokens[letter.token], letter.at).value_or(place);
  };
  cut(capture.begin, characters.begin);
  cut(capture.end, characters.end);
  return characters;
}

[[gnu::cold]] void offer_namesakes(const Lexicon& lexicon, const Match& match, Slot& slot) {
  slot.candidates = {slot.value.kind == ValueKind::kText ? slot.value.text
                                                         : format_number(slot.value.number)};
  for (ListValue other : match.namesakes) {
    const std::string_view text = lexicon.lists()[other.list].canonical_text(other.spelling);
    if (slot.candidates.size() < kMaxCandidates && !std::ranges::count(slot.candidates, text))
      slot.candidates.emplace_back(text);
  }
  std::ranges::sort(slot.candidates);
  slot.resolved = slot.corrected = false;
  slot.ambiguous = true;
}

[[gnu::cold]] void spread(std::string_view values, std::vector<Slot>& slots) {
  auto slot =
      std::ranges::find_if(slots, [&](const Slot& one) { return one.value.text == values; });
  if (slot == slots.end()) return;
  slot->value.text = next_field(values);
  while (!values.empty()) {
    slot = slots.insert(slot + 1, Slot(*slot));
    slot->value.text = next_field(values);
  }
}

}  // namespace

void CaptureBuilder::build(const Filling& filling, Slot& out) const {
  using enum Capture::Kind;
  const Capture& capture = match.captures[filling.source];
  const Utterance& utterance = command.analysis.utterance;
  const bool is_whole = is_edge(utterance, capture.begin) && is_edge(utterance, capture.end);
  if (is_whole && (capture.kind == kEdge || capture.kind == kWords)) {
    // Of the concepts that a slot is declared to take, the blank has named one.
    Binding binding = command.binding(filling);
    const bool is_visible = static_cast<size_t>(capture.symbol) < command.grammar.visible_count();
    const bool is_time = is_moment(command.grammar.about(binding.concepts[0]).kind);
    if (!binding.inferred && is_visible && !is_time) {
      binding.concepts = {&capture.symbol, 1};
      binding.free |= capture.kind == kWords;
    }
    return builder.build(filling, binding, out);
  }

  out.slot = filling.slot;
  out.symbol =
      static_cast<size_t>(capture.symbol) < command.grammar.visible_count() ? capture.symbol : -1;
  out.confidence = filling.confidence;
  out.resolved = true;
  out.corrected = capture.is_corrected;
  if (filling.span.size() > 0)
    out.location = locate(utterance, characters_of(tokenizer, utterance, capture, filling.span));
  if (capture.kind == kListed) out.value = value_of(lexicon, *capture.listed);
  if (capture.kind == kNumber) {
    out.value.kind = ValueKind::kNumber;
    out.value.number = capture.number;
  }
  if (match.doubted == filling.source) offer_namesakes(lexicon, match, out);
  if (capture.kind == kWords || !out.resolved) {
    out.value = {};
    out.value.text = out.location.in(utterance.text);
  }
}

void spread_values(const Lexicon& lexicon, const Match& match, std::vector<Slot>& slots) {
  for (const Capture& capture : match.captures) {
    if (!capture.listed) continue;
    const WordList& list = lexicon.lists()[capture.listed->list];
    if (!(list.spelling(capture.listed->spelling).flags & SpellingFlag::kSeveral)) continue;
    spread(list.canonical_text(capture.listed->spelling), slots);
  }
}

}  // namespace pyslu
