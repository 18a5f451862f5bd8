// A list of UTF-8 strings, used in place in the model file.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/file.h"

namespace pyslu {

class Strings {
 public:
  // Every string is checked to be valid UTF-8.
  Strings(const ModelFile& file, GroupName name);

  size_t size() const { return offsets_.size() - 1; }

  // A NUL follows each view, so its data() is also a C string.
  std::string_view operator[](size_t i) const {
    return {reinterpret_cast<const char*>(&bytes_[offsets_[i]]), offsets_[i + 1] - offsets_[i] - 1};
  }

  std::optional<size_t> find(std::string_view text) const;

  // The first few strings, for an error message that lists the choices.
  std::string summary(size_t count = SIZE_MAX) const;

  static void write(GroupName name, std::span<const std::string_view> texts, Tensors& out);

 private:
  std::span<const uint8_t> bytes_;
  std::span<const uint32_t> offsets_;
};

}  // namespace pyslu
