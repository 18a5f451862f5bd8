// Tokens to the gate inputs of the BiLSTM, both directions side by side.
//
// That projection is linear, so it is a sum of one row for the word and one for each mark. The rows
// of marks and of frequent words are computed once, at load time, by the code that serves rare
// words.
#pragma once

#include <vector>

#include "learners/learner.h"
#include "learners/neural/features.h"
#include "learners/neural/lstm.h"

namespace pyslu {

class InputLayer {
 public:
  struct Scratch {
    std::vector<std::u32string_view> rare;
    std::vector<const int16_t*> rows;  // the result, one for each token of the batch
    Buffer<uint8_t> bytes;
    Buffer<int16_t> rare_rows, sums;
    TokenMarks marks;
  };

  InputLayer(const ModelFile& file, NetworkShape shape, size_t concept_count, const Priors& priors,
             const Kernels& kernels);

  void project(std::span<Reading* const> batch, Scratch& scratch) const;

 private:
  void embed(std::u32string_view word, float* out) const;
  // `vector(i, out)` supplies the i-th of `count` inputs of `width` floats.
  template <class Vector>
  void apply(const Linear& linear, int width, size_t count, Vector vector, Scratch& scratch,
             int16_t* out) const;
  void project_words(std::span<const std::u32string_view> words, Scratch& scratch,
                     int16_t* out) const;

  const Kernels& kernels_;
  const Priors& priors_;
  NetworkShape shape_;
  size_t concept_count_, gates_;
  InputScales scales_;
  std::span<const uint8_t> piece_vectors_;
  std::span<const int8_t> word_vectors_, affix_vectors_;
  Table pieces_, words_;
  Linear word_projection_;
  size_t tabled_ = 0;
  Buffer<int16_t> word_rows_, mark_rows_;
  std::vector<const int16_t*> tabled_rows_;  // null for a word that the file does not spell out
};

}  // namespace pyslu
