// Concepts that are ranges of numbers.
#pragma once

#include <optional>
#include <vector>

#include "model/file.h"

namespace pyslu {

class Ranges {
 public:
  Ranges(const ModelFile& file, size_t concept_count);

  std::span<const NumberRange> all() const { return rows_; }
  // Null for any other concept.
  const NumberRange* of(int32_t symbol) const {
    return static_cast<size_t>(symbol) < by_symbol_.size() ? by_symbol_[symbol] : nullptr;
  }

 private:
  std::span<const NumberRange> rows_;
  std::vector<const NumberRange*> by_symbol_;
};

// The value that the range gives a number which was said, if it holds that number.
std::optional<double> value_in(const NumberRange& range, double said, bool is_in_words);

}  // namespace pyslu
