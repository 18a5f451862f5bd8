// Fillings to slots: each gets its place in the text, its concept and its value.
#pragma once

#include "chart/resolver.h"
#include "frame/command.h"
#include "frame/frame.h"
#include "names/near.h"
#include "words/courtesies.h"

namespace pyslu {

Location locate(const Utterance& utterance, Span characters);
// From the first word to the last.
Location locate_words(const Utterance& utterance);

class SlotBuilder {
 public:
  // An edge, and the one of a binding's concepts that it is a reading of.
  struct Match {
    const Edge* edge = nullptr;
    int32_t symbol = -1;
  };

  SlotBuilder(const ChartParser& parser, const Lexicon& lexicon, const Analysis& analysis,
              const Cues& cues, int64_t now, NearMatcher& near)
      : parser_(parser),
        grammar_(parser.grammar()),
        lexicon_(lexicon),
        analysis_(analysis),
        cues_(cues),
        now_(now),
        near_(near) {}

  // `out` is new. Its value is the words as said, unless they resolve.
  void build(const Filling& filling, const Binding& binding, Slot& out) const;

  // Lets a message that runs up to the closing courtesies hold them; and other free text, unless
  // they are an aside.
  void take_closing(Closing closing, const Binding& binding, Slot& slot) const;

  // Whether the slot has any values that a name could be corrected to.
  bool may_correct(const Binding& binding) const;
  // False for a value that was only seen in an example.
  bool is_declared(const Edge& edge) const;

  // The match that has exactly this span.
  Match exact_match(const Binding& binding, Span span) const;
  bool is_noise(int token) const {
    return grammar_.flags(analysis_.chart.words[token]) & WordFlag::kNoise;
  }

 private:
  bool is_text(int32_t symbol) const { return grammar_.about(symbol).kind == ValueKind::kText; }
  bool is_noise(int begin, int end) const;
  bool is_likelier(int32_t symbol, const Binding& binding, Span span) const;
  bool is_code(Span span) const;
  bool may_lack_a_sign(Span span) const;
  const Edge* only_edge_within(const Binding& binding, Span span) const;
  Match inner_match(const Binding& binding, Span span) const;
  bool resolve(const Resolver& resolver, Match match, const Binding& binding, Span span,
               Slot& out) const;
  void offer_rivals(const Edge& edge, Slot& out) const;
  bool resolve_near(const Binding& binding, Slot& out) const;
  void keep_as_said(const Binding& binding, Slot& out) const;

  const ChartParser& parser_;
  const Grammar& grammar_;
  const Lexicon& lexicon_;
  const Analysis& analysis_;
  const Cues& cues_;
  int64_t now_;
  NearMatcher& near_;
};

}  // namespace pyslu
