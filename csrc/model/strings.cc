#include "model/strings.h"

#include <algorithm>

#include "model/utf8.h"

namespace pyslu {

Strings::Strings(const ModelFile& file, const std::string& name)
    : bytes_(file.array<uint8_t>(name + ".bytes")),
      offsets_(file.offsets(name + ".offsets", bytes_.size())) {
  for (size_t i = 0; i < size(); ++i) {
    require(
        offsets_[i] < offsets_[i + 1] && bytes_[offsets_[i + 1] - 1] == 0 && is_utf8((*this)[i]),
        name);
  }
}

std::optional<size_t> Strings::find(std::string_view text) const {
  for (size_t i = 0; i < size(); ++i) {
    if ((*this)[i] == text) return i;
  }
  return std::nullopt;
}

std::string Strings::summary(size_t count) const {
  constexpr size_t kShown = 20;
  count = std::min(count, size());
  std::string text;
  for (size_t i = 0; i < std::min(count, kShown); ++i)
    text.append(i ? ", " : "").append((*this)[i]);
  return count == 0 ? "none" : count > kShown ? text + ", ..." : text;
}

void Strings::write(const std::string& name, std::span<const std::string_view> texts,
                    Tensors& out) {
  std::vector<uint8_t> bytes;
  std::vector<uint32_t> offsets{0};
  for (std::string_view text : texts) {
    bytes.insert(bytes.end(), text.begin(), text.end());
    bytes.push_back(0);
    offsets.push_back(bytes.size());
  }
  out[name + ".bytes"] = tensor_of(bytes);
  out[name + ".offsets"] = tensor_of(offsets);
}

}  // namespace pyslu
