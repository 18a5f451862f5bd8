#include "chart/skips.h"

#include <algorithm>
#include <bit>

namespace pyslu {

SkipTree::SkipTree(const ModelFile& file)
    : features_(file.array(tensor::skips::features)),
      branches_(file.array(tensor::skips::branches, features_.size())) {
  constexpr size_t kMaxNodes = 4096;
  require(!features_.empty() && features_.size() <= kMaxNodes, "skip tree");
  for (int32_t node = 0; node < std::ssize(branches_); ++node) {
    for (int32_t next : {branches_[node].absent, branches_[node].present}) {
      require(next < 0 || (next > node && next < std::ssize(branches_)), "skip tree");
    }
  }
}

bool SkipTree::keeps(std::span<const Key> features) const {
  int32_t node = 0;
  while (node >= 0) {
    const bool has = std::ranges::find(features, features_[node]) != features.end();
    node = has ? branches_[node].present : branches_[node].absent;
  }
  return node == SkipLeaf::kKeep;
}

Key SkipJudge::key_at(int token) const {
  return token >= 0 && token < builder_.size ? builder_.utterance.tokens[token].key : 0;
}

// A word that is said twice counts as noise.
uint8_t SkipJudge::flags_of_skipped(int token) const {
  const bool repeats = key_at(token) == key_at(token - 1) || key_at(token) == key_at(token + 1);
  if (repeats && builder_.utterance.tokens[token].kind != CharClass::kDigit)
    return WordFlag::kNoise;
  return builder_.grammar.flags(builder_.chart.words[token]);
}

bool SkipJudge::judge(int32_t symbol, Span span, uint32_t skipped) const {
  enum Tag : Key {
    kConcept = 10,
    kCount,
    kKept,
    kWord,
    kConceptWord,
    kBefore,
    kAfter,
    kLeft,
    kRight
  };
  constexpr int kLongMatch = 5;  // tokens; longer ones share a feature
  Key features[6 + 4 * kMaxSkipped];
  Key* next = features;
  const int count = count_bits(skipped);
  *next++ = combine(kConcept, symbol);
  *next++ = combine(kCount, count);
  *next++ = combine(kKept, std::min(span.size() - count, kLongMatch));
  *next++ = combine(kBefore, key_at(span.begin - 1));
  *next++ = combine(kAfter, key_at(span.end));

  uint8_t shared_flags = WordFlag::kFiller | WordFlag::kNoise;
  for (uint32_t rest = skipped; rest; rest &= rest - 1) {
    const int token = span.begin + std::countr_zero(rest);
    shared_flags &= flags_of_skipped(token);
    *next++ = combine(kWord, key_at(token));
    *next++ = combine(combine(kConceptWord, symbol), key_at(token));
    *next++ = combine(kLeft, key_at(token - 1));
    *next++ = combine(kRight, key_at(token + 1));
  }
  if (shared_flags & WordFlag::kFiller) {
    *next++ = SkipKind::kOnlyFillers;
  } else if (shared_flags & WordFlag::kNoise) {
    *next++ = SkipKind::kOnlyNoise;
  }

  if (!cases_) return tree_.keeps({features, next});
  cases_->push_back({span, static_cast<uint16_t>(symbol), {features, next}});
  return true;
}

}  // namespace pyslu
