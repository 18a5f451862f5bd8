// Text to tokens, for any script, with offsets into the original text.
//
// Case and sentence punctuation leave no trace in the tokens. What Unicode says about a character
// comes from tables in the model, so that a model reads text alike wherever it runs.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/file.h"
#include "model/hash.h"
#include "text/respellings.h"

namespace pyslu {

inline constexpr size_t kMaxCharacters = 2000;

// Tokens [begin, end); or code points, where a name says so.
struct Span {
  uint16_t begin = 0, end = 0;

  int size() const { return end - begin; }
  bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
  bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
  bool operator==(const Span&) const = default;
};

inline Span span_of(int begin, int end) {
  return {static_cast<uint16_t>(begin), static_cast<uint16_t>(end)};
}

// The least span that holds both.
inline Span hull(Span a, Span b) { return {std::min(a.begin, b.begin), std::max(a.end, b.end)}; }

// What stands between a token and the one before it.
enum class Gap : uint8_t {
  kNone,
  kSpace,
  kHyphen,  // touches both, as in "wi-fi"
  kDash,    // any other dash, or a tilde
  kMark,    // other punctuation that touches both, as in "don't"
  kDot,     // a middle dot, which is the decimal point of Japanese numerals
  kPause    // punctuation that ends a clause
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
  Gap gap;
  bool in_numeral;  // continues "2.5" or "8:30", so no concept starts here or ends just before
};

// Reused between utterances. `text` is a view of the caller's string.
struct Utterance {
  std::string_view text;
  std::u32string characters;
  std::u32string folded;
  std::vector<Token> tokens;
  bool is_spaced = true;  // a space, and nothing else, parts each token from the next

  std::u32string_view word(size_t i) const {
    return {folded.data() + tokens[i].folded_begin,
            static_cast<size_t>(tokens[i].folded_end - tokens[i].folded_begin)};
  }
  // Whether the token is a later part of a compound.
  bool continues_word(size_t i) const {
    return i > 0 && i < tokens.size() && tokens[i].gap == Gap::kNone &&
           tokens[i].kind == CharClass::kLetter && tokens[i - 1].kind == CharClass::kLetter;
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

  const Respellings& respellings() const { return respellings_; }

  // The code point at which this letter of a token's folded text starts. Nothing if that is inside
  // a character or before a mark, where no word can be cut.
  std::optional<size_t> unfold(const Utterance& utterance, const Token& token, size_t letter) const;

 private:
  size_t range_of(char32_t character) const;
  const CharProperties& properties(char32_t character) const;
  void fold(char32_t character, const CharProperties& about, std::u32string& out) const;
  void fold_beyond_ascii(char32_t character, const CharProperties& about,
                         std::u32string& out) const;
  void append_in_order(char32_t character, std::u32string& out) const;
  size_t read_ascii_run(size_t at, CharClass kind, Utterance& out) const;
  size_t read_token(size_t at, const CharProperties& first, Utterance& out) const;
  void read_separator(size_t at, Utterance& out) const;
  void respell(Utterance& out) const;
  void join_words(Utterance& out) const;

  std::span<const uint32_t> range_starts_;
  std::span<const CharProperties> range_properties_;
  std::span<const uint32_t> fold_from_, fold_to_, fold_offsets_;
  Respellings respellings_;
  // ASCII and the main block of Han characters are spared the search for their range.
  std::array<CharProperties, 128> ascii_;
  const CharProperties* han_;
  char32_t han_end_;
};

}  // namespace pyslu
