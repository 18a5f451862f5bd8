// Builds a layer of list values, for training and for Engine::with_values alike.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "chart/parser.h"

namespace pyslu {

class LayerBuilder {
 public:
  explicit LayerBuilder(const ChartParser& parser) : parser_(parser) {}

  // The first spelling is canonical. The views must outlive the builder. Where two values of one
  // concept share a spelling, the first keeps it. Throws InputError for a spelling with no word in
  // it or with too many.
  void add(int symbol, std::span<const std::string_view> spellings, bool declared);
  void replace(int symbol) { replaces_.push_back(symbol); }

  Tensors tensors(const std::string& prefix) const;
  Layer layer() const;

 private:
  struct Prefix {
    Key key;
    int32_t spelling;  // -1 unless a whole spelling ends here
  };

  void index(int symbol, std::string_view text, bool declared);
  void insert(bool joined, bool in_digits);
  void write_trie(const std::string& prefix, Tensors& out) const;
  void write_near_index(const std::string& prefix, Tensors& out) const;

  const ChartParser& parser_;
  Analysis analysis_;
  std::u32string sounds_;
  std::vector<std::string_view> texts_;
  std::vector<Spelling> spellings_;
  std::vector<Prefix> prefixes_;
  std::vector<std::pair<Key, uint32_t>> near_;
  std::vector<uint16_t> replaces_;
};

// `lexicon` with `layer` on top. The two smallest neighbours merge when layers get too many.
Lexicon with_layer(const ChartParser& parser, const Lexicon& lexicon, Layer layer);

}  // namespace pyslu
