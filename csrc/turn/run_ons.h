// Commands that follow each other with no word or pause between them.
#pragma once

#include "seams/seam.h"
#include "turn/reader.h"

namespace pyslu {

// The marked seams; and of the bare ones, those that cut the words between two marked ones into
// the readings with the fewest faults.
std::vector<Seam> settle_run_ons(Reader& reader, std::span<const Seam> seams, Span turn);

}  // namespace pyslu
