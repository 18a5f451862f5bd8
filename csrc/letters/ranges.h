// Concepts that are ranges of numbers, and the words for those numbers.
#pragma once

#include <optional>
#include <vector>

#include "letters/walk.h"

namespace pyslu {

struct SpokenNumber {
  Letter end;
  double value;
};

class Ranges {
 public:
  Ranges(const ModelFile& file, size_t concept_count);

  std::span<const NumberRange> all() const { return rows_; }
  // Null for any other concept.
  const NumberRange* of(int32_t symbol) const {
    return static_cast<size_t>(symbol) < by_symbol_.size() ? by_symbol_[symbol] : nullptr;
  }
  // Appends each number whose words start at the letter. They may end inside a token.
  void read_words(const Utterance& utterance, Letter start, std::vector<SpokenNumber>& out) const;

 private:
  std::span<const NumberRange> rows_;
  std::span<const double> amounts_;
  LetterAutomaton numerals_;
  std::vector<const NumberRange*> by_symbol_;
};

// The value that the range gives a number which was said, if it holds that number.
std::optional<double> value_in(const NumberRange& range, double said, bool is_in_words);

}  // namespace pyslu
