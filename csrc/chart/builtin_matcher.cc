#include "chart/builtin_matcher.h"

#include <utility>

namespace pyslu {

void BuiltinMatcher::match_digits() {
  constexpr size_t kMaxDigits = 15;  // what a double holds exactly
  if (tokens_[window_.start].kind != CharClass::kDigit) return;
  const std::u32string_view digits = builder_.utterance.word(window_.start);
  if (digits.size() > kMaxDigits) return;
  double number = 0;
  for (char32_t digit : digits) number = number * 10 + (digit - U'0');
  Record& record = chart_.records.emplace_back();
  record.set(kN, number);
  record.set(kDigits, digits.size());
  add_last_record(grammar_.landmarks().digits, window_.start + 1, 0);
  if (grammar_.reads_marked_digits()) match_marked_digits();
}

// As in "3. Mai" and "3e", where the mark makes an ordinal.
void BuiltinMatcher::match_marked_digits() {
  const size_t end = window_.start + 1;
  const std::u32string& text = builder_.utterance.characters;
  const Token* next = end < tokens_.size() ? &tokens_[end] : nullptr;
  const Primitives& primitives = grammar_.primitives();
  const bool has_dot = text[tokens_[window_.start].end] == U'.' && !(next && next->in_numeral);
  if (has_dot && primitives.dotted >= 0) add_last_record(primitives.dotted, end, 0);
  const bool is_joined = next && (next->gap == Gap::kNone || next->gap == Gap::kHyphen);
  if (is_joined && primitives.joined >= 0) add_last_record(primitives.joined, end, 0);
}

void BuiltinMatcher::match_spelt(const Numerals& numerals) {
  // The beginnings of a long number would use up the token's edges, and no rule wants them.
  constexpr size_t kMostReadings = 6;
  static_assert(kNumeralKinds == kCountOf<NumeralKind>);
  const Utterance& utterance = builder_.utterance;
  std::vector<SpokenNumber>& spoken = chart_.spoken;
  numerals.read(utterance, start_of(utterance, window_.start), spoken);
  if (spoken.empty()) return;
  std::erase_if(spoken, [&](const SpokenNumber& one) {
    return !is_edge(utterance, one.end) || one.end.token > window_.limit;
  });
  const auto is_contested = [&](const SpokenNumber& one) {
    return std::ranges::any_of(spoken, [&](const SpokenNumber& other) {
      return other.end == one.end && other.kind == one.kind && other.value != one.value;
    });
  };
  const auto is_among_longest = [&](const SpokenNumber& one) {
    const auto is_longer = [&](const SpokenNumber& other) { return other.end.at > one.end.at; };
    return std::cmp_less(std::ranges::count_if(spoken, is_longer), kMostReadings);
  };
  for (const SpokenNumber& one : spoken) {
    const int32_t symbol = grammar_.primitives().spelt[static_cast<int>(one.kind)];
    if (symbol < 0 || is_contested(one) || !is_among_longest(one)) continue;
    if (!builder_.is_wanted(symbol, one.end.token, 0)) continue;
    chart_.records.emplace_back().set(kN, one.value);
    add_last_record(symbol, one.end.token, 0);
  }
}

void BuiltinMatcher::complete(const Accept& accept, int end, Path path) {
  const uint32_t skipped = path.skipped;
  if (static_cast<size_t>(accept.symbol) >= grammar_.concept_count() || accept.action < 0) return;
  if (accept.cue != AcceptCue::kAny && !fits_cue(accept.cue)) return;
  if (!builder_.is_wanted(accept.symbol, end, skipped)) return;

  const Actions& actions = grammar_.actions();
  const Registers registers = registers_of(path);
  if (const int32_t same = actions.passed_on(accept.action, registers); same >= 0) {
    builder_.add(accept.symbol, end, BuiltinValue{static_cast<uint32_t>(same)}, skipped);
    return;
  }
  Record& record = chart_.records.emplace_back();
  if (actions.run(accept.action, registers, chart_.records, record)) {
    add_last_record(accept.symbol, end, skipped);
  } else {
    chart_.records.pop_back();
  }
}

inline bool BuiltinMatcher::fits_cue(int32_t cue) const {
  const int32_t before = window_.start > 0 ? chart_.words[window_.start - 1] : -1;
  if (cue == AcceptCue::kUnbound) return !(grammar_.flags(before) & WordFlag::kBindsNext);
  return before == cue;
}

inline Registers BuiltinMatcher::registers_of(Path path) const {
  Registers registers;
  registers.fill(-1);
  for (const Child& child : children_of(path)) {
    const BuiltinValue* value = chart_.edges[child.edge].from<BuiltinValue>();
    if (value && child.label >= 0 && child.label < kRegisters)
      registers[child.label] = value->record;
  }
  return registers;
}

inline void BuiltinMatcher::add_last_record(int32_t symbol, int end, uint32_t skipped) {
  const uint32_t record = chart_.records.size() - 1;
  builder_.add(symbol, end, BuiltinValue{record}, skipped);
}

}  // namespace pyslu
