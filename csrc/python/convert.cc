#include "python/convert.h"

#include <datetime.h>
#include <structmember.h>

#include <array>
#include <cmath>

#include "chart/calendar.h"

namespace pyslu::python {
namespace {

py::object steal(PyObject* object) {
  if (!object) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(object);
}

// A class with __slots__, whose instances are filled in directly.
template <size_t N>
class SlotsClass {
 public:
  SlotsClass(const char* name, const std::array<const char*, N>& fields) {
    const py::handle type = py::object(py::module_::import("pyslu.frame").attr(name)).release();
    type_ = reinterpret_cast<PyTypeObject*>(type.ptr());
    for (size_t i = 0; i < N; ++i) {
      const py::object member = type.attr(fields[i]);
      if (!Py_IS_TYPE(member.ptr(), &PyMemberDescr_Type)) throw py::type_error(fields[i]);
      offsets_[i] = reinterpret_cast<PyMemberDescrObject*>(member.ptr())->d_member->offset;
    }
  }

  py::object make(std::array<py::object, N> values) const {
    py::object object = steal(type_->tp_alloc(type_, 0));
    for (size_t i = 0; i < N; ++i) {
      *reinterpret_cast<PyObject**>(reinterpret_cast<char*>(object.ptr()) + offsets_[i]) =
          values[i].release().ptr();
    }
    return object;
  }

 private:
  PyTypeObject* type_;
  std::array<Py_ssize_t, N> offsets_;
};

struct Classes {
  SlotsClass<7> frame{"Frame",
                      {"text", "intent", "confidence", "slots", "clashes", "_ranking", "_intents"}};
  SlotsClass<9> slot{
      "Slot",
      {"name", "text", "start", "end", "value", "concept", "confidence", "resolved", "group"}};
  SlotsClass<6> found{"Concept", {"name", "text", "start", "end", "value", "skipped"}};
  SlotsClass<2> interval{"Interval", {"start", "end"}};
  SlotsClass<2> quantity{"Quantity", {"value", "unit"}};
};

const Classes* classes = nullptr;  // set with the GIL held, and never freed

py::object number(double value) {
  return steal(value == std::floor(value) ? PyLong_FromDouble(value) : PyFloat_FromDouble(value));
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

int32_t seconds_of(const py::object& delta) {
  return PyDateTime_DELTA_GET_DAYS(delta.ptr()) * kDaySeconds +
         PyDateTime_DELTA_GET_SECONDS(delta.ptr());
}

py::tuple names_of(size_t count, auto name) {
  py::tuple names(count);
  for (size_t i = 0; i < count; ++i)
    names[i] = name(i).empty() ? py::object(py::none()) : py::str(name(i));
  return names;
}

py::object item(const py::tuple& names, int32_t index) {
  return py::reinterpret_borrow<py::object>(index < 0 ? Py_None
                                                      : PyTuple_GET_ITEM(names.ptr(), index));
}

}  // namespace

double real_of(py::handle value) {
  const double real = PyFloat_AsDouble(value.ptr());
  if (!PyErr_Occurred()) return real;
  PyErr_Clear();
  return NAN;  // which the core refuses, saying what it expected
}

py::list words_of(const Utterance& utterance) {
  py::list words;
  for (size_t i = 0; i < utterance.tokens.size(); ++i) {
    const std::u32string_view word = utterance.word(i);
    words.append(py::make_tuple(
        steal(PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, word.data(), word.size())),
        utterance.tokens[i].begin, utterance.tokens[i].end));
  }
  return words;
}

std::string_view text_of(py::handle text, const char* what) {
  if (!PyUnicode_Check(text.ptr())) {
    throw InputError(std::string(what) + " must be a str, not " + Py_TYPE(text.ptr())->tp_name);
  }
  Py_ssize_t size;
  const char* bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (bytes) return {bytes, static_cast<size_t>(size)};
  PyErr_Clear();
  throw InputError(std::string(what) + " is not valid Unicode: it holds a lone surrogate");
}

py::tuple items_of(py::handle items, const char* what) {
  if (PyUnicode_Check(items.ptr()) || PyBytes_Check(items.ptr()) ||
      !py::isinstance<py::iterable>(items)) {
    throw InputError(std::string(what) + " must be a list, not " + Py_TYPE(items.ptr())->tp_name);
  }
  return steal(PySequence_Tuple(items.ptr()));
}

User user_of(const Priors& priors, const Tokenizer& tokenizer, py::handle user) {
  const auto is_mapping = [](py::handle object) {
    return PyDict_Check(object.ptr()) || py::hasattr(object, "keys");
  };
  const auto as_dict = [](py::handle object) {
    return py::dict(py::reinterpret_borrow<py::object>(object));
  };
  User out;
  if (user.is_none()) return out;
  if (!is_mapping(user)) throw InputError("user must be a mapping from keys to information");
  for (const auto& [name, value] : as_dict(user)) {
    const std::string_view key = text_of(name, "a key of user");
    if (value.is_none()) continue;
    if (PyUnicode_Check(value.ptr())) {
      priors.set_text(out, key, text_of(value, "user information"), tokenizer);
    } else if (PySequence_Check(value.ptr()) && !is_mapping(value)) {
      const py::tuple pair = items_of(value, "coordinates");
      const bool valid = pair.size() == 2;
      priors.set_coordinates(out, key, valid ? real_of(pair[0]) : NAN,
                             valid ? real_of(pair[1]) : NAN);
    } else if (is_mapping(value)) {
      for (const auto& [phrase, distance] : as_dict(value)) {
        priors.add_distance(out, key, text_of(phrase, "a phrase"), real_of(distance), tokenizer);
      }
    } else {
      priors.set_coordinates(out, key, NAN, NAN);
    }
  }
  return out;
}

Now::Now(py::handle now) : zone(py::none()) {
  if (now.is_none()) {
    clock = Clock::local();
    return;
  }
  PyObject* time = now.ptr();
  if (!PyDateTime_Check(time)) throw InputError("now must be a datetime");
  const CivilDate date{PyDateTime_GET_YEAR(time), PyDateTime_GET_MONTH(time),
                       PyDateTime_GET_DAY(time)};
  clock.wall = days_from_civil(date) * kDaySeconds + PyDateTime_DATE_GET_HOUR(time) * 3600 +
               PyDateTime_DATE_GET_MINUTE(time) * 60 + PyDateTime_DATE_GET_SECOND(time);
  const py::object offset = now.attr("utcoffset")();
  if (offset.is_none()) return;
  zone = now.attr("tzinfo");
  clock.utc_offset = seconds_of(offset);
  clock.offset_at = [tzinfo = py::handle(zone)](int64_t instant) {
    const py::tuple arguments = py::make_tuple(instant, tzinfo);
    return seconds_of(steal(PyDateTime_FromTimestamp(arguments.ptr())).attr("utcoffset")());
  };
}

py::object to_python(Value& value, const Now& now) {
  now.clock.attach_zone(value);
  const int64_t wall = value.start ? value.start->wall : 0;
  switch (value.kind) {
    case ValueKind::kText: return py::str(value.text);
    case ValueKind::kNumber: return number(value.number);
    case ValueKind::kQuantity:
      return classes->quantity.make({number(value.number), py::str(value.text)});
    case ValueKind::kDateTime: return date_time(value.start, now);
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
  return classes->slot.make(
      {item(slots_, slot.slot), words, py::int_(slot.location.start), py::int_(slot.location.end),
       as_said ? words : to_python(slot.value, now), item(concepts_, slot.symbol),
       py::float_(reported(slot.confidence)), py::bool_(slot.resolved), item(groups_, slot.slot)});
}

py::object FrameFactory::frame(py::handle text, Frame& frame, const Now& now) const {
  py::list slots(frame.slots.size()), clashes(frame.clash_count);
  for (int32_t i = 0; i < frame.clash_count; ++i) clashes[i] = py::list();
  for (size_t i = 0; i < frame.slots.size(); ++i) {
    py::object made = slot(text, frame.slots[i], now);
    if (frame.slots[i].clash >= 0) py::list(clashes[frame.slots[i].clash]).append(made);
    PyList_SET_ITEM(slots.ptr(), i, made.release().ptr());
  }
  // Few callers read the ranking, so it stays packed until one does.
  uint16_t ranking[2 * std::tuple_size_v<decltype(frame.ranked)>];
  for (size_t i = 0; i < frame.ranked_count; ++i) {
    ranking[2 * i] = frame.ranked[i].intent;
    ranking[2 * i + 1] = confidence_steps(frame.ranked[i].confidence);
  }
  return classes->frame.make(
      {py::reinterpret_borrow<py::object>(text), item(intents_, frame.intent),
       py::float_(reported(frame.confidence)), std::move(slots), std::move(clashes),
       py::bytes(reinterpret_cast<const char*>(ranking), 2 * frame.ranked_count * sizeof(uint16_t)),
       intents_});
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
