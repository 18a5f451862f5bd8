// The two layer types of every network: a quantized linear map and an LSTM.
#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <string>
#include <vector>

#include "kernels/kernels.h"
#include "model/file.h"

namespace pyslu {

inline constexpr int kMaxWidth = 1024;

constexpr int padded(int size, int step = kPanel) { return (size + step - 1) / step * step; }

// Aligned scratch memory that only grows. Growing loses the contents.
template <class T>
class Buffer {
 public:
  T* take(size_t size) {
    if (size > capacity_) {
      data_.reset(static_cast<T*>(::operator new(size * sizeof(T), kAlignment)));
      capacity_ = size;
    }
    return data();
  }
  T* data() const { return data_.get(); }

 private:
  static constexpr std::align_val_t kAlignment{64};
  struct Free {
    void operator()(T* data) const { ::operator delete(data, kAlignment); }
  };

  std::unique_ptr<T, Free> data_;
  size_t capacity_ = 0;
};

class Linear {
 public:
  Linear(const ModelFile& file, const std::string& name, int inputs, int outputs,
         const Kernels& kernels);

  int outputs() const { return matrix_.outputs; }  // padded

  void apply(const uint8_t* const* rows, const float* row_scales, int count, float* out,
             bool reversed = false) const {
    kernels_.multiply(matrix_, rows, row_scales, count, reversed, out);
  }

 private:
  const Kernels& kernels_;
  Buffer<int32_t> offsets_;
  Matrix matrix_;
};

// The tokens of one utterance within a batch, in which all tokens are numbered consecutively.
struct Sequence {
  int first, size;
};

// Rows of states, one for each token, as floats and as bytes for the next layer.
struct States {
  float* values;
  uint8_t* bytes;
  size_t stride;

  States from_column(size_t column) const { return {values + column, bytes + column, stride}; }
};

class Lstm {
 public:
  static constexpr size_t kMaxSequences = 16;
  struct Scratch {
    Buffer<float> cells, gates;
  };

  Lstm(const ModelFile& file, const std::string& name, int width, const Kernels& kernels);

  // `inputs[token] + column` is the token's input, already projected onto the gates.
  // All sequences advance together and share each load of the weights.
  void run(std::span<const Sequence> sequences, const int16_t* const* inputs, int column,
           bool backward, States out, Scratch& scratch) const;

 private:
  const Kernels& kernels_;
  int width_;
  Linear recurrent_;
};

}  // namespace pyslu
