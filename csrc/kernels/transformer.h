// The kernels of the sentence encoder. Only kernels.cc includes this, once per instruction set.
#pragma once

#include "kernels/kernels.h"
#include "kernels/simd.h"

namespace pyslu {
namespace {

// The sums of a tile stay in registers, so its weights are unpacked once for all of its rows.
constexpr int kTileVectors = kVectorRegisters / 16, kTileOutputs = kTileVectors * kLanes;
constexpr int kTileRows = 12;
constexpr int kBlockBytes = kPanel * kBlock / 2;

void quantize_rows(const float* x, int n, Affine balance, ByteRows out) {
  const auto value = [&](int i) {
    return fma(load<Floats>(x + i), load<Floats>(balance.gain + i), load<Floats>(balance.bias + i));
  };
  for (long r = 0; r < out.count; ++r, x += n) {
    Floats highest = splat(1e-20f), lowest{};
    for (int i = 0; i < n; i += kShortLanes) {
      const Floats a = value(i), b = value(i + kLanes);
      highest = max(highest, max(a, b)), lowest = min(lowest, min(a, b));
    }
    const float largest = max_of(max(highest, -lowest)), factor = kByteScale / largest;
    out.scales[r] = largest * (1 / kByteScale);
    uint8_t* bytes = out.bytes + r * kPanel;
    for (int first = 0; first < n; first += kPanel, bytes += out.count * kPanel) {
      for (int i = 0; i < kPanel; i += kShortLanes)
        store_bytes(bytes + i,
                    narrow(value(first + i) * factor, value(first + i + kLanes) * factor));
    }
  }
}

// The outputs from `first` on, for the `kRows` rows from `row` on.
template <int kRows>
void multiply_tile(const NibbleMatrix& matrix, int first, ByteRows rows, long row, float* out) {
  Ints sums[kRows][kTileVectors];
#pragma GCC unroll 24
  for (int i = 0; i < kRows * kTileVectors; ++i) {
    const int v = i % kTileVectors;
    sums[i / kTileVectors][v] = load<Ints>(matrix.offsets + first + v * kLanes);
  }

  const long panel_bytes = matrix.inputs / kBlock * kBlockBytes;
  const uint8_t* weights = matrix.weights + first / kPanel * panel_bytes + first % kPanel * 4;
  const uint8_t* const end = weights + panel_bytes;
  const uint8_t* inputs = rows.bytes + row * kPanel;
  const long to_next_run = (rows.count - 1) * kPanel;
  for (unsigned block = 1; weights != end; ++block, weights += kBlockBytes) {
    // The weights are too many for the nearer caches, and are read in order.
    __builtin_prefetch(weights + 24 * kBlockBytes);
    __builtin_prefetch(weights + 24 * kBlockBytes + 64);
    Ints low[kTileVectors], high[kTileVectors];
#pragma GCC unroll 2
    for (int v = 0; v < kTileVectors; ++v) {
      const Ints nibbles = load<Ints>(weights + v * sizeof(Ints));
      low[v] = look_up(kNibbleLevels, nibbles), high[v] = look_up(kNibbleLevels, nibbles >> 4);
    }
#pragma GCC unroll 12
    for (int r = 0; r < kRows; ++r) {
      const Ints a = load<int32_t>(inputs + r * kPanel) + Ints{},
                 b = load<int32_t>(inputs + r * kPanel + 4) + Ints{};
#pragma GCC unroll 2
      for (int v = 0; v < kTileVectors; ++v) sums[r][v] = dot(sums[r][v], a, low[v], b, high[v]);
    }
    inputs += kBlock + (block % (kPanel / kBlock) ? 0 : to_next_run);
  }

  const float *scales = matrix.scales + first, *bias = matrix.bias + first;
  const long outputs = matrix.outputs;
  out += row * outputs + first;
#pragma GCC unroll 12
  for (int r = 0; r < kRows; ++r, out += outputs) {
#pragma GCC unroll 2
    for (int v = 0; v < kTileVectors; ++v) {
      const Floats scale = load<Floats>(scales + v * kLanes) * rows.scales[row + r];
      store(out + v * kLanes, fma(to_floats(sums[r][v]), scale, load<Floats>(bias + v * kLanes)));
    }
  }
}

void multiply_nibbles(const NibbleMatrix& matrix, ByteRows rows, float* out) {
  static constexpr decltype(&multiply_tile<1>) kTiles[kTileRows] = {
      multiply_tile<1>, multiply_tile<2>,  multiply_tile<3>,  multiply_tile<4>,
      multiply_tile<5>, multiply_tile<6>,  multiply_tile<7>,  multiply_tile<8>,
      multiply_tile<9>, multiply_tile<10>, multiply_tile<11>, multiply_tile<12>};
  if (rows.count == 0) return;
  // Rows are shared out evenly, since a tile with few of them is slow for its size.
  const int tiles = (rows.count + kTileRows - 1) / kTileRows;
  const int least = rows.count / tiles, larger = rows.count % tiles;
  for (int first = 0; first < matrix.outputs; first += kTileOutputs) {
    for (int tile = 0, row = 0; tile < tiles; ++tile) {
      const int size = least + (tile < larger);
      kTiles[size - 1](matrix, first, rows, row, out);
      row += size;
    }
  }
}

// x times the normal distribution function, as an odd polynomial that meets 0 and 1 at 3.6 from the
// origin. The error is at most 6e-4.
void gelu(float* x, int n) {
  for (int i = 0; i < n; i += kLanes) {
    const Floats value = load<Floats>(x + i), near = clamp(value, 3.6f), square = near * near;
    Floats sum = fma(square, splat(-5.09157432e-7f), splat(2.77894819e-5f));
    sum = fma(fma(sum, square, splat(-6.33257376e-4f)), square, splat(7.97549743e-3f));
    sum = fma(fma(sum, square, splat(-6.30475309e-2f)), square, splat(0.397055247f));
    store(x + i, value * fma(sum, near, splat(0.5f)));
  }
}

void add_and_normalize(const float* change, int n, Affine norm, float epsilon, float* state) {
  Floats sum{}, squares{};
  for (int i = 0; i < n; i += kLanes) {
    const Floats value = load<Floats>(state + i) + load<Floats>(change + i);
    store(state + i, value);
    sum += value, squares += value * value;
  }
  const float mean = sum_of(sum) / n, variance = sum_of(squares) / n - mean * mean;
  const float factor = 1 / __builtin_sqrtf(__builtin_fabsf(variance) + epsilon);
  for (int i = 0; i < n; i += kLanes) {
    const Floats standard = (load<Floats>(state + i) - mean) * factor;
    store(state + i, fma(standard, load<Floats>(norm.gain + i), load<Floats>(norm.bias + i)));
  }
}

// Up to kLanes rows as `n` vectors, with a lane for each row. The last row fills any other lanes.
inline void transpose(const float* rows, long stride, int count, int n, float* out) {
  for (int first = 0; first < n; first += kLanes) {
    Floats block[kLanes];
#pragma GCC unroll 16
    for (int r = 0; r < kLanes; ++r)
      block[r] = load<Floats>(rows + (r < count ? r : count - 1) * stride + first);
#pragma GCC unroll 4
    for (int half = kLanes / 2; half > 0; half /= 2) {
#pragma GCC unroll 16
      for (int r = 0; r < kLanes; ++r) {
        if (!(r & half)) zip(block[r], block[r + half]);
      }
    }
#pragma GCC unroll 16
    for (int i = 0; i < kLanes; ++i) store(out + (first + i) * kLanes, block[i]);
  }
}

// How much each of `count` keys weighs with each query. With a lane for each query, the softmax
// needs no sum across a vector.
inline void weigh_keys(const float* queries, const float* keys, long stride, int count, int n,
                       const float* biases, float* weights) {
  constexpr int kChains = 4;
  Floats largest = splat(kLowest), total{};
  for (int k = 0; k < count; ++k, keys += stride) {
    Floats sums[kChains] = {load<Floats>(biases - k)};
    for (int i = 0; i < n; i += kChains) {
#pragma GCC unroll 4
      for (int c = 0; c < kChains; ++c)
        sums[c] = fma(load<Floats>(queries + (i + c) * kLanes), splat(keys[i + c]), sums[c]);
    }
    const Floats score = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    store(weights + k * kLanes, score);
    largest = max(largest, score);
  }
  for (int k = 0; k < count; ++k) {
    const Floats weight = exp(load<Floats>(weights + k * kLanes) - largest);
    store(weights + k * kLanes, weight);
    total += weight;
  }
  const Floats factor = 1 / total;
  for (int k = 0; k < count; ++k)
    store(weights + k * kLanes, load<Floats>(weights + k * kLanes) * factor);
}

// The weighted sums of a panel of the values, for as many queries as keep eight vectors of sums.
constexpr int kMixedQueries = 8 * kLanes / kPanel;
inline void mix_values(const float* weights, const float* values, long stride, int count,
                       int queries, long width, float* out) {
  constexpr int kVectors = kPanel / kLanes;
  Floats sums[kMixedQueries][kVectors] = {};
  for (int k = 0; k < count; ++k, values += stride) {
#pragma GCC unroll 16
    for (int i = 0; i < kMixedQueries * kVectors; ++i) {
      const int q = i / kVectors, v = i % kVectors;
      sums[q][v] =
          fma(splat(weights[k * kLanes + q]), load<Floats>(values + v * kLanes), sums[q][v]);
    }
  }
#pragma GCC unroll 16
  for (int i = 0; i < kMixedQueries * kVectors; ++i) {
    const int q = i / kVectors, v = i % kVectors;
    if (q < queries) store(out + q * width + v * kLanes, sums[q][v]);
  }
}

void self_attention(const AttentionHeads& heads, const float* rows, int count, float* work,
                    float* out) {
  const int head_width = heads.head_width, width = heads.count * head_width;
  const long stride = 3 * width;
  float *queries = work, *weights = work + head_width * kLanes;
  for (int first = 0; first < count; first += kLanes) {
    const int size = count - first < kLanes ? count - first : kLanes;
    const float* biases = heads.biases + heads.reach + first;
    for (int head = 0; head < width; head += head_width, biases += 2 * heads.reach) {
      transpose(rows + first * stride + head, stride, size, head_width, queries);
      weigh_keys(queries, rows + width + head, stride, count, head_width, biases, weights);
      for (int at = head; at < head + head_width; at += kPanel) {
        for (long q = 0; q < size; q += kMixedQueries) {
          mix_values(weights + q, rows + 2 * width + at, stride, count, size - q, width,
                     out + (first + q) * width + at);
        }
      }
    }
  }
}

}  // namespace
}  // namespace pyslu
