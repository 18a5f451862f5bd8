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
using Shorts = std::vector<int16_t>;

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

Shorts short_noise(size_t size, int limit) {
  Shorts values(size);
  for (int16_t& value : values) value = between(-limit, limit);
  return values;
}

// With `extreme`, every weight and every input is at its limit, where x86 could saturate.
void test_multiply(const Kernels& kernels, int inputs, int outputs, int count, bool extreme) {
  const int depth = extreme ? inputs / kBlock : between(0, inputs / kBlock);
  std::vector<uint16_t> columns(outputs / kPanel * depth);
  for (uint16_t& column : columns) column = kBlock * between(0, inputs / kBlock - 1);
  std::vector<int8_t> packed(columns.size() * kPanel * kBlock);
  std::vector<int32_t> plain(inputs * outputs), offsets(outputs);
  for (int o = 0; o < outputs; ++o) {
    for (int block = o / kPanel * depth; block < (o / kPanel + 1) * depth; ++block) {
      int spent[2] = {};
      for (int i = 0; i < kBlock; ++i) {
        const int room = std::min(127, 128 - spent[i / 2 % 2]);
        const int weight = extreme ? (o % 2 ? 32 : -32) : between(-room, room);
        spent[i / 2 % 2] += std::abs(weight);
        packed[block * 256 + i / 4 * 128 + o % 32 * 4 + i % 4] = weight;
        plain[o * inputs + columns[block] + i] += weight;
        offsets[o] -= kernels.zero_point * weight;
      }
    }
  }
  const int stride = (inputs + kPanel - 1) / kPanel * kPanel;
  const Floats x = extreme ? Floats(count * stride, 9) : noise(count * stride, 1.2f);
  const Floats scales = noise(outputs, extreme ? 10 : 0.01f), bias = noise(outputs, 1),
               row_scales = noise(count, 0.1f);
  std::vector<uint8_t> bytes(x.size());
  kernels.quantize(x.data(), x.size(), 127, bytes.data());
  for (size_t i = 0; i < x.size(); ++i) {
    CHECK(level(kernels, bytes[i]) == std::nearbyint(std::clamp(x[i] * 127, -127.0f, 127.0f)));
  }
  std::vector<const uint8_t*> rows;
  for (int r = 0; r < count; ++r) rows.push_back(&bytes[r * stride]);
  const Matrix matrix{packed.data(),  columns.data(), scales.data(), bias.data(),
                      offsets.data(), depth,          outputs};
  for (const float* given : {row_scales.data(), static_cast<const float*>(nullptr)}) {
    Floats out(count * outputs);
    Shorts fixed(out.size());
    kernels.multiply(matrix, rows.data(), given, count, out.data());
    kernels.multiply_fixed(matrix, rows.data(), given, count, fixed.data());
    for (int r = 0; r < count; ++r) {
      for (int o = 0; o < outputs; ++o) {
        double sum = 0;
        for (int i = 0; i < inputs; ++i) sum += plain[o * inputs + i] * level(kernels, rows[r][i]);
        const double expected = sum * scales[o] * (given ? given[r] : 1 / 127.0) + bias[o];
        CHECK(near(out[r * outputs + o], expected, 1e-5 * (1 + std::abs(expected))));
        CHECK(near(fixed[r * outputs + o], std::clamp(expected, -32768.0, 32767.0), 0.51));
      }
    }
  }
}

void test_fixed_point(const Kernels& kernels) {
  const Shorts x = short_noise(192, 32767);
  Shorts sum(96);
  const int16_t* rows[] = {x.data(), x.data() + 96};
  kernels.sum_fixed(rows, 2, 96, sum.data());
  for (int i = 0; i < 96; ++i) CHECK(sum[i] == std::clamp(x[i] + x[96 + i], -32768, 32767));

  const int16_t factor = between(0, 32767);
  std::vector<uint8_t> bytes(x.size());
  kernels.quantize_states(x.data(), x.size(), factor, bytes.data());
  for (size_t i = 0; i < x.size(); ++i) {
    CHECK(near(level(kernels, bytes[i]), x[i] / kUnitScale * factor / kUnitScale * 127, 0.52));
  }
}

// Every input there is, through the kernel that shows tanh most plainly.
void test_tanh(const Kernels& kernels) {
  const Shorts query(kPanel);
  Shorts key(kPanel), weights(kPanel);
  weights[3] = 32767;
  for (int x = -32768; x <= 32767; ++x) {
    key[3] = x;
    float out;
    kernels.attention_scores(query.data(), key.data(), 0, 1, weights.data(), 1 / kUnitScale, kPanel,
                             &out);
    CHECK(near(out, std::tanh(x / kFixedScale), 1.5e-3));
  }
}

void test_lstm_cell(const Kernels& kernels, int width, int size) {
  const Shorts recurrent = short_noise(4 * width, size), input = short_noise(4 * width, size),
               before = short_noise(width, 2 * kFixedScale);
  Shorts cell = before, state(width);
  std::vector<uint8_t> bytes(width);
  kernels.lstm_cell(input.data(), recurrent.data(), width, cell.data(), state.data(), bytes.data());
  for (int i = 0; i < width; ++i) {
    const auto gate = [&](int k) {
      return (input[k * width + i] + recurrent[k * width + i]) / kFixedScale;
    };
    const auto logistic = [&](int k) { return 1 / (1 + std::exp(-2.0 * gate(k))); };
    const double expected =
        logistic(1) * before[i] / kFixedScale + logistic(0) * std::tanh(gate(2));
    CHECK(near(cell[i] / kFixedScale, expected, 6e-3));
    CHECK(near(state[i] / kUnitScale, logistic(3) * std::tanh(expected), 7e-3));
    CHECK(near(level(kernels, bytes[i]), state[i] / kUnitScale * 127, 0.51));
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
  const Shorts query = short_noise(kWidth, 1300), keys = short_noise(count * kStride, 1300),
               weights = short_noise(kWidth, 500);
  Floats scores(count + kPanel);
  kernels.attention_scores(query.data(), keys.data(), kStride, count, weights.data(), 0.002f,
                           kWidth, scores.data());
  double total = 0;
  for (int k = 0; k < count; ++k) {
    double expected = 0;
    for (int i = 0; i < kWidth; ++i)
      expected += 0.002 * weights[i] * std::tanh((query[i] + keys[k * kStride + i]) / kFixedScale);
    CHECK(near(scores[k], expected, 0.03));
    total += std::exp(scores[k]);
  }
  Shorts alpha(scores.size()), mixed(kWidth);
  kernels.softmax(Floats(scores).data(), count, alpha.data());
  for (int k = 0; k < count; ++k)
    CHECK(near(alpha[k] / kUnitScale, std::exp(scores[k]) / total, 2e-4));
  kernels.weighted_sum(alpha.data(), keys.data(), kStride, count, kWidth, mixed.data());
  for (int i = 0; i < kWidth; ++i) {
    double expected = 0;
    for (int k = 0; k < count; ++k) expected += alpha[k] / 32768.0 * keys[k * kStride + i];
    CHECK(near(mixed[i], expected, 0.501 * count));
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

// With `extreme`, every weight and every input is at its limit.
void test_nibbles(const Kernels& kernels, int inputs, int outputs, int count, bool extreme) {
  std::vector<uint8_t> packed(inputs * outputs / 2);
  std::vector<int32_t> plain(inputs * outputs), offsets(outputs);
  for (int o = 0; o < outputs; ++o) {
    for (int i = 0; i < inputs; ++i) {
      const int code = extreme ? o % 2 * 15 : between(0, 15);
      const int block = o / kPanel * inputs / kBlock + i / kBlock;
      packed[block * 128 + o % kPanel * 4 + i % 4] |= code << (i % kBlock / 4 * 4);
      plain[o * inputs + i] = kNibbleLevels[code];
      offsets[o] -= kernels.zero_point * kNibbleLevels[code];
    }
  }
  const Floats x = extreme ? Floats(count * inputs, 9) : noise(count * inputs, 30),
               gain = extreme ? Floats(inputs, 1) : noise(inputs, 2),
               shift = extreme ? Floats(inputs) : noise(inputs, 1), scales = noise(outputs, 0.01f),
               bias = noise(outputs, 1);
  std::vector<uint8_t> bytes(x.size());
  Floats row_scales(count), out(count * outputs);
  const ByteRows rows{bytes.data(), row_scales.data(), count};
  kernels.quantize_rows(x.data(), inputs, {gain.data(), shift.data()}, rows);
  kernels.multiply_nibbles(
      {packed.data(), scales.data(), bias.data(), offsets.data(), inputs, outputs}, rows,
      out.data());
  for (int r = 0; r < count; ++r) {
    const auto input = [&](int i) {
      return level(kernels, bytes[(i / kPanel * count + r) * kPanel + i % kPanel]);
    };
    int largest = 0;
    for (int i = 0; i < inputs; ++i) {
      CHECK(near(input(i), (x[r * inputs + i] * gain[i] + shift[i]) / row_scales[r], 0.501));
      largest = std::max(largest, std::abs(input(i)));
    }
    CHECK(largest == 127);
    for (int o = 0; o < outputs; ++o) {
      double sum = 0;
      for (int i = 0; i < inputs; ++i) sum += plain[o * inputs + i] * input(i);
      const double expected = sum * scales[o] * row_scales[r] + bias[o];
      CHECK(near(out[r * outputs + o], expected, 1e-5 * (1 + std::abs(expected))));
    }
  }
}

void test_gelu(const Kernels& kernels) {
  Floats x(128 * kPanel);
  for (size_t i = 0; i < x.size(); ++i) x[i] = (i - x.size() / 2.0) / 100;
  Floats y = x;
  kernels.gelu(y.data(), y.size());
  for (size_t i = 0; i < x.size(); ++i)
    CHECK(near(y[i], x[i] * (1 + std::erf(x[i] / std::sqrt(2))) / 2, 6e-4));
}

void test_normalize(const Kernels& kernels, int n) {
  const auto padded_noise = [&](float limit) {
    Floats values = noise(n, limit);
    values.resize((n + kPanel - 1) / kPanel * kPanel);
    return values;
  };
  const Floats before = padded_noise(3), change = padded_noise(5), gain = padded_noise(2),
               bias = padded_noise(1);
  Floats state = before;
  kernels.add_and_normalize(change.data(), n, {gain.data(), bias.data()}, 0.01f, state.data());
  double mean = 0, variance = 0;
  for (int i = 0; i < n; ++i) mean += (before[i] + change[i]) / n;
  for (int i = 0; i < n; ++i) variance += std::pow(before[i] + change[i] - mean, 2) / n;
  for (size_t i = 0; i < state.size(); ++i) {
    const double standard = (before[i] + change[i] - mean) / std::sqrt(variance + 0.01);
    CHECK(near(state[i], standard * gain[i] + bias[i], 1e-4));
  }
}

void test_self_attention(const Kernels& kernels, int count, int head_width) {
  constexpr int kHeads = 3, kReach = 64;
  const int width = kHeads * head_width;
  const Floats rows = noise(count * 3 * width, 1), biases = noise(kHeads * 2 * kReach, 2);
  Floats work((count + head_width) * kPanel), out(count * width);
  kernels.self_attention({kHeads, head_width, kReach, biases.data()}, rows.data(), count,
                         work.data(), out.data());
  for (int head = 0; head < kHeads; ++head) {
    const auto part = [&](int row, int which) {
      return &rows[(3 * row + which) * width + head * head_width];
    };
    for (int query = 0; query < count; ++query) {
      std::vector<double> weights;
      for (int key = 0; key < count; ++key) {
        const double bias = biases[(2 * head + 1) * kReach + query - key];
        const float* asked = part(query, 0);
        weights.push_back(
            std::exp(std::inner_product(asked, asked + head_width, part(key, 1), bias)));
      }
      const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
      for (int i = 0; i < head_width; ++i) {
        double expected = 0;
        for (int key = 0; key < count; ++key) expected += weights[key] / total * part(key, 2)[i];
        CHECK(near(out[query * width + head * head_width + i], expected, 2e-4));
      }
    }
  }
}

void test_all(const Kernels& kernels) {
  for (int count = 1; count <= 7; ++count) {
    test_multiply(kernels, 8 * between(1, 35), kPanel * between(1, 5), count, false);
    test_multiply(kernels, 256, 64, count, true);
    test_fixed_point(kernels);
    test_lstm_cell(kernels, kPanel * count, count == 7 ? 32767 : 1200);
    test_embeddings(kernels, kPanel * count);
    test_attention(kernels, count * count);
    test_viterbi(kernels, kPanel * count, count, count % 2 ? 64 : 8);
    test_normalize(kernels, 24 * count);
    test_self_attention(kernels, count * count, kPanel * (1 + count % 2));
  }
  for (int count = 1; count <= 26; ++count)
    test_nibbles(kernels, kPanel * between(1, 4), kPanel * between(1, 3), count, count % 5 == 0);
  test_tanh(kernels);
  test_gelu(kernels);
  std::printf("%s: kernels agree with the reference\n", kernels.name);
}

}  // namespace

#ifdef PYSLU_EMULATED
extern const Kernels kKernels_avxvnni, kKernels_avx512vnni;
#endif

}  // namespace pyslu

int main() {
  using namespace pyslu;
#ifdef PYSLU_EMULATED
  for (const Kernels* each : {&kKernels_avxvnni, &kKernels_avx512vnni}) test_all(*each);
#else
  for (const Kernels* const* each = available_kernels(); *each; ++each) test_all(**each);
#endif
}
