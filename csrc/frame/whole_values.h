// A value is resolved only if it accounts for the whole phrase that it stands in.
#pragma once

#include "frame/command.h"

namespace pyslu {

// Widens each filling of a built-in over the words beside it that bear on its value, and marks it
// as partial if such words stand elsewhere. The wider words may then resolve, or may not; a part of
// them never does. With `digits_only`, any word that the intent does not know may be such a word.
void complete_values(const Command& command, bool digits_only);

}  // namespace pyslu
