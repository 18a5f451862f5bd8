// For a model of templates alone.
#pragma once

#include "learners/learner.h"

namespace pyslu {

class NoLearner final : public Learner {
 public:
  size_t group_size() const override { return kMaxGroupSize; }
  size_t tag_width() const override { return 0; }
  void score(std::span<Reading* const> group, LearnerMemory&) const override {
    for (Reading* reading : group) reading->class_scores = reading->tag_scores = nullptr;
  }
  void fill(const Reading&, int, LearnerMemory&, std::vector<Filling>& out) const override {
    out.clear();
  }
  bool reclassify(const Reading&, int, std::span<Filling>, size_t, LearnerMemory&) const override {
    return false;
  }
  std::string explain(const Reading&, const Filling&, LearnerMemory&) const override { return {}; }
};

}  // namespace pyslu
