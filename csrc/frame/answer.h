// Bare answers: after the dialogue has asked for a slot, "Boston" alone fills it.
#pragma once

#include <optional>
#include <span>

#include "frame/slot_builder.h"

namespace pyslu {

// The intent that an answer for `slot` belongs to: the likeliest of the allowed ones that have the
// slot, if any. In a model without intents it is the null class.
std::optional<int> answered_intent(const Schema& schema, int slot, std::span<const uint8_t> allowed,
                                   std::span<const float> scores);

// How the utterance was read before it was tried as an answer.
struct FirstReading {
  std::span<const Filling> fillings;
  bool refused;
  bool objected;  // it negates a command, asks about one, or makes an exception
  bool all_words_new;
};

// The filling that the utterance is, if it is no more than a value for the slot.
std::optional<Filling> read_answer(const SlotBuilder& builder, const Analysis& analysis, int slot,
                                   const Binding& binding, const FirstReading& first);

}  // namespace pyslu
