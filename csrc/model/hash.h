// The hash behind every key in a model file.
//
// A file holds only the keys of its learned features, so their meaning is the code that computes
// them: topic_features, Context, token_features, SkipJudge, affixes_of and TokenMarks. None of them
// may change what a key means. A new feature takes a new tag, which older files have no weight for.
// tests/test_model_file.py holds the keys to those of version 1.
#pragma once

#include <cstdint>
#include <string_view>

namespace pyslu {

using Key = uint64_t;

constexpr Key mix(Key key) {
  key = (key ^ (key >> 32)) * 0xd6e8feb86659fd93;
  return key ^ (key >> 29);
}

// The key of a sequence, from the key of its prefix and that of its last part.
constexpr Key combine(Key prefix, Key part) {
  return mix((prefix + 0x2545f4914f6cdd1d) * 0x9e3779b97f4a7c15 + part);
}

// Hashes characters one at a time, so that every prefix of a word has a key at no extra cost.
class Hasher {
 public:
  constexpr void add(char32_t character) { state_ = (state_ ^ character) * 0x9fb21c651e98df25; }
  constexpr Key key() const { return mix(state_); }

 private:
  Key state_ = 0x243f6a8885a308d3;
};

constexpr Key key_of(std::u32string_view text) {
  Hasher hasher;
  for (char32_t character : text) hasher.add(character);
  return hasher.key();
}

}  // namespace pyslu
