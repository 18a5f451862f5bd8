#include "python/values.h"

#include <cmath>

#include "lexicon/fields.h"

namespace pyslu::python {
namespace {

void add_spellings(py::handle spellings, ValueList& list, py::list& alive) {
  const py::tuple items = items_of(spellings, "a value's spellings");
  alive.append(items);
  for (py::handle spelling : items) list.spellings.push_back(text_of(spelling, "a value"));
}

// A number or a boolean is never its own spelling.
uint16_t add_canonical(py::handle value, ValueList& list, py::list& alive) {
  py::object text = py::reinterpret_borrow<py::object>(value);
  uint16_t flags = 0;
  if (PyBool_Check(value.ptr())) {
    text = py::str(value.ptr() == Py_True ? "1" : "0");
    flags = SpellingFlag::kUnspoken | SpellingFlag::kBoolean;
  } else if (PyLong_Check(value.ptr()) || PyFloat_Check(value.ptr())) {
    if (!std::isfinite(real_of(value))) throw InputError("a value must be a finite number");
    text = py::str(format_number(real_of(value)));
    flags = SpellingFlag::kUnspoken | SpellingFlag::kNumber;
  }
  alive.append(text);
  list.spellings.push_back(text_of(text, "a value"));
  return flags;
}

// Adds the forms of those spellings from `first` on that are written as templates.
void add_inflections(size_t first, ValueList& list, py::list& alive) {
  for (size_t i = first, end = list.spellings.size(); i < end; ++i) {
    const std::string_view text = list.spellings[i];
    if (text.find('|') == text.npos && text.find('[') == text.npos) continue;
    if (text.size() > kMaxCharacters) continue;
    add_spellings(py::module_::import("pyslu.domain.syntax").attr("inflections")(text), list,
                  alive);
  }
}

void add_described(const py::dict& fields, ValueList& list, py::list& alive) {
  for (const auto& [key, unused] : fields) {
    const std::string_view name = text_of(key, "a key of a value");
    if (name != "value" && name != "synonyms" && name != "context")
      throw InputError("a value has no " + quote(name) + "; it may have: value, synonyms, context");
  }
  if (!fields.contains("value")) throw InputError("a value that is a mapping needs a \"value\"");
  list.flags.resize(list.sizes.size());
  list.contexts.resize(list.sizes.size());
  list.flags.push_back(add_canonical(fields["value"], list, alive));
  if (fields.contains("synonyms")) add_spellings(fields["synonyms"], list, alive);
  if (fields.contains("context")) list.contexts.push_back(context_of(fields["context"]));
}

}  // namespace

std::string context_of(py::handle context) {
  std::string fields;
  if (context.is_none()) return fields;
  if (!PyDict_Check(context.ptr()) && !py::hasattr(context, "keys"))
    throw InputError("a context must be a mapping from keys to texts");
  for (const auto& [key, value] : py::dict(py::reinterpret_borrow<py::object>(context))) {
    if (value.is_none()) continue;
    append_field(text_of(key, "a key of a context"), fields);
    append_field(text_of(value, "a value of a context"), fields);
  }
  return fields;
}

ValueList value_list_of(py::handle name, py::handle values, py::list& alive) {
  ValueList list{text_of(name, "a concept's name"), {}, {}};
  const py::tuple items = items_of(values, "a concept's values");
  alive.append(items);
  for (py::handle value : items) {
    const size_t first = list.spellings.size();
    if (PyDict_Check(value.ptr())) {
      add_described(py::reinterpret_borrow<py::dict>(value), list, alive);
    } else if (PyList_Check(value.ptr()) || PyTuple_Check(value.ptr())) {
      add_spellings(value, list, alive);
    } else {
      list.spellings.push_back(text_of(value, "a value"));
    }
    add_inflections(first, list, alive);
    list.sizes.push_back(list.spellings.size() - first);
  }
  return list;
}

}  // namespace pyslu::python
