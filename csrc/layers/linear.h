// A linear map with int8 weights.
#pragma once

#include "kernels/kernels.h"
#include "layers/buffer.h"
#include "model/file.h"

namespace pyslu {

inline constexpr int kMaxWidth = 1024;

constexpr int padded(int size, int step = kPanel) { return (size + step - 1) / step * step; }

class Linear {
 public:
  Linear(const ModelFile& file, GroupName name, int inputs, int outputs, const Kernels& kernels);

  int outputs() const { return matrix_.outputs; }  // padded

  void apply(const uint8_t* const* rows, const float* row_scales, int count, float* out) const {
    kernels_.multiply(matrix_, rows, row_scales, count, out);
  }
  // For a layer whose scales and bias already include kFixedScale.
  void apply(const uint8_t* const* rows, const float* row_scales, int count, int16_t* out) const {
    kernels_.multiply_fixed(matrix_, rows, row_scales, count, out);
  }

 private:
  const Kernels& kernels_;
  Buffer<int32_t> offsets_;
  Matrix matrix_;
};

}  // namespace pyslu
