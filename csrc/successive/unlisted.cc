#include "successive/unlisted.h"

#include <bit>

namespace pyslu {

void token_features(const Analysis& analysis, int intent, std::vector<TokenFeatures>& out) {
  const Chart& chart = analysis.chart;
  const int size = analysis.size();
  const auto word = [&](int i) {
    return i >= 0 && i < size ? analysis.utterance.tokens[i].key : 0;
  };
  const auto label = [&](int i) -> Key {
    if (i < 0 || i >= size) return 0;
    if (chart.cover[i] < 0) return 1;
    const Edge& edge = chart.edges[chart.cover[i]];
    return (edge.symbol + 1) * 4 + (edge.span.begin == i) * 2 + (edge.span.end == i + 1);
  };
  const Key topic = combine(0, intent);
  Key labels[3] = {0, 0, label(0)};
  out.resize(size);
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
    static_assert(std::size(parts) == TokenFeatures().size());
    // Keys are already well mixed, so one multiplication per feature is hash enough.
    for (size_t k = 0; k < std::size(parts); ++k) {
      out[i][k] = (parts[k] + combine(0, k)) * 0x9e3779b97f4a7c15 >> 44;
    }
  }
}

UnlistedSpans::UnlistedSpans(const ModelFile& file)
    : weights_(file.array<Weights>("unlisted.weights")),
      bias_(file.array<int32_t>("unlisted.bias", 2)) {
  require(weights_.empty() || std::has_single_bit(weights_.size()), "unlisted.weights");
}

void UnlistedSpans::propose(const Analysis& analysis, int intent, int32_t symbol,
                            std::vector<TokenFeatures>& scratch,
                            std::vector<Candidate>& out) const {
  if (weights_.empty()) return;
  token_features(analysis, intent, scratch);
  bool open = false;
  for (uint16_t at = 0; at < analysis.size(); ++at) {
    int64_t begin = bias_[0], inside = bias_[1];
    for (uint32_t feature : scratch[at]) {
      const Weights& weights = weights_[feature & (weights_.size() - 1)];
      begin += weights.begin;
      inside += weights.inside;
    }
    const bool in_name = begin > 0 || inside > 0;
    if (in_name && (!open || begin > inside)) out.push_back({{at, at}, symbol, 0});
    if (in_name) ++out.back().span.end, ++out.back().matched;
    open = in_name;
  }
}

}  // namespace pyslu
