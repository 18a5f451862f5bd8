#include "frame/answer.h"

#include <algorithm>

namespace pyslu {
namespace {

// The utterance without the noise at its ends.
Span core_of(const SlotBuilder& builder, int size) {
  Span core = span_of(0, size);
  while (core.size() > 1 && builder.is_noise(core.begin)) ++core.begin;
  while (core.size() > 1 && builder.is_noise(core.end - 1)) --core.end;
  return core;
}

// A known value around the core. It may itself begin or end with noise, as "the Bund" does.
std::optional<Span> known_value(const SlotBuilder& builder, const Binding& binding, Span core,
                                int size) {
  constexpr int kMostNoise = 3;
  for (int begin = std::max(0, core.begin - kMostNoise); begin <= core.begin; ++begin) {
    for (int end = std::min(size, core.end + kMostNoise); end >= core.end; --end) {
      if (builder.exact_match(binding, span_of(begin, end)).edge) return span_of(begin, end);
    }
  }
  return std::nullopt;
}

// Whether the words are as few as a name has.
bool is_brief(const Utterance& utterance, Span core) {
  constexpr int kMostWords = 4, kMostCharacters = 8;
  const bool by_character = utterance.tokens[core.begin].kind == CharClass::kSolo;
  return core.size() <= (by_character ? kMostCharacters : kMostWords);
}

}  // namespace

std::optional<int> answered_intent(const Schema& schema, int slot, std::span<const uint8_t> allowed,
                                   std::span<const float> scores) {
  if (allowed.empty() && schema.binding(schema.null_class(), slot)) return schema.null_class();
  const auto merit = [&](int intent) {
    return std::pair(schema.binding(intent, slot)->usual, scores[intent]);
  };
  std::optional<int> best;
  for (int intent = 0; intent < std::ssize(allowed); ++intent) {
    if (!allowed[intent] || !schema.binding(intent, slot)) continue;
    if (!best || merit(intent) > merit(*best)) best = intent;
  }
  return best;
}

std::optional<Filling> read_answer(const SlotBuilder& builder, const Analysis& analysis, int slot,
                                   const Binding& binding, const FirstReading& first) {
  constexpr float kGuessConfidence = 0.5f;
  const Span core = core_of(builder, analysis.size());
  if (const auto span = known_value(builder, binding, core, analysis.size()))
    return Filling{*span, slot, 1};

  const Filling whole{core, slot, 1};
  Slot built;
  builder.build(whole, binding, built);
  const bool is_text = built.value.kind == ValueKind::kText;
  if (built.corrected) return whole;
  if (first.objected) return std::nullopt;
  if (binding.closed) return built.candidates.empty() ? std::nullopt : std::optional(whole);

  // Unlisted words answer only an open list, and only if they are not a request of their own.
  if (built.symbol < 0 || builder.is_noise(core.begin)) return std::nullopt;
  const bool is_one_name = first.fillings.size() == 1 && first.fillings[0].span.contains(core);
  const bool fits = binding.free || is_brief(analysis.utterance, core) || first.all_words_new;
  const bool may_be_a_name = is_text && first.refused && fits;
  if (!is_one_name && !may_be_a_name) return std::nullopt;
  return Filling{core, slot, kGuessConfidence};
}

}  // namespace pyslu
