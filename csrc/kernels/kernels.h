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

// What each of the 16 values of a 4-bit weight stands for. They are spaced for normally distributed
// weights, and small enough that any four keep to the limit above.
inline constexpr int8_t kNibbleLevels[16] = {-32, -24, -19, -15, -11, -8, -5, -2,
                                             1,   4,   7,   10,  14,  18, 23, 31};

// Dense 4-bit weights. Each panel of outputs has a block for every 8 inputs, packed as [32][4]
// bytes: the low halves weigh the first four inputs, and the high halves the other four.
struct NibbleMatrix {
  const uint8_t* weights;
  const float* scales;
  const float* bias;
  const int32_t* offsets;  // as in Matrix
  int inputs, outputs;
};

// Rows of bytes for a NibbleMatrix, packed as [inputs / 32][count][32], each row with its scale.
struct ByteRows {
  uint8_t* bytes;
  float* scales;
  int count;
};

// A gain and a bias for each element of a vector.
struct Affine {
  const float* gain;
  const float* bias;
};

// Each head adds biases[head * 2 * reach + reach + query - key] to a score. `reach` is a multiple
// of kPanel, and no sentence is longer.
struct AttentionHeads {
  int count, head_width, reach;
  const float* biases;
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

  // Applies `balance` to each row of `x`, and stores the row at the scale that just fits a byte.
  void (*quantize_rows)(const float* x, int n, Affine balance, ByteRows out);
  void (*multiply_nibbles)(const NibbleMatrix& matrix, ByteRows rows, float* out);
  void (*gelu)(float* x, int n);
  // state = norm(state + change), as a layer norm. `n` is any length, and zeros pad the vectors.
  void (*add_and_normalize)(const float* change, int n, Affine norm, float epsilon, float* state);
  // Each of the `count` rows, of any number, is its query, key and value; the query is already
  // scaled. `work` has room for (count + head_width) * kPanel floats.
  void (*self_attention)(const AttentionHeads& heads, const float* rows, int count, float* work,
                         float* out);
};

// The kernels that this CPU can run, fastest first, ending with nullptr.
const Kernels* const* available_kernels();

// The fastest, or those that PYSLU_ISA names. Throws InputError if it names none that can run.
const Kernels& choose_kernels();

}  // namespace pyslu
