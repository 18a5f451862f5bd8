#include "chart/builtin_matcher.h"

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

void BuiltinMatcher::match_spelt(std::span<const SpokenNumber> numbers) {
  // The beginnings of a long number would use up the token's edges, and no rule wants them.
  constexpr size_t kMostReadings = 6;
  static_assert(kNumeralKinds == kCountOf<NumeralKind>);
  const auto is_contested = [&](const SpokenNumber& one) {
    return std::ranges::any_of(numbers, [&](const SpokenNumber& other) {
      return other.end == one.end && other.kind == one.kind && other.value != one.value;
    });
  };
  for (const SpokenNumber& one : numbers.first(std::min(numbers.size(), kMostReadings))) {
    const int32_t symbol = grammar_.primitives().spelt[static_cast<int>(one.kind)];
    if (symbol < 0 || one.end.token > window_.limit || is_contested(one)) continue;
    if (!builder_.is_wanted(symbol, one.end.token, 0)) continue;
    chart_.records.emplace_back().set(kN, one.value);
    add_last_record(symbol, one.end.token, 0);
  }
}

// Whether no rule could join the token to an edge beside it.
inline bool BuiltinMatcher::is_inert(int at) const {
  const Token& token = tokens_[at];
  return !grammar_.is_linking(chart_.words[at]) && token.kind != CharClass::kDigit &&
         !token.joined_count;
}

// Most helpers are of use only inside a longer match: a lone "5" need not be an hour or a day.
inline bool BuiltinMatcher::is_isolated(int end) const {
  const int start = window_.start;
  if (end < builder_.size && (chart_.symbols[end] || !is_inert(end))) return false;
  if (start == 0) return true;
  const bool may_end_joined_words = tokens_[start - 1].gap > Gap::kSpace;
  return is_inert(start - 1) && !may_end_joined_words && chart_.end_of_number_before(start) < start;
}

void BuiltinMatcher::complete(const Accept& accept, int end, Path path) {
  const uint32_t skipped = path.skipped;
  if (static_cast<size_t>(accept.symbol) >= grammar_.concept_count() || accept.action < 0) return;
  if (accept.cue != AcceptCue::kAny && !fits_cue(accept.cue)) return;
  if (!grammar_.counts_alone(accept.symbol) && is_isolated(end)) return;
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
