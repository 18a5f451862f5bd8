#include "python/frames.h"

#include <datetime.h>
#include <structmember.h>

#include <array>
#include <cmath>
#include <cstring>

#include "values/calendar.h"

namespace pyslu::python {
namespace {

// A class with __slots__, whose instances are filled in through Python's own member setter.
template <size_t N>
class SlotsClass {
 public:
  SlotsClass(const char* name, const std::array<const char*, N>& fields) {
    const py::handle type = py::object(py::module_::import("pyslu.frame").attr(name)).release();
    type_ = reinterpret_cast<PyTypeObject*>(type.ptr());
    for (size_t i = 0; i < N; ++i) {
      const py::object member = type.attr(fields[i]);
      if (!Py_IS_TYPE(member.ptr(), &PyMemberDescr_Type)) throw py::type_error(fields[i]);
      members_[i] = reinterpret_cast<PyMemberDescrObject*>(member.ptr())->d_member;
    }
  }

  py::object make(const std::array<py::handle, N>& values) const {
    py::object object = steal(type_->tp_alloc(type_, 0));
    for (size_t i = 0; i < N; ++i) {
      if (PyMember_SetOne(reinterpret_cast<char*>(object.ptr()), members_[i], values[i].ptr()) !=
          0) {
        throw py::error_already_set();
      }
    }
    return object;
  }

 private:
  PyTypeObject* type_;
  std::array<PyMemberDef*, N> members_;
};

struct Classes {
  SlotsClass<7> frame{"Frame",
                      {"text", "intent", "confidence", "slots", "_rare", "_packed", "_intents"}};
  SlotsClass<10> slot{"Slot",
                      {"name", "text", "start", "end", "value", "concept", "confidence", "resolved",
                       "group", "_near"}};
  SlotsClass<6> found{"Concept", {"name", "text", "start", "end", "value", "skipped"}};
  SlotsClass<2> interval{"Interval", {"start", "end"}};
  SlotsClass<2> quantity{"Quantity", {"value", "unit"}};
};

const Classes* classes = nullptr;  // set with the GIL held, and never freed

py::object number(double value) {
  return steal(value == std::floor(value) ? PyLong_FromDouble(value) : PyFloat_FromDouble(value));
}

// There are few confidences, so each is made once. They are never freed.
py::handle confidence(float value) {
  static PyObject* made[kConfidenceSteps + 1];
  PyObject*& number = made[confidence_steps(value)];
  if (!number) number = py::float_(reported(value)).release().ptr();
  return number;
}

py::object substring(py::handle text, Location location) {
  return steal(PyUnicode_Substring(text.ptr(), location.start, location.end));
}

py::object date_time(const std::optional<Moment>& moment, const Now& now) {
  if (!moment) return py::none();
  py::object zone = py::none();
  if (moment->utc_offset) {
    if (!now.zone.is_none()) {
      const py::tuple arguments = py::make_tuple(moment->wall - *moment->utc_offset, now.zone);
      return steal(PyDateTime_FromTimestamp(arguments.ptr()));
    }
    zone = steal(PyTimeZone_FromOffset(steal(PyDelta_FromDSU(0, *moment->utc_offset, 0)).ptr()));
  }
  const CivilDate date = civil_from_days(floor_div(moment->wall, kDaySeconds));
  const int seconds = floor_mod(moment->wall, kDaySeconds);
  return steal(PyDateTimeAPI->DateTime_FromDateAndTime(
      date.year, date.month, date.day, seconds / 3600, seconds / 60 % 60, seconds % 60, 0,
      zone.ptr(), PyDateTimeAPI->DateTimeType));
}

py::tuple names_of(size_t count, auto name) {
  py::tuple names(count);
  for (size_t i = 0; i < count; ++i)
    names[i] = name(i).empty() ? py::object(py::none()) : py::str(name(i));
  return names;
}

py::handle item(const py::tuple& names, int32_t index) {
  return index < 0 ? Py_None : PyTuple_GET_ITEM(names.ptr(), index);
}

py::object to_python(Value& value, const Now& now) {
  now.clock.attach_zone(value);
  const int64_t wall = value.start ? value.start->wall : 0;
  switch (value.kind) {
    case ValueKind::kText: return py::str(value.text);
    case ValueKind::kNumber: return number(value.number);
    case ValueKind::kBoolean: return py::bool_(value.number != 0);
    case ValueKind::kQuantity:
      return classes->quantity.make({number(value.number), py::str(value.text)});
    case ValueKind::kDatetime: return date_time(value.start, now);
    case ValueKind::kInterval:
      return classes->interval.make({date_time(value.start, now), date_time(value.end, now)});
    case ValueKind::kDate: {
      const CivilDate date = civil_from_days(floor_div(wall, kDaySeconds));
      return steal(PyDate_FromDate(date.year, date.month, date.day));
    }
    case ValueKind::kTime: {
      const int seconds = floor_mod(wall, kDaySeconds);
      return steal(PyTime_FromTime(seconds / 3600, seconds / 60 % 60, seconds % 60, 0));
    }
    case ValueKind::kDuration: break;
  }
  const double days = std::floor(value.number / kDaySeconds),
               rest = value.number - days * kDaySeconds;
  return steal(PyDelta_FromDSU(days, rest, std::lround(std::fmod(rest, 1) * 1e6)));
}

// As Slot._near.
py::object near_match(const Slot& slot) {
  if (slot.candidates.empty()) return py::bool_(slot.corrected);
  py::list candidates;
  for (const std::string& candidate : slot.candidates) candidates.append(candidate);
  return candidates;
}

// As Frame._packed.
py::object pack(const Frame& frame) {
  const std::span<const Ranked> ranking = frame.ranking.entries();
  const size_t count = 7 + 2 * (ranking.size() + frame.unused.size());
  py::object bytes = steal(PyBytes_FromStringAndSize(nullptr, count * sizeof(uint16_t)));
  char* end = PyBytes_AS_STRING(bytes.ptr());
  const auto append = [&](uint16_t number) {
    std::memcpy(end, &number, sizeof number);
    end += sizeof number;
  };
  append(static_cast<uint16_t>(frame.reason));
  append(static_cast<uint16_t>(frame.source));
  append(frame.location.start);
  append(frame.location.end);
  append(ranking.size());
  const uint32_t template_place = frame.template_number + 1;
  append(template_place);
  append(template_place >> 16);
  for (const Ranked& entry : ranking) {
    append(entry.intent);
    append(confidence_steps(entry.confidence));
  }
  for (Location run : frame.unused) {
    append(run.start);
    append(run.end);
  }
  return bytes;
}

}  // namespace

FrameFactory::FrameFactory(const Model& model) {
  if (!classes) {
    PyDateTime_IMPORT;
    if (!PyDateTimeAPI) throw py::error_already_set();
    classes = new Classes;
  }
  const Schema& schema = model.schema;
  const Grammar& grammar = model.parser.grammar();
  intents_ = names_of(schema.intents().size(), [&](size_t i) { return schema.intents()[i]; });
  slots_ = names_of(schema.slots().size(), [&](size_t i) { return schema.slots()[i]; });
  groups_ = names_of(schema.slots().size(), [&](size_t i) { return schema.group(i); });
  concepts_ = names_of(grammar.visible_count(), [&](size_t i) { return grammar.names()[i]; });
}

py::object FrameFactory::slot(py::handle text, Slot& slot, const Now& now) const {
  py::object words = substring(text, slot.location);
  const bool as_said =
      slot.value.kind == ValueKind::kText && slot.value.text == slot.location.in(text_of(text));
  return classes->slot.make({item(slots_, slot.slot), words, py::int_(slot.location.start),
                             py::int_(slot.location.end),
                             as_said ? words : to_python(slot.value, now),
                             item(concepts_, slot.symbol), confidence(slot.confidence),
                             py::bool_(slot.resolved), item(groups_, slot.slot), near_match(slot)});
}

py::list FrameFactory::slot_list(py::handle text, std::span<Slot> slots, const Now& now) const {
  py::list out(slots.size());
  for (size_t i = 0; i < slots.size(); ++i)
    PyList_SET_ITEM(out.ptr(), i, slot(text, slots[i], now).release().ptr());
  return out;
}

// As Frame._rare.
py::object FrameFactory::rare_parts(py::handle text, Frame& frame, const py::list& slots,
                                    const Now& now) const {
  if (frame.clash_count == 0 && frame.excluded.empty() && frame.missing.empty()) return py::none();
  py::list clashes;
  for (int32_t i = 0; i < frame.clash_count; ++i) clashes.append(py::list());
  for (size_t i = 0; i < frame.slots.size(); ++i) {
    if (frame.slots[i].clash >= 0) py::list(clashes[frame.slots[i].clash]).append(slots[i]);
  }
  py::list missing;
  for (int32_t slot : frame.missing) missing.append(item(slots_, slot));
  return py::make_tuple(clashes, slot_list(text, frame.excluded, now), missing);
}

py::object FrameFactory::frame(py::handle text, Frame& frame, const Now& now) const {
  const py::list slots = slot_list(text, frame.slots, now);
  return classes->frame.make({text, item(intents_, frame.intent), confidence(frame.confidence),
                              slots, rare_parts(text, frame, slots, now), pack(frame), intents_});
}

py::list FrameFactory::concepts(py::handle text, std::vector<FoundConcept>& found,
                                const Now& now) const {
  py::list out;
  for (FoundConcept& one : found) {
    py::list skipped;
    for (Location location : one.skipped) skipped.append(substring(text, location));
    out.append(classes->found.make({item(concepts_, one.symbol), substring(text, one.location),
                                    py::int_(one.location.start), py::int_(one.location.end),
                                    to_python(one.value, now), skipped}));
  }
  return out;
}

}  // namespace pyslu::python
