// A frame as JSON, for the command line and the C API. It equals Python's Frame.to_dict().
#pragma once

#include <string>
#include <string_view>

#include "chart/grammar.h"
#include "frame/frame.h"
#include "schema/schema.h"

namespace pyslu {

void append_json(const Schema& schema, const Grammar& grammar, std::string_view text,
                 const Frame& frame, std::string& out);

}  // namespace pyslu
