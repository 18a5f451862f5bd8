// The core's exceptions as those of pyslu.errors.
#pragma once

#include <pybind11/pybind11.h>

#include <exception>

#include "model/error.h"

namespace pyslu::python {

namespace py = pybind11;

inline void set_python_error(std::exception_ptr pending) {
  const auto raise = [](const char* type, std::string_view message) {
    const auto text = py::reinterpret_steal<py::object>(
        PyUnicode_DecodeUTF8(message.data(), message.size(), "replace"));
    py::set_error(py::module_::import("pyslu.errors").attr(type), text);
  };
  try {
    std::rethrow_exception(pending);
  } catch (const ModelError& error) {
    raise("ModelError", error.what());
  } catch (const InputError& error) {
    raise("InputError", error.what());
  } catch (py::error_already_set& error) {
    error.restore();
  } catch (const py::builtin_exception& error) {
    error.set_error();
  } catch (const std::bad_alloc&) {
    PyErr_NoMemory();
  } catch (const std::exception& error) {
    py::set_error(PyExc_RuntimeError, error.what());
  }
}

}  // namespace pyslu::python
