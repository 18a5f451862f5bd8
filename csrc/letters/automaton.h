// An automaton over the letters of an utterance's tokens. Templates and spelt-out numbers are read
// with one, since both may join words: "Küchenlicht", "einundzwanzig".
#pragma once

#include <span>

#include "model/file.h"

namespace pyslu {

class LetterAutomaton {
 public:
  LetterAutomaton(const ModelFile& file, GroupName name, size_t mark_count);

  bool is_empty() const { return steps_.empty(); }
  std::span<const Step> steps(uint32_t state) const {
    return {steps_.data() + offsets_[state], steps_.data() + offsets_[state + 1]};
  }
  const uint32_t* tail(const Step& step) const { return tails_.data() + step.tail; }

  // The step on this letter, or null.
  const Step* find(uint32_t state, char32_t letter) const {
    constexpr size_t kScanned = 8;
    const Step* first = steps_.data() + offsets_[state];
    size_t count = offsets_[state + 1] - offsets_[state];
    while (count > kScanned) {
      const size_t half = count / 2;
      first += first[half].symbol <= letter ? half : 0;
      count -= half;
    }
    for (; count > 0; --count, ++first) {
      if (first->symbol == letter) return first;
    }
    return nullptr;
  }

 private:
  std::span<const Step> steps_;
  std::span<const uint32_t> offsets_, tails_;
};

}  // namespace pyslu
