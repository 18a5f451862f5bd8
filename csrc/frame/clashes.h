// The slot-value merger (Wu et al. 2006, section 2.4), for every learner.
#pragma once

#include <vector>

#include "frame/frame.h"
#include "learners/learner.h"
#include "lexicon/lexicon.h"

namespace pyslu {

// "Attic fan" is one device, not a room and a device, where a declared list has the whole of it.
void join_parts(const Schema& schema, int intent, const Lexicon& lexicon, const Chart& chart,
                std::vector<Filling>& fillings);

// Where different words claim a slot that holds one value, the most confident is anchored and the
// learner may move each of the others.
void settle_clashes(const Schema& schema, int intent, const Learner& learner,
                    const Reading& reading, LearnerMemory& memory, std::span<Filling> fillings);

// Lists the intent's required slots that the frame lacks.
void note_missing(const Schema& schema, int intent, Frame& frame);

// Numbers the groups of slots that still hold different values for one place, and counts them.
int mark_clashes(const Schema& schema, std::span<Slot> slots);

}  // namespace pyslu
