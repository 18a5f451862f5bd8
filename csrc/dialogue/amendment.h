// An amendment may say only a part of a value: "no, twenty" after "for ten minutes".
#pragma once

#include "chart/parser.h"
#include "frame/command.h"
#include "frame/frame.h"

namespace pyslu {

// The value that is amended.
struct OldValue {
  const Value& value;
  const Analysis& words;  // which a value from an earlier turn no longer has
};

// The new value of the filling, with the old one's unit, day or time of day if it says none of its
// own. Nothing if the words are a whole value, or no part of such a one.
std::optional<Value> complete_from(OldValue old, const Command& command, Span words,
                                   const Value* said);

}  // namespace pyslu
