#include "layers/nibble_linear.h"

#include <algorithm>

namespace pyslu {

Affine load_affine(const ModelFile& file, const std::string& name, size_t size) {
  return {file.array(tensor::affine::gain.under(name), size).data(),
          file.array(tensor::affine::bias.under(name), size).data()};
}

NibbleLinear::NibbleLinear(const ModelFile& file, const std::string& name, int inputs,
                           const Kernels& kernels)
    : kernels_(kernels),
      balance_(load_affine(file, tensor::nibbles::balance.under(name).full(), inputs)),
      outlier_places_(file.array(tensor::nibbles::outlier_places.under(name))),
      outliers_(file.array(tensor::nibbles::outliers.under(name), outlier_places_.size())) {
  constexpr size_t kMostOutputs = 4 * kMaxWidth;
  const auto scales = file.array(tensor::nibbles::scales.under(name));
  const size_t outputs = scales.size();
  require(outputs > 0 && outputs <= kMostOutputs && outputs % kPanel == 0, name + ".scales");
  for (const WeightPlace& place : outlier_places_)
    require(place.output < outputs && place.input < inputs, name + ".outlier_places");
  matrix_ = {file.array(tensor::nibbles::weights.under(name), outputs * inputs / 2).data(),
             scales.data(),
             file.array(tensor::nibbles::bias.under(name), outputs).data(),
             offsets_.take(outputs),
             inputs,
             static_cast<int>(outputs)};
  find_offsets();
}

// They are minus what the kernel makes of a row of zeros without them.
void NibbleLinear::find_offsets() {
  std::fill_n(offsets_.data(), outputs(), 0);
  std::vector<uint8_t> row(matrix_.inputs, kernels_.zero_point);
  std::vector<float> ones(outputs(), 1), zeros(outputs()), sums(outputs());
  NibbleMatrix plain = matrix_;
  plain.scales = ones.data();
  plain.bias = zeros.data();
  kernels_.multiply_nibbles(plain, {row.data(), ones.data(), 1}, sums.data());
  for (int i = 0; i < outputs(); ++i) offsets_.data()[i] = -static_cast<int32_t>(sums[i]);
}

void NibbleLinear::apply(const float* rows, int count, Scratch& scratch, float* out) const {
  const ByteRows bytes{scratch.bytes.take(count * matrix_.inputs), scratch.scales.take(count),
                       count};
  kernels_.quantize_rows(rows, matrix_.inputs, balance_, bytes);
  kernels_.multiply_nibbles(matrix_, bytes, out);
  for (int r = 0; r < count; ++r, rows += matrix_.inputs, out += matrix_.outputs) {
    for (size_t i = 0; i < outliers_.size(); ++i)
      out[outlier_places_[i].output] += outliers_[i] * rows[outlier_places_[i].input];
  }
}

}  // namespace pyslu
