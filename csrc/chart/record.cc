#include "chart/record.h"

#include <bit>

namespace pyslu {

bool Record::merge(const Record& other) {
  for (uint32_t rest = other.present_; rest; rest &= rest - 1) {
    const auto field = static_cast<Field>(std::countr_zero(rest));
    if (!has(field)) {
      set(field, other.values_[field]);
    } else if (field >= kYears && field <= kSeconds) {
      values_[field] += other.values_[field];
    } else if (field > kDigits && values_[field] != other.values_[field]) {
      return false;
    }
  }
  return true;
}

}  // namespace pyslu
