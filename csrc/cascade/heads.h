// What is made of the encoder's states: a cosine for each class, and scores for each token's tag.
// pyslu/training/encoder/heads.py is the twin in torch.
#pragma once

#include <optional>

#include "encoder/encoder.h"
#include "schema/schema.h"

namespace pyslu {

class Heads {
 public:
  struct Scratch {
    Buffer<float> vector, outputs;
    Buffer<uint8_t> bytes;
    NibbleLinear::Scratch bank;
    std::vector<TokenPlace> places;
  };

  Heads(const ModelFile& file, const Schema& schema, int width, CascadeWeights weights,
        const Kernels& kernels);

  // The mean of a sentence's states, with length 1; valid until `scratch` is used again.
  const float* pool(const Sentence& sentence, const float* states, Scratch& scratch) const;

  // Each is between -1 and 1, whatever the weights.
  void score_classes(const float* vector, Scratch& scratch, std::vector<float>& cosines) const;

  // `tag_scores` has a row for each token, as wide as the network's.
  void add_tag_scores(const Sentence& sentence, const float* states, Scratch& scratch,
                      std::span<float> tag_scores) const;

 private:
  const float* apply(const Linear& layer, const float* row, Scratch& scratch) const;
  float likeness_to_bank(const float* vector, Scratch& scratch) const;

  const Kernels& kernels_;
  int width_, null_class_, tag_count_;
  CascadeWeights weights_;
  Linear prototypes_;
  NibbleLinear bank_;
  std::optional<Linear> tagger_, inner_tagger_;
};

}  // namespace pyslu
