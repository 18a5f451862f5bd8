// What the training examples show about how each intent and slot is said, as a set of facts.
//
// The core notes the facts of an example (guard/lessons.h) and looks them up in a parse, so their
// keys are computed in one place. As with hash.h, a key's meaning is part of the format.
#pragma once

#include <optional>

#include "model/table.h"

namespace pyslu {

// Each is about an intent or a slot, and one or two units. A unit is a word; or kEdge, for either
// end of the utterance; or a slot.
enum class Fact : Key {
  kWord = 1,     // the intent has this word, or a word with this stem, outside its slots
  kLeft,         // the slot comes after this word, or after these two
  kRight,        // and before this word, or these two
  kStep,         // in the intent, one unit follows the other
  kLeadIn,       // in the intent, free text for the slot starts after this unit
  kLeadOut,      // and ends before this one
  kForm,         // the intent is said with a cue of this role
  kNegated,      // it is said with this word negated
  kExcepted,     // it is said with an exception for this slot
  kFirst,        // some intent opens with this word, or with these two if the first is slight
  kInside,       // in the intent, these two units meet where two commands could
  kTwice,        // it is said with this slot twice
  kPlainWord,    // this verb or direction is a listed value, but is also said outside slots
  kFormWord,     // the form has this word, or a word with this stem, outside its slots
  kOpposedWord,  // the form has this word's opposite, and lacks the word
  kSiblingWord   // an intent for the same kind of thing as this one has the word
};

inline constexpr Key kEdge = 0;
constexpr Key slot_unit(int slot) { return slot + 1; }

constexpr Key fact_key(Fact fact, int owner, Key first, Key second = 0) {
  return combine(first + (static_cast<Key>(fact) << 48 | static_cast<Key>(owner) << 32), second);
}

class Usage {
 public:
  explicit Usage(const ModelFile& file) {
    if (file.has(tensor::usage::facts)) facts_.emplace(file, tensor::usage::facts, 1);
  }

  // False for a model of version 1, which shows nothing.
  bool is_known() const { return facts_.has_value(); }
  bool shows(Key fact) const { return facts_ && facts_->find(fact) != Table::kAbsent; }

 private:
  std::optional<Table> facts_;
};

}  // namespace pyslu
