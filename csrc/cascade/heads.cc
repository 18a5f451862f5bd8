#include "cascade/heads.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pyslu {
namespace {

// Damaged weights can make a state infinite, and then a score that is no number at all.
float bounded(float score, float limit) { return score > -limit ? std::min(score, limit) : -limit; }

}  // namespace

[[gnu::cold]] Heads::Heads(const ModelFile& file, const Schema& schema, int width,
                           CascadeWeights weights, const Kernels& kernels)
    : kernels_(kernels),
      width_(width),
      null_class_(schema.null_class()),
      tag_count_(2 * schema.slots().size() + 1),
      weights_(weights),
      prototypes_(file, tensor::cascade::prototypes, width, null_class_ + 1, kernels),
      bank_(file, tensor::cascade::bank.full(), width, kernels) {
  if (schema.slots().size() == 0) return;
  tagger_.emplace(file, tensor::cascade::tagger, width, tag_count_, kernels);
  inner_tagger_.emplace(file, tensor::cascade::inner_tagger, width, tag_count_, kernels);
}

const float* Heads::pool(const Sentence& sentence, const float* states, Scratch& scratch) const {
  float* vector = scratch.vector.take(width_);
  std::fill_n(vector, width_, 0.0f);
  for (size_t row = 0; row < sentence.pieces.size(); ++row, states += width_) {
    for (int i = 0; i < width_; ++i) vector[i] += states[i];
  }
  const float length = std::sqrt(std::inner_product(vector, vector + width_, vector, 1e-12f));
  for (int i = 0; i < width_; ++i) vector[i] /= length;
  return vector;
}

void Heads::score_classes(const float* vector, Scratch& scratch,
                          std::vector<float>& cosines) const {
  const float* scores = apply(prototypes_, vector, scratch);
  cosines.assign(scores, scores + null_class_ + 1);
  cosines.push_back(weights_.bank * likeness_to_bank(vector, scratch));
  for (float& cosine : cosines) cosine = bounded(cosine, 1);
}

void Heads::add_tag_scores(const Sentence& sentence, const float* states, Scratch& scratch,
                           std::span<float> tag_scores) const {
  constexpr float kLargestScore = 1000;
  if (!tagger_) return;
  place_tokens(sentence, scratch.places);
  const size_t stride = tag_scores.size() / scratch.places.size();
  float* row = tag_scores.data();
  for (const auto [piece, is_inner] : scratch.places) {
    if (piece > 0) {
      const Linear& tagger = is_inner ? *inner_tagger_ : *tagger_;
      const float* scores = apply(tagger, states + piece * width_, scratch);
      for (int tag = 0; tag < tag_count_; ++tag)
        row[tag] += bounded(weights_.tags * scores[tag], kLargestScore);
    }
    row += stride;
  }
}

const float* Heads::apply(const Linear& layer, const float* row, Scratch& scratch) const {
  const float scale = (kernels_.max_magnitude(row, width_) + 1e-12f) / kByteScale;
  uint8_t* bytes = scratch.bytes.take(width_);
  kernels_.quantize(row, width_, 1 / scale, bytes);
  float* outputs = scratch.outputs.take(layer.outputs());
  layer.apply(&bytes, &scale, 1, outputs);
  return outputs;
}

float Heads::likeness_to_bank(const float* vector, Scratch& scratch) const {
  float* cosines = scratch.outputs.take(bank_.outputs());
  bank_.apply(vector, 1, scratch.bank, cosines);
  float nearest[kBankNeighbours] = {};  // the least first
  for (float cosine : std::span(cosines, bank_.outputs())) {
    if (!(cosine > nearest[0])) continue;
    nearest[0] = cosine;
    for (int i = 1; i < kBankNeighbours && nearest[i] < nearest[i - 1]; ++i)
      std::swap(nearest[i], nearest[i - 1]);
  }
  return std::accumulate(nearest, nearest + kBankNeighbours, 0.0f) / kBankNeighbours;
}

}  // namespace pyslu
