// Python objects to the core's types.
#pragma once

#include <pybind11/pybind11.h>

#include <string_view>
#include <vector>

#include "user/priors.h"
#include "values/zone.h"

namespace pyslu::python {

namespace py = pybind11;

// Takes over a new reference from the C API, or throws the error that a null one stands for.
inline py::object steal(PyObject* object) {
  if (!object) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(object);
}

// A view of the string's own UTF-8. Throws InputError for another type or a lone surrogate.
std::string_view text_of(py::handle text, const char* what = "the utterance");

// The items of an iterable that is not itself a string, kept alive by the tuple.
py::tuple items_of(py::handle items, const char* what);

// NaN for anything that is not a number.
double real_of(py::handle value);

// Each token as (folded text, start, end).
py::list words_of(const Utterance& utterance);

User user_of(const Priors& priors, const Tokenizer& tokenizer, py::handle user);

// The caller's clock, from a datetime or None.
struct Now {
  explicit Now(py::handle now);

  Clock clock;
  py::object zone;  // a tzinfo; None for the host's zone and for a naive time
};

}  // namespace pyslu::python
