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

// The shortest decimal form, and no point in a whole number.
std::string format_number(double number);

}  // namespace pyslu
