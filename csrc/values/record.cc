#include "values/record.h"

#include <bit>

namespace pyslu {

bool Record::merge(const Record& other) {
  for (uint32_t rest = other.present_; rest; rest &= rest - 1) {
    const auto field = static_cast<Field>(std::countr_zero(rest));
    const double theirs = other[field];
    const bool adds_up = field >= kYears && field <= kSeconds;
    const bool first_stays = field == kN || field == kDigits;
    if (!has(field)) {
      set(field, theirs);
    } else if (adds_up) {
      set(field, (*this)[field] + theirs);
    } else if (!first_stays && (*this)[field] != theirs) {
      return false;
    }
  }
  return true;
}

}  // namespace pyslu
