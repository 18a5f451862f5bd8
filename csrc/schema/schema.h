// The intents and slots of a model, and which concepts fill which slot.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "model/strings.h"
#include "text/tokenizer.h"

namespace pyslu {

// How one intent fills one slot.
struct Binding {
  std::span<const int32_t> concepts;  // in order of preference
  bool closed;                        // only the concepts' own values count
  bool past;                          // an ambiguous time is the last one
  bool inferred;                      // the concepts are a guess from the examples
  bool usual;                         // declared, or seen in an example
  bool expected;                      // required, or in nearly all of the intent's examples
  bool early;                         // "tomorrow at 5" is in the morning, as for an alarm
  bool excludes;                      // its values may be named as exceptions
  bool free;                          // it takes any words, up to the next of the command's own
  bool text;                          // those words are a phrase, and not a name
  bool message;                       // a closing "thanks" is among those words
  Limits limits;                      // infinite where none is declared

  bool takes(int32_t symbol) const { return std::ranges::find(concepts, symbol) != concepts.end(); }
};

// A learner's decision that a span fills a slot.
struct Filling {
  Span span;
  int32_t slot;
  float confidence;
  int32_t source = -1;  // the learner's own reference to how it decided; -1 if it did not
  bool reclassified = false;
  bool partial = false;  // words elsewhere bear on its value, which therefore stays unresolved
};

// Learners score classes: the intents, then "null" (examples marked as out of scope), then
// "background" (made-up text, which tells how familiar an utterance is and can never win).
class Schema {
 public:
  Schema(const ModelFile& file, size_t concept_count);

  const Strings& intents() const { return intents_; }
  const Strings& slots() const { return slots_; }
  std::string_view group(size_t slot) const { return groups_[slot]; }
  bool repeats(size_t slot) const { return repeats_[slot]; }

  // Also the row of bindings that a model without intents uses.
  int null_class() const { return intents_.size(); }
  int background_class() const { return intents_.size() + 1; }
  int class_count() const { return intents_.size() + 2; }

  // Whether any slot has a concept that is no guess, or any limits.
  bool declares_concepts() const { return declares_concepts_; }
  // The intent's one slot for text, or else its one slot for any words; or -1. Of several, none
  // can be told by its place alone.
  int free_slot(size_t intent) const { return free_slots_[intent]; }

  // The slots that the intent cannot do without, in the order of their declaration.
  std::span<const Requirement> required(int intent) const {
    return {std::ranges::lower_bound(required_, intent, {}, &Requirement::intent),
            std::ranges::upper_bound(required_, intent, {}, &Requirement::intent)};
  }

  // Nothing where the domain forbids the slot in that intent.
  const Binding* binding(size_t intent, size_t slot) const {
    const int32_t index = pairs_[intent * slots_.size() + slot];
    return index < 0 ? nullptr : &bindings_[index];
  }

 private:
  int only_slot(int intent, bool Binding::* flag) const;

  Strings intents_, slots_, groups_;
  std::span<const uint8_t> repeats_;
  std::vector<Binding> bindings_;
  std::span<const int16_t> pairs_;
  std::span<const Requirement> required_;
  bool declares_concepts_;
  std::vector<int> free_slots_;
};

}  // namespace pyslu
