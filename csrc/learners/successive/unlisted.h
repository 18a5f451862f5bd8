// Proposes spans that read like a name although no list holds them. The paper labels only what the
// chart finds; this is the addition that keeps an unlisted name from vanishing.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "learners/successive/context.h"

namespace pyslu {

struct TokenFeatures {
  uint32_t token;
  std::array<uint32_t, 14> hashes;
};

// A row for each token that is not a filler. Fillers are not context either.
void token_features(const Analysis& analysis, const Grammar& grammar, int intent,
                    std::vector<TokenFeatures>& out);

// A linear classifier of each token as outside, beginning or inside, over hashed features.
class UnlistedSpans {
 public:
  explicit UnlistedSpans(const ModelFile& file);

  void propose(const Analysis& analysis, const Grammar& grammar, int intent,
               std::vector<TokenFeatures>& scratch, std::vector<Candidate>& out) const;

 private:
  const SpanWeights& weights_of(uint32_t feature) const {
    return weights_[feature & (weights_.size() - 1)];
  }

  std::span<const SpanWeights> weights_;
  SpanBias bias_;
};

}  // namespace pyslu
