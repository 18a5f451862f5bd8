#include "learners/neural/crf.h"

#include <algorithm>
#include <cmath>

namespace pyslu {

[[gnu::cold]] Crf::Crf(const ModelFile& file, const Schema& schema, const Kernels& kernels)
    : kernels_(kernels),
      schema_(schema),
      width_(padded(2 * schema.slots().size() + 2)),
      transitions_(file.array(tensor::crf::transitions, width_ * width_)),
      intent_bias_(file.array(tensor::crf::intent_bias, (schema.null_class() + 1) * width_)) {}

void Crf::search(const float* tag_scores, size_t size, int intent, Scratch& scratch) const {
  // Paths that fall this far behind the best are dropped, which leaves a handful at each token.
  constexpr float kBeam = 10;
  constexpr int kRoom = 64;
  Survivor* survivors = scratch.survivors.take(1 + size * kRoom);
  float* scores = scratch.scores.take(width_);
  std::vector<int>& bounds = scratch.bounds;
  survivors[0] = {0, 0};
  bounds.assign({0, 1});
  for (size_t t = 0; t < size; ++t) {
    const int first = bounds[t], end = bounds[t + 1];
    bounds.push_back(end + kernels_.viterbi_step(transitions_.data(), survivors + first,
                                                 end - first, tag_scores + t * width_, bias(intent),
                                                 width_, kBeam, scores, survivors + end, kRoom));
  }
  scratch.tags.resize(size);
  int next = 0;
  for (size_t t = size; t > 0; --t) {
    const std::span options(survivors + bounds[t], survivors + bounds[t + 1]);
    const auto total = [&](const Survivor& option) {
      return option.score + after(option.tag)[next];
    };
    scratch.tags[t - 1] = next = std::ranges::max(options, {}, total).tag;
  }
}

// Any other path joins the best one somewhere, and is one of the options that it beat there.
float Crf::lead(const Scratch& scratch) const {
  float least = HUGE_VALF;
  if (schema_.slots().size() == 0) return least;
  const std::vector<int>& tags = scratch.tags;
  for (size_t t = 0; t < tags.size(); ++t) {
    const int next = t + 1 < tags.size() ? tags[t + 1] : 0;
    float chosen = 0, rival = -HUGE_VALF;
    for (int i = scratch.bounds[t + 1]; i < scratch.bounds[t + 2]; ++i) {
      const auto [tag, score] = scratch.survivors.data()[i];
      const float total = score + after(tag)[next];
      if (tag == tags[t]) {
        chosen = total;
      } else {
        rival = std::max(rival, total);
      }
    }
    least = std::min(least, chosen - rival);
  }
  return least;
}

// The geometric mean of each tag's probability, given the tag before it.
float Crf::confidence(const float* tag_scores, std::span<const int> tags, int intent,
                      Span span) const {
  float log_probability = 0;
  for (size_t t = span.begin; t < span.end; ++t) {
    const float* scores = tag_scores + t * width_;
    const float* transitions = after(t > 0 ? tags[t - 1] : 0);
    const float chosen = scores[tags[t]] + transitions[tags[t]] + bias(intent)[tags[t]];
    log_probability += chosen - kernels_.log_sum_exp(scores, transitions, bias(intent), width_);
  }
  return std::exp(std::min(0.0f, log_probability / span.size()));
}

void Crf::fill(const float* tag_scores, size_t size, int intent, Scratch& scratch,
               std::vector<Filling>& out) const {
  out.clear();
  if (schema_.slots().size() == 0) return;
  search(tag_scores, size, intent, scratch);
  const std::vector<int>& tags = scratch.tags;
  for (uint16_t at = 0; at < size;) {
    const int slot = (tags[at] + 1) / 2 - 1;
    Span span{at, ++at};
    if (slot < 0 || slot >= std::ssize(schema_.slots())) continue;
    while (at < size && tags[at] == 2 * slot + 2) span.end = ++at;
    out.push_back({span, slot, confidence(tag_scores, tags, intent, span), 0});
  }
}

bool Crf::reclassify(const float* tag_scores, int intent, std::span<Filling> fillings,
                     size_t index) const {
  constexpr float kMargin = 3;  // the other reading is at least a twentieth as likely
  Filling& filling = fillings[index];
  const auto score = [&](int slot) {
    float sum = 0;
    int last = 0;
    for (size_t t = filling.span.begin; t < filling.span.end; ++t) {
      const int tag = 2 * slot + (t == filling.span.begin ? 1 : 2);
      sum += tag_scores[t * width_ + tag] + bias(intent)[tag] + after(last)[tag];
      last = tag;
    }
    return sum + after(last)[0];
  };
  const float current = score(filling.slot);
  float best = current - kMargin;
  int choice = -1;
  for (int slot = 0; slot < std::ssize(schema_.slots()); ++slot) {
    const float other = score(slot);
    if (other <= best || std::ranges::count(fillings, slot, &Filling::slot)) continue;
    best = other;
    choice = slot;
  }
  if (choice < 0) return false;
  filling.slot = choice;
  filling.confidence = 1 / (1 + std::exp(current - best));
  return true;
}

}  // namespace pyslu
