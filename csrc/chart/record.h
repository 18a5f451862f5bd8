// What a built-in concept means, before the clock is known: a few named numbers.
// docs/languages.md says what each field means to the author of a grammar.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pyslu {

// clang-format off
enum Field : uint8_t {
  kN, kDigits,
  kYears, kMonths, kDays, kSeconds,
  kYear, kMonth, kDay, kWeekday, kNth, kEaster,
  kToday, kWeekShift, kMonthShift, kYearShift, kDirection,
  kHour, kMinute, kSecond, kPm, kPartStart, kPartEnd,
  kGrain, kStart, kEnd, kUnit,
  kFieldCount
};
inline constexpr std::array<std::string_view, kFieldCount> kFieldNames = {
  "n", "digits",
  "years", "months", "days", "seconds",
  "year", "month", "day", "weekday", "nth", "easter",
  "today", "week_shift", "month_shift", "year_shift", "direction",
  "hour", "minute", "second", "pm", "part_start", "part_end",
  "grain", "start", "end", "unit"};
// clang-format on

template <class... Fields>
constexpr uint32_t mask_of(Fields... fields) {
  return ((uint32_t{1} << fields) | ...);
}

class Record {
 public:
  Record() {}  // not "= default", which would zero the values that `present_` already guards

  bool has(Field field) const { return present_ >> field & 1; }
  bool has_any(uint32_t mask) const { return present_ & mask; }
  double operator[](Field field) const { return has(field) ? values_[field] : 0; }
  void set(Field field, double value) {
    present_ |= mask_of(field);
    values_[field] = value;
  }

  // Takes over the fields of `other`. Lengths of time add up, and the first number stays.
  // Returns false if any other field would get two values, as in "Monday Tuesday".
  bool merge(const Record& other);

 private:
  uint32_t present_ = 0;
  double values_[kFieldCount];
};

}  // namespace pyslu
