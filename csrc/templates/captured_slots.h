// The slots of a match.
#pragma once

#include "frame/slot_builder.h"
#include "templates/provisions.h"

namespace pyslu {

struct CaptureBuilder {
  const SlotBuilder& builder;
  const Tokenizer& tokenizer;
  const Command& command;
  const Lexicon& lexicon;
  const Match& match;

  // For a filling whose source is one of the match's captures.
  void build(const Filling& filling, Slot& out) const;
};

// Gives each of a slot's several values a slot of its own.
void spread_values(const Lexicon& lexicon, const Match& match, std::vector<Slot>& slots);

}  // namespace pyslu
