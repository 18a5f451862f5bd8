// Compiled once per instruction set, with PYSLU_ISA set to its name.
#include "kernels/kernels.h"

#include "kernels/simd.h"

namespace pyslu {
namespace {

constexpr int kTiles = kPanel / kLanes;
constexpr float kLowest = -1e30f;

struct Ratio {
  Floats numerator, denominator;
};

// tanh by Lambert's continued fraction, cut where it reaches 1. Maximum error 1.4e-3.
// It is left as a ratio so that a product of two needs one division.
inline Ratio tanh_ratio(Floats x) {
  x = clamp(x, 3.6467f);
  const Floats square = x * x;
  return {x * fma(square + 105.0f, square, splat(945)),
          fma(fma(square, splat(15), splat(420)), square, splat(945))};
}

// Twice the logistic function of 2x.
inline Ratio gate_ratio(Floats x) {
  const Ratio tanh = tanh_ratio(x);
  return {tanh.numerator + tanh.denominator, tanh.denominator};
}

inline Floats product(Ratio a, Ratio b) {
  return a.numerator * b.numerator / (a.denominator * b.denominator);
}

// For x <= 0. Maximum relative error 6e-5.
inline Floats exp(Floats x) {
  x = max(x * 1.442695f, splat(-100));
  const Ints power = round(x);
  const Floats f = x - to_floats(power);
  Floats sum = fma(f, splat(0.009618129f), splat(0.05550411f));
  sum = fma(fma(fma(sum, f, splat(0.2402265f)), f, splat(0.6931472f)), f, splat(1));
  return (Floats)((Ints)sum + power * (1 << 23));
}

void quantize(const float* x, int n, float scale, uint8_t* out) {
  for (int i = 0; i < n; i += kLanes) {
    store_bytes(out + i, round(clamp(load<Floats>(x + i) * scale, 127)));
  }
}

// One panel of outputs, for one row.
inline void multiply_panel(const Matrix& matrix, int first, const uint8_t* row, float row_scale,
                           float* out) {
  Ints sums[kTiles];
#pragma GCC unroll 8
  for (int t = 0; t < kTiles; ++t) sums[t] = load<Ints>(matrix.offsets + first + t * kLanes);
  const int8_t* weights = matrix.weights + static_cast<long>(first) * matrix.inputs;
  for (const uint8_t* end = row + matrix.inputs; row != end; row += 8, weights += 8 * kPanel) {
    const Ints a = load<int32_t>(row) + Ints{}, b = load<int32_t>(row + 4) + Ints{};
#pragma GCC unroll 8
    for (int t = 0; t < kTiles; ++t) {
      const int8_t* tile = weights + t * sizeof(Ints);
      sums[t] = dot(sums[t], a, load<Ints>(tile), b, load<Ints>(tile + 4 * kPanel));
    }
  }
#pragma GCC unroll 8
  for (int t = 0; t < kTiles; ++t) {
    const int at = first + t * kLanes;
    store(out + at, fma(to_floats(sums[t]), load<Floats>(matrix.scales + at) * row_scale,
                        load<Floats>(matrix.bias + at)));
  }
}

void multiply(const Matrix& shared, const uint8_t* const* rows, const float* row_scales, int count,
              bool reversed, float* out) {
  const Matrix matrix = shared;  // a copy, which no store can alias
  // Panels are the outer loop, so that all rows share one fetch into the first-level cache.
  for (int done = 0; done < matrix.outputs; done += kPanel) {
    const int first = reversed ? matrix.outputs - kPanel - done : done;
    for (long r = 0; r < count; ++r) {
      multiply_panel(matrix, first, rows[r], row_scales ? row_scales[r] : 1 / kStateScale,
                     out + r * matrix.outputs);
    }
  }
}

void to_fixed(const float* x, int n, int16_t* out) {
  for (int i = 0; i < n; i += kLanes) {
    store(out + i, narrow(round(clamp(load<Floats>(x + i) * kFixedScale, 32767))));
  }
}

void sum_fixed(const int16_t* const* rows, int count, int n, int16_t* out) {
  constexpr int kStep = 2 * kLanes, kVectors = kPanel / kStep;
  for (int i = 0; i < n; i += kPanel) {
    Shorts sums[kVectors] = {};
    for (int r = 0; r < count; ++r) {
      for (int v = 0; v < kVectors; ++v) {
        sums[v] = add_saturating(sums[v], load<Shorts>(rows[r] + i + v * kStep));
      }
    }
    for (int v = 0; v < kVectors; ++v) store(out + i + v * kStep, sums[v]);
  }
}

// Two short loops overlap better in the processor than one long chain of divisions.
void lstm_cell(const int16_t* input, const float* recurrent, int width, float* cell, float* state,
               uint8_t* quantized) {
  const auto gate = [&](int at) {
    return fma(to_floats(load_shorts(input + at)), splat(1 / kFixedScale),
               load<Floats>(recurrent + at));
  };
  for (int i = 0; i < width; i += kLanes) {
    const Floats written = product(gate_ratio(gate(i)), tanh_ratio(gate(2 * width + i)));
    const Ratio forget = gate_ratio(gate(width + i));
    store(cell + i,
          fma(forget.numerator / forget.denominator, load<Floats>(cell + i), written) * 0.5f);
  }
  for (int i = 0; i < width; i += kLanes) {
    const Floats twice =
        product(gate_ratio(gate(3 * width + i)), tanh_ratio(load<Floats>(cell + i)));
    store(state + i, twice * 0.5f);
    store_bytes(quantized + i, round(twice * (kStateScale / 2)));
  }
}

void add_bytes(const int8_t* __restrict row, int n, float scale, float* __restrict out) {
  for (int i = 0; i < n; ++i) out[i] += scale * row[i];
}

void add_nibbles(const uint8_t* __restrict row, int n, float scale, float* __restrict out) {
  for (int at = 0; at < n / 2; at += kPanel / 2) {
    for (int i = at; i < at + kPanel / 2; ++i) out[i] += scale * ((row[i] & 15) - 7.5f);
    for (int i = at; i < at + kPanel / 2; ++i) out[n / 2 + i] += scale * ((row[i] >> 4) - 7.5f);
  }
}

float max_magnitude(const float* x, int n) {
  Floats largest{};
  for (int i = 0; i < n; i += kLanes) {
    largest = max(largest, max(load<Floats>(x + i), -load<Floats>(x + i)));
  }
  return max_of(largest);
}

void attention_scores(const float* query, const float* keys, int stride, int count,
                      const float* weights, int n, float* out) {
  for (int k = 0; k < count; ++k, keys += stride) {
    Floats sum{};
    for (int i = 0; i < n; i += kLanes) {
      const Ratio tanh = tanh_ratio(load<Floats>(query + i) + load<Floats>(keys + i));
      sum = fma(tanh.numerator / tanh.denominator, load<Floats>(weights + i), sum);
    }
    out[k] = sum_of(sum);
  }
}

void softmax(float* x, int n) {
  for (int i = n; i % kLanes; ++i) x[i] = kLowest;
  Floats largest = splat(kLowest), sum{};
  for (int i = 0; i < n; i += kLanes) largest = max(largest, load<Floats>(x + i));
  const float shift = max_of(largest);
  for (int i = 0; i < n; i += kLanes) {
    const Floats weight = exp(load<Floats>(x + i) - shift);
    store(x + i, weight);
    sum += weight;
  }
  const float scale = 1 / sum_of(sum);
  for (int i = 0; i < n; i += kLanes) store(x + i, load<Floats>(x + i) * scale);
}

void weighted_sum(const float* weights, const float* rows, int stride, int count, int n,
                  float* out) {
  for (int i = 0; i < n; i += kPanel) {
    Floats sums[kTiles] = {};
    for (long k = 0; k < count; ++k) {
      for (int t = 0; t < kTiles; ++t) {
        sums[t] = fma(splat(weights[k]), load<Floats>(rows + k * stride + i + t * kLanes), sums[t]);
      }
    }
    for (int t = 0; t < kTiles; ++t) store(out + i + t * kLanes, sums[t]);
  }
}

float log_sum_exp(const float* a, const float* b, const float* c, int n) {
  const auto at = [&](int i) {
    return load<Floats>(a + i) + load<Floats>(b + i) + load<Floats>(c + i);
  };
  Floats largest = splat(kLowest), sum{};
  for (int i = 0; i < n; i += kLanes) largest = max(largest, at(i));
  const float shift = max_of(largest);
  for (int i = 0; i < n; i += kLanes) sum += exp(at(i) - shift);
  return shift + __builtin_logf(sum_of(sum));
}

int viterbi_step(const float* transitions, const Survivor* previous, int count,
                 const float* emissions, const float* bias, int n, float beam, float* scores,
                 Survivor* out, int room) {
  Floats largest = splat(kLowest);
  for (int i = 0; i < n; i += kPanel) {
    Floats best[kTiles];
    for (int t = 0; t < kTiles; ++t) best[t] = splat(kLowest);
    for (int p = 0; p < count; ++p) {
      const float* row = transitions + static_cast<long>(previous[p].tag) * n + i;
      for (int t = 0; t < kTiles; ++t) {
        best[t] = max(best[t], load<Floats>(row + t * kLanes) + previous[p].score);
      }
    }
    for (int t = 0; t < kTiles; ++t) {
      const int at = i + t * kLanes;
      const Floats score = best[t] + load<Floats>(emissions + at) + load<Floats>(bias + at);
      store(scores + at, score);
      largest = max(largest, score);
    }
  }
  const float top = max_of(largest);
  for (;; beam = beam > 0.1f ? beam / 2 : 0) {
    int kept = 0;
    for (int i = 0; i < n; i += kPanel) {
      unsigned lanes = 0;
      for (int t = 0; t < kTiles; ++t) {
        lanes |= at_least(load<Floats>(scores + i + t * kLanes), splat(top - beam)) << t * kLanes;
      }
      for (; lanes && kept < room; lanes &= lanes - 1) {
        const int tag = i + __builtin_ctz(lanes);
        out[kept++] = {tag, scores[tag] - top};
      }
    }
    if (kept == 0) out[kept++] = {0, 0};
    if (kept < room || beam == 0) return kept;
  }
}

}  // namespace

#define PYSLU_TEXT(name) #name
#define PYSLU_DEFINE_KERNELS(isa)                                             \
  extern const Kernels kKernels_##isa = {                                     \
      PYSLU_TEXT(isa),  kZeroPoint, quantize,     multiply,    to_fixed,      \
      sum_fixed,        lstm_cell,  add_bytes,    add_nibbles, max_magnitude, \
      attention_scores, softmax,    weighted_sum, log_sum_exp, viterbi_step}
#define PYSLU_EXPAND(isa) PYSLU_DEFINE_KERNELS(isa)
PYSLU_EXPAND(PYSLU_ISA);

}  // namespace pyslu
