// A value is resolved only if it accounts for the whole phrase that it stands in.
#pragma once

#include "frame/command.h"

namespace pyslu {

// Widens each filling of a built-in over the words beside it that bear on its value, and marks it
// as partial if such words stand elsewhere. The wider words may then resolve, or may not; a part of
// them never does. Where the language's words are not all known, any word that the intent does not
// know may be such a word.
void complete_values(const Command& command);

// Fills an empty slot that is declared a built-in with a value that the learner overlooked: one
// that stands in the slot's usual place, or one that cannot be resolved. To leave those out would
// be to act as if nothing had been said. False if nothing changed.
bool add_overlooked_values(const Command& command, std::span<const Span> unused);

}  // namespace pyslu
