#include "learners/neural/network.h"

namespace pyslu {
namespace {

NetworkShape checked(NetworkShape shape) {
  for (int width : {shape.pretrained, shape.learned, shape.marks, shape.state, shape.attention}) {
    require(width >= 0 && width <= kMaxWidth && width % kPanel == 0, "network width");
  }
  require(shape.learned > 0 && shape.state > 0, "network width");
  require(is_known(shape.user), "network shape");
  return shape;
}

}  // namespace

[[gnu::cold]] Network::Network(const ModelFile& file, const Schema& schema, size_t concept_count,
                               const Priors& priors, const Kernels& kernels)
    : kernels_(kernels),
      shape_(checked(file.scalar(tensor::network::shape))),
      width_((shape_.attention ? 3 : 2) * shape_.state),
      tag_count_(2 * schema.slots().size() + 1),
      input_(file, shape_, concept_count, priors, kernels),
      encoder_(file, {tensor::network::forward, tensor::network::backward}, shape_.state, kernels),
      tagger_(file, tensor::network::tagger, width_, tag_count_ + 1, kernels),
      classifier_(file, tensor::network::classifier, width_, schema.class_count(), kernels) {
  if (shape_.attention) attention_.emplace(file, shape_, tag_count_, priors, kernels);
}

void Network::pool(Sequence sequence, States states, Scratch& scratch, uint8_t* out) const {
  float* weights = scratch.weights.take(padded(sequence.size));
  for (size_t t = 0; t < static_cast<size_t>(sequence.size); ++t) {
    weights[t] = scratch.tag_scores.data()[(sequence.first + t) * tagger_.outputs() + tag_count_];
  }
  int16_t* shares = scratch.shares.take(padded(sequence.size));
  kernels_.softmax(weights, sequence.size, shares);
  int16_t pooled[3 * kMaxWidth];
  kernels_.weighted_sum(shares, states.values + sequence.first * states.stride, states.stride,
                        sequence.size, width_, pooled);
  kernels_.quantize_states(pooled, width_, kUnitScale, out);
}

void Network::score(std::span<Reading* const> batch, Scratch& scratch) const {
  static_assert(kMaxGroupSize <= Lstm::kMaxSequences);
  Sequence storage[Lstm::kMaxSequences];
  const std::span sequences(storage, batch.size());
  size_t tokens = 0;
  for (size_t i = 0; i < batch.size(); ++i) {
    const int size = batch[i]->analysis.size();
    sequences[i] = {static_cast<int>(tokens), size};
    tokens += size;
  }
  if (tokens == 0) return;
  const size_t stride = (attention_ ? 4 : 2) * shape_.state;
  const States states{scratch.values.take(tokens * stride), scratch.bytes.take(tokens * stride),
                      stride};
  scratch.rows.resize(tokens);
  for (size_t i = 0; i < tokens; ++i) scratch.rows[i] = states.bytes + i * stride;

  input_.project(batch, scratch.input);
  encoder_.run(sequences, scratch.input.rows.data(), states, scratch.lstm);
  float* tags = scratch.tag_scores.take(tokens * tagger_.outputs());
  if (attention_) {
    attention_->run(batch, sequences, states, scratch.rows, {tagger_, tags}, scratch.attention,
                    scratch.lstm);
  } else {
    tagger_.apply(scratch.rows.data(), nullptr, tokens, tags);
  }

  float* classes = scratch.class_scores.take(batch.size() * classifier_.outputs());
  uint8_t* pooled = scratch.pooled.take(batch.size() * width_);
  const uint8_t* summaries[Lstm::kMaxSequences];
  for (size_t i = 0; i < batch.size(); ++i) {
    pool(sequences[i], states, scratch, pooled + i * width_);
    summaries[i] = pooled + i * width_;
    batch[i]->class_scores = classes + i * classifier_.outputs();
    batch[i]->tag_scores = tags + static_cast<size_t>(sequences[i].first) * tagger_.outputs();
  }
  classifier_.apply(summaries, nullptr, batch.size(), classes);
}

}  // namespace pyslu
