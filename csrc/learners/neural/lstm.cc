#include "learners/neural/lstm.h"

namespace pyslu {

Lstm::Lstm(const ModelFile& file, std::initializer_list<GroupName> directions, int width,
           const Kernels& kernels)
    : kernels_(kernels), width_(width) {
  for (GroupName name : directions) directions_.emplace_back(file, name, width, 4 * width, kernels);
}

// All sequences advance together and share each load of the weights. The directions take turns, so
// that the processor has one to work on while it waits for the other.
void Lstm::run(std::span<const Sequence> sequences, const int16_t* const* inputs, States out,
               Scratch& scratch) const {
  const size_t count = sequences.size(), lanes = directions_.size() * count,
               gate_width = 4 * width_;
  int16_t* cells = scratch.cells.take(lanes * width_);
  int16_t* gates = scratch.gates.take(lanes * gate_width);
  std::fill_n(cells, lanes * width_, 0);
  std::fill_n(gates, lanes * gate_width, 0);  // the first step has no state to multiply

  const uint8_t* last_states[2][kMaxSequences];
  for (int step = 0;; ++step) {
    int continuing = 0;
    for (size_t side = 0; side < directions_.size(); ++side) {
      const States states = out.from_column(side * width_);
      const int16_t* recurrent = gates + side * count * gate_width;
      continuing = 0;
      for (size_t i = 0; i < count; ++i) {
        const auto [first, size] = sequences[i];
        if (step >= size) continue;
        const size_t token = first + (side ? size - 1 - step : step);
        uint8_t* state = states.bytes + token * out.stride;
        kernels_.lstm_cell(inputs[token] + side * gate_width, recurrent, width_,
                           cells + (side * count + i) * width_, states.values + token * out.stride,
                           state);
        recurrent += gate_width;
        if (step + 1 < size) last_states[side][continuing++] = state;
      }
    }
    if (continuing == 0) return;
    for (size_t side = 0; side < directions_.size(); ++side) {
      directions_[side].apply(last_states[side], nullptr, continuing,
                              gates + side * count * gate_width);
    }
  }
}

}  // namespace pyslu
