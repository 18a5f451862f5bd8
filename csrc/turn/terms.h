// Words grouped into the things that one can stand in for another: a name, an amount, a verb.
#pragma once

#include "turn/reader.h"

namespace pyslu {

struct Term {
  enum Kind { kSlight, kVerb, kDirection, kWord, kName, kNumber, kAmount, kDate, kClock };

  Kind kind;
  Span places;                       // among the words
  Key key = 0;                       // of those words
  int symbol = -1;                   // its concept, if the chart knows it
  const Binding* binding = nullptr;  // of the slot that it fills, if it was read
  Span numeral{};                    // the places of a value's last numeral, if it has one
  bool is_known = false;             // a word that some intent has outside its slots

  bool is_slight() const { return kind == kSlight; }
  bool is_action() const { return kind == kVerb || kind == kDirection; }
  bool is_thing() const { return kind == kWord || kind == kName; }
  bool is_value() const { return kind >= kName; }
};

std::vector<Term> terms_of(const Speech& speech, const Words& words);
// With what the reading has found: unlisted names, and the slot of each value.
std::vector<Term> terms_of(const Speech& speech, const Gist& gist);

bool has_verb(const Speech& speech, const Words& words);
// A thing or a value.
bool has_object(const Speech& speech, const Words& words);

}  // namespace pyslu
