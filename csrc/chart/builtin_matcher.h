// Finds numbers, dates and the other built-in concepts, and computes each one's record.
#pragma once

#include "chart/walk.h"

namespace pyslu {

class BuiltinMatcher : AutomatonWalk<BuiltinMatcher> {
 public:
  explicit BuiltinMatcher(ChartBuilder& builder)
      : AutomatonWalk(builder.grammar, builder.utterance, builder.chart, builder.window),
        builder_(builder) {}

  // The open token as a run of digits, on which the rules build.
  void match_digits();
  // The numbers that are spelt out from the open token on, the longest first.
  void match_spelt(std::span<const SpokenNumber> numbers);
  // Rules that start with the open token's word, and with an edge that starts there.
  void match_word() { read_word(Root::kBuiltins, window_.start, {}); }
  void match_edge(size_t index) { read_edge(Root::kBuiltins, index, {}); }

 private:
  friend AutomatonWalk;
  static constexpr bool kAmbiguous = false;  // the compiler has merged their paths
  static constexpr bool kReadsGaps = true;

  bool may_skip(int at) const { return is_filler(at); }
  void complete(const Accept& accept, int end, Path path);
  void match_marked_digits();
  bool is_inert(int at) const;
  bool is_isolated(int end) const;
  bool fits_cue(int32_t cue) const;
  Registers registers_of(Path path) const;
  void add_last_record(int32_t symbol, int end, uint32_t skipped);

  ChartBuilder& builder_;
};

}  // namespace pyslu
