// The discrete inputs of the networks. Training gets them from here too.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "model/table.h"
#include "user/priors.h"

namespace pyslu {

inline constexpr size_t kMaxPieces = 8;

// What an unknown word still has: its beginning, its endings and its shape.
using Affixes = std::array<Key, 4>;
Affixes affixes_of(std::u32string_view word);

// The key of a word piece; `inner` pieces continue a word.
inline Key piece_key(Key text, bool inner) { return inner ? combine(1, text) : text; }

// WordPiece's greedy longest match, except that a character in no piece is passed over.
size_t split_into_pieces(std::u32string_view word, const Table& pieces, uint32_t* out);

// The fused model's view of the chart and of the user: feature numbers for each token.
class TokenMarks {
 public:
  static constexpr size_t kMaxPerToken = 15;

  static size_t feature_count(size_t concept_count, size_t user_keys) {
    return 4 * (concept_count + 1 + user_keys);
  }

  void mark(const Analysis& analysis, size_t concept_count, const Priors& priors, const User& user);
  std::span<const uint16_t> of(size_t token) const {
    return {rows_[token].features, rows_[token].count};
  }

 private:
  struct Row {
    uint16_t count;
    uint16_t features[kMaxPerToken];
  };

  std::vector<Row> rows_;
  std::vector<float> closeness_;
};

}  // namespace pyslu
