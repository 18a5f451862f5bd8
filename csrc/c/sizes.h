// Structs at the sizes that the caller was compiled with.
//
// A struct grows only at its end, and never into its padding, since an older caller leaves that
// undefined. pyslu_value, pyslu_time, pyslu_span and pyslu_fact cannot grow.
#pragma once

#include <cstddef>
#include <cstring>
#include <vector>

#include "c/pyslu.h"
#include "model/error.h"

namespace pyslu {

// The size of a struct that ends with this field.
#define PYSLU_SIZE_TO(type, field)                                                     \
  ((offsetof(type, field) + sizeof(type::field) + alignof(type) - 1) / alignof(type) * \
   alignof(type))
inline constexpr pyslu_sizes kFirstSizes = {
    PYSLU_SIZE_TO(pyslu_sizes, ranked),        PYSLU_SIZE_TO(pyslu_list_value, spelling_count),
    PYSLU_SIZE_TO(pyslu_options, user_count),  PYSLU_SIZE_TO(pyslu_user_info, distance),
    PYSLU_SIZE_TO(pyslu_frame, ranking_count), PYSLU_SIZE_TO(pyslu_slot, value),
    PYSLU_SIZE_TO(pyslu_ranked, confidence)};
#undef PYSLU_SIZE_TO

// Item `index` of a caller's array. The fields that it lacks are zero.
template <class T>
T read_sized(const T* items, size_t size, size_t index = 0) {
  T item{};
  std::memcpy(&item, reinterpret_cast<const char*>(items) + index * size, size);
  return item;
}

// Closes up an array in place, so that the caller finds its items `size` apart.
template <class T>
const T* pack_sized(std::vector<T>& items, size_t size) {
  char* bytes = reinterpret_cast<char*>(items.data());
  for (size_t i = 1; i < items.size() && size < sizeof(T); ++i)
    std::memmove(bytes + i * size, &items[i], size);
  return items.data();
}

inline pyslu_sizes checked_sizes(const pyslu_sizes* given) {
  const auto check = [](size_t theirs, size_t ours) {
    if (theirs > ours)
      throw InputError("the program was compiled for a newer libpyslu: upgrade it");
  };
  const pyslu_sizes& own = *pyslu_header_sizes();
  check(given->sizes, own.sizes);
  const pyslu_sizes sizes = read_sized(given, given->sizes);
  for (auto field : {&pyslu_sizes::list_value, &pyslu_sizes::options, &pyslu_sizes::user_info,
                     &pyslu_sizes::frame, &pyslu_sizes::slot, &pyslu_sizes::ranked}) {
    if (sizes.*field == 0) throw InputError("a size in pyslu_sizes is 0");
    check(sizes.*field, own.*field);
  }
  return sizes;
}

}  // namespace pyslu
