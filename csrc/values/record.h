// What a built-in concept means, before the clock is known: a few named numbers.
// docs/language-files.md says what each field means to the author of a grammar.
#pragma once

#include <cstdint>

#include "model/format.h"

namespace pyslu {

using enum Field;

template <class... Fields>
constexpr uint32_t mask_of(Fields... fields) {
  return ((uint32_t{1} << static_cast<int>(fields)) | ...);
}

class Record {
 public:
  Record() {}  // not "= default", which would zero the values that `present_` already guards

  bool has(Field field) const { return has_any(mask_of(field)); }
  bool has_any(uint32_t mask) const { return present_ & mask; }
  double operator[](Field field) const { return has(field) ? values_[static_cast<int>(field)] : 0; }
  void set(Field field, double value) {
    present_ |= mask_of(field);
    values_[static_cast<int>(field)] = value;
  }

  // Takes over the fields of `other`. Lengths of time add up, and the first number stays.
  // Returns false if any other field would get two values, as in "Monday Tuesday".
  bool merge(const Record& other);

 private:
  uint32_t present_ = 0;
  double values_[kCountOf<Field>];
};

}  // namespace pyslu
