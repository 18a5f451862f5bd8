// The numeric kernels, as one table of functions per instruction set, chosen at run time.
//
// Goals: the same answers everywhere, and no work in a kernel that could be done at load time.
// Non-goal: a tensor library. Lengths are multiples of kPanel unless a comment says otherwise.
#pragma once

#include <cstdint>

namespace pyslu {

// Outputs and inputs of one block of weights.
inline constexpr int kPanel = 32, kBlock = 8;

// Between layers, numbers are 16-bit integers, which fill a vector twice as well as floats.
// A gate, a cell or a key is its value times kFixedScale, at which tanh needs no rescaling.
inline constexpr float kFixedScale = 440;
// A state or a probability is its value times kUnitScale; as a byte, times kByteScale.
inline constexpr float kUnitScale = 32767, kByteScale = 127;

// Block-sparse int8 weights. Each panel of outputs has `depth` blocks, packed as [2][32][4].
// In a block, an output's weights 0, 1, 4 and 5 have magnitudes that sum to at most 128, and so
// have the other four. Kernels rely on that to add four products in 16 bits.
struct Matrix {
  const int8_t* weights;
  const uint16_t* columns;  // each block's first input
  const float* scales;
  const float* bias;
  const int32_t* offsets;  // minus the zero point times the sum of each output's weights
  int depth, outputs;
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
  // States times a probability, as bytes.
  void (*quantize_states)(const int16_t* x, int n, int16_t factor, uint8_t* out);

  // out[r] = matrix * rows[r] * row_scales[r] + bias. No `row_scales` means rows of states.
  void (*multiply)(const Matrix& matrix, const uint8_t* const* rows, const float* row_scales,
                   int count, float* out);
  // The same, rounded. This and all other arithmetic in 16 bits saturates.
  void (*multiply_fixed)(const Matrix& matrix, const uint8_t* const* rows, const float* row_scales,
                         int count, int16_t* out);
  void (*sum_fixed)(const int16_t* const* rows, int count, int n, int16_t* out);
  // One LSTM step. Gates are in the order i, f, g, o, and i, f and o are halved.
  void (*lstm_cell)(const int16_t* input, const int16_t* recurrent, int width, int16_t* cell,
                    int16_t* state, uint8_t* quantized);

  void (*add_bytes)(const int8_t* row, int n, float scale, float* out);
  // Byte j holds elements j and j + n / 2, each as (nibble - 7.5).
  void (*add_nibbles)(const uint8_t* row, int n, float scale, float* out);
  float (*max_magnitude)(const float* x, int n);

  // out[k] = scale * weights . tanh(query + keys[k]). The weights' magnitudes sum to under 2^15.
  void (*attention_scores)(const int16_t* query, const int16_t* keys, int stride, int count,
                           const int16_t* weights, float scale, int n, float* out);
  // `n` is any length. `x`, which is overwritten, and `out` have room up to a multiple of kPanel.
  void (*softmax)(float* x, int n, int16_t* out);
  void (*weighted_sum)(const int16_t* probabilities, const int16_t* rows, int stride, int count,
                       int n, int16_t* out);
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
