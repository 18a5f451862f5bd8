// Text to tokens, for any script, with offsets into the original text.
//
// Case and sentence punctuation leave no trace in the tokens. What Unicode says about a character
// comes from tables in the model, so that a model reads text alike wherever it runs.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/file.h"
#include "model/hash.h"

namespace pyslu {

inline constexpr size_t kMaxCharacters = 2000;

enum class CharClass : uint8_t {
  kSpace,      // also punctuation, emoji and controls: they only separate
  kInvisible,  // joiners, soft hyphens, variation selectors: as if absent
  kLetter,     // runs form a token
  kDigit,      // runs form a token
  kMark,       // belongs to the letter before it
  kSolo,       // a letter of a script without spaces: one token each
  kSymbol,     // $ % + and the like: one token each
  kSeparator,  // . , : / - : a token inside a numeral, else a space
  kApostrophe,
};

struct Token {
  Key key;
  // For the first of words written as one ("captain's", "wi-fi"): the key of their letters run
  // together, and how many tokens they are. Otherwise `joined_count` is 0.
  Key joined;
  uint16_t joined_count;
  uint16_t begin, end;  // code points of the original text
  uint16_t folded_begin, folded_end;
  CharClass kind;
  bool in_numeral;  // continues "2.5" or "8:30", so no concept starts here or ends just before
};

// Reused between utterances. `text` is a view of the caller's string.
struct Utterance {
  std::string_view text;
  std::u32string characters;
  std::u32string folded;
  std::vector<Token> tokens;

  std::u32string_view word(size_t i) const {
    return {folded.data() + tokens[i].folded_begin,
            static_cast<size_t>(tokens[i].folded_end - tokens[i].folded_begin)};
  }
  size_t byte_offset(size_t character) const;
  // The original text of code points [begin, end).
  std::string_view slice(size_t begin, size_t end) const;
  // The code point at which tokens [begin, end) stop: after the dot, if they end as "a. m." does.
  size_t stop(size_t begin, size_t end) const;
  // The original text of tokens [begin, end).
  std::string_view phrase(size_t begin, size_t end) const {
    return slice(tokens[begin].begin, tokens[end - 1].end);
  }
  // The key of tokens [begin, end) as a sequence.
  Key phrase_key(size_t begin, size_t end) const;
};

class Tokenizer {
 public:
  explicit Tokenizer(const ModelFile& file);

  // Throws InputError for invalid UTF-8 or more than kMaxCharacters.
  void tokenize(std::string_view text, Utterance& out) const;

  // The folded characters without spaces or Latin accents, and with each Han character replaced
  // by a code for its syllable where the model has them: what a mishearing tends to preserve.
  void sounds(const Utterance& utterance, std::u32string& out) const;
  static constexpr char32_t kFirstSyllable = 0x200000;

 private:
  struct Properties {
    using Element = uint8_t;
    CharClass kind;
    uint8_t combining;  // Unicode's canonical combining class
    uint8_t folds;
  };

  Properties properties(char32_t character) const;
  void fold(char32_t character, Properties about, std::u32string& out) const;
  void fold_beyond_ascii(char32_t character, Properties about, std::u32string& out) const;
  void append_in_order(char32_t character, std::u32string& out) const;
  void read_separator(size_t at, Utterance& out) const;
  void join_words(Utterance& out) const;

  std::span<const uint32_t> range_starts_;
  std::span<const Properties> range_properties_;
  std::span<const uint32_t> fold_from_, fold_to_, fold_offsets_;
  std::span<const uint16_t> syllables_;
  std::array<Properties, 128> ascii_;
};

}  // namespace pyslu
