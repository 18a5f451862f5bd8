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
