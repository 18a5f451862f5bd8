// Numbers that are spelt out, in any language that CLDR has rules for.
//
// The automaton holds each rule once. Where a rule has another number inside it, as "tausend" has
// on both sides, a mark asks for any number of that kind and size. So the automaton stays small,
// and a number is read whatever the genders and cases of its parts.
#pragma once

#include <vector>

#include "letters/walk.h"

namespace pyslu {

struct SpokenNumber {
  Letter begin, end;
  NumeralKind kind;
  double value;
};

class Numerals {
 public:
  explicit Numerals(const ModelFile& file);

  bool is_empty() const { return automaton_.is_empty(); }
  // Gives each number whose words start at the letter. They may end inside a token.
  void read(const Utterance& utterance, Letter start, std::vector<SpokenNumber>& out) const;
  // Gives those of whole tokens, in the order of their starts. A long number stands for its parts.
  void read_all(const Utterance& utterance, std::vector<SpokenNumber>& out) const;

 private:
  class Reader;
  // A step with which a rule opens on a number.
  struct Opening {
    const Step* step;
    const NumeralPart* part;
    uint32_t kind;  // as far as the way to the step tells
  };

  void find_openings();

  std::span<const double> amounts_;
  std::span<const NumeralPart> parts_;
  LetterAutomaton automaton_;
  std::vector<Opening> openings_;  // by the kind of their part
};

}  // namespace pyslu
