// The parts of pyslu._core.
#pragma once

#include <pybind11/pybind11.h>

namespace pyslu::python {

void bind_encoder(pybind11::module_& module);
void bind_engine(pybind11::module_& module);
void bind_format(pybind11::module_& module);
void bind_lessons(pybind11::module_& module);
void bind_letters(pybind11::module_& module);
void bind_training(pybind11::module_& module);

}  // namespace pyslu::python
