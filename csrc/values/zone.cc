#include "values/zone.h"

#include <ctime>

namespace pyslu {
namespace {

int32_t host_offset(int64_t instant) {
  const std::time_t time = instant;
  std::tm fields;
  return localtime_r(&time, &fields) ? fields.tm_gmtoff : 0;
}

}  // namespace

Clock Clock::local() { return local(std::time(nullptr)); }

Clock Clock::local(int64_t instant) {
  const int32_t offset = host_offset(instant);
  return {instant + offset, offset, host_offset};
}

Clock Clock::fixed(int64_t instant, int32_t utc_offset) {
  return {instant + utc_offset, utc_offset, [utc_offset](int64_t) { return utc_offset; }};
}

void Clock::attach_zone(Value& value) const {
  if (!offset_at || (value.kind != ValueKind::kDatetime && value.kind != ValueKind::kInterval))
    return;
  for (std::optional<Moment>* moment : {&value.start, &value.end}) {
    if (!*moment || (*moment)->utc_offset) continue;  // one from an earlier turn has its zone
    int64_t& wall_time = (*moment)->wall;
    int32_t assumed = utc_offset;
    if (!(*moment)->elapsed) {
      assumed = offset_at(wall_time - kDaySeconds);
      const int32_t later = offset_at(wall_time - assumed);
      if (later != assumed && offset_at(wall_time - later) == later) assumed = later;
    }
    const int32_t actual = offset_at(wall_time - assumed);
    wall_time += actual - assumed;
    (*moment)->utc_offset = actual;
  }
}

}  // namespace pyslu
