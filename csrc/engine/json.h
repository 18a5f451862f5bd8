// A frame as JSON, for the command line and the C API. It equals Python's Frame.to_dict().
#pragma once

#include <string>
#include <string_view>

#include "engine/engine.h"

namespace pyslu {

// The value kinds by name, in the order of ValueKind.
inline constexpr const char* kValueKindNames[] = {"text",     "number",   "time",     "date",
                                                  "datetime", "duration", "interval", "quantity"};

void append_json(const Model& model, std::string_view text, const Frame& frame, std::string& out);

}  // namespace pyslu
