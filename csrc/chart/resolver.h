// The value of an edge, for every learner and for Engine::concepts.
#pragma once

#include "chart/chart.h"
#include "chart/grammar.h"
#include "lexicon/lexicon.h"
#include "values/value.h"

namespace pyslu {

struct Resolver {
  const Grammar& grammar;
  const Lexicon& lexicon;
  const Analysis& analysis;
  Reference reference;

  // False if the edge names something that does not exist, such as February 30, or if it
  // holds a spelling that two values share.
  bool resolve(const Edge& edge, Value& out) const {
    return resolve_as(edge, grammar.about(edge.symbol).kind, out);
  }
  bool resolve_as(const Edge& edge, ValueKind kind, Value& out) const;

  // Code points in the original text.
  Span characters(const Edge& edge) const;
  Span characters(Span tokens) const;
};

// A value that a domain wrote down: text, a number, or "1" or "0" for a boolean.
Value constant_of(ValueKind kind, std::string_view text);
// What a listed spelling stands for. Several values are still one text, of fields.
Value value_of(const Lexicon& lexicon, ListValue listed);

// The shortest decimal form, and no point in a whole number.
std::string format_number(double number);

}  // namespace pyslu
