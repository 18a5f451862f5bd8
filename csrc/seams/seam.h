// A seam is a place in an utterance where one command may end, and another or a correction begin.
#pragma once

#include "words/cues.h"

namespace pyslu {

struct Seam {
  Span words;  // those that join or correct; none at a mere pause, or between run-on commands
  Roles roles = 0;
  int cue_count = 0;
  bool follows_pause = false, ends_in_pause = false;
  bool opens = false;      // what comes next begins as a command does
  bool is_likely = false;  // as far as the reading of the whole utterance can tell

  bool has(Roles some) const { return roles & some; }
  bool is(CueRole role) const { return has(roles_of(role)); }
  bool joins() const { return has(kJoining); }
  bool is_bare() const { return words.size() == 0 && !follows_pause; }
  // "No wait" corrects whatever follows. A lone "no" or "sorry" may be part of a title.
  bool is_firm() const {
    const bool is_both = is(CueRole::kRepair) && is(CueRole::kRetraction);
    return is(CueRole::kCancel) || is_both || cue_count > 1 || (follows_pause && ends_in_pause);
  }
};

}  // namespace pyslu
