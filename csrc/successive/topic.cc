#include "successive/topic.h"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "model/utf8.h"

namespace pyslu {
namespace {

constexpr size_t kStemLength = 4;
constexpr size_t kStep = 8;  // classes that are summed together

}  // namespace

void topic_features(const Analysis& analysis, const Grammar& grammar, TopicSettings settings,
                    std::vector<TopicFeature>& out) {
  const Chart& chart = analysis.chart;
  const auto label = [](const Edge& edge) {
    return TopicFeature{combine(TopicFeature::kLabel, edge.symbol), TopicFeature::kLabel, edge.span,
                        edge.symbol};
  };
  const auto word_at = [&](uint16_t at) {
    return TopicFeature{analysis.utterance.tokens[at].key,
                        TopicFeature::kWord,
                        {at, static_cast<uint16_t>(at + 1)},
                        0};
  };
  out.clear();
  if (settings.labels == TopicSettings::kAdded || settings.labels == TopicSettings::kBoth) {
    for (uint32_t i : chart.found) out.push_back(label(chart.edges[i]));
  }
  for (uint16_t at = 0, count = 0; at < analysis.size() && count < settings.openers; ++at) {
    if (grammar.flags(chart.words[at]) & (Grammar::kCommon | Grammar::kNoise)) continue;
    out.push_back({combine(TopicFeature::kOpener, word_at(at).key), TopicFeature::kOpener,
                   word_at(at).span, 0});
    ++count;
  }
  TopicFeature last{};
  for (uint16_t at = 0; at < analysis.size(); at = last.span.end) {
    const bool replaced = settings.labels >= TopicSettings::kReplacing && chart.cover[at] >= 0;
    const TopicFeature unit = replaced ? label(chart.edges[chart.cover[at]]) : word_at(at);
    if (replaced && settings.labels == TopicSettings::kBoth) {
      for (uint16_t i = unit.span.begin; i < unit.span.end; ++i) out.push_back(word_at(i));
    } else {
      out.push_back(unit);
    }
    if (settings.pairs) {
      out.push_back(
          {combine(last.key, unit.key), TopicFeature::kPair, {last.span.begin, unit.span.end}, 0});
      const std::u32string_view word = analysis.utterance.word(at);
      if (!replaced && word.size() >= kStemLength) {
        out.push_back({combine(TopicFeature::kStem, key_of(word.substr(0, kStemLength))),
                       TopicFeature::kStem, unit.span, 0});
      }
    }
    last = unit;
  }
}

TopicClassifier::TopicClassifier(const ModelFile& file, const Grammar& grammar, size_t class_count)
    : grammar_(grammar),
      settings_(file.scalar<TopicSettings>("topic.settings")),
      scales_(file.scalar<Scales>("topic.scales")),
      bias_(file.array<float>("topic.bias", class_count)),
      weights_(file.array<Weight>("topic.weights")),
      offsets_(file.offsets("topic.offsets", weights_.size())),
      rarities_(file.array<uint8_t>("topic.rarities", offsets_.size() - 1)),
      rows_(file, "topic.rows", rarities_.size()),
      width_((class_count + kStep - 1) / kStep * kStep),
      dense_(width_),
      dense_starts_(rarities_.size()) {
  bool valid = true;
  for (const Weight& weight : weights_) valid &= static_cast<size_t>(weight.label) < class_count;
  for (size_t i = 0; i < rarities_.size(); ++i) valid &= row(i).size() <= class_count;
  require(valid, "topic weights");
  for (size_t i = 0; i < rarities_.size(); ++i) {
    if (3 * row(i).size() < width_) continue;
    dense_starts_[i] = dense_.size();
    dense_.resize(dense_.size() + width_);
    for (const Weight& weight : row(i))
      dense_[dense_starts_[i] + weight.label] = rarity(i) * weight.value;
  }
}

int TopicClassifier::find_rows(const Analysis& analysis, Scratch& scratch) const {
  topic_features(analysis, grammar_, settings_, scratch.features);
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
    for (const Weight& weight : row(index)) sums[weight.label] += value * weight.value;
  }
}

float TopicClassifier::score(const Analysis& analysis, Scratch& scratch,
                             std::vector<float>& scores) const {
  const int unknown_words = find_rows(analysis, scratch);
  float square_length = unknown_words * scales_.unknown * scales_.unknown;
  for (uint32_t index : scratch.rows) square_length += rarity(index) * rarity(index);
  sum_rows(scratch, scores);
  const float scale = scales_.weight / std::sqrt(std::max(square_length, 1e-3f));
  for (size_t i = 0; i < scores.size(); ++i) scores[i] = scores[i] * scale + bias_[i];
  return static_cast<float>(unknown_words) / std::max<size_t>(1, analysis.size());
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
    const auto weight = std::ranges::find(weights, label, &Weight::label);
    if (weight == weights.end()) continue;
    const Span span = feature.span;
    std::string text(analysis.utterance.phrase(span.begin, span.end));
    if (feature.kind == TopicFeature::kLabel) {
      text = '[' + std::string(grammar_.names()[feature.symbol]) + ']';
    } else if (feature.kind == TopicFeature::kStem) {
      text = encode_utf8(analysis.utterance.word(span.begin).substr(0, kStemLength)) + '-';
    } else if (feature.kind == TopicFeature::kOpener) {
      text += " (early)";
    } else if (feature.kind == TopicFeature::kPair && span.size() == 1) {
      text = "^ " + text;
    }
    found.push_back({text, weight->value * scales_.weight * rarity(index)});
  }
  std::ranges::stable_sort(found, std::greater(), &Contribution::weight);
  return found;
}

}  // namespace pyslu
