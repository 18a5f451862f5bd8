// Fillings to slots: each gets its place in the text, its concept and its value.
#pragma once

#include "chart/resolver.h"
#include "frame/frame.h"
#include "names/near.h"
#include "schema/schema.h"

namespace pyslu {

Location locate(const Utterance& utterance, Span characters);

class SlotBuilder {
 public:
  // An edge, and the one of a binding's concepts that it is a reading of.
  struct Match {
    const Edge* edge = nullptr;
    int32_t symbol = -1;
  };

  SlotBuilder(const ChartParser& parser, const Lexicon& lexicon, const Analysis& analysis,
              int64_t now, NearMatcher& near)
      : parser_(parser),
        grammar_(parser.grammar()),
        lexicon_(lexicon),
        analysis_(analysis),
        now_(now),
        near_(near) {}

  // False if the slot is closed and the words are none of its values.
  bool build(const Filling& filling, const Binding& binding, Slot& out) const;

  // The match that has exactly this span.
  Match exact_match(const Binding& binding, Span span) const;
  bool is_noise(int token) const {
    return grammar_.flags(analysis_.chart.words[token]) & WordFlag::kNoise;
  }

 private:
  bool is_text(int32_t symbol) const { return grammar_.about(symbol).kind == ValueKind::kText; }
  bool is_noise(int begin, int end) const;
  bool is_code(Span span) const;
  const Edge* only_edge_within(const Binding& binding, Span span) const;
  Match inner_match(const Binding& binding, Span span) const;
  bool resolve(const Resolver& resolver, Match match, const Binding& binding, Span span,
               Slot& out) const;
  bool resolve_near(const Binding& binding, Slot& out) const;

  const ChartParser& parser_;
  const Grammar& grammar_;
  const Lexicon& lexicon_;
  const Analysis& analysis_;
  int64_t now_;
  NearMatcher& near_;
};

}  // namespace pyslu
