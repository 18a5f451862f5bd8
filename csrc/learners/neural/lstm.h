// The recurrent layer of the neural models.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "layers/linear.h"

namespace pyslu {

// The tokens of one utterance within a batch, in which all tokens are numbered consecutively.
struct Sequence {
  int first, size;
};

// Rows of states, one for each token, in 16 bits and as bytes for the next layer.
struct States {
  int16_t* values;
  uint8_t* bytes;
  size_t stride;

  States from_column(size_t column) const { return {values + column, bytes + column, stride}; }
};

// One direction, or two: then the second reads backward, and its columns follow the first's.
class Lstm {
 public:
  static constexpr size_t kMaxSequences = 8;
  struct Scratch {
    Buffer<int16_t> cells, gates;
  };

  Lstm(const ModelFile& file, std::initializer_list<GroupName> directions, int width,
       const Kernels& kernels);

  // `inputs[token]` is the token's input, already projected onto the gates.
  void run(std::span<const Sequence> sequences, const int16_t* const* inputs, States out,
           Scratch& scratch) const;

  // One sequence, forward, whose input depends on its own output: `input(token)` is called once
  // the state of the token before is in `out`.
  template <class Input>
  void run_in_order(Sequence sequence, Input input, States out, Scratch& scratch) const {
    int16_t* cells = scratch.cells.take(width_);
    int16_t* gates = scratch.gates.take(4 * width_);
    std::fill_n(cells, width_, 0);
    std::fill_n(gates, 4 * width_, 0);
    for (int token = sequence.first; token < sequence.first + sequence.size; ++token) {
      uint8_t* state = out.bytes + token * out.stride;
      kernels_.lstm_cell(input(token), gates, width_, cells, out.values + token * out.stride,
                         state);
      directions_[0].apply(&state, nullptr, 1, gates);
    }
  }

 private:
  const Kernels& kernels_;
  int width_;
  std::vector<Linear> directions_;
};

}  // namespace pyslu
