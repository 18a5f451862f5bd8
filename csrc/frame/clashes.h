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

// Numbers the groups of slots that still hold different values for one place.
void mark_clashes(const Schema& schema, Frame& frame);

}  // namespace pyslu
