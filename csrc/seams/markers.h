// The words that mark a seam: "and then", "no wait", "not the hall".
#pragma once

#include "frame/command.h"
#include "seams/seam.h"

namespace pyslu {

inline constexpr Roles kMarking = kJoining | kCorrecting | roles_of(CueRole::kRestating);

// The run of such words from this token on, with any hesitation among them; it may be empty. Where
// the command has two values for one place, a mere "uh" or "make it" is one too.
Seam read_markers(const Command& command, int begin, bool has_clash);

}  // namespace pyslu
