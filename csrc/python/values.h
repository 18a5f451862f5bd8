// Lists of values, as Engine.with_values takes them.
#pragma once

#include "engine/engine.h"
#include "python/convert.h"

namespace pyslu::python {

// A mapping of texts to texts, as fields. A key whose value is None is left out.
std::string context_of(py::handle context);

// The list has views of strings, which are appended to `alive`.
ValueList value_list_of(py::handle name, py::handle values, py::list& alive);

}  // namespace pyslu::python
