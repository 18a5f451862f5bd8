#include "learners/neural/attention.h"

#include <algorithm>
#include <cmath>

namespace pyslu {
namespace {

static_assert(3 * kMaxUserKeys <= kPanel, "the user's part of Φ, and the user tags, fit one panel");

int user_width(NetworkShape shape, int keys) {
  if (shape.user == UserInput::kProgressive) return 2 * keys;   // for B- and for I-
  if (shape.user == UserInput::kConcatenated) return 3 * keys;  // a position
  return 0;
}

}  // namespace

void span_closeness(const Priors& priors, const User& user, size_t key, const Analysis& analysis,
                    std::span<const int32_t> tags, float* out) {
  const int32_t begins = 2 * priors.group(key) + 1, continues = begins + 1;
  std::fill_n(out, tags.size(), 0.0f);
  for (uint16_t at = 0; at < tags.size();) {
    Span span{at, ++at};
    if (tags[span.begin] != begins && tags[span.begin] != continues) continue;
    while (at < tags.size() && tags[at] == continues) span.end = ++at;
    std::fill(out + span.begin, out + span.end, priors.closeness(user, key, analysis, span));
  }
}

[[gnu::cold]] AttentionLayers::AttentionLayers(const ModelFile& file, NetworkShape shape,
                                               int tag_count, const Priors& priors,
                                               const Kernels& kernels)
    : kernels_(kernels),
      priors_(priors),
      shape_(shape),
      width_(2 * shape.state),
      projection_(file, tensor::attention::projection, width_, 3 * shape.attention, kernels),
      score_weights_(file.array(tensor::attention::score_weights, shape.attention)),
      score_scale_(file.scalar(tensor::attention::score_scale)),
      slot_input_(file, tensor::attention::slot_input, width_ + user_width(shape, priors.size()),
                  4 * shape.state, kernels),
      slot_lstm_(file, {tensor::attention::slot_lstm}, shape.state, kernels) {
  if (file.has(tensor::attention::label_rows)) {
    label_rows_ = file.array(tensor::attention::label_rows, tag_count * 4 * shape.state);
  }
  if (shape.user != UserInput::kProgressive) return;
  user_tagger_.emplace(file, tensor::attention::user_tagger, 2 * width_, kPanel, kernels);
  beta_ = file.array(tensor::attention::beta, 2 * priors.size());
}

// c[t] = Σ α[t, k] h[k], with α from the query h[t-1] ⊕ c[t-1]. The query's projection of c is the
// same weighted sum of the projections of h, so no step has a matrix product of its own.
void AttentionLayers::attend(Sequence sequence, States states, Scratch& scratch) const {
  const int size = shape_.attention, stride = projection_.outputs();
  const int16_t* projected =
      scratch.projected.data() + static_cast<size_t>(sequence.first) * stride;
  int16_t* h = states.values + sequence.first * states.stride;
  float* scores = scratch.scores.take(padded(sequence.size));
  int16_t* alpha = scratch.weights.take(padded(sequence.size));
  int16_t query[kMaxWidth];
  std::fill_n(query, size, 0);
  for (size_t t = 0; t < static_cast<size_t>(sequence.size); ++t) {
    kernels_.attention_scores(query, projected, stride, sequence.size, score_weights_.data(),
                              score_scale_, size, scores);
    kernels_.softmax(scores, sequence.size, alpha);
    kernels_.weighted_sum(alpha, projected + 2 * size, stride, sequence.size, size, query);
    const int16_t* parts[] = {query, projected + t * stride + size};
    kernels_.sum_fixed(parts, 2, size, query);
    int16_t* c = h + t * states.stride + width_;
    kernels_.weighted_sum(alpha, h, states.stride, sequence.size, width_, c);
    if (user_tagger_) {
      kernels_.quantize_states(c, width_, kUnitScale,
                               states.bytes + (sequence.first + t) * states.stride + width_);
    }
  }
}

// Equation 2, and each token's closeness over the spans that it finds.
void AttentionLayers::tag_user(const Reading& reading, Sequence sequence, Scratch& scratch) const {
  const size_t size = sequence.size, keys = priors_.size();
  const int tag_count = 2 * keys + 1;
  int16_t* probabilities = scratch.probabilities.take(size * kPanel);
  scratch.tags.resize(size);
  for (size_t t = 0; t < size; ++t) {
    int16_t* row = probabilities + t * kPanel;
    kernels_.softmax(scratch.tag_scores.data() + (sequence.first + t) * kPanel, tag_count, row);
    scratch.tags[t] = std::max_element(row, row + tag_count) - row;
  }
  float* closeness = scratch.closeness.take(keys * size);
  for (size_t key = 0; key < keys; ++key) {
    span_closeness(priors_, *reading.user, key, reading.analysis, scratch.tags,
                   closeness + key * size);
  }
}

// Equation 3, weighted as in equation 4. The sigmoid is centred, so that absent information gives
// exactly 0.
void AttentionLayers::weigh_priors(size_t t, const Scratch& scratch, float* out) const {
  const int16_t* probabilities = scratch.probabilities.data() + t * kPanel;
  for (size_t key = 0; key < priors_.size(); ++key) {
    const float closeness = scratch.closeness.data()[key * scratch.tags.size() + t];
    if (closeness == 0) continue;
    for (size_t inside = 0; inside < 2; ++inside) {
      const size_t tag = 2 * priors_.group(key) + 1 + inside;
      const float prior = 2 / (1 + std::exp(-beta_[2 * key + inside] * closeness)) - 1;
      out[2 * key + inside] = probabilities[tag] / kUnitScale * prior;
    }
  }
}

// Equation 4. The baselines use c as it is, with or without the raw information beside it.
void AttentionLayers::build_phi(const Reading& reading, Sequence sequence, States states,
                                Scratch& scratch) const {
  if (user_tagger_) tag_user(reading, sequence, scratch);
  for (size_t t = 0; t < static_cast<size_t>(sequence.size); ++t) {
    float user_part[kPanel] = {};
    int16_t context_weight = kUnitScale;
    if (user_tagger_) {
      weigh_priors(t, scratch, user_part);
      context_weight = scratch.probabilities.data()[t * kPanel];  // of the tag O
    } else if (shape_.user == UserInput::kConcatenated) {
      reading.user->write_positions(priors_.size(), user_part);
    }
    const size_t token = sequence.first + t;
    uint8_t* phi = scratch.phi.data() + token * (width_ + kPanel);
    kernels_.quantize_states(states.values + token * states.stride + width_, width_, context_weight,
                             phi);
    kernels_.quantize(user_part, kPanel, kByteScale, phi + width_);
    scratch.phi_rows[token] = phi;
  }
}

// Equation 1: each tag depends on those before it, so the likeliest one is fed back at each step.
void AttentionLayers::tag_in_order(Sequence sequence, States states,
                                   std::span<const uint8_t* const> rows, Tagger tagger,
                                   Scratch& scratch, Lstm::Scratch& lstm) const {
  const size_t gates = slot_input_.outputs(), tag_count = label_rows_.size() / gates;
  const auto likeliest_tag = [&](size_t token) -> size_t {
    float* scores = tagger.scores + token * tagger.layer.outputs();
    tagger.layer.apply(&rows[token], nullptr, 1, scores);
    return std::max_element(scores, scores + tag_count) - scores;
  };
  const auto input = [&](int token) {
    const size_t earlier = token == sequence.first ? 0 : likeliest_tag(token - 1);
    int16_t* sum = scratch.gates.data() + token * gates;
    const int16_t* parts[] = {sum, &label_rows_[earlier * gates]};
    kernels_.sum_fixed(parts, 2, gates, sum);
    return sum;
  };
  slot_lstm_.run_in_order(sequence, input, states.from_column(width_), lstm);
  if (sequence.size > 0) likeliest_tag(sequence.first + sequence.size - 1);
}

void AttentionLayers::run(std::span<Reading* const> batch, std::span<const Sequence> sequences,
                          States states, std::span<const uint8_t* const> rows, Tagger tagger,
                          Scratch& scratch, Lstm::Scratch& lstm) const {
  const size_t tokens = rows.size(), gates = slot_input_.outputs();
  projection_.apply(rows.data(), nullptr, tokens,
                    scratch.projected.take(tokens * projection_.outputs()));
  for (Sequence sequence : sequences) attend(sequence, states, scratch);
  if (user_tagger_)
    user_tagger_->apply(rows.data(), nullptr, tokens, scratch.tag_scores.take(tokens * kPanel));

  scratch.phi.take(tokens * (width_ + kPanel));
  scratch.phi_rows.resize(tokens);
  for (size_t i = 0; i < batch.size(); ++i) build_phi(*batch[i], sequences[i], states, scratch);

  slot_input_.apply(scratch.phi_rows.data(), nullptr, tokens, scratch.gates.take(tokens * gates));
  if (!label_rows_.empty()) {
    for (Sequence sequence : sequences) tag_in_order(sequence, states, rows, tagger, scratch, lstm);
    return;
  }
  scratch.gate_rows.resize(tokens);
  for (size_t i = 0; i < tokens; ++i) scratch.gate_rows[i] = scratch.gates.data() + i * gates;
  slot_lstm_.run(sequences, scratch.gate_rows.data(), states.from_column(width_), lstm);
  tagger.layer.apply(rows.data(), nullptr, tokens, tagger.scores);
}

}  // namespace pyslu
