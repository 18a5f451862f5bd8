// The words and names that exist, so that "Lublin" is not taken for a misspelt "Dublin".
//
// They are held in a Bloom filter. About one misspelling in 300 passes for a real word and stays
// unresolved; a word that the filter was given never passes for a misspelling.
#pragma once

#include <span>
#include <vector>

#include "text/tokenizer.h"

namespace pyslu {

class RealWords {
 public:
  explicit RealWords(const ModelFile& file) : bits_(file.array(tensor::sounds::real_words)) {}

  // For one token; or for a whole name, in a script without spaces. True as well in a script that
  // the filter has no words of. A model without a filter knows no word to be real.
  bool may_be_real(const Utterance& utterance, Span word) const;

 private:
  bool has(Key key) const;

  std::span<const uint8_t> bits_;
};

class RealWordsBuilder {
 public:
  // Each word of the utterance; or all of it, in a script without spaces.
  void add(const Utterance& utterance);
  // In a script without spaces, any short name that starts with this character is a real one.
  void add_family_name(const Utterance& utterance);

  std::vector<uint8_t> bits();

 private:
  std::vector<Key> keys_;
};

}  // namespace pyslu
