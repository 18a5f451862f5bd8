// Whether the first learner's frame can stand without the sentence encoder.
#pragma once

#include "frame/command.h"

namespace pyslu {

// Confidence alone is no guide, since a learner is as sure of "cancel my gym membership" as of
// "cancel my card". So each word must be one that the intent's examples have, or fill a slot well.
inline bool is_familiar(const Command& command, float confidence, Gate gate) {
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
    if (command.binding(filling).free) {
      has_text = true;
    } else if (filling.confidence < gate.slot) {
      return false;
    } else if (filling.confidence < gate.unlisted_slot && !command.is_matched(filling)) {
      return false;
    }
  }
  if (!knows_words_up_to(command.size())) return false;
  return confidence >= (has_text && names_command ? gate.text_intent : gate.intent);
}

}  // namespace pyslu
