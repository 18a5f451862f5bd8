// What "it" stands for: the thing that the command before was about.
#pragma once

#include "turn/reader.h"

namespace pyslu {

// The reading of the words, with that thing in the place of a pronoun, or of an object that was
// left out, if the command then has a use for it. "Make it 70" stays as it is.
const Gist& read_after(Reader& reader, const Gist& before, const Words& words);

// For a command that still has its pronoun, or no object: the frame gets those of the earlier names
// that it has an empty slot for.
void inherit_names(const Speech& speech, const Gist& gist, std::span<const Slot> earlier,
                   Frame& frame);

}  // namespace pyslu
