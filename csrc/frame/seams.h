// Seams: the places in an utterance where one command may end and another, or a correction, begin.
// Finding them takes no further reading, and most utterances have none. turn/ judges the rest.
#pragma once

#include <vector>

#include "frame/command.h"
#include "frame/frame.h"

namespace pyslu {

struct Seam {
  Span words;  // those that join or correct; none at a mere pause, or between run-on commands
  Roles roles = 0;
  int cue_count = 0;
  bool follows_pause = false, ends_in_pause = false;
  bool opens = false;  // what comes next begins as a command does

  bool has(Roles some) const { return roles & some; }
  bool is(CueRole role) const { return has(roles_of(role)); }
  bool is_bare() const { return words.size() == 0 && !follows_pause; }
  // "No wait" corrects whatever follows. A lone "no" or "sorry" may be part of a title.
  bool is_firm() const {
    const bool is_both = is(CueRole::kRepair) && is(CueRole::kRetraction);
    return is(CueRole::kCancel) || is_both || cue_count > 1 || (follows_pause && ends_in_pause);
  }
};

// In reading order, and never before the first word. There are none if the frame, which is the
// reading of `whole`, leaves no room for another command.
void find_seams(const Command& whole, const Frame& frame, std::span<const Span> unused,
                std::vector<Seam>& out);

// How many slots fill a place that holds one value and is already filled, if only with the same.
int count_surplus(const Schema& schema, const Frame& frame);

// By the language's list; or, for a word that no list has, by what follows it: "mow the lawn".
bool is_verb(const Command& command, int at);
// "Uh", or "oh".
bool is_hesitation(const Command& command, int at);
// Whether the words from this token on begin as a command does, after any courtesies.
bool opens_command(const Command& command, int at);

}  // namespace pyslu
