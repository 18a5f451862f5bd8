// A frame read back from the JSON that frame/json.cc writes.
#include <cstdio>
#include <nlohmann/json.hpp>

#include "dialogue/previous.h"
#include "frame/json.h"
#include "model/utf8.h"
#include "values/calendar.h"

namespace pyslu {
namespace {

using nlohmann::json;

[[noreturn]] void not_a_frame() { throw InputError("previous is not a frame"); }

const json& field(const json& object, const char* name) {
  static const json none;
  if (!object.is_object()) not_a_frame();
  const auto found = object.find(name);
  return found == object.end() ? none : *found;
}

// Empty for null.
std::string_view text_of(const json& value) {
  return value.is_null() ? std::string_view() : value.get_ref<const std::string&>();
}

std::span<const json> items_of(const json& value) {
  return value.is_null() ? std::span<const json>() : value.get_ref<const json::array_t&>();
}

// Reads "08:30:00" from the front of the text. An offset from UTC may lack its seconds.
int take_clock(const char*& text) {
  unsigned hours = 0, minutes = 0, seconds = 0;
  int length = 0;
  if (std::sscanf(text, "%2u:%2u%n:%2u%n", &hours, &minutes, &length, &seconds, &length) < 2)
    not_a_frame();
  if (hours > 23 || minutes > 59 || seconds > 59) not_a_frame();
  text += length;
  return hours * 3600 + minutes * 60 + seconds;
}

std::optional<Moment> moment_of(const json& value, ValueKind kind) {
  if (value.is_null()) return std::nullopt;
  const char* text = text_of(value).data();
  Moment moment;
  if (kind != ValueKind::kTime) {
    CivilDate date{};
    int length = 0;
    if (std::sscanf(text, "%4d-%2d-%2d%n", &date.year, &date.month, &date.day, &length) < 3 ||
        !exists(date))
      not_a_frame();
    moment.wall = days_from_civil(date) * kDaySeconds;
    text += length + (text[length] == 'T');
  }
  if (kind != ValueKind::kDate) moment.wall += take_clock(text);
  if (*text == '+' || *text == '-') {
    const int sign = *text++ == '-' ? -1 : 1;
    moment.utc_offset = sign * take_clock(text);
  }
  if (*text) not_a_frame();
  return moment;
}

Value value_of(const json& fields) {
  const auto name = std::ranges::find(kValueKindNames, text_of(field(fields, "kind")));
  if (name == std::end(kValueKindNames)) not_a_frame();
  Value value;
  value.kind = static_cast<ValueKind>(name - kValueKindNames);
  const json& main = field(fields, "value");
  switch (value.kind) {
    case ValueKind::kText: value.text = text_of(main); break;
    case ValueKind::kBoolean: value.number = main.get<bool>(); break;
    case ValueKind::kQuantity: value.text = text_of(field(fields, "unit")); [[fallthrough]];
    case ValueKind::kNumber:
    case ValueKind::kDuration: value.number = main.get<double>(); break;
    case ValueKind::kInterval:
      value.start = moment_of(field(fields, "start"), value.kind);
      value.end = moment_of(field(fields, "end"), value.kind);
      break;
    default: value.start = moment_of(main, value.kind);
  }
  return value;
}

void add_slot(const json& fields, bool is_excluded, PreviousBuilder& builder) {
  Slot slot;
  slot.value = value_of(field(fields, "value"));
  slot.confidence = std::clamp(field(fields, "confidence").get<double>(), 0.0, 1.0);
  slot.resolved = field(fields, "resolved").get<bool>();
  slot.corrected = field(fields, "corrected").get<bool>();
  for (const json& candidate : items_of(field(fields, "candidates")))
    slot.candidates.emplace_back(text_of(candidate));
  const auto text = [&](const char* name) { return text_of(field(fields, name)); };
  builder.add(std::move(slot), text("name"), text("group"), text("concept"), text("text"),
              is_excluded);
}

// Code points [start, end) of valid UTF-8.
std::string_view cut(std::string_view text, double start, double end) {
  size_t at = 0, count = 0;
  for (; count < start && at < text.size(); ++count) decode_utf8(text, at);
  const size_t first = at;
  for (; count < end && at < text.size(); ++count) decode_utf8(text, at);
  return text.substr(first, at - first);
}

}  // namespace

Previous read_previous(const Schema& schema, const Grammar& grammar, std::string_view text) try {
  constexpr size_t kMostBytes = 1 << 20;
  if (text.size() > kMostBytes) not_a_frame();
  const json frame = json::parse(text);
  const bool is_refused = !field(frame, "reason").is_null();
  const auto ranking = items_of(field(frame, "ranking"));
  const json& intent = field(is_refused && !ranking.empty() ? ranking[0] : frame, "intent");
  const std::string_view words =
      cut(text_of(field(frame, "text")), field(frame, "start").get<double>(),
          field(frame, "end").get<double>());

  PreviousBuilder builder(schema, grammar);
  builder.start(words, text_of(intent), is_refused, field(frame, "confidence").get<double>());
  if (const json& number = field(frame, "template"); !number.is_null())
    builder.set_template(number.get<double>());
  for (const json& slot : items_of(field(frame, "slots"))) add_slot(slot, false, builder);
  for (const json& slot : items_of(field(frame, "excluded"))) add_slot(slot, true, builder);
  return builder.finish();
} catch (const json::exception&) {
  not_a_frame();
}

}  // namespace pyslu
