// Where free text starts and ends. Its own words tell nothing, so the command's words around it do.
#pragma once

#include "frame/command.h"

namespace pyslu {

// If the intent has a slot for free text, makes its filling reach from the last of the command's
// opening words to the first of its closing ones. Whatever was found in between is part of the
// text.
void complete_free_text(const Command& command);

}  // namespace pyslu
