// The decision tree embedded in the chart parser (Wu et al. 2006, section 2.1). It judges a match
// that skipped words, by asking which features the match has.
#pragma once

#include <span>
#include <vector>

#include "chart/builder.h"

namespace pyslu {

class SkipTree {
 public:
  explicit SkipTree(const ModelFile& file);

  bool keeps(std::span<const Key> features) const;

 private:
  std::span<const Key> features_;
  std::span<const Branches> branches_;
};

// A match that skipped words, as a case for training the tree.
struct SkipCase {
  Span span;
  uint16_t symbol;
  std::vector<Key> features;
};

// Puts one utterance's matches to the tree.
class SkipJudge {
 public:
  // With `cases`, every match is kept and recorded there.
  SkipJudge(const SkipTree& tree, const ChartBuilder& builder, std::vector<SkipCase>* cases)
      : tree_(tree), builder_(builder), cases_(cases) {}

  // For a match from the builder's open token to `end`.
  bool allows(int32_t symbol, int end, uint32_t skipped) const {
    return !skipped || judge(symbol, span_of(builder_.window.start, end), skipped);
  }

 private:
  bool judge(int32_t symbol, Span span, uint32_t skipped) const;
  Key key_at(int token) const;
  uint8_t flags_of_skipped(int token) const;

  const SkipTree& tree_;
  const ChartBuilder& builder_;
  std::vector<SkipCase>* cases_;
};

}  // namespace pyslu
