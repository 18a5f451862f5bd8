// Regular expressions as DFA tables: matching takes one step a character and cannot backtrack.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "model/file.h"

namespace pyslu {

class Pattern {
 public:
  static constexpr int kDead = -1;

  Pattern(const ModelFile& file, std::string_view section, size_t concept_count);

  int symbol() const { return symbol_; }
  bool accepts(int state) const { return accepting_[state]; }
  // Matching starts in state 0.
  int step(int state, char32_t character) const {
    const int column =
        character < ascii_classes_.size() ? ascii_classes_[character] : class_of(character);
    return transitions_[state * class_count_ + column];
  }

 private:
  int class_of(char32_t character) const;

  int symbol_;
  std::span<const uint32_t> range_starts_;
  std::span<const uint16_t> range_classes_;
  std::span<const uint8_t> accepting_;
  std::span<const int16_t> transitions_;
  size_t class_count_;
  std::array<uint16_t, 128> ascii_classes_;
};

std::vector<Pattern> load_patterns(const ModelFile& file, size_t concept_count);

}  // namespace pyslu
