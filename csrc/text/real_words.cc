#include "text/real_words.h"

#include <algorithm>

namespace pyslu {
namespace {

constexpr int kBitsPerWord = 12, kProbes = 8;
constexpr int kLongestPersonalName = 3;  // characters

// Scripts lie in blocks of their own, and all of Han counts as one.
Key script_key(const Utterance& utterance, int token) {
  constexpr char32_t kBlockSize = 128;
  return combine(1, std::min(utterance.word(token)[0], kFirstHan) / kBlockSize);
}

Key family_key(const Token& token) { return combine(2, token.key); }

size_t probed_bit(Key key, int probe, size_t byte_count) {
  return (mix(combine(key, probe)) >> 32) * (8 * uint64_t{byte_count}) >> 32;
}

}  // namespace

bool RealWords::has(Key key) const {
  for (int probe = 0; probe < kProbes; ++probe) {
    const size_t bit = probed_bit(key, probe, bits_.size());
    if (!(bits_[bit / 8] >> bit % 8 & 1)) return false;
  }
  return true;
}

bool RealWords::may_be_real(const Utterance& utterance, Span word) const {
  if (bits_.empty()) return false;
  const Token& first = utterance.tokens[word.begin];
  const bool may_be_a_person =
      first.kind == CharClass::kSolo && word.size() <= kLongestPersonalName;
  return has(utterance.phrase_key(word.begin, word.end)) ||
         !has(script_key(utterance, word.begin)) || (may_be_a_person && has(family_key(first)));
}

void RealWordsBuilder::add(const Utterance& utterance) {
  const size_t size = utterance.tokens.size();
  if (size == 0) return;
  if (utterance.tokens[0].kind == CharClass::kSolo) {
    keys_.push_back(utterance.phrase_key(0, size));
  } else {
    for (size_t i = 0; i < size; ++i) keys_.push_back(utterance.phrase_key(i, i + 1));
  }
  keys_.push_back(script_key(utterance, 0));
}

void RealWordsBuilder::add_family_name(const Utterance& utterance) {
  if (!utterance.tokens.empty()) keys_.push_back(family_key(utterance.tokens[0]));
}

std::vector<uint8_t> RealWordsBuilder::bits() {
  constexpr size_t kLeastBytes = 64;
  std::ranges::sort(keys_);
  keys_.erase(std::unique(keys_.begin(), keys_.end()), keys_.end());
  std::vector<uint8_t> bits(kLeastBytes + keys_.size() * kBitsPerWord / 8);
  for (Key key : keys_) {
    for (int probe = 0; probe < kProbes; ++probe) {
      const size_t bit = probed_bit(key, probe, bits.size());
      bits[bit / 8] |= 1 << bit % 8;
    }
  }
  return bits;
}

}  // namespace pyslu
