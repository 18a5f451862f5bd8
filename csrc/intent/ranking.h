// The likeliest intents of an utterance.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace pyslu {

struct Ranked {
  int32_t intent;
  float confidence;
};

class Ranking {
 public:
  static constexpr size_t kCapacity = 10;

  std::span<Ranked> entries() { return {entries_.data(), size_}; }  // best first
  std::span<const Ranked> entries() const { return {entries_.data(), size_}; }
  void clear() { size_ = 0; }

  // Keeps the entry if it is among the best. Of equals, the earlier stays ahead.
  void offer(Ranked entry) {
    if (size_ == kCapacity && entry.confidence <= entries_.back().confidence) return;
    size_t at = std::min(size_, kCapacity - 1);
    for (; at > 0 && entries_[at - 1].confidence < entry.confidence; --at)
      entries_[at] = entries_[at - 1];
    entries_[at] = entry;
    size_ = std::min(size_ + 1, kCapacity);
  }

 private:
  std::array<Ranked, kCapacity> entries_{};
  size_t size_ = 0;
};

}  // namespace pyslu
