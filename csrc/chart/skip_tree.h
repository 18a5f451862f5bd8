// The decision tree embedded in the chart parser (Wu et al. 2006, section 2.1). It judges a match
// that skipped words, by asking which features the match has.
#pragma once

#include <algorithm>
#include <span>

#include "model/file.h"
#include "model/hash.h"

namespace pyslu {

class SkipTree {
 public:
  // Every match has at most one of these; its other features are hashes.
  static constexpr Key kOnlyFillers = 1, kOnlyNoise = 2;

  explicit SkipTree(const ModelFile& file)
      : features_(file.array<Key>("skips.features")),
        branches_(file.array<Branches>("skips.branches", features_.size())) {
    constexpr size_t kMaxNodes = 4096;
    require(!features_.empty() && features_.size() <= kMaxNodes, "skip tree");
    for (int32_t node = 0; node < std::ssize(branches_); ++node) {
      for (int32_t next : {branches_[node].absent, branches_[node].present}) {
        require(next < 0 || (next > node && next < std::ssize(branches_)), "skip tree");
      }
    }
  }

  bool keeps(std::span<const Key> features) const {
    int32_t node = 0;
    while (node >= 0) {
      const bool has =
          std::find(features.begin(), features.end(), features_[node]) != features.end();
      node = has ? branches_[node].present : branches_[node].absent;
    }
    return node == kKeep;
  }

 private:
  static constexpr int32_t kKeep = -1;  // any other negative branch prunes
  struct Branches {
    using Element = int32_t;
    int32_t absent, present;
  };

  std::span<const Key> features_;
  std::span<const Branches> branches_;
};

}  // namespace pyslu
