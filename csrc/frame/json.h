// A frame as JSON, for the command line and the C API. It equals Python's Frame.to_dict().
#pragma once

#include <string>
#include <string_view>

#include "chart/grammar.h"
#include "frame/frame.h"
#include "schema/schema.h"

namespace pyslu {

inline constexpr const char* kValueKindNames[] = {
    "text", "number", "time", "date", "datetime", "duration", "interval", "quantity", "boolean"};
static_assert(std::size(kValueKindNames) == kCountOf<ValueKind>);

void append_json(const Schema& schema, const Grammar& grammar, std::string_view text,
                 const Frame& frame, std::string& out);

// An array of the frame and its later ones.
void append_json_of_all(const Schema& schema, const Grammar& grammar, std::string_view text,
                        const Frame& first, std::string& out);

}  // namespace pyslu
