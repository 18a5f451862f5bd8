#include "learners/neural/features.h"

#include <algorithm>

namespace pyslu {
namespace {

// 0 to 3. For a place, the borders lie at about 410, 150 and 65 km.
int closeness_band(float closeness) {
  return (closeness > -0.6f) + (closeness > 0) + (closeness > 0.4f);
}

}  // namespace

Affixes affixes_of(std::u32string_view word) {
  const auto ending = [&](size_t size) {
    return key_of(word.substr(word.size() - std::min(size, word.size())));
  };
  const bool digits = !word.empty() && word[0] >= U'0' && word[0] <= U'9';
  return {combine(1, key_of(word.substr(0, 3))), combine(2, ending(2)), combine(3, ending(3)),
          combine(4 + digits, std::min<size_t>(word.size(), 8))};
}

size_t split_into_pieces(std::u32string_view word, const Table& pieces, uint32_t* out) {
  constexpr size_t kMaxPieceLength = 20, kMaxWordLength = 64;
  word = word.substr(0, kMaxWordLength);
  size_t count = 0;
  for (size_t at = 0; at < word.size() && count < kMaxPieces;) {
    Hasher prefixes[kMaxPieceLength + 1];
    size_t length = std::min(kMaxPieceLength, word.size() - at);
    for (size_t i = 0; i < length; ++i) (prefixes[i + 1] = prefixes[i]).add(word[at + i]);
    for (; length > 0; --length) {
      const uint32_t piece = pieces.find(piece_key(prefixes[length].key(), at > 0));
      if (piece == Table::kAbsent) continue;
      out[count++] = piece;
      break;
    }
    at += std::max<size_t>(length, 1);
  }
  return count;
}

void TokenMarks::mark(const Analysis& analysis, size_t concept_count, const Priors& priors,
                      const User& user) {
  const Chart& chart = analysis.chart;
  rows_.assign(analysis.size(), {});
  const auto add = [&](size_t token, size_t family, int variant) {
    Row& row = rows_[token];
    if (row.count < kMaxPerToken) row.features[row.count++] = 4 * family + variant;
  };
  const auto position = [](Span span, size_t token) {
    return (token == span.begin) * 2 + (token + 1 == span.end);
  };

  closeness_.resize(analysis.size());
  for (size_t key = 0; key < priors.size(); ++key) {
    if (!user.facts[key].known) continue;
    priors.scan(user, key, analysis, closeness_.data());
    for (size_t token = 0; token < analysis.size(); ++token) {
      const float value = closeness_[token];
      if (value != 0) add(token, concept_count + 1 + key, closeness_band(value));
    }
  }
  for (size_t token = 0; token < analysis.size(); ++token) {
    if (chart.cover[token] < 0) continue;
    add(token, concept_count, position(chart.edges[chart.cover[token]].span, token));
  }
  for (uint32_t i : chart.found) {
    const Edge& edge = chart.edges[i];
    for (size_t token = edge.span.begin; token < edge.span.end; ++token) {
      add(token, edge.symbol, position(edge.span, token));
    }
  }
}

}  // namespace pyslu
