// The builder of letter automata, for templates and spelt-out numbers.
#include "letters/builder.h"
#include "python/bindings.h"
#include "python/tensors.h"

namespace pyslu::python {

void bind_letters(pybind11::module_& module) {
  using Kind = LetterBuilder::Kind;
  const auto node_of = [](Kind kind) {
    return [kind](LetterBuilder& self, std::vector<uint32_t> parts) {
      return self.node(kind, std::move(parts));
    };
  };
  pybind11::class_<LetterBuilder>(module, "LetterBuilder")
      .def(pybind11::init<>())
      .def("symbols", node_of(Kind::kSymbols))
      .def("sequence", node_of(Kind::kSequence))
      .def("choice", node_of(Kind::kChoice))
      .def("any_order", node_of(Kind::kAnyOrder))
      .def("needs_a_word", &LetterBuilder::needs_a_word)
      .def("add", &LetterBuilder::add)
      .def("tensors", [](const LetterBuilder& self, const std::string& section) {
        return to_raw(self.tensors(section));
      });
}

}  // namespace pyslu::python
