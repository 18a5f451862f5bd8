#include <pybind11/stl.h>

#include "kernels/kernels.h"
#include "python/bindings.h"
#include "python/errors.h"
#include "text/tokenizer.h"

namespace py = pybind11;

PYBIND11_MODULE(_core, module) {
  using namespace pyslu;
  py::register_local_exception_translator(python::set_python_error);

  module.attr("FORMAT_VERSION") = kFormatVersion;
  module.attr("MAX_CHARACTERS") = kMaxCharacters;
  module.def("instruction_sets", [] {
    std::vector<std::string> names;
    for (const Kernels* const* kernels = available_kernels(); *kernels; ++kernels)
      names.push_back((*kernels)->name);
    return names;
  });
  python::bind_encoder(module);
  python::bind_engine(module);
  python::bind_format(module);
  python::bind_lessons(module);
  python::bind_letters(module);
  python::bind_training(module);
}
