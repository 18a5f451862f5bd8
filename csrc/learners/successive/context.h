// The literal context of a concept (Wu et al. 2006, section 2.3.1): window words and collocations
// over the utterance in which concept labels have replaced the words that they cover.
#pragma once

#include <array>
#include <span>
#include <string>

#include "chart/chart.h"
#include "chart/grammar.h"

namespace pyslu {

// A span that may fill a slot. An unlisted one has the symbol after the last visible concept.
struct Candidate {
  Span span;
  int32_t symbol;
  int32_t matched;  // tokens that were not skipped
};

class Context {
 public:
  Context(const Analysis& analysis, const Grammar& grammar, const Candidate& candidate);

  // Keys include the candidate's concept, since each concept has its own decision list.
  std::span<const Key> features() const { return {features_.data(), count_}; }
  std::string describe(size_t feature) const;

 private:
  static constexpr int kReach = 6, kReachAfter = 3;
  struct Unit {
    Key key = 0;  // 0 past either end of the utterance
    Span span;
    int32_t symbol = -1;
  };

  const Unit& unit(int offset) const { return units_[kReach + offset]; }
  void gather_units(Span span, int side, int reach);
  void hash_shapes(Candidate candidate);
  std::string name(int offset) const;

  const Analysis& analysis_;
  const Grammar& grammar_;
  std::array<Unit, 2 * kReach + 1> units_;
  std::array<Key, 32> features_;
  std::array<uint8_t, 32> shapes_;
  size_t count_ = 0;
};

// The slot-context feature "`slot` is filled within two concepts of this one".
Key slot_context_feature(int32_t symbol, int32_t slot);
inline constexpr int kSlotWindow = 2;

}  // namespace pyslu
