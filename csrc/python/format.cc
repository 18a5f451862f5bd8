// The model format for Python: its table, and the means to write a file.
#include "kernels/kernels.h"
#include "model/table.h"
#include "python/bindings.h"
#include "python/tensors.h"

namespace py = pybind11;

namespace pyslu::python {
namespace {

// A row for each entry of the table. pyslu.model_format reads them.
py::list describe_format() {
  py::list rows;
#define PYSLU_CONSTANT(type, name, value) \
  rows.append(py::make_tuple("constant", #name, static_cast<int64_t>(name)));
#define PYSLU_ENUM(name, type, ...) rows.append(py::make_tuple("enum", #name, #__VA_ARGS__));
#define PYSLU_CODES PYSLU_ENUM
#define PYSLU_RECORD(name, element, ...) \
  rows.append(py::make_tuple("record", #name, #__VA_ARGS__, sizeof(name)));
#define PYSLU_TENSOR(section, member, type) \
  rows.append(py::make_tuple("tensor", #section, #member, #type, dtype_of<type>()));
#define PYSLU_GROUP(section, member, parts) \
  rows.append(py::make_tuple("group", #section, #member, #parts));
#include "model/format_table.h"
  return rows;
}

py::bytes build_table(const std::vector<Key>& keys, const std::vector<uint32_t>& payloads) {
  TableBuilder table(keys.size());
  for (size_t i = 0; i < keys.size(); ++i) table.add(keys[i], payloads.at(i));
  return bytes_of(table.cells());
}

}  // namespace

void bind_format(py::module_& module) {
  module.attr("PANEL") = kPanel;
  module.attr("BLOCK") = kBlock;
  module.attr("FIXED_SCALE") = kFixedScale;
  module.def("describe_format", &describe_format);
  module.def("build_table", &build_table);
  module.def("write_model",
             [](const RawTensors& raw) { return py::bytes(write_model(from_raw(raw))); });
  module.def("seal", [](std::string bytes) {
    seal(bytes);
    return py::bytes(bytes);
  });
}

}  // namespace pyslu::python
