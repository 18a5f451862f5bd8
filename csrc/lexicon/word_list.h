// Values of list concepts that were added together: a trie over token keys, and an index for near
// matches.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "model/strings.h"
#include "model/table.h"

namespace pyslu {

inline constexpr size_t kMaxValueTokens = 32;
inline constexpr size_t kMaxCandidates = 5;  // values that are offered for the same words
inline constexpr size_t kMaxNamesakes = 64;  // values of a concept that share a spelling
inline constexpr size_t kMaxValues = 2'000'000;

class WordList {
 public:
  // The list of this number in the file.
  WordList(std::shared_ptr<const ModelFile> file, size_t number, size_t concept_count);
  static std::string section(size_t number) { return tensor::lists::trie.numbered(number); }

  // A trie node is (1 + its first posting) * 2 + whether longer values continue it.
  // A posting is its spelling * 2 + whether another posting follows.
  uint32_t node(Key prefix) const { return trie_.find(prefix); }
  void prefetch(Key prefix) const { trie_.prefetch(prefix); }
  static bool continues(uint32_t node) { return node & 1; }

  template <class Visit>
  void for_each_spelling(uint32_t node, Visit visit) const {
    if (node < 2) return;
    const uint32_t* posting = &postings_[node / 2 - 1];
    do visit(*posting / 2);
    while (*posting++ & 1);
  }

  // A near entry is a spelling, under the top bits of its key.
  static uint32_t near_entry(Key key, uint32_t spelling) {
    return key >> (32 + kSpellingBits) << kSpellingBits | spelling;
  }
  static size_t near_bucket(Key key, size_t count) { return (key & 0xFFFFFFFF) * count >> 32; }

  template <class Visit>
  void for_each_near(Key key, Visit visit) const {
    const size_t bucket = near_bucket(key, near_offsets_.size() - 1);
    for (size_t i = near_offsets_[bucket]; i < near_offsets_[bucket + 1]; ++i) {
      const uint32_t spelling = near_entries_[i] & kSpellingMask;
      if (near_entries_[i] == near_entry(key, spelling)) visit(spelling);
    }
  }

  size_t size() const { return spellings_.size(); }
  bool has_declared(size_t symbol) const { return has_declared_[symbol]; }
  bool holds(size_t symbol) const { return holds_[symbol]; }
  const Spelling& spelling(size_t i) const { return spellings_[i]; }
  std::string_view text(size_t i) const { return texts_[i]; }
  std::string_view canonical_text(size_t i) const { return texts_[spellings_[i].canonical]; }
  bool is_declared(size_t i) const { return spellings_[i].flags & SpellingFlag::kDeclared; }
  bool has_contexts() const { return contexts_.size() > 0; }
  // The keys and values of its value's context, with kFieldSeparator after each.
  std::string_view context(size_t i) const { return has_contexts() ? contexts_[i] : ""; }
  // Whether it has no context, and its value is just its canonical spelling.
  bool is_plain(size_t i) const {
    return spellings_[i].flags <= SpellingFlag::kDeclared && context(i).empty();
  }
  // Concepts whose values in earlier lists no longer count.
  std::span<const uint16_t> replaces() const { return replaces_; }

  void save(size_t number, Tensors& out) const {
    file_->copy(section_ + '.', section(number) + '.', out);
  }

 private:
  static constexpr int kSpellingBits = 24;
  static constexpr uint32_t kSpellingMask = (1 << kSpellingBits) - 1;

  std::shared_ptr<const ModelFile> file_;
  std::string section_;
  Strings texts_, contexts_;
  std::span<const Spelling> spellings_;
  std::span<const uint32_t> postings_;
  Table trie_;
  std::span<const uint32_t> near_entries_, near_offsets_;
  std::span<const uint16_t> replaces_;
  std::vector<uint8_t> has_declared_, holds_;  // for each concept
};

}  // namespace pyslu
