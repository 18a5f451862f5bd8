// A dense linear map with 4-bit weights, for inputs of any range.
#pragma once

#include <string>

#include "layers/linear.h"

namespace pyslu {

// The parts of the group `name`, for vectors of this size.
Affine load_affine(const ModelFile& file, const std::string& name, size_t size);

class NibbleLinear {
 public:
  struct Scratch {
    Buffer<uint8_t> bytes;
    Buffer<float> scales;
  };

  // The file says how many outputs there are. `inputs` is a multiple of kPanel, and they are too.
  NibbleLinear(const ModelFile& file, const std::string& name, int inputs, const Kernels& kernels);

  int outputs() const { return matrix_.outputs; }

  // `out` is apart from `rows`.
  void apply(const float* rows, int count, Scratch& scratch, float* out) const;

 private:
  void find_offsets();

  const Kernels& kernels_;
  Affine balance_;
  std::span<const WeightPlace> outlier_places_;
  std::span<const float> outliers_;
  Buffer<int32_t> offsets_;
  NibbleMatrix matrix_;
};

}  // namespace pyslu
