// A pyslu.Frame read back, as the previous turn of a dialogue.
#pragma once

#include "dialogue/previous.h"
#include "engine/model.h"
#include "python/convert.h"

namespace pyslu::python {

// Throws InputError if it is no frame of the model.
Previous previous_of(const Model& model, py::handle frame);

}  // namespace pyslu::python
