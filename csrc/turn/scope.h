// Words on one side of a seam that bear on the other. Read alone, that side would say something
// that was not meant.
#pragma once

#include "turn/junction.h"

namespace pyslu {

// "What happens if I lock the door and open the window" is one question.
bool left_governs(const Junction& junction);

// The same, from the two readings: "all lights off, and don't touch the hall" is one command with
// an exception.
bool are_entangled(const Junction& junction, const Gist& left, const Gist& right);

}  // namespace pyslu
