// The core's declarations of what format_table.h defines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "model/hash.h"

namespace pyslu {

// Loaders name hundreds of tensors, and a copy of this in each place would swell the library.
[[gnu::noinline]] inline std::string dotted(std::string_view first, std::string_view second) {
  return std::string(first).append(".").append(second);
}

inline constexpr int kFormatVersion = 2;

// The name of a tensor that holds `T`.
template <class T>
struct TensorName {
  std::string_view section, member;

  std::string full() const { return dotted(section, member); }
  // The same member of a group, or of a numbered section. `prefix` must outlive the result.
  TensorName under(std::string_view prefix) const { return {prefix, member}; }
  // The section's name where it comes several times, as in "patterns.3".
  std::string numbered(size_t index) const { return dotted(section, std::to_string(index)); }
};

struct Group;
using GroupName = TensorName<Group>;

// How many enumerators `Enum` has.
template <class Enum>
inline constexpr size_t kCountOf = 0;

// Whether a number that was read from a file is one of the enumerators.
template <class Enum>
constexpr bool is_known(Enum value) {
  return static_cast<size_t>(value) < kCountOf<Enum>;
}

constexpr size_t count_names(std::string_view list) {
  size_t count = 1;
  for (char character : list) count += character == ',';
  return count;
}

#define PYSLU_CONSTANT(type, name, value) inline constexpr type name = value;
#define PYSLU_ENUM(name, type, ...)       \
  enum class name : type { __VA_ARGS__ }; \
  template <>                             \
  inline constexpr size_t kCountOf<name> = count_names(#__VA_ARGS__);
#define PYSLU_CODES(name, type, ...)   \
  struct name {                        \
    static constexpr type __VA_ARGS__; \
  };
#define PYSLU_RECORD(name, element, ...) \
  struct name {                          \
    using Element = element;             \
    __VA_ARGS__                          \
  };
#define PYSLU_TENSOR(section, member, type)                    \
  namespace tensor::section {                                  \
  inline constexpr TensorName<type> member{#section, #member}; \
  }
#define PYSLU_GROUP(section, member, parts) PYSLU_TENSOR(section, member, Group)
#include "model/format_table.h"

}  // namespace pyslu
