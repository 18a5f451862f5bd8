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

// The words that are all that the utterance says, if they are a value that the slot knows. With
// `among_slight`, words such as "in" or "it's" may stand around them.
std::optional<Span> find_known_value(const Command& command, const SlotBuilder& builder, Span said,
                                     const Binding& binding, bool among_slight);

// How the utterance was read before it was tried as an answer.
struct FirstReading {
  std::span<const Filling> fillings;
  bool refused;
  bool objected;  // it negates a command, asks about one, or makes an exception
  bool all_words_new;
};

// The filling that the words are, if they may be a value that the slot does not know as it is.
std::optional<Filling> guess_answer(const Command& command, const SlotBuilder& builder, Span said,
                                    int slot, const FirstReading& first);

// "Never mind". After a question, also "no" and "stop".
bool is_cancellation(const Command& command, bool answers_question);

// The one of the slots, or of their candidates, that "the second", "yes" or a part of a name picks.
std::optional<Slot> pick_option(const Command& command, const Tokenizer& tokenizer, Span said,
                                std::span<const Slot> slots, int slot);

}  // namespace pyslu
