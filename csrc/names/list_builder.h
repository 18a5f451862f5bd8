// Builds a word list, for training and for Engine::with_values alike.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "chart/parser.h"
#include "names/keys.h"

namespace pyslu {

// One value of a list. The views must outlive the builder.
struct NewValue {
  std::span<const std::string_view> spellings;  // the first is canonical
  uint16_t flags = SpellingFlag::kDeclared;
  std::string_view context = {};  // as WordList::context
};

class WordListBuilder {
 public:
  explicit WordListBuilder(const ChartParser& parser) : parser_(parser) {}

  // Throws InputError for a spelling with no word in it or with too many.
  void add(int symbol, const NewValue& value);
  void replace(int symbol) { replaces_.push_back(symbol); }

  Tensors tensors() const;  // as list 0 of a file
  WordList build() const;

 private:
  // Besides its plain tokens, a value is entered as "captains cabin" and as "valve 3".
  enum class Form { kPlain, kJoined, kInDigits };
  struct Prefix {
    Key key;
    int32_t spelling;  // -1 unless a whole spelling ends here
  };

  void index(int symbol, std::string_view text, uint16_t flags);
  bool has_number();
  void insert(Form form);
  bool adds_to(uint32_t later, uint32_t earlier) const;
  void write_trie(std::string_view section, Tensors& out) const;
  void write_near_index(std::string_view section, Tensors& out) const;

  const ChartParser& parser_;
  Analysis analysis_;
  Name name_;
  std::vector<std::string_view> texts_, contexts_;
  std::vector<Spelling> spellings_;
  std::vector<Prefix> prefixes_;
  std::vector<std::pair<Key, uint32_t>> near_;
  std::vector<uint16_t> replaces_;
};

// An equal lexicon that no longer stores the spellings which were replaced. Those are appended to
// `replaced`, as views into `lexicon`.
Lexicon without_replaced(const ChartParser& parser, const Lexicon& lexicon,
                         std::vector<std::string_view>& replaced);

// `lexicon` with `list` on top. The two smallest neighbours merge when there are too many lists.
Lexicon with_list(const ChartParser& parser, const Lexicon& lexicon, WordList list);

}  // namespace pyslu
