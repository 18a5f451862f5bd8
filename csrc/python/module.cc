#include <pybind11/stl.h>

#include "python/convert.h"

namespace py = pybind11;

PYBIND11_MODULE(_core, module) {
  using namespace pyslu;
  py::register_local_exception_translator([](std::exception_ptr pending) {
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
    }
  });

  module.attr("FORMAT_VERSION") = kFormatVersion;
  module.attr("MAX_CHARACTERS") = kMaxCharacters;
  module.attr("FIXED_SCALE") = kFixedScale;
  module.def("instruction_sets", [] {
    std::vector<std::string> names;
    for (const Kernels* const* kernels = available_kernels(); *kernels; ++kernels)
      names.push_back((*kernels)->name);
    return names;
  });
  python::bind_engine(module);
  python::bind_training(module);
}
