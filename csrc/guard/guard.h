// The guard asks one question: does the frame account for what was said?
#pragma once

#include "frame/command.h"
#include "frame/frame.h"
#include "words/courtesies.h"

namespace pyslu {

// Reused between utterances.
struct Verdict {
  Reason reason = Reason::kNone;
  std::vector<Filling> excluded;
  std::vector<Span> settled;  // words that an exception accounts for

  void clear() {
    reason = Reason::kNone;
    excluded.clear();
    settled.clear();
  }
};

// Judges the words around the slots, and takes exceptions out of the fillings.
void judge_wording(const Command& command, Asking asking, Verdict& out);

// Judges the values: each must be in its closed list and within its limits.
Reason judge_values(const Schema& schema, int intent, std::span<const Slot> slots);

// Adds to `unused` the words of the slots that fail that judgement. `slots` are built from the
// first of `fillings`.
void note_faults(const Schema& schema, int intent, std::span<const Filling> fillings,
                 std::span<const Slot> slots, std::vector<Span>& unused);

}  // namespace pyslu
