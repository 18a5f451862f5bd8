// Proposes spans that read like a name although no list holds them. The paper labels only what the
// chart finds; this is the addition that keeps an unlisted name from vanishing.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "successive/context.h"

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
  // Scores relative to "outside".
  struct Weights {
    using Element = int8_t;
    int8_t begin, inside;
  };

  std::span<const Weights> weights_;  // a power of two; empty where no slot is open
  std::span<const int32_t> bias_;
};

}  // namespace pyslu
