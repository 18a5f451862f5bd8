// Pointers that a C caller passed, checked before they are used.
#pragma once

#include <span>
#include <string>

#include "model/error.h"

namespace pyslu {

template <class T>
T* given(T* pointer, const char* name) {
  if (!pointer) throw InputError(std::string(name) + " is NULL");
  return pointer;
}

template <class T>
std::span<const T> items(const T* first, size_t count, const char* name) {
  return count ? std::span(given(first, name), count) : std::span<const T>();
}

}  // namespace pyslu
