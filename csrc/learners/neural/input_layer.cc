#include "learners/neural/input_layer.h"

#include <algorithm>
#include <bit>

#include "model/utf8.h"

namespace pyslu {

[[gnu::cold]] InputLayer::InputLayer(const ModelFile& file, NetworkShape shape,
                                     size_t concept_count, const Priors& priors,
                                     const Kernels& kernels)
    : kernels_(kernels),
      priors_(priors),
      shape_(shape),
      concept_count_(concept_count),
      gates_(8 * shape.state),
      scales_(file.scalar(tensor::input::scales)),
      piece_vectors_(file.array(tensor::input::piece_vectors)),
      word_vectors_(file.array(tensor::input::word_vectors)),
      affix_vectors_(file.array(tensor::input::affix_vectors)),
      pieces_(file, tensor::input::pieces,
              shape.pretrained ? piece_vectors_.size() * 2 / shape.pretrained : 0),
      words_(file, tensor::input::words, word_vectors_.size() / shape.learned),
      word_projection_(file, tensor::input::word_projection, shape.pretrained + shape.learned,
                       gates_, kernels) {
  constexpr size_t kMaxTabled = 4096;
  const Strings frequent(file, tensor::input::frequent);
  tabled_ = frequent.size();
  require(std::ssize(word_vectors_) >= shape.learned && tabled_ <= kMaxTabled &&
              std::has_single_bit(affix_vectors_.size() / shape.learned),
          "word vectors");
  std::vector<std::u32string> words(tabled_);
  for (size_t i = 0; i < tabled_; ++i) {
    for (size_t at = 0; at < frequent[i].size();) words[i] += decode_utf8(frequent[i], at);
  }
  Scratch scratch;
  project_words(std::vector<std::u32string_view>(words.begin(), words.end()), scratch,
                word_rows_.take(tabled_ * gates_));
  for (size_t i = 0; i < tabled_; ++i)
    tabled_rows_.push_back(words[i].empty() ? nullptr : word_rows_.data() + i * gates_);
  if (!shape.marks) return;

  const size_t count = TokenMarks::feature_count(concept_count, priors.size());
  const auto vectors = file.array(tensor::input::mark_vectors, count * shape.marks);
  const auto mark = [&](size_t i, float* out) {
    kernels.add_bytes(&vectors[i * shape.marks], shape.marks, scales_.mark, out);
  };
  apply(Linear(file, tensor::input::mark_projection, shape.marks, gates_, kernels), shape.marks,
        count, mark, scratch, mark_rows_.take(count * gates_));
}

void InputLayer::embed(std::u32string_view word, float* out) const {
  if (shape_.pretrained) {
    uint32_t pieces[kMaxPieces];
    const size_t count = split_into_pieces(word, pieces_, pieces);
    for (size_t i = 0; i < count; ++i) {
      kernels_.add_nibbles(&piece_vectors_[size_t{pieces[i]} * shape_.pretrained / 2],
                           shape_.pretrained, scales_.piece / count, out);
    }
  }
  out += shape_.pretrained;
  const size_t width = shape_.learned, buckets = affix_vectors_.size() / width;
  const uint32_t number = words_.find(key_of(word));
  kernels_.add_bytes(&word_vectors_[number == Table::kAbsent ? 0 : number * width], width,
                     scales_.word, out);
  for (Key affix : affixes_of(word)) {
    kernels_.add_bytes(&affix_vectors_[(affix & (buckets - 1)) * width], width, scales_.affix, out);
  }
}

template <class Vector>
void InputLayer::apply(const Linear& linear, int width, size_t count, Vector vector,
                       Scratch& scratch, int16_t* out) const {
  constexpr size_t kChunk = 16;
  uint8_t* bytes = scratch.bytes.take(kChunk * width);
  for (size_t first = 0; first < count; first += kChunk) {
    const size_t rows = std::min(kChunk, count - first);
    const uint8_t* inputs[kChunk];
    float scales[kChunk];
    for (size_t i = 0; i < rows; ++i) {
      float values[2 * kMaxWidth];
      std::fill_n(values, width, 0.0f);
      vector(first + i, values);
      scales[i] = std::max(kernels_.max_magnitude(values, width), 1e-6f) / kByteScale;
      kernels_.quantize(values, width, 1 / scales[i], bytes + i * width);
      inputs[i] = bytes + i * width;
    }
    linear.apply(inputs, scales, rows, out + first * gates_);
  }
}

void InputLayer::project_words(std::span<const std::u32string_view> words, Scratch& scratch,
                               int16_t* out) const {
  apply(
      word_projection_, shape_.pretrained + shape_.learned, words.size(),
      [&](size_t i, float* values) { embed(words[i], values); }, scratch, out);
}

void InputLayer::project(std::span<Reading* const> batch, Scratch& scratch) const {
  std::vector<const int16_t*>& rows = scratch.rows;
  rows.clear();
  scratch.rare.clear();
  for (const Reading* reading : batch) {
    const Utterance& utterance = reading->analysis.utterance;
    for (size_t i = 0; i < utterance.tokens.size(); ++i) {
      const size_t rank = words_.find(utterance.tokens[i].key) - size_t{1};
      rows.push_back(rank < tabled_ ? tabled_rows_[rank] : nullptr);
      if (!rows.back()) scratch.rare.push_back(utterance.word(i));
    }
  }
  int16_t* rare = scratch.rare_rows.take(scratch.rare.size() * gates_);
  project_words(scratch.rare, scratch, rare);
  for (const int16_t*& row : rows) {
    if (!row) row = std::exchange(rare, rare + gates_);
  }
  if (!shape_.marks) return;

  int16_t* sum = scratch.sums.take(rows.size() * gates_);
  auto row = rows.begin();
  for (const Reading* reading : batch) {
    scratch.marks.mark(reading->analysis, concept_count_, priors_, *reading->user);
    for (size_t i = 0; i < reading->analysis.size(); ++i, ++row) {
      const int16_t* terms[1 + TokenMarks::kMaxPerToken] = {*row};
      int count = 1;
      for (uint16_t mark : scratch.marks.of(i)) terms[count++] = mark_rows_.data() + mark * gates_;
      if (count == 1) continue;
      kernels_.sum_fixed(terms, count, gates_, sum);
      *row = std::exchange(sum, sum + gates_);
    }
  }
}

}  // namespace pyslu
