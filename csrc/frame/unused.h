// The words that matter and that a frame does not account for.
#pragma once

#include "frame/command.h"

namespace pyslu {

// Runs of tokens, in reading order. A word is accounted for by a slot, by `settled` spans, by being
// slight, or by being the intent's own.
void find_unused(const Command& command, std::span<const Span> settled, std::vector<Span>& out);

// Where there is no intent to account for any word: all but the slight ones.
void find_content(const Command& command, std::vector<Span>& out);

}  // namespace pyslu
