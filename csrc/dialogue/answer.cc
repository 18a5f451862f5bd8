#include "dialogue/answer.h"

#include <algorithm>

namespace pyslu {
namespace {

template <class Test>
Span without_ends(Span words, Test is_spare) {
  while (words.size() > 1 && is_spare(words.begin)) ++words.begin;
  while (words.size() > 1 && is_spare(words.end - 1)) --words.end;
  return words;
}

Span without_noise(const Command& command, Span words) {
  return without_ends(words, [&](int at) { return command.flags(at) & WordFlag::kNoise; });
}

Span without_slight(const Command& command, Span words) {
  using enum CueRole;
  return without_ends(words, [&](int at) {
    if (command.has_role(at, kQuestions | roles_of(kDirection)) &&
        !command.has_role(at, roles_of(kAdjunct)))
      return false;
    return command.is_slight(at) || command.has_role(at, roles_of(kAlso, kInstead, kRemark));
  });
}

// Its place from 0, for "the second", "the second one" or "第二个".
std::optional<size_t> place_named(const Command& command, Span words) {
  const Chart& chart = command.analysis.chart;
  for (const Edge& edge : chart.starting_at(words.begin)) {
    if (edge.symbol != command.grammar.landmarks().ordinal || edge.span.end + 1 < words.end)
      continue;
    const double number = (*chart.record_of(edge))[Field::kN];
    if (number >= 1 && number <= kMaxCharacters) return static_cast<size_t>(number) - 1;
  }
  return std::nullopt;
}

bool has_words(const Command& command, Span words, const Utterance& name) {
  for (int at = words.begin; at < words.end; ++at) {
    if (!std::ranges::count(name.tokens, command.key(at), &Token::key)) return false;
  }
  return true;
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

// The value may itself begin or end with spare words, as "the Bund" does.
std::optional<Span> find_known_value(const Command& command, const SlotBuilder& builder, Span said,
                                     const Binding& binding, bool among_slight) {
  constexpr int kMostSpare = 4;
  const Span core = among_slight ? without_slight(command, said) : without_noise(command, said);
  for (int begin = std::max(0, core.begin - kMostSpare); begin <= core.begin; ++begin) {
    for (int end = std::min(command.size(), core.end + kMostSpare); end >= core.end; --end) {
      if (builder.exact_match(binding, span_of(begin, end)).edge) return span_of(begin, end);
    }
  }
  return std::nullopt;
}

std::optional<Filling> guess_answer(const Command& command, const SlotBuilder& builder, Span said,
                                    int slot, const FirstReading& first) {
  constexpr float kGuessConfidence = 0.5f;
  const Span core = without_noise(command, said);
  const Filling whole{core, slot, 1};
  const Binding& binding = command.binding(whole);
  Slot built;
  builder.build(whole, binding, built);
  if (built.corrected) return whole;
  if (first.objected) return std::nullopt;
  if (binding.closed) return built.candidates.empty() ? std::nullopt : std::optional(whole);

  // Unlisted words answer only an open list, and only if they are not a request of their own.
  if (built.symbol < 0 || builder.is_noise(core.begin)) return std::nullopt;
  const Roles no_name =
      kQuestions | roles_of(CueRole::kDenial, CueRole::kProhibition, CueRole::kAssent);
  if (!binding.free && command.has_role(core.begin, no_name)) return std::nullopt;
  const bool is_one_name = first.fillings.size() == 1 && first.fillings[0].span.contains(core);
  const bool fits =
      binding.free || is_brief(command.analysis.utterance, core) || first.all_words_new;
  const bool may_be_a_name = built.value.kind == ValueKind::kText && first.refused && fits;
  if (!is_one_name && !may_be_a_name) return std::nullopt;
  return Filling{core, slot, kGuessConfidence};
}

bool is_cancellation(const Command& command, bool answers_question) {
  using enum CueRole;
  const Roles cancelling =
      roles_of(kCancel) | (answers_question ? roles_of(kRetraction, kHalt) : 0);
  if (!command.cues.has(cancelling)) return false;
  for (int at = 0; at < command.size(); ++at) {
    const bool is_spare =
        command.is_slight(at) || command.has_role(at, roles_of(kRepair, kRetraction, kPronoun));
    if (!is_spare && !command.has_role(at, cancelling)) return false;
  }
  return true;
}

std::optional<Slot> pick_option(const Command& command, const Tokenizer& tokenizer, Span said,
                                std::span<const Slot> slots, int slot) {
  std::vector<Slot> options;
  for (const Slot& old : slots) {
    if (old.slot != slot) continue;
    if (old.clash >= 0) options.push_back(old);
    for (const std::string& candidate :
         old.clash < 0 ? old.candidates : std::vector<std::string>()) {
      Slot& option = options.emplace_back(old);
      option.value.text = candidate;
      option.resolved = true;
      option.candidates.clear();
    }
  }
  const auto assents = [&](const Cue& cue) { return cue.is(CueRole::kAssent); };
  const auto agrees = [&](int at) {
    return command.is_slight(at) || command.has_role(at, roles_of(CueRole::kAssent));
  };
  if (options.size() == 1 && std::ranges::any_of(command.cues.found(), assents) &&
      command.all_tokens(agrees))
    return options[0];

  const Span core = without_slight(command, said);
  if (const auto place = place_named(command, without_noise(command, said)))
    return *place < options.size() ? std::optional(options[*place]) : std::nullopt;
  Utterance name;
  std::erase_if(options, [&](const Slot& option) {
    if (option.value.text.size() > kMaxCharacters) return true;
    tokenizer.tokenize(option.value.text, name);
    return command.is_slight(core.begin) || !has_words(command, core, name);
  });
  return options.size() == 1 ? std::optional(options[0]) : std::nullopt;
}

}  // namespace pyslu
