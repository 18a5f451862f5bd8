// Exceptions that a frame can hold: "Paris not London", and "all but the kitchen" where the slot
// allows it.
#pragma once

#include <optional>

#include "frame/command.h"

namespace pyslu {

// Each takes the values that the cue rules out from the command's fillings, and returns the words
// that this accounts for; or changes nothing and returns nothing.

// One value in place of another.
std::optional<Span> settle_contrast(const Command& command, const Cue& cue);

// Values of slots that declare `exclude`, which are appended to `excluded`.
std::optional<Span> settle_exclusion(const Command& command, const Cue& cue,
                                     std::vector<Filling>& excluded);

}  // namespace pyslu
