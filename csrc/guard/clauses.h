// The part of an utterance that a cue bears on.
#pragma once

#include <optional>

#include "frame/command.h"

namespace pyslu {

// The tokens around the cue, between pauses and words such as "because".
Span clause_around(const Command& command, const Cue& cue);

// Whether the token is part of a slot, or a word of the intent that is not slight.
bool is_of_command(const Command& command, int at);
bool mentions_command(const Command& command, int begin, int end);

// The value of one of the intent's slots that holds this token, whether or not the learner took it.
std::optional<Filling> value_at(const Command& command, int at);

// The value that comes next from `at` on, past at most `gap` slight words and before `end`.
std::optional<Filling> value_from(const Command& command, int at, int end, int gap);

}  // namespace pyslu
