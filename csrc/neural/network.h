// The forward pass of every neural model. pyslu/training/network.py is its twin in torch.
#pragma once

#include <optional>

#include "neural/attention.h"
#include "neural/input_layer.h"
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
  // Views of the scratch memory. Each token has a row of Crf::width() tag scores.
  struct Scores {
    const float* classes = nullptr;
    const float* tags = nullptr;
  };

  Network(const ModelFile& file, const Schema& schema, size_t concept_count, const Priors& priors,
          const Kernels& kernels);

  // Takes up to Lstm::kMaxSequences utterances. An utterance's scores do not depend on the others;
  // those of an empty one mean nothing, and may be left as they were.
  void score(std::span<const Analysis* const> batch, std::span<const User* const> users,
             Scratch& scratch, Scores* out) const;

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
