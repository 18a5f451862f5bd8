// Time zones. The core resolves wall-clock time; bindings then attach the caller's zone with this.
#pragma once

#include <cstdint>
#include <functional>

#include "values/value.h"

namespace pyslu {

struct Clock {
  int64_t wall = 0;        // now, on the caller's wall clock
  int32_t utc_offset = 0;  // now
  // The offset at another instant, in seconds from the epoch. Without it, times stay naive.
  std::function<int32_t(int64_t)> offset_at;

  // The host's zone, at the present or at a given instant.
  static Clock local();
  static Clock local(int64_t instant);
  static Clock fixed(int64_t instant, int32_t utc_offset);

  // A wall time that the clocks skip moves forward; one that they repeat is the first.
  void attach_zone(Value& value) const;
};

}  // namespace pyslu
