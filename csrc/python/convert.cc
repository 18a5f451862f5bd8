#include "python/convert.h"

#include <datetime.h>

#include <cmath>

#include "values/calendar.h"

namespace pyslu::python {
namespace {

int32_t seconds_of(const py::object& delta) {
  return PyDateTime_DELTA_GET_DAYS(delta.ptr()) * kDaySeconds +
         PyDateTime_DELTA_GET_SECONDS(delta.ptr());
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
  if (!PyDateTimeAPI) PyDateTime_IMPORT;
  if (!PyDateTimeAPI) throw py::error_already_set();
  PyObject* time = now.ptr();
  if (!PyDateTime_Check(time)) throw InputError("now must be a datetime");
  const CivilDate date{PyDateTime_GET_YEAR(time), PyDateTime_GET_MONTH(time),
                       PyDateTime_GET_DAY(time)};
  clock.wall = days_from_civil(date) * kDaySeconds + PyDateTime_DATE_GET_HOUR(time) * 3600 +
               PyDateTime_DATE_GET_MINUTE(time) * 60 + PyDateTime_DATE_GET_SECOND(time);
  if (PyDateTime_DATE_GET_TZINFO(time) == Py_None) return;
  const py::object offset = now.attr("utcoffset")();
  if (offset.is_none()) return;
  zone = now.attr("tzinfo");
  clock.utc_offset = seconds_of(offset);
  clock.offset_at = [tzinfo = py::handle(zone)](int64_t instant) {
    const py::tuple arguments = py::make_tuple(instant, tzinfo);
    return seconds_of(steal(PyDateTime_FromTimestamp(arguments.ptr())).attr("utcoffset")());
  };
}

}  // namespace pyslu::python
