// Remarks: "it's dark in here" explains a command, and "in French" goes with one, though alone each
// might be taken for another.
#pragma once

#include "turn/junction.h"

namespace pyslu {

// For either side of the junction.
bool is_remark(const Junction& junction, const Gist& side);

// Whether to leave one side out. That is only done where it spoils the reading of a command that is
// plain without it.
bool is_aside(const Junction& junction, const Gist& side, const Gist& command);

// By the language's words for that, or by how some example opens.
// Whether the side, though it could be a command, is better taken as a part of the other side's:
// "my card has come, how do I use it".
bool is_background(const Junction& junction, const Gist& side, const Gist& other);

bool opens_as_command(const Speech& speech, const Gist& gist);

}  // namespace pyslu
