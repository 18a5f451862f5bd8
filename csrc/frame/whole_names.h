// A name is resolved as the whole of what was said, not as the part that a learner marked.
#pragma once

#include "frame/slot_builder.h"

namespace pyslu {

// Widens fillings of lists, rules and patterns: over a longer match of their concept, over the rest
// of a code such as "KX-300R", and over the words with which they are a near match.
void complete_names(const Command& command, const SlotBuilder& builder);

// Fills a closed slot with the unknown words that stand in its place, as in "the lights in the
// attic" and "the guest bedroom". They may then be corrected, or else refuse the frame. `unused` is
// in reading order. False if nothing changed.
bool add_unknown_values(const Command& command, std::span<const Span> unused);

}  // namespace pyslu
