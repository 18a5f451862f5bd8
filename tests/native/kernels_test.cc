// Each kernel, on each instruction set that this CPU has, against plain arithmetic.
#include "kernels/kernels.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <vector>

#include "check.h"

namespace pyslu {
namespace {

using Floats = std::vector<float>;

std::mt19937 generator(7);

int between(int low, int high) { return std::uniform_int_distribution(low, high)(generator); }

Floats noise(size_t size, float limit) {
  Floats values(size);
  for (float& value : values) value = std::uniform_real_distribution(-limit, limit)(generator);
  return values;
}

bool near(double a, double b, double tolerance) { return std::abs(a - b) <= tolerance; }

int level(const Kernels& kernels, uint8_t byte) {
  return static_cast<int8_t>(byte - kernels.zero_point);
}

// With `extreme`, every weight and every input is at its limit, where x86 could saturate.
void test_multiply(const Kernels& kernels, int inputs, int outputs, int count, bool extreme) {
  std::vector<int8_t> plain(inputs * outputs), packed(plain.size());
  std::vector<int32_t> offsets(outputs);
  for (int o = 0; o < outputs; ++o) {
    std::vector<int> spent(inputs / 4);
    for (int i = 0; i < inputs; ++i) {
      int& used = spent[i / 8 * 2 + i / 2 % 2];
      const int room = std::min(127, 128 - used);
      const int weight = extreme ? (o % 2 ? 32 : -32) : between(-room, room);
      used += std::abs(weight);
      plain[o * inputs + i] = packed[o / 32 * 32 * inputs + i / 4 * 128 + o % 32 * 4 + i % 4] =
          weight;
      offsets[o] -= kernels.zero_point * weight;
    }
  }
  const int stride = (inputs + kPanel - 1) / kPanel * kPanel;
  const Floats x = extreme ? Floats(count * stride, 9) : noise(count * stride, 1.2f);
  const Floats scales = noise(outputs, 0.01f), bias = noise(outputs, 1),
               row_scales = noise(count, 0.1f);
  std::vector<uint8_t> bytes(x.size());
  kernels.quantize(x.data(), x.size(), 127, bytes.data());
  for (size_t i = 0; i < x.size(); ++i) {
    CHECK(level(kernels, bytes[i]) == std::nearbyint(std::clamp(x[i] * 127, -127.0f, 127.0f)));
  }
  std::vector<const uint8_t*> rows;
  for (int r = 0; r < count; ++r) rows.push_back(&bytes[r * stride]);
  const Matrix matrix{packed.data(), scales.data(), bias.data(), offsets.data(), inputs, outputs};
  for (const float* given : {row_scales.data(), static_cast<const float*>(nullptr)}) {
    Floats out(count * outputs);
    kernels.multiply(matrix, rows.data(), given, count, count % 2, out.data());
    for (int r = 0; r < count; ++r) {
      for (int o = 0; o < outputs; ++o) {
        double sum = 0;
        for (int i = 0; i < inputs; ++i) sum += plain[o * inputs + i] * level(kernels, rows[r][i]);
        const double expected = sum * scales[o] * (given ? given[r] : 1 / 127.0) + bias[o];
        CHECK(near(out[r * outputs + o], expected, 1e-5 * (1 + std::abs(expected))));
      }
    }
  }
}

void test_fixed_point(const Kernels& kernels) {
  const Floats x = noise(192, 80);
  std::vector<int16_t> fixed(192), sum(96);
  kernels.to_fixed(x.data(), 192, fixed.data());
  const int16_t* rows[] = {fixed.data(), fixed.data() + 96};
  kernels.sum_fixed(rows, 2, 96, sum.data());
  for (int i = 0; i < 192; ++i)
    CHECK(fixed[i] == std::nearbyint(std::clamp(x[i] * kFixedScale, -32767.0f, 32767.0f)));
  for (int i = 0; i < 96; ++i) CHECK(sum[i] == std::clamp(fixed[i] + fixed[96 + i], -32768, 32767));
}

void test_lstm_cell(const Kernels& kernels, int width, float size) {
  const Floats recurrent = noise(4 * width, size), before = noise(width, 2);
  std::vector<int16_t> input(4 * width);
  for (int16_t& value : input) value = between(-1500, 1500);
  Floats cell = before, state(width);
  std::vector<uint8_t> bytes(width);
  kernels.lstm_cell(input.data(), recurrent.data(), width, cell.data(), state.data(), bytes.data());
  for (int i = 0; i < width; ++i) {
    const auto gate = [&](int k) {
      return input[k * width + i] / kFixedScale + recurrent[k * width + i];
    };
    const auto logistic = [&](int k) { return 1 / (1 + std::exp(-2.0 * gate(k))); };
    const double expected = logistic(1) * before[i] + logistic(0) * std::tanh(gate(2));
    CHECK(near(cell[i], expected, 4e-3));
    CHECK(near(state[i], logistic(3) * std::tanh(expected), 5e-3));
    CHECK(near(level(kernels, bytes[i]), state[i] * 127, 0.501));
  }
}

void test_embeddings(const Kernels& kernels, int n) {
  std::vector<uint8_t> row(n);
  for (uint8_t& byte : row) byte = between(0, 255);
  const Floats start = noise(n, 1);
  Floats bytes = start, nibbles = start;
  kernels.add_bytes(reinterpret_cast<const int8_t*>(row.data()), n, 0.5f, bytes.data());
  kernels.add_nibbles(row.data(), n, 0.25f, nibbles.data());
  float largest = 0;
  for (int i = 0; i < n; ++i) {
    CHECK(near(bytes[i], start[i] + 0.5 * static_cast<int8_t>(row[i]), 1e-4));
    CHECK(near(nibbles[i],
               start[i] + 0.25 * ((i < n / 2 ? row[i] % 16 : row[i - n / 2] / 16) - 7.5), 1e-5));
    largest = std::max(largest, std::abs(start[i]));
  }
  CHECK(kernels.max_magnitude(start.data(), n) == largest);
}

void test_attention(const Kernels& kernels, int count) {
  constexpr int kWidth = 64, kStride = 96;
  const Floats query = noise(kWidth, 3), keys = noise(count * kStride, 3),
               weights = noise(kWidth, 1);
  Floats scores(count + kPanel), mixed(kWidth);
  kernels.attention_scores(query.data(), keys.data(), kStride, count, weights.data(), kWidth,
                           scores.data());
  double total = 0;
  for (int k = 0; k < count; ++k) {
    double expected = 0;
    for (int i = 0; i < kWidth; ++i)
      expected += weights[i] * std::tanh(query[i] + keys[k * kStride + i]);
    CHECK(near(scores[k], expected, 0.02));
    total += std::exp(scores[k]);
  }
  Floats alpha = scores;
  kernels.softmax(alpha.data(), count);
  for (int k = 0; k < count; ++k) CHECK(near(alpha[k], std::exp(scores[k]) / total, 2e-4));
  kernels.weighted_sum(alpha.data(), keys.data(), kStride, count, kWidth, mixed.data());
  for (int i = 0; i < kWidth; ++i) {
    double expected = 0;
    for (int k = 0; k < count; ++k) expected += alpha[k] * keys[k * kStride + i];
    CHECK(near(mixed[i], expected, 1e-5));
  }
}

void test_viterbi(const Kernels& kernels, int n, float beam, int room) {
  const Floats transitions = noise(n * n, 2), emissions = noise(n, 8), bias = noise(n, 1);
  const std::vector<Survivor> previous{{0, -1}, {5, 0}, {n - 1, -2.5f}};
  Floats scores(n), expected(n, -1e9f);
  std::vector<Survivor> kept(room);
  kept.resize(kernels.viterbi_step(transitions.data(), previous.data(), previous.size(),
                                   emissions.data(), bias.data(), n, beam, scores.data(),
                                   kept.data(), room));
  double total = 0;
  for (int i = 0; i < n; ++i) {
    for (const auto& [tag, score] : previous) {
      expected[i] =
          std::max(expected[i], transitions[tag * n + i] + score + emissions[i] + bias[i]);
    }
    total += std::exp(transitions[i] + emissions[i] + bias[i]);
  }
  const float top = std::ranges::max(expected);
  const int within =
      std::ranges::count_if(expected, [&](float score) { return score >= top - beam; });
  CHECK(within >= room || std::ssize(kept) == within);
  CHECK(std::ranges::max(kept, {}, &Survivor::score).score == 0);
  for (const auto& [tag, score] : kept) CHECK(near(score, expected[tag] - top, 1e-5));
  CHECK(near(kernels.log_sum_exp(transitions.data(), emissions.data(), bias.data(), n),
             std::log(total), 2e-4));
}

}  // namespace
}  // namespace pyslu

int main() {
  using namespace pyslu;
  for (const Kernels* const* each = available_kernels(); *each; ++each) {
    const Kernels& kernels = **each;
    for (int count = 1; count <= 7; ++count) {
      test_multiply(kernels, 8 * between(1, 35), kPanel * between(1, 5), count, false);
      test_multiply(kernels, 256, 64, count, true);
      test_fixed_point(kernels);
      test_lstm_cell(kernels, kPanel * count, count == 7 ? 100 : 2);
      test_embeddings(kernels, kPanel * count);
      test_attention(kernels, count * count);
      test_viterbi(kernels, kPanel * count, count, count % 2 ? 64 : 8);
    }
    std::printf("%s: kernels agree with the reference\n", kernels.name);
  }
}
