#include "layers/linear.h"

#include <algorithm>
#include <cstdlib>

namespace pyslu {

Linear::Linear(const ModelFile& file, GroupName group, int inputs, int outputs,
               const Kernels& kernels)
    : kernels_(kernels) {
  const std::string name = group.full();
  inputs = padded(inputs, kBlock);
  outputs = padded(outputs);
  const auto columns = file.array(tensor::linear::columns.under(name));
  const int panels = outputs / kPanel,
            depth = std::min<size_t>(columns.size() / panels, inputs / kBlock);
  require(std::ssize(columns) == panels * depth &&
              std::ranges::all_of(columns, [&](int first) { return first + kBlock <= inputs; }),
          name + ".columns");
  const auto weights =
      file.array(tensor::linear::weights.under(name), columns.size() * kBlock * kPanel);
  int32_t* offsets = offsets_.take(outputs);
  std::fill_n(offsets, outputs, 0);
  int largest = 0;
  const int8_t* tile = weights.data();
  for (int first = 0; first < outputs; first += kPanel) {
    for (int block = 0; block < depth; ++block, tile += 4 * kPanel) {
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
             columns.data(),
             file.array(tensor::linear::scales.under(name), outputs).data(),
             file.array(tensor::linear::bias.under(name), outputs).data(),
             offsets,
             depth,
             outputs};
}

}  // namespace pyslu
