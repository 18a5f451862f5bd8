// The resolved value of a concept.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "model/format.h"

namespace pyslu {

inline constexpr int64_t kDaySeconds = 86400;

// A reading of the caller's wall clock, as seconds from 1970-01-01T00:00 on that clock.
struct Moment {
  int64_t wall = 0;
  bool elapsed = false;  // "in two hours": counted from now, so a change of the clocks moves it
  std::optional<int32_t> utc_offset;  // set by attach_zone
};

struct Value {
  ValueKind kind = ValueKind::kText;
  std::string text;   // kText: the canonical form. kQuantity: the unit.
  double number = 0;  // kNumber, kQuantity; in seconds for kDuration; 1 or 0 for kBoolean
  // kTime, kDate and kDatetime use `start`. An interval is [start, end) and may lack either.
  std::optional<Moment> start, end;

  bool means_the_same(const Value& other) const {
    const auto wall = [](const std::optional<Moment>& m) { return m ? m->wall : INT64_MIN; };
    return kind == other.kind && text == other.text && number == other.number &&
           wall(start) == wall(other.start) && wall(end) == wall(other.end);
  }
};

// What an ambiguous time is resolved against.
struct Reference {
  int64_t now = 0;
  bool past = false;
  bool early = false;     // "tomorrow at 5" is in the morning
  int first_weekday = 1;  // Monday
};

}  // namespace pyslu
