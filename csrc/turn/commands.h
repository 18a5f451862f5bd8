// The commands of one turn, found by going through its seams from left to right.
#pragma once

#include "seams/seam.h"
#include "turn/reader.h"

namespace pyslu {

inline constexpr size_t kMaxCommands = 16;

struct Part {
  Words words;  // the command in full, as it is meant
  Span said;    // its own words, with any that it corrected
  Reason refusal = Reason::kNone;
  std::vector<Span> remarks{};  // that were left out
};

// One part at least. A turn of more than kMaxCommands is one part, which is refused.
std::vector<Part> find_commands(Reader& reader, std::span<const Seam> seams, Span turn);

// Whether quick readings alone find the turn to be one command as it stands.
bool seems_one_command(Reader& reader, std::span<const Seam> seams, Span turn);

}  // namespace pyslu
