// What the pipeline asks of a learner: scores for the intent, and the slots once that is chosen.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "chart/chart.h"
#include "schema/schema.h"
#include "user/priors.h"

namespace pyslu {

inline constexpr size_t kMaxGroupSize = 8;

// An utterance as a learner sees it.
struct Reading {
  Analysis analysis;
  const User* user = nullptr;
  // Set by Learner::score, and valid until its memory is used again.
  const float* class_scores = nullptr;  // null if the learner leaves the intent to the SVM
  const float* tag_scores = nullptr;    // Learner::tag_width() for each token
};

// The working memory of one thread, for learners of any kind.
class LearnerMemory {
 public:
  // Each kind of learner keeps one type here, which is made on first use.
  template <class Scratch>
  Scratch& of(LearnerKind kind) {
    std::shared_ptr<void>& scratch = scratches_[static_cast<size_t>(kind)];
    if (!scratch) scratch = std::make_shared<Scratch>();
    return *static_cast<Scratch*>(scratch.get());
  }

 private:
  std::array<std::shared_ptr<void>, kCountOf<LearnerKind>> scratches_;
};

// Immutable. `lead`, `reclassify` and `explain` are about the latest `fill` on that memory.
class Learner {
 public:
  virtual ~Learner() = default;

  // How many utterances are best scored together, up to kMaxGroupSize.
  virtual size_t group_size() const = 0;
  virtual size_t tag_width() const = 0;

  // An utterance's scores do not depend on the rest of its group.
  virtual void score(std::span<Reading* const> group, LearnerMemory& memory) const = 0;
  // Fillings that do not overlap, in reading order.
  virtual void fill(const Reading& reading, int intent, LearnerMemory& memory,
                    std::vector<Filling>& out) const = 0;
  // By how much, in log odds, those fillings led any others; 0 if the learner cannot tell.
  virtual float lead(LearnerMemory&) const { return 0; }
  // Moves a filling that clashes to a free slot. False if it had better stay.
  virtual bool reclassify(const Reading& reading, int intent, std::span<Filling> fillings,
                          size_t index, LearnerMemory& memory) const = 0;
  // What decided the filling, for a person to read.
  virtual std::string explain(const Reading& reading, const Filling& filling,
                              LearnerMemory& memory) const = 0;
};

}  // namespace pyslu
