// Compiled once per instruction set, with PYSLU_ISA set to its name.
#include "kernels/kernels.h"

#include "kernels/simd.h"
#include "kernels/transformer.h"

namespace pyslu {
namespace {

constexpr int kTiles = kPanel / kLanes;
constexpr int kShortTiles = kPanel / kShortLanes;

// From kFixedScale to kUnitScale, with an error of at most 1.5e-3. It is (1 - w)(1 - 0.386 w),
// where w = (u^2 + 0.164)^4, and u falls from 0.91 at the origin to 0 at a distance of 4.26.
inline Shorts tanh(Shorts x) {
  const Shorts u = distance_below(1873, x) << 4;
  Shorts w = scale(u, u) + 5360;
  w = scale(w, w);
  w = scale(w, w);
  return with_sign_of(x, scale(32767 - w, 32767 - scale(w, splat_short(12650))));
}

// The logistic function of 2x.
inline Shorts logistic(Shorts x) { return (tanh(x) >> 1) + 16384; }

void quantize(const float* x, int n, float factor, uint8_t* out) {
  const auto level = [&](int i) { return clamp(load<Floats>(x + i) * factor, kByteScale); };
  for (int i = 0; i < n; i += kShortLanes)
    store_bytes(out + i, narrow(level(i), level(i + kLanes)));
}

inline void store_state(uint8_t* to, Shorts state) {
  store_bytes(to, scale(state, splat_short(kByteScale)));
}

void quantize_states(const int16_t* x, int n, int16_t factor, uint8_t* out) {
  for (int i = 0; i < n; i += kShortLanes) {
    store_state(out + i, scale(load<Shorts>(x + i), splat_short(factor)));
  }
}

inline void store_pair(float* to, Floats a, Floats b) { store(to, a), store(to + kLanes, b); }
inline void store_pair(int16_t* to, Floats a, Floats b) { store(to, narrow(a, b)); }

template <class Output>
void multiply(const Matrix& shared, const uint8_t* const* rows, const float* row_scales, int count,
              Output* out) {
  Matrix matrix = shared;  // a copy, which no store can alias
  // Panels are the outer loop, so that all rows share one fetch into the first-level cache.
  for (int first = 0; first < matrix.outputs; first += kPanel) {
    for (long r = 0; r < count; ++r) {
      Ints sums[kTiles];
#pragma GCC unroll 8
      for (int t = 0; t < kTiles; ++t) sums[t] = load<Ints>(matrix.offsets + first + t * kLanes);
      const int8_t* weights = matrix.weights;
      for (int block = 0; block < matrix.depth; ++block, weights += kBlock * kPanel) {
        const uint8_t* inputs = rows[r] + matrix.columns[block];
        const Ints a = load<int32_t>(inputs) + Ints{}, b = load<int32_t>(inputs + 4) + Ints{};
#pragma GCC unroll 8
        for (int t = 0; t < kTiles; ++t) {
          const int8_t* tile = weights + t * sizeof(Ints);
          const Ints first = load<Ints>(tile), second = load<Ints>(tile + 4 * kPanel);
          // Too few sums to hide the wait for a product, so the products do not wait for them.
          if constexpr (kTiles <= 4) {
            sums[t] += dot(Ints{}, a, first, b, second);
          } else {
            sums[t] = dot(sums[t], a, first, b, second);
          }
        }
      }
      const float row_scale = row_scales ? row_scales[r] : 1 / kByteScale;
      const auto result = [&](int t) {
        const int at = first + t * kLanes;
        return fma(to_floats(sums[t]), load<Floats>(matrix.scales + at) * row_scale,
                   load<Floats>(matrix.bias + at));
      };
#pragma GCC unroll 8
      for (int t = 0; t < kTiles; t += 2) {
        store_pair(out + r * matrix.outputs + first + t * kLanes, result(t), result(t + 1));
      }
    }
    matrix.weights += matrix.depth * kBlock * kPanel;
    matrix.columns += matrix.depth;
  }
}

void sum_fixed(const int16_t* const* rows, int count, int n, int16_t* out) {
  for (int i = 0; i < n; i += kPanel) {
    Shorts sums[kShortTiles] = {};
    for (int r = 0; r < count; ++r) {
      for (int t = 0; t < kShortTiles; ++t) {
        sums[t] = add(sums[t], load<Shorts>(rows[r] + i + t * kShortLanes));
      }
    }
    for (int t = 0; t < kShortTiles; ++t) store(out + i + t * kShortLanes, sums[t]);
  }
}

// Two short loops overlap better in the processor than one long chain of products.
void lstm_cell(const int16_t* input, const int16_t* recurrent, int width, int16_t* cell,
               int16_t* state, uint8_t* quantized) {
  const auto gate = [&](int at) {
    return add(load<Shorts>(input + at), load<Shorts>(recurrent + at));
  };
  for (int i = 0; i < width; i += kShortLanes) {
    const Shorts written = scale(logistic(gate(i)), tanh(gate(2 * width + i)));
    const Shorts kept = scale(logistic(gate(width + i)), load<Shorts>(cell + i));
    store(cell + i, add(kept, scale(written, splat_short(kFixedScale))));
  }
  for (int i = 0; i < width; i += kShortLanes) {
    const Shorts output = scale(logistic(gate(3 * width + i)), tanh(load<Shorts>(cell + i)));
    store(state + i, output);
    store_state(quantized + i, output);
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

void attention_scores(const int16_t* query, const int16_t* keys, int stride, int count,
                      const int16_t* weights, float factor, int n, float* out) {
  for (int k = 0; k < count; ++k, keys += stride) {
    Shorts sum{};
    for (int i = 0; i < n; i += kShortLanes) {
      const Shorts hidden = tanh(add(load<Shorts>(query + i), load<Shorts>(keys + i)));
      sum = add(sum, scale(hidden, load<Shorts>(weights + i)));
    }
    out[k] = factor * sum_of(to_floats(add_halves((Ints)sum)));
  }
}

void softmax(float* x, int n, int16_t* out) {
  for (int i = n; i % kLanes; ++i) x[i] = kLowest;
  Floats largest = splat(kLowest), sum{};
  for (int i = 0; i < n; i += kLanes) largest = max(largest, load<Floats>(x + i));
  const float shift = max_of(largest);
  for (int i = 0; i < n; i += kLanes) {
    const Floats weight = exp(load<Floats>(x + i) - shift);
    store(x + i, weight);
    sum += weight;
  }
  const float factor = kUnitScale / sum_of(sum);
  for (int i = 0; i < n; i += kShortLanes) {
    const Floats upper = i + kLanes < n ? load<Floats>(x + i + kLanes) : Floats{};
    store_pair(out + i, load<Floats>(x + i) * factor, upper * factor);
  }
}

void weighted_sum(const int16_t* probabilities, const int16_t* rows, int stride, int count, int n,
                  int16_t* out) {
  for (int i = 0; i < n; i += kPanel) {
    Shorts sums[kShortTiles] = {};
    for (long k = 0; k < count; ++k) {
      for (int t = 0; t < kShortTiles; ++t) {
        const Shorts row = load<Shorts>(rows + k * stride + i + t * kShortLanes);
        sums[t] = add(sums[t], scale(row, splat_short(probabilities[k])));
      }
    }
    for (int t = 0; t < kShortTiles; ++t) store(out + i + t * kShortLanes, sums[t]);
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
#define PYSLU_DEFINE_KERNELS(isa)                                           \
  extern const Kernels kKernels_##isa = {                                   \
      PYSLU_TEXT(isa), kZeroPoint,        quantize,      quantize_states,   \
      multiply<float>, multiply<int16_t>, sum_fixed,     lstm_cell,         \
      add_bytes,       add_nibbles,       max_magnitude, attention_scores,  \
      softmax,         weighted_sum,      log_sum_exp,   viterbi_step,      \
      quantize_rows,   multiply_nibbles,  gelu,          add_and_normalize, \
      self_attention}
#define PYSLU_EXPAND(isa) PYSLU_DEFINE_KERNELS(isa)
PYSLU_EXPAND(PYSLU_ISA);

}  // namespace pyslu
