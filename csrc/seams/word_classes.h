// What a word can do at the edge of a command. pyslu has no tagger: the language lists its common
// verbs, and a few rules of thumb do the rest.
#pragma once

#include "frame/command.h"

namespace pyslu {

// By the language's list; or, for a word that no list has, by what follows it: "mow the lawn".
bool is_verb(const Command& command, int at);
// "Uh", or "oh". False outside the utterance.
bool is_hesitation(const Command& command, int at);
// Whether punctuation parts this token from the one before it.
bool follows_pause(const Command& command, int at);

// Whether the words from this token on begin as a command does, after any courtesies.
bool opens_command(const Command& command, int at);
// No command ends in "to" or "don't".
bool may_end_command(const Command& command, int at);

}  // namespace pyslu
