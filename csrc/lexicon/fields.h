// Several texts in one, each ended by kFieldSeparator: a value's context, or its several outputs.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/error.h"
#include "model/format.h"

namespace pyslu {

// Takes the first field off.
inline std::string_view next_field(std::string_view& fields) {
  const std::string_view field = fields.substr(0, fields.find(kFieldSeparator));
  fields.remove_prefix(std::min(fields.size(), field.size() + 1));
  return field;
}

// In fields that are keys and values by turns.
inline std::optional<std::string_view> find_field(std::string_view fields, std::string_view key) {
  while (!fields.empty()) {
    const std::string_view own = next_field(fields), value = next_field(fields);
    if (own == key) return value;
  }
  return std::nullopt;
}

// Throws InputError for a text that cannot be a field.
void append_field(std::string_view text, std::string& fields);

}  // namespace pyslu
