// Dates and times from the records of built-in concepts. Nothing here depends on the language.
#pragma once

#include <optional>
#include <span>

#include "values/record.h"
#include "values/value.h"

namespace pyslu {

struct CivilDate {
  int year, month, day;
};
int64_t days_from_civil(CivilDate date);
CivilDate civil_from_days(int64_t days);
inline bool exists(CivilDate date) {
  const bool is_in_range = date.year >= 1 && date.year <= 9999 && date.month >= 1 &&
                           date.month <= 12 && date.day >= 1 && date.day <= 31;
  return is_in_range && civil_from_days(days_from_civil(date)).day == date.day;
}

constexpr int64_t floor_div(int64_t a, int64_t b) { return a / b - (a % b < 0); }
constexpr int64_t floor_mod(int64_t a, int64_t b) { return a - floor_div(a, b) * b; }

// Seconds after midnight, ascending: "at 7" has two readings and "at 7 pm" has one.
// A small hour of "tonight" lies past 24 hours.
struct Readings {
  int64_t seconds[2] = {};
  int count = 0;
};
Readings clock_readings(const Record& record);

// Sets `out.start` and `out.end`, or `out.number` for a duration. False if there is no such date.
// `records` holds those that an interval refers to.
bool resolve_temporal(ValueKind kind, const Record& record, std::span<const Record> records,
                      Reference reference, Value& out);

}  // namespace pyslu
