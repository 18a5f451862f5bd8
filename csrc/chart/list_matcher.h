// Finds listed values, by walking each word list's trie from the builder's open token.
#pragma once

#include <span>

#include "chart/skips.h"
#include "lexicon/lexicon.h"

namespace pyslu {

// The key that a whole number has when written in digits, or 0 if it is not one.
Key digits_key(double number);

class ListMatcher {
 public:
  // The spans in `unlisted` are read as if no list held their words.
  ListMatcher(ChartBuilder& builder, const Lexicon& lexicon, const SkipJudge& skips,
              std::span<const Span> unlisted);

  // Values that start with the open token's word.
  void match_word();
  // Values that start with this edge, if it is a number in words: "three" opens the value "3 west".
  void match_number(const Edge& edge);

 private:
  // How far one value has got.
  struct Cursor {
    uint32_t list;
    uint32_t skipped;
    Key prefix;
  };

  Key spoken_digits(const Edge& edge) const;
  void read_token(Cursor cursor, int at);
  void extend(Cursor cursor, Key word, int end);
  [[gnu::noinline]] void visit(Cursor cursor, uint32_t node, int at);
  bool may_contest(const Edge& edge, ListValue value) const;
  void add_values(Cursor cursor, uint32_t node, int end);

  ChartBuilder& builder_;
  const Lexicon& lexicon_;
  const std::span<const WordList> lists_;
  const SkipJudge& skips_;
  const std::span<const Span> unlisted_;
};

}  // namespace pyslu
