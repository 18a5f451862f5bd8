// The learner of fused and of the Prog-BiRNN models: a network scores, and a CRF decodes the tags.
#pragma once

#include "learners/learner.h"
#include "learners/neural/crf.h"
#include "learners/neural/network.h"

namespace pyslu {

class NeuralLearner final : public Learner {
 public:
  NeuralLearner(const ModelFile& file, const Schema& schema, size_t concept_count,
                const Priors& priors, const Kernels& kernels)
      : network_(file, schema, concept_count, priors, kernels), crf_(file, schema, kernels) {}

  size_t group_size() const override { return kMaxGroupSize; }
  size_t tag_width() const override { return crf_.width(); }

  void score(std::span<Reading* const> group, LearnerMemory& memory) const override {
    network_.score(group, scratch(memory).network);
  }

  void fill(const Reading& reading, int intent, LearnerMemory& memory,
            std::vector<Filling>& out) const override {
    crf_.fill(reading.tag_scores, reading.analysis.size(), intent, scratch(memory).crf, out);
  }

  float lead(LearnerMemory& memory) const override { return crf_.lead(scratch(memory).crf); }

  bool reclassify(const Reading& reading, int intent, std::span<Filling> fillings, size_t index,
                  LearnerMemory&) const override {
    return crf_.reclassify(reading.tag_scores, intent, fillings, index);
  }

  std::string explain(const Reading&, const Filling& filling, LearnerMemory&) const override {
    return filling.reclassified ? "the network's second choice, after a clash" : "the network";
  }

 private:
  struct Scratch {
    Network::Scratch network;
    Crf::Scratch crf;
  };
  static Scratch& scratch(LearnerMemory& memory) {
    return memory.of<Scratch>(LearnerKind::kNeural);
  }

  Network network_;
  Crf crf_;
};

}  // namespace pyslu
