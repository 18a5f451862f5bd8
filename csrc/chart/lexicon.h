// The values of list concepts: a trie over token keys, and an index for near matches.
//
// A model has one layer of values from training, and each later addition is a layer of its own.
// Adding values therefore costs the same however many are already there.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "model/strings.h"
#include "model/table.h"

namespace pyslu {

inline constexpr size_t kMaxValueTokens = 32;
inline constexpr size_t kMaxValues = 2'000'000;
inline constexpr size_t kMaxLayers = 6;

// One way to say a value.
struct Spelling {
  using Element = uint32_t;
  uint32_t canonical;  // the spelling that is reported
  uint16_t symbol;
  uint16_t declared;  // written in a list, not merely seen in an example: near matches may use it
};

class Layer {
 public:
  // A trie node is (1 + its first posting) * 2 + whether longer values continue it.
  // A posting is its spelling * 2 + whether another posting follows.
  Layer(std::shared_ptr<const ModelFile> file, std::string prefix, size_t concept_count);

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

  // A near entry is a spelling in its low 24 bits, under 8 bits of its key.
  template <class Visit>
  void for_each_near(Key key, Visit visit) const {
    const size_t bucket = near_bucket(key, near_offsets_.size() - 1);
    for (size_t i = near_offsets_[bucket]; i < near_offsets_[bucket + 1]; ++i) {
      if (near_entries_[i] >> 24 == key >> 56) visit(near_entries_[i] & 0xFFFFFF);
    }
  }
  static size_t near_bucket(Key key, size_t count) { return (key & 0xFFFFFFFF) * count >> 32; }

  size_t size() const { return spellings_.size(); }
  bool has_declared() const { return !near_entries_.empty(); }
  const Spelling& spelling(size_t i) const { return spellings_[i]; }
  std::string_view text(size_t i) const { return texts_[i]; }
  // Concepts whose values in earlier layers no longer count.
  std::span<const uint16_t> replaces() const { return replaces_; }
  void copy(const std::string& renamed, Tensors& out) const { file_->copy(prefix_, renamed, out); }

 private:
  std::shared_ptr<const ModelFile> file_;
  std::string prefix_;
  Strings texts_;
  std::span<const Spelling> spellings_;
  std::span<const uint32_t> postings_;
  Table trie_;
  std::span<const uint32_t> near_entries_, near_offsets_;
  std::span<const uint16_t> replaces_;
};

class Lexicon {
 public:
  Lexicon() = default;
  Lexicon(std::vector<Layer> layers, size_t concept_count);
  static Lexicon load(const std::shared_ptr<const ModelFile>& file, size_t concept_count);

  const std::vector<Layer>& layers() const { return layers_; }
  bool is_live(size_t layer, size_t symbol) const { return layer >= first_layer_[symbol]; }

  // Puts the layers in place of any in `out`.
  void save(Tensors& out) const;
  static std::string prefix(size_t layer) { return "lists." + std::to_string(layer) + "."; }

 private:
  std::vector<Layer> layers_;
  std::vector<uint8_t> first_layer_;
};

}  // namespace pyslu
