#include "learners/successive/unlisted.h"

#include <bit>

namespace pyslu {

void token_features(const Analysis& analysis, const Grammar& grammar, int intent,
                    std::vector<TokenFeatures>& out) {
  const Chart& chart = analysis.chart;
  out.resize(analysis.size());
  int size = 0;
  for (uint32_t token = 0; token < analysis.size(); ++token) {
    out[size].token = token;
    size += !(grammar.flags(chart.words[token]) & WordFlag::kFiller);
  }
  out.resize(size);
  const auto word = [&](int i) {
    return i >= 0 && i < size ? analysis.utterance.tokens[out[i].token].key : 0;
  };
  const auto label = [&](int i) -> Key {
    if (i < 0 || i >= size) return 0;
    i = out[i].token;
    if (chart.cover[i] < 0) return 1;
    const Edge& edge = chart.edges[chart.cover[i]];
    return (edge.symbol + 1) * 4 + (edge.span.begin == i) * 2 + (edge.span.end == i + 1);
  };
  const Key topic = combine(0, intent);
  Key labels[3] = {0, 0, label(0)};
  for (int i = 0; i < size; ++i) {
    labels[0] = labels[1], labels[1] = labels[2], labels[2] = label(i + 1);
    const Key left = word(i - 1), here = word(i), right = word(i + 1);
    const Key parts[] = {here,
                         left,
                         right,
                         word(i - 2) + topic,
                         word(i + 2) + topic,
                         left * 3 + here,
                         here * 3 + right,
                         word(i - 2) * 3 + left,
                         left + topic,
                         right + topic,
                         here + topic,
                         labels[1] + topic,
                         labels[0] << 32 | labels[1],
                         labels[1] << 32 | labels[2]};
    static_assert(std::size(parts) == TokenFeatures().hashes.size());
    // Keys are already well mixed, so one multiplication per feature is hash enough.
    for (size_t k = 0; k < std::size(parts); ++k) {
      out[i].hashes[k] = (parts[k] + combine(0, k)) * 0x9e3779b97f4a7c15 >> 44;
    }
  }
}

UnlistedSpans::UnlistedSpans(const ModelFile& file)
    : weights_(file.array(tensor::unlisted::weights)), bias_(file.scalar(tensor::unlisted::bias)) {
  require(weights_.empty() || std::has_single_bit(weights_.size()), "weights of unlisted names");
}

void UnlistedSpans::propose(const Analysis& analysis, const Grammar& grammar, int intent,
                            std::vector<TokenFeatures>& scratch,
                            std::vector<Candidate>& out) const {
  if (weights_.empty()) return;
  token_features(analysis, grammar, intent, scratch);
  const int32_t symbol = grammar.visible_count();
  // All loads come before the first branch on one, so that their cache misses overlap.
  for (const TokenFeatures& row : scratch) {
    for (uint32_t feature : row.hashes) __builtin_prefetch(&weights_of(feature));
  }
  bool open = false;
  for (const TokenFeatures& row : scratch) {
    const uint16_t at = row.token;
    int64_t begin = bias_.begin, inside = bias_.inside;
    for (uint32_t feature : row.hashes) {
      const SpanWeights& weights = weights_of(feature);
      begin += weights.begin;
      inside += weights.inside;
    }
    const bool in_name = begin > 0 || inside > 0;
    if (in_name && (!open || begin > inside)) out.push_back({{at, at}, symbol, 0});
    if (in_name) {
      out.back().span.end = at + 1;
      ++out.back().matched;
    }
    open = in_name;
  }
}

}  // namespace pyslu
