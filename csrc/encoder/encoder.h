// The forward pass of a BERT-style transformer. pyslu/training/encoder/transformer.py is its twin
// in torch.
#pragma once

#include <span>
#include <vector>

#include "encoder/pieces.h"
#include "layers/nibble_linear.h"

namespace pyslu {

class Encoder {
 public:
  struct Scratch {
    Buffer<float> states, projected, context, change, attention;
    NibbleLinear::Scratch linear;
  };

  Encoder(const ModelFile& file, size_t piece_count, const Kernels& kernels);

  int width() const { return padded(shape_.width); }

  // The last state of each piece, one sentence after the other; valid until `scratch` is used
  // again. The sentences share each load of the weights, but do not affect one another.
  const float* run(std::span<const Sentence> sentences, Scratch& scratch) const;

 private:
  struct Layer {
    Layer(const ModelFile& file, size_t index, EncoderShape shape, const Kernels& kernels);

    NibbleLinear attend, merge, expand, contract;
    Affine first_norm, second_norm;
  };

  void embed(uint32_t piece, size_t position, float* state) const;
  void attend(const Layer& layer, std::span<const Sentence> sentences, int rows,
              Scratch& scratch) const;
  void feed_forward(const Layer& layer, int rows, Scratch& scratch) const;
  void add_change(Affine norm, int rows, Scratch& scratch) const;

  const Kernels& kernels_;
  EncoderShape shape_;
  float epsilon_;
  std::span<const uint8_t> piece_vectors_;
  std::span<const int8_t> position_vectors_;
  std::span<const float> piece_scales_, position_scales_, end_vectors_;
  AttentionHeads heads_;
  Affine norm_;
  std::vector<Layer> layers_;
};

}  // namespace pyslu
