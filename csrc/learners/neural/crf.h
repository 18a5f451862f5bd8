// Tag scores to slots. Tag 0 is O; tags 2s + 1 and 2s + 2 are B- and I- of slot s.
//
// A model without a CRF uses this too, with transitions that only forbid an I- out of place.
#pragma once

#include <span>
#include <vector>

#include "layers/linear.h"
#include "schema/schema.h"

namespace pyslu {

class Crf {
 public:
  struct Scratch {
    Buffer<Survivor> survivors;
    Buffer<float> scores;
    std::vector<int> bounds, tags;
  };

  Crf(const ModelFile& file, const Schema& schema, const Kernels& kernels);

  size_t width() const { return width_; }

  // Viterbi search, given the intent. An utterance starts and ends as if on an O.
  void fill(const float* tag_scores, size_t size, int intent, Scratch& scratch,
            std::vector<Filling>& out) const;

  // By how much, in log odds, the path of the latest `fill` led the next best.
  float lead(const Scratch& scratch) const;

  // Moves a filling that clashes to a free slot, if the network found that nearly as likely.
  bool reclassify(const float* tag_scores, int intent, std::span<Filling> fillings,
                  size_t index) const;

 private:
  const float* after(int tag) const { return &transitions_[tag * width_]; }
  const float* bias(int intent) const { return &intent_bias_[intent * width_]; }
  void search(const float* tag_scores, size_t size, int intent, Scratch& scratch) const;
  float confidence(const float* tag_scores, std::span<const int> tags, int intent, Span span) const;

  const Kernels& kernels_;
  const Schema& schema_;
  size_t width_;
  std::span<const float> transitions_, intent_bias_;
};

}  // namespace pyslu
