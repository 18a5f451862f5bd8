#include "chart/patterns.h"

#include <algorithm>

namespace pyslu {

Pattern::Pattern(const ModelFile& file, std::string_view section, size_t concept_count)
    : symbol_(file.scalar(tensor::patterns::symbol.under(section))),
      range_starts_(file.array(tensor::patterns::range_starts.under(section))),
      range_classes_(
          file.array(tensor::patterns::range_classes.under(section), range_starts_.size())),
      accepting_(file.array(tensor::patterns::accepting.under(section))),
      transitions_(file.array(tensor::patterns::transitions.under(section))) {
  require(static_cast<size_t>(symbol_) < concept_count && !accepting_.empty() &&
              !range_starts_.empty() && range_starts_[0] == 0 &&
              std::is_sorted(range_starts_.begin(), range_starts_.end()),
          "pattern");
  class_count_ = transitions_.size() / accepting_.size();
  for (uint16_t column : range_classes_) require(column < class_count_, "pattern class");
  for (int target : transitions_) {
    require(target >= kDead && target < static_cast<int64_t>(accepting_.size()), "pattern state");
  }
  for (char32_t character = 0; character < ascii_classes_.size(); ++character)
    ascii_classes_[character] = class_of(character);
}

int Pattern::class_of(char32_t character) const {
  const auto after = std::upper_bound(range_starts_.begin(), range_starts_.end(), character);
  return range_classes_[after - range_starts_.begin() - 1];
}

std::vector<Pattern> load_patterns(const ModelFile& file, size_t concept_count) {
  std::vector<Pattern> patterns;
  for (;;) {
    const std::string section = tensor::patterns::symbol.numbered(patterns.size());
    if (!file.has(tensor::patterns::symbol.under(section))) return patterns;
    patterns.emplace_back(file, section, concept_count);
  }
}

}  // namespace pyslu
