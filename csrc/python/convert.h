// Python objects to the core's types and back.
#pragma once

#include <pybind11/pybind11.h>

#include <string_view>
#include <vector>

#include "engine/engine.h"
#include "engine/zone.h"

namespace pyslu::python {

namespace py = pybind11;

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

py::object to_python(Value& value, const Now& now);

// Makes the classes of pyslu.frame without running their constructors, which would take longer than
// a parse. Names are Python strings made once per model.
class FrameFactory {
 public:
  explicit FrameFactory(const Model& model);

  py::object frame(py::handle text, Frame& frame, const Now& now) const;
  py::list concepts(py::handle text, std::vector<FoundConcept>& found, const Now& now) const;
  const py::tuple& intents() const { return intents_; }
  const py::tuple& slots() const { return slots_; }

 private:
  py::object slot(py::handle text, Slot& slot, const Now& now) const;

  py::tuple intents_, slots_, groups_, concepts_;
};

void bind_engine(py::module_& module);
void bind_training(py::module_& module);

}  // namespace pyslu::python
