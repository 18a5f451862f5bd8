#include "python/previous.h"

#include <datetime.h>

#include "values/calendar.h"

namespace pyslu::python {
namespace {

int64_t seconds_of(py::handle delta) {
  return PyDateTime_DELTA_GET_DAYS(delta.ptr()) * kDaySeconds +
         PyDateTime_DELTA_GET_SECONDS(delta.ptr());
}

// From a date, a time, a datetime or None.
std::optional<Moment> moment_of(py::handle value) {
  if (value.is_none()) return std::nullopt;
  PyObject* const object = value.ptr();
  Moment moment;
  if (PyDate_Check(object)) {
    const CivilDate date{PyDateTime_GET_YEAR(object), PyDateTime_GET_MONTH(object),
                         PyDateTime_GET_DAY(object)};
    moment.wall = days_from_civil(date) * kDaySeconds;
    if (!PyDateTime_Check(object)) return moment;
    const py::object offset = value.attr("utcoffset")();
    if (PyDelta_Check(offset.ptr())) moment.utc_offset = seconds_of(offset);
  }
  const auto field = [&](const char* name) { return value.attr(name).cast<int>(); };
  moment.wall += int64_t{3600} * field("hour") + int64_t{60} * field("minute") + field("second");
  return moment;
}

ValueKind kind_of(py::handle value) {
  PyObject* const object = value.ptr();
  if (PyUnicode_Check(object)) return ValueKind::kText;
  if (PyBool_Check(object)) return ValueKind::kBoolean;
  if (PyDateTime_Check(object)) return ValueKind::kDatetime;
  if (PyDate_Check(object)) return ValueKind::kDate;
  if (PyTime_Check(object)) return ValueKind::kTime;
  if (PyDelta_Check(object)) return ValueKind::kDuration;
  if (PyNumber_Check(object)) return ValueKind::kNumber;
  return py::hasattr(value, "unit") ? ValueKind::kQuantity : ValueKind::kInterval;
}

Value value_of(py::handle source) {
  Value value;
  switch (value.kind = kind_of(source)) {
    case ValueKind::kText: value.text = text_of(source, "a value of previous"); break;
    case ValueKind::kBoolean: value.number = source.ptr() == Py_True; break;
    case ValueKind::kNumber: value.number = real_of(source); break;
    case ValueKind::kDuration: value.number = real_of(source.attr("total_seconds")()); break;
    case ValueKind::kQuantity:
      value.number = real_of(source.attr("value"));
      value.text = source.attr("unit").cast<std::string>();
      break;
    case ValueKind::kInterval:
      value.start = moment_of(source.attr("start"));
      value.end = moment_of(source.attr("end"));
      break;
    default: value.start = moment_of(source);
  }
  return value;
}

std::string name_of(py::handle name) { return name.is_none() ? "" : name.cast<std::string>(); }

void add_slot(py::handle source, bool is_excluded, PreviousBuilder& builder) {
  Slot slot;
  slot.value = value_of(source.attr("value"));
  slot.confidence = real_of(source.attr("confidence"));
  slot.resolved = source.attr("resolved").cast<bool>();
  const py::object near = source.attr("_near");
  slot.corrected = near.ptr() == Py_True;
  if (PyList_Check(near.ptr())) {
    for (py::handle candidate : near) slot.candidates.push_back(name_of(candidate));
  }
  const auto text = [&](const char* field) { return name_of(source.attr(field)); };
  builder.add(std::move(slot), text("name"), text("group"), text("concept"), text("text"),
              is_excluded);
}

}  // namespace

Previous previous_of(const Model& model, py::handle frame) try {
  if (!PyDateTimeAPI) PyDateTime_IMPORT;
  const py::tuple heading = frame.attr("_heading")();
  PreviousBuilder builder(model.schema, model.parser.grammar());
  builder.start(name_of(heading[0]), name_of(heading[1]), heading[2].cast<bool>(),
                real_of(frame.attr("confidence")));
  builder.set_template(real_of(heading[3]));
  for (py::handle slot : frame.attr("slots")) add_slot(slot, false, builder);
  for (py::handle slot : frame.attr("excluded")) add_slot(slot, true, builder);
  return builder.finish();
} catch (const py::cast_error&) {
  throw InputError("previous is not a frame");
} catch (const py::error_already_set& error) {
  if (!error.matches(PyExc_Exception)) throw;
  throw InputError("previous is not a frame");
}

}  // namespace pyslu::python
