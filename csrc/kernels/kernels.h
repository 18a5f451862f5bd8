// The numeric kernels, as one table of functions per instruction set, chosen at run time.
//
// Goals: the same answers everywhere, and no work in a kernel that could be done at load time.
// Non-goal: a tensor library. Lengths are multiples of kPanel unless a comment says otherwise.
#pragma once

#include <cstdint>

namespace pyslu {

inline constexpr int kPanel = 32;
// LSTM gate inputs are 16-bit fixed point, which halves the traffic of per-word tables.
inline constexpr float kFixedScale = 512;
// States lie in [-1, 1], so one fixed scale quantizes them all.
inline constexpr float kStateScale = 127;

// Int8 weights, packed as [outputs / 32][inputs / 4][32][4]. Of each eight inputs to an output, the
// weights of 0, 1, 4 and 5 have magnitudes that sum to at most 128, and so have the other four.
// Kernels rely on that to add four products in 16 bits.
struct Matrix {
  const int8_t* weights;
  const float* scales;
  const float* bias;
  const int32_t* offsets;  // minus the zero point times the sum of each output's weights
  int inputs, outputs;     // `inputs` is a multiple of 8
};

// A tag that is still in the running at one step of Viterbi search.
struct Survivor {
  int32_t tag;
  float score;
};

struct Kernels {
  const char* name;
  int32_t zero_point;  // what `quantize` adds to each byte

  void (*quantize)(const float* x, int n, float scale, uint8_t* out);
  // out[r] = matrix * rows[r] * row_scales[r] + bias. No `row_scales` means rows of states.
  // `reversed` goes through the weights from the end, which the last call left in the cache.
  void (*multiply)(const Matrix& matrix, const uint8_t* const* rows, const float* row_scales,
                   int count, bool reversed, float* out);

  void (*to_fixed)(const float* x, int n, int16_t* out);
  void (*sum_fixed)(const int16_t* const* rows, int count, int n, int16_t* out);  // saturates
  // One LSTM step. Gates are in the order i, f, g, o, and i, f and o are halved.
  void (*lstm_cell)(const int16_t* input, const float* recurrent, int width, float* cell,
                    float* state, uint8_t* quantized);

  void (*add_bytes)(const int8_t* row, int n, float scale, float* out);
  // Byte j holds elements j and j + n / 2, each as (nibble - 7.5).
  void (*add_nibbles)(const uint8_t* row, int n, float scale, float* out);
  float (*max_magnitude)(const float* x, int n);

  // out[k] = weights . tanh(query + keys[k])
  void (*attention_scores)(const float* query, const float* keys, int stride, int count,
                           const float* weights, int n, float* out);
  // `n` is any length; `x` has room up to the next multiple of kPanel.
  void (*softmax)(float* x, int n);
  void (*weighted_sum)(const float* weights, const float* rows, int stride, int count, int n,
                       float* out);
  float (*log_sum_exp)(const float* a, const float* b, const float* c, int n);  // of a + b + c

  // Scores each tag after the best of `previous`, and keeps those within `beam` of the best tag, at
  // least one and at most `room`. Returns how many.
  int (*viterbi_step)(const float* transitions, const Survivor* previous, int count,
                      const float* emissions, const float* bias, int n, float beam, float* scores,
                      Survivor* out, int room);
};

// The kernels that this CPU can run, fastest first, ending with nullptr.
const Kernels* const* available_kernels();

// The fastest, or those that PYSLU_ISA names. Throws InputError if it names none that can run.
const Kernels& choose_kernels();

}  // namespace pyslu
