#include "neural/layers.h"

#include <algorithm>
#include <cstdlib>

namespace pyslu {

Linear::Linear(const ModelFile& file, const std::string& name, int inputs, int outputs,
               const Kernels& kernels)
    : kernels_(kernels) {
  inputs = padded(inputs, 8);
  outputs = padded(outputs);
  const auto weights = file.array<int8_t>(name + ".weights", static_cast<size_t>(inputs) * outputs);
  int32_t* offsets = offsets_.take(outputs);
  std::fill_n(offsets, outputs, 0);
  int largest = 0;
  const int8_t* tile = weights.data();
  for (int first = 0; first < outputs; first += kPanel) {
    for (int k = 0; k < inputs; k += 8, tile += 4 * kPanel) {
      for (int i = first; i < first + kPanel; ++i, tile += 4) {
        for (const int8_t* pair : {tile, tile + 2}) {
          const int a = pair[0], b = pair[1], c = pair[4 * kPanel], d = pair[4 * kPanel + 1];
          offsets[i] -= kernels.zero_point * (a + b + c + d);
          largest = std::max(largest, std::abs(a) + std::abs(b) + std::abs(c) + std::abs(d));
        }
      }
    }
  }
  require(largest <= 128, name + ".weights");
  matrix_ = {weights.data(),
             file.array<float>(name + ".scales", outputs).data(),
             file.array<float>(name + ".bias", outputs).data(),
             offsets,
             inputs,
             outputs};
}

Lstm::Lstm(const ModelFile& file, const std::string& name, int width, const Kernels& kernels)
    : kernels_(kernels), width_(width), recurrent_(file, name, width, 4 * width, kernels) {}

void Lstm::run(std::span<const Sequence> sequences, const int16_t* const* inputs, int column,
               bool backward, States out, Scratch& scratch) const {
  float* cells = scratch.cells.take(sequences.size() * width_);
  float* gates = scratch.gates.take(sequences.size() * 4 * width_);
  std::fill_n(cells, sequences.size() * width_, 0.0f);
  std::fill_n(gates, sequences.size() * 4 * width_,
              0.0f);  // the first step has no state to multiply

  const uint8_t* last_states[kMaxSequences];
  for (int step = 0;; ++step) {
    int row = 0, continuing = 0;
    for (size_t i = 0; i < sequences.size(); ++i) {
      const auto [first, size] = sequences[i];
      if (step >= size) continue;
      const size_t token = first + (backward ? size - 1 - step : step);
      uint8_t* state = out.bytes + token * out.stride;
      kernels_.lstm_cell(inputs[token] + column, gates + row++ * 4 * width_, width_,
                         cells + i * width_, out.values + token * out.stride, state);
      if (step + 1 < size) last_states[continuing++] = state;
    }
    if (continuing == 0) return;
    recurrent_.apply(last_states, nullptr, continuing, gates, step % 2);
  }
}

}  // namespace pyslu
