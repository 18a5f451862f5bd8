// A method that Python calls with nothing in between. A `def` with keyword arguments and pybind11's
// dispatch behind it together take longer than the tokenizer.
#pragma once

#include <pybind11/pybind11.h>

#include <algorithm>
#include <array>
#include <string>

#include "python/errors.h"

namespace pyslu::python {

// `kBody(self, arguments)` gets one required argument, then keyword arguments that default to None.
template <auto kBody, size_t kCount>
class DirectMethod {
 public:
  using Arguments = std::array<py::handle, kCount>;

  // A descriptor to put in the place of `declared`, whose name, parameters and docstring it takes.
  static py::object replace(const py::function& declared) {
    const py::object parameters = declared.attr("__code__").attr("co_varnames");
    name_ = py::str(declared.attr("__name__"));
    doc_ = name_ + "($self, /";
    for (size_t i = 0; i < kCount; ++i) {
      names_[i] = py::object(parameters[py::int_(i + 1)]).release();
      doc_ += ", " + std::string(py::str(names_[i])) + (i == 0 ? ", *" : "=None");
    }
    doc_ += ")\n--\n\n" + std::string(py::str(declared.attr("__doc__")));
    definition_ = {name_.c_str(), reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(call)),
                   METH_FASTCALL | METH_KEYWORDS, doc_.c_str()};
    return py::reinterpret_steal<py::object>(PyDescr_NewMethod(&PyBaseObject_Type, &definition_));
  }

 private:
  static PyObject* call(PyObject* self, PyObject* const* values, Py_ssize_t count, PyObject* keys) {
    try {
      return kBody(self, arrange(values, count, keys)).release().ptr();
    } catch (const std::exception&) {
      set_python_error(std::current_exception());
      return nullptr;
    }
  }

  static Arguments arrange(PyObject* const* values, Py_ssize_t count, PyObject* keys) {
    if (count > 1) throw py::type_error(name_ + "() takes one positional argument");
    Arguments arguments;
    arguments.fill(Py_None);
    arguments[0] = count ? values[0] : nullptr;
    for (Py_ssize_t i = 0; keys && i < PyTuple_GET_SIZE(keys); ++i) {
      const py::handle key = PyTuple_GET_ITEM(keys, i);
      const auto first = names_.begin() + count;
      auto name = std::find_if(first, names_.end(), [&](py::handle n) { return n.is(key); });
      if (name == names_.end())
        name = std::find_if(first, names_.end(), [&](py::handle n) { return n.equal(key); });
      if (name == names_.end()) {
        throw py::type_error(name_ + "() got an unexpected keyword argument " +
                             std::string(py::repr(key)));
      }
      arguments[name - names_.begin()] = values[count + i];
    }
    if (!arguments[0])
      throw py::type_error(name_ + "() is missing " + std::string(py::repr(names_[0])));
    return arguments;
  }

  static inline std::string name_, doc_;
  static inline Arguments names_;
  static inline PyMethodDef definition_;
};

}  // namespace pyslu::python
