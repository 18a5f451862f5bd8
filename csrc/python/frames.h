// The core's results as the classes of pyslu.frame.
#pragma once

#include "engine/model.h"
#include "frame/frame.h"
#include "python/convert.h"

namespace pyslu::python {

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
  py::list slot_list(py::handle text, std::span<Slot> slots, const Now& now) const;
  py::object rare_parts(py::handle text, Frame& frame, const py::list& slots, const Now& now) const;

  py::tuple intents_, slots_, groups_, concepts_;
};

}  // namespace pyslu::python
