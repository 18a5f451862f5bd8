// The likeliest intents of an utterance.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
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

  // It must have room, and no better entry may follow.
  void append(Ranked entry) { entries_[size_++] = entry; }

 private:
  std::array<Ranked, kCapacity> entries_{};
  size_t size_ = 0;
};

// Picks the best of many intents without a branch, since their order cannot be predicted.
class Podium {
 public:
  Podium() {
    places_.fill(-HUGE_VAL);
    places_[0] = HUGE_VAL;
  }

  // Of equal scores, the lower intent stays ahead.
  void offer(int32_t intent, float score) {
    const uint64_t tag = std::signbit(score) ? intent : kTagMask - intent;
    const double entry = std::bit_cast<double>(std::bit_cast<uint64_t>(double{score}) | tag);
    for (size_t i = Ranking::kCapacity; i > 0; --i)
      places_[i] = std::max(places_[i], std::min(places_[i - 1], entry));
    ++count_;
  }

  void write(Ranking& out) const {
    out.clear();
    for (double entry : std::span(places_).subspan(1, std::min(count_, Ranking::kCapacity))) {
      const uint64_t bits = std::bit_cast<uint64_t>(entry), tag = bits & kTagMask;
      const int32_t intent = std::signbit(entry) ? tag : kTagMask - tag;
      out.append({intent, static_cast<float>(std::bit_cast<double>(bits - tag))});
    }
  }

 private:
  // A float, as a double, leaves these bits free for its intent.
  static constexpr uint64_t kTagMask = 0xFFFF;

  std::array<double, 1 + Ranking::kCapacity> places_;  // the first is a sentinel
  size_t count_ = 0;
};

}  // namespace pyslu
