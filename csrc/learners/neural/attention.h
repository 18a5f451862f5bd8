// The layers that Prog-BiRNN and Att-BiRNN put on top of the BiLSTM (Shen et al. 2018,
// section 4.1): attention with a recurrent query, user-info tagging, prior distances and the slot
// LSTM.
#pragma once

#include <optional>
#include <vector>

#include "learners/learner.h"
#include "learners/neural/lstm.h"
#include "user/priors.h"

namespace pyslu {

// The closeness δ of each token to one key, taken over the whole B-/I- span that the token is in
// (section 4.2.2). Tag 0 is O; tags 2g + 1 and 2g + 2 are B- and I- of group g.
void span_closeness(const Priors& priors, const User& user, size_t key, const Analysis& analysis,
                    std::span<const int32_t> tags, float* out);

class AttentionLayers {
 public:
  struct Scratch {
    Buffer<float> scores, tag_scores, closeness;
    Buffer<uint8_t> phi;
    Buffer<int16_t> projected, weights, probabilities, gates;
    std::vector<int32_t> tags;
    std::vector<const uint8_t*> phi_rows;
    std::vector<const int16_t*> gate_rows;
  };

  // The layer that gives each token its tag scores, and where those go.
  struct Tagger {
    const Linear& layer;
    float* scores;
  };

  AttentionLayers(const ModelFile& file, NetworkShape shape, int tag_count, const Priors& priors,
                  const Kernels& kernels);

  // Each row of `states` is four LSTM widths long and starts with h. This puts the slot LSTM's
  // state after h, uses the rest of the row for c meanwhile, and runs the tagger. `rows` points at
  // each row's bytes.
  void run(std::span<Reading* const> batch, std::span<const Sequence> sequences, States states,
           std::span<const uint8_t* const> rows, Tagger tagger, Scratch& scratch,
           Lstm::Scratch& lstm) const;

 private:
  void attend(Sequence sequence, States states, Scratch& scratch) const;
  void tag_user(const Reading& reading, Sequence sequence, Scratch& scratch) const;
  void weigh_priors(size_t t, const Scratch& scratch, float* out) const;
  void build_phi(const Reading& reading, Sequence sequence, States states, Scratch& scratch) const;
  void tag_in_order(Sequence sequence, States states, std::span<const uint8_t* const> rows,
                    Tagger tagger, Scratch& scratch, Lstm::Scratch& lstm) const;

  const Kernels& kernels_;
  const Priors& priors_;
  NetworkShape shape_;
  int width_;          // of h and of c
  Linear projection_;  // h to its key, and to what it adds to a query as h and as part of c
  std::span<const int16_t> score_weights_;
  float score_scale_;
  std::span<const float> beta_;
  std::optional<Linear> user_tagger_;
  Linear slot_input_;
  Lstm slot_lstm_;
  // What each tag adds to the slot LSTM's gates at the next token; empty if tags are not fed back.
  std::span<const int16_t> label_rows_;
};

}  // namespace pyslu
