// Where free text ends. It takes in all that follows, unless that is plainly a command of its own:
// carrying out the words of a message is the worse mistake.
#pragma once

#include "turn/junction.h"

namespace pyslu {

// Whether the words on the right belong to a name or a text in the command on the left.
bool is_quoted(const Junction& junction, const Gist& left, const Gist& right);

}  // namespace pyslu
