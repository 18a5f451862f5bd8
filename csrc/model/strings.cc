#include "model/strings.h"

#include <algorithm>

#include "model/utf8.h"

namespace pyslu {

Strings::Strings(const ModelFile& file, GroupName name)
    : bytes_(file.array(tensor::strings::bytes.under(name.full()))),
      offsets_(file.offsets(tensor::strings::offsets.under(name.full()), bytes_.size())) {
  for (size_t i = 0; i < size(); ++i) {
    const bool ends_in_nul = offsets_[i] < offsets_[i + 1] && bytes_[offsets_[i + 1] - 1] == 0;
    if (!ends_in_nul || !is_utf8((*this)[i])) invalid_model(name.full());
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
  if (count == 0) return "none";
  std::string text((*this)[0]);
  for (size_t i = 1; i < std::min(count, kShown); ++i) text.append(", ").append((*this)[i]);
  if (count > kShown) text += ", ...";
  return text;
}

void Strings::write(GroupName name, std::span<const std::string_view> texts, Tensors& out) {
  std::vector<uint8_t> bytes;
  std::vector<uint32_t> offsets{0};
  for (std::string_view text : texts) {
    bytes.insert(bytes.end(), text.begin(), text.end());
    bytes.push_back(0);
    offsets.push_back(bytes.size());
  }
  put(tensor::strings::bytes.under(name.full()), bytes, out);
  put(tensor::strings::offsets.under(name.full()), offsets, out);
}

}  // namespace pyslu
