// What a frame's words and slots tell a cascade: whether the frame can stand without the sentence
// encoder, and whether the encoder is to be believed.
#pragma once

#include "frame/command.h"

namespace pyslu {

// Confidence alone is no guide, since a learner is as sure of "cancel my gym membership" as of
// "cancel my card". So each word must be one that the intent's examples have, or fill a slot well.
inline bool is_familiar(const Command& command, float confidence, float slot_lead, Gate gate) {
  bool has_text = false, names_command = false;
  int at = 0;
  const auto knows_words_up_to = [&](int end) {
    for (; at < end; ++at) {
      if (command.flags(at) & WordFlag::kFiller) continue;
      if (!command.is_own(at)) return false;
      names_command |= !command.is_slight(at);
    }
    return true;
  };
  for (const Filling& filling : command.fillings) {
    if (!knows_words_up_to(filling.span.begin)) return false;
    at = filling.span.end;
    const bool is_text = command.binding(filling).free;
    if (!is_text && !gate.knows_names && !command.is_matched(filling)) return false;
    has_text |= is_text;
  }
  if (!knows_words_up_to(command.size())) return false;
  // The words around free text tell where it is, whatever the tagger thinks.
  if (has_text && names_command) return confidence >= gate.text_intent;
  return confidence >= gate.intent && slot_lead >= gate.slot_lead;
}

// What the slots say about whether the utterance is in scope. "The temperature in the hall" is more
// likely to be than "the temperature in Madrid", although the encoder finds them alike.
inline float support_of_slots(const Command& command, CascadeWeights weights) {
  bool has_matched = false, has_unlisted = false;
  for (const Filling& filling : command.fillings) {
    const Binding& binding = command.binding(filling);
    if (binding.free) continue;
    const bool is_matched = command.is_matched(filling);
    has_matched |= is_matched;
    has_unlisted |= !is_matched && !binding.inferred && !command.takes_builtin(binding);
  }
  return has_matched * weights.matched_slot + has_unlisted * weights.unlisted_slot;
}

}  // namespace pyslu
