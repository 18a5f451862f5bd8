#include "dialogue/previous.h"

#include <algorithm>
#include <cmath>

#include "frame/clashes.h"
#include "model/utf8.h"
#include "names/near.h"
#include "values/calendar.h"

namespace pyslu {
namespace {

void check(bool holds, const std::string& cause) {
  if (!holds) throw InputError("previous is not a frame of this model: " + cause);
}

void check_text(std::string_view text) {
  check(text.size() <= 4 * kMaxCharacters, "it holds too long a text");
  for (size_t at = 0; at < text.size();)
    check(decode_utf8(text, at) != kInvalidCharacter, "it holds text that is not UTF-8");
}

void check_value(const Value& value) {
  constexpr double kLongestDuration = 1e12;  // seconds
  check(is_known(value.kind) && std::isfinite(value.number), "a value is damaged");
  check(value.kind != ValueKind::kDuration || std::abs(value.number) < kLongestDuration,
        "a duration is out of range");
  check_text(value.text);
  const bool needs_start = value.kind == ValueKind::kTime || value.kind == ValueKind::kDate ||
                           value.kind == ValueKind::kDatetime;
  check(value.start || !needs_start, "a time is damaged");
  for (const std::optional<Moment>& moment : {value.start, value.end}) {
    if (!moment) continue;
    const int year = civil_from_days(floor_div(moment->wall, kDaySeconds)).year;
    check(year >= 1 && year <= 9999 && std::abs(moment->utc_offset.value_or(0)) < kDaySeconds,
          "a time is out of range");
  }
}

}  // namespace

std::vector<int> Previous::open_slots(const Schema& schema) const {
  std::vector<int> open;
  if (!intent) return open;
  const auto add_if = [&](auto test) {
    for (const Slot& slot : slots) {
      if (test(slot) && !std::ranges::count(open, slot.slot)) open.push_back(slot.slot);
    }
  };
  add_if([](const Slot& slot) { return slot.clash >= 0 || !slot.candidates.empty(); });
  for (Requirement required : schema.required(*intent)) {
    if (!std::ranges::count(slots, required.slot, &Slot::slot)) open.push_back(required.slot);
  }
  add_if([](const Slot& slot) { return !slot.resolved && slot.symbol < 0; });
  return open;
}

void PreviousBuilder::start(std::string_view words, std::string_view intent, bool is_refused,
                            double confidence) {
  check_text(words);
  check(confidence >= 0 && confidence <= 1, "its confidence is out of range");
  previous_.words = words;
  previous_.confidence = confidence;
  is_refused_ = is_refused;
  if (intent.empty()) {
    if (schema_.intents().size() == 0) previous_.intent = schema_.null_class();
    return;
  }
  previous_.intent = schema_.intents().find(intent);
  check(previous_.intent.has_value(), "there is no intent " + quote(intent));
}

void PreviousBuilder::set_template(double number) {
  check(number < INT32_MAX, "its template is out of range");
  previous_.template_number = std::max(number, -1.0);
}

void PreviousBuilder::add(Slot slot, std::string_view name, std::string_view group,
                          std::string_view concept_name, std::string_view words, bool is_excluded) {
  const int count = schema_.slots().size();
  for (slot.slot = 0; slot.slot < count; ++slot.slot) {
    if (schema_.slots()[slot.slot] == name && schema_.group(slot.slot) == group) break;
  }
  check(previous_.intent && slot.slot < count && schema_.binding(*previous_.intent, slot.slot),
        "its intent has no slot " + quote(name));
  check(previous_.slots.size() + previous_.excluded.size() < kMaxCharacters &&
            slot.candidates.size() <= kMaxCandidates,
        "it has too many values");
  check(slot.confidence >= 0 && slot.confidence <= 1, "a confidence is out of range");
  check_value(slot.value);
  check_text(words);
  for (const std::string& candidate : slot.candidates) check_text(candidate);

  const std::optional<size_t> symbol = grammar_.names().find(concept_name);
  slot.symbol = symbol && *symbol < grammar_.visible_count() ? *symbol : -1;
  if (is_excluded) return previous_.excluded.push_back(std::move(slot));
  const bool is_name = slot.value.kind == ValueKind::kText && !grammar_.is_free_text(slot.symbol);
  if (words.empty() && is_name && slot.symbol >= 0) previous_.words += " " + slot.value.text;
  previous_.slots.push_back(std::move(slot));
  previous_.slot_words.emplace_back(words);
}

Previous PreviousBuilder::finish() {
  const auto offers = [](const Slot& slot) { return !slot.candidates.empty(); };
  if (is_refused_ && std::ranges::none_of(previous_.slots, offers)) return {};
  mark_clashes(schema_, previous_.slots);
  return std::move(previous_);
}

}  // namespace pyslu
