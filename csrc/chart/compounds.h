// Splits a compound word into tokens, so that every later stage sees its parts: a listed name and a
// thing, as in "Küchenlicht"; or a number or a date word and another, as in "Montagabend".
//
// A word that the model knows whole stays whole, and so does one with a part that nothing vouches
// for: "Kellermann" holds no cellar.
#pragma once

#include <optional>

#include "letters/numerals.h"
#include "lexicon/lexicon.h"

namespace pyslu {

class Compounds {
 public:
  explicit Compounds(const ModelFile& file);

  bool is_empty() const { return !words_; }
  // A name keeps its linking letters, and gets the key that it has without them.
  void split(const Tokenizer& tokenizer, const Numerals& numerals, const Lexicon& lexicon,
             Utterance& utterance) const;

 private:
  class Splitter;

  std::optional<Table> words_, links_;
  std::span<const int32_t> openers_;
};

}  // namespace pyslu
