// Fillings to slots: each gets its place in the text, its concept and its value.
#pragma once

#include "chart/near.h"
#include "chart/resolver.h"
#include "engine/frame.h"
#include "schema/schema.h"

namespace pyslu {

Location locate(const Utterance& utterance, Span characters);

struct SlotBuilder {
  const ChartParser& parser;
  const Lexicon& lexicon;
  const Analysis& analysis;
  int64_t now;
  NearMatcher& near;

  // False if the slot is closed and the words are none of its values.
  bool build(const Filling& filling, const Binding& binding, Slot& out) const;

  // The edge of one of the binding's concepts that has exactly this span, and which concept.
  std::pair<const Edge*, int32_t> exact_edge(const Binding& binding, Span span) const;

 private:
  std::pair<const Edge*, int32_t> inexact_edge(const Binding& binding, Span span) const;
};

}  // namespace pyslu
