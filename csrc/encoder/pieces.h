// An utterance as the word pieces of a pretrained encoder, by WordPiece or Unigram.
//
// The encoder's own normalisation is data in the model. A test holds the pieces equal to those of
// Hugging Face's tokenizers, for text that is already in lower case and in NFKC.
#pragma once

#include <string>
#include <vector>

#include "model/strings.h"
#include "model/table.h"
#include "text/tokenizer.h"

namespace pyslu {

struct Piece {
  uint32_t number;
  uint16_t origin;  // the character of the sentence at which it starts
};

// What the encoder reads: an utterance's tokens, without the punctuation that no speaker says.
struct Sentence {
  std::u32string text;
  std::vector<uint16_t> token_starts;
  std::vector<Piece> pieces;  // between kStart and kEnd, and at most kMaxSentencePieces with those

  void spell(const Utterance& utterance);
};

// Where a token stands among the pieces of its sentence.
struct TokenPlace {
  uint16_t piece;  // the one that holds its first character; 0 if the sentence was cut before it
  bool is_inner;   // an earlier token starts that piece
};
void place_tokens(const Sentence& sentence, std::vector<TokenPlace>& out);

class PieceTokenizer {
 public:
  struct Scratch {
    struct Path {  // the likeliest one that ends at a character
      double score;
      uint32_t begin, number;
    };
    std::u32string word;
    std::vector<uint16_t> origins;
    std::vector<Path> paths;
  };

  explicit PieceTokenizer(const ModelFile& file);

  size_t size() const { return settings_.count; }

  // Fills in the pieces of the sentence's text.
  void split(Sentence& sentence, Scratch& scratch) const;

 private:
  PieceChar kind_of(char32_t character) const;
  void add(char32_t character, uint16_t origin, Scratch& scratch, std::vector<Piece>& out) const;
  void end_word(Scratch& scratch, std::vector<Piece>& out) const;
  void split_greedily(const Scratch& scratch, std::vector<Piece>& out) const;
  void split_likeliest(Scratch& scratch, std::vector<Piece>& out) const;

  PieceSettings settings_;
  Table numbers_;
  std::span<const float> scores_;
  std::span<const uint32_t> range_starts_;
  std::span<const PieceChar> range_kinds_;
  Strings replacements_;
  Table replaced_, composed_;
};

}  // namespace pyslu
