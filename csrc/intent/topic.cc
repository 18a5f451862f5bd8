#include "intent/topic.h"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "model/utf8.h"

namespace pyslu {
namespace {

constexpr size_t kStemLength = 4;
constexpr size_t kStep = 8;  // classes that are summed together

TopicFeature label_feature(const Edge& edge) {
  return {combine(TopicFeature::kLabel, edge.symbol), TopicFeature::kLabel, edge.span, edge.symbol};
}

TopicFeature word_feature(const Analysis& analysis, int at) {
  return {analysis.utterance.tokens[at].key, TopicFeature::kWord, span_of(at, at + 1), 0};
}

void add_openers(const Analysis& analysis, const Grammar& grammar, int wanted,
                 std::vector<TopicFeature>& out) {
  for (size_t at = 0; at < analysis.size() && wanted > 0; ++at) {
    if (grammar.flags(analysis.chart.words[at]) & (WordFlag::kCommon | WordFlag::kNoise)) continue;
    const TopicFeature word = word_feature(analysis, at);
    out.push_back({combine(TopicFeature::kOpener, word.key), TopicFeature::kOpener, word.span, 0});
    --wanted;
  }
}

void add_stem(const Analysis& analysis, Span span, std::vector<TopicFeature>& out) {
  const std::u32string_view word = analysis.utterance.word(span.begin);
  if (word.size() < kStemLength) return;
  const Key stem = key_of(word.substr(0, kStemLength));
  out.push_back({combine(TopicFeature::kStem, stem), TopicFeature::kStem, span, 0});
}

[[gnu::cold]] std::string describe_feature(const Analysis& analysis, const Grammar& grammar,
                                           const TopicFeature& feature) {
  const Span span = feature.span;
  const std::string words(analysis.utterance.phrase(span.begin, span.end));
  switch (feature.kind) {
    case TopicFeature::kLabel: return '[' + std::string(grammar.names()[feature.symbol]) + ']';
    case TopicFeature::kStem:
      return encode_utf8(analysis.utterance.word(span.begin).substr(0, kStemLength)) + '-';
    case TopicFeature::kOpener: return words + " (early)";
    case TopicFeature::kEnding: return words + " $";
    case TopicFeature::kPair: return span.size() == 1 ? "^ " + words : words;
    case TopicFeature::kWord: break;
  }
  return words;
}

}  // namespace

void topic_features(const Analysis& analysis, const Grammar& grammar, TopicSettings settings,
                    std::vector<TopicFeature>& out) {
  const Chart& chart = analysis.chart;
  const bool both = settings.labels == TopicLabels::kBoth;
  const bool adds_labels = both || settings.labels == TopicLabels::kAdded;
  const bool replaces_words = both || settings.labels == TopicLabels::kReplacing;
  out.clear();
  if (adds_labels) {
    for (uint32_t i : chart.found) out.push_back(label_feature(chart.edges[i]));
  }
  add_openers(analysis, grammar, settings.openers, out);

  // The utterance as units: words, and labels in place of the words that they cover.
  TopicFeature last{};
  for (size_t at = 0; at < analysis.size(); at = last.span.end) {
    const bool replaced = replaces_words && chart.cover[at] >= 0;
    const TopicFeature unit =
        replaced ? label_feature(chart.edges[chart.cover[at]]) : word_feature(analysis, at);
    if (replaced && both) {
      for (int i = unit.span.begin; i < unit.span.end; ++i)
        out.push_back(word_feature(analysis, i));
    } else {
      out.push_back(unit);
    }
    if (settings.pairs) {
      out.push_back(
          {combine(last.key, unit.key), TopicFeature::kPair, {last.span.begin, unit.span.end}, 0});
      if (!replaced) add_stem(analysis, unit.span, out);
    }
    last = unit;
  }
  if (settings.ending && analysis.size() > 0) {
    out.push_back({combine(TopicFeature::kEnding, last.key), TopicFeature::kEnding, last.span, 0});
  }
}

TopicClassifier::TopicClassifier(const ModelFile& file, const Grammar& grammar, size_t class_count)
    : grammar_(grammar),
      settings_(file.scalar(tensor::topic::settings)),
      scales_(file.scalar(tensor::topic::scales)),
      bias_(file.array(tensor::topic::bias, class_count)),
      weights_(file.array(tensor::topic::weights)),
      offsets_(file.offsets(tensor::topic::offsets, weights_.size())),
      rarities_(file.array(tensor::topic::rarities, offsets_.size() - 1)),
      rows_(file, tensor::topic::rows, rarities_.size()),
      width_((class_count + kStep - 1) / kStep * kStep),
      dense_(width_),
      dense_starts_(rarities_.size()) {
  bool valid = true;
  for (const TopicWeight& weight : weights_)
    valid &= static_cast<size_t>(weight.label) < class_count;
  for (size_t i = 0; i < rarities_.size(); ++i) valid &= row(i).size() <= class_count;
  require(valid, "topic weights");
  for (size_t i = 0; i < rarities_.size(); ++i) {
    if (3 * row(i).size() < width_) continue;
    dense_starts_[i] = dense_.size();
    dense_.resize(dense_.size() + width_);
    for (const TopicWeight& weight : row(i))
      dense_[dense_starts_[i] + weight.label] = rarity(i) * weight.value;
  }
}

int TopicClassifier::find_rows(const Analysis& analysis, Scratch& scratch) const {
  // All lookups come first and none branches, so that their cache misses overlap.
  std::vector<uint32_t>& rows = scratch.rows;
  rows.resize(scratch.features.size());
  size_t count = 0, distinct = 0;
  int unknown_words = 0;
  for (const TopicFeature& feature : scratch.features) {
    const bool known = (rows[count] = rows_.find(feature.key)) != Table::kAbsent;
    count += known;
    unknown_words += !known & (feature.kind == TopicFeature::kWord) &
                     (analysis.chart.cover[feature.span.begin] < 0);
  }
  std::bitset<2048> seen;  // spares most features the search for an earlier copy
  for (uint32_t index : std::span(rows).first(count)) {
    if (seen[index % seen.size()] && std::count(&rows[0], &rows[distinct], index)) continue;
    seen[index % seen.size()] = true;
    rows[distinct++] = index;
  }
  rows.resize(distinct);
  return unknown_words;
}

void TopicClassifier::sum_rows(Scratch& scratch, std::vector<float>& sums) const {
  uint32_t* const sparse = scratch.rows.data();
  scratch.dense_starts.resize(scratch.rows.size());
  size_t sparse_count = 0, dense_count = 0;
  for (uint32_t index : scratch.rows) {
    sparse[sparse_count] = index;
    scratch.dense_starts[dense_count] = dense_starts_[index];
    sparse_count += dense_starts_[index] == 0;
    dense_count += dense_starts_[index] != 0;
    __builtin_prefetch(weights_.data() + offsets_[index]);
  }
  sums.resize(width_);
  for (size_t first = 0; first < width_; first += kStep) {
    float step[kStep] = {};
    for (uint32_t start : std::span(scratch.dense_starts).first(dense_count)) {
      const float* weights = &dense_[start + first];
      for (size_t k = 0; k < kStep; ++k) step[k] += weights[k];
    }
    std::ranges::copy(step, &sums[first]);
  }
  sums.resize(bias_.size());
  for (uint32_t index : std::span(sparse, sparse_count)) {
    const float value = rarity(index);
    for (const TopicWeight& weight : row(index)) sums[weight.label] += value * weight.value;
  }
}

int TopicClassifier::score_features(const Analysis& analysis, Scratch& scratch,
                                    std::vector<float>& scores) const {
  const int unknown_words = find_rows(analysis, scratch);
  float square_length = unknown_words * scales_.unknown * scales_.unknown;
  for (uint32_t index : scratch.rows) square_length += rarity(index) * rarity(index);
  sum_rows(scratch, scores);
  const float scale = scales_.weight / std::sqrt(std::max(square_length, 1e-3f));
  for (size_t i = 0; i < scores.size(); ++i) scores[i] = scores[i] * scale + bias_[i];
  return unknown_words;
}

float TopicClassifier::score(const Analysis& analysis, Scratch& scratch,
                             std::vector<float>& scores) const {
  topic_features(analysis, grammar_, settings_, scratch.features);
  const float unknown_words = score_features(analysis, scratch, scores);
  return unknown_words / std::max<size_t>(1, analysis.size());
}

Ranked TopicClassifier::best_within(const Analysis& analysis, Span tokens, Scratch& scratch) const {
  topic_features(analysis, grammar_, settings_, scratch.features);
  std::erase_if(scratch.features,
                [&](const TopicFeature& one) { return !tokens.contains(one.span); });
  score_features(analysis, scratch, scratch.part_scores);
  const auto best = std::ranges::max_element(scratch.part_scores);
  return {static_cast<int32_t>(best - scratch.part_scores.begin()), *best};
}

std::vector<TopicClassifier::Contribution> TopicClassifier::explain(const Analysis& analysis,
                                                                    int label) const {
  std::vector<TopicFeature> features;
  topic_features(analysis, grammar_, settings_, features);
  std::vector<Contribution> found;
  std::vector<uint32_t> seen;
  for (const TopicFeature& feature : features) {
    const uint32_t index = rows_.find(feature.key);
    if (index == Table::kAbsent || std::ranges::count(seen, index)) continue;
    seen.push_back(index);
    const auto weights = row(index);
    const auto weight = std::ranges::find(weights, label, &TopicWeight::label);
    if (weight == weights.end()) continue;
    found.push_back({describe_feature(analysis, grammar_, feature),
                     weight->value * scales_.weight * rarity(index)});
  }
  std::ranges::stable_sort(found, std::greater(), &Contribution::weight);
  return found;
}

}  // namespace pyslu
