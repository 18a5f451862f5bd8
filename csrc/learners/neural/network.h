// The forward pass of every neural model. pyslu/training/neural/network.py is its twin in torch.
#pragma once

#include <optional>

#include "learners/neural/attention.h"
#include "learners/neural/input_layer.h"
#include "schema/schema.h"

namespace pyslu {

class Network {
 public:
  struct Scratch {
    InputLayer::Scratch input;
    AttentionLayers::Scratch attention;
    Lstm::Scratch lstm;
    Buffer<float> tag_scores, class_scores, weights;
    Buffer<int16_t> values, shares;
    Buffer<uint8_t> bytes, pooled;
    std::vector<const uint8_t*> rows;
  };

  Network(const ModelFile& file, const Schema& schema, size_t concept_count, const Priors& priors,
          const Kernels& kernels);

  // Sets each reading's scores. Those of an empty one mean nothing, and may be left as they were.
  void score(std::span<Reading* const> batch, Scratch& scratch) const;

 private:
  void pool(Sequence sequence, States states, Scratch& scratch, uint8_t* out) const;

  const Kernels& kernels_;
  NetworkShape shape_;
  int width_;      // of a token's final state
  int tag_count_;  // the output after the last tag is the token's weight in the intent
  InputLayer input_;
  Lstm encoder_;
  std::optional<AttentionLayers> attention_;
  Linear tagger_, classifier_;
};

}  // namespace pyslu
