#include "dialogue/amendment.h"

#include <algorithm>
#include <cmath>

#include "values/calendar.h"

namespace pyslu {
namespace {

// That of a built-in of this kind over exactly these words, in a strict or a loose reading.
const Record* find_record(const Command& command, Span words, ValueKind kind) {
  const Chart& chart = command.analysis.chart;
  for (size_t symbol = 0; symbol < command.grammar.visible_count(); ++symbol) {
    const Concept& about = command.grammar.about(symbol);
    const bool is_ordinal = static_cast<int>(symbol) == command.grammar.landmarks().ordinal;
    if (about.kind != kind || is_ordinal) continue;
    const Edge* edge = chart.find(symbol, words);
    if (!edge) edge = chart.find(about.loose, words);
    if (edge) return chart.record_of(*edge);
  }
  return nullptr;
}

struct Count {
  double number, seconds;  // of a unit, and of each one
};

// "Ten" and a minute, for "in ten minutes". Nothing unless the words count a single unit.
std::optional<Count> count_in(const Grammar& grammar, const Analysis& words) {
  std::vector<double> numbers, durations;
  for (uint32_t i : words.chart.found) {
    const Edge& edge = words.chart.edges[i];
    const Record* record = words.chart.record_of(edge);
    Value duration;
    if (record && edge.symbol == grammar.landmarks().number)
      numbers.push_back((*record)[Field::kN]);
    if (record && grammar.about(edge.symbol).kind == ValueKind::kDuration &&
        resolve_temporal(ValueKind::kDuration, *record, words.chart.records, {}, duration))
      durations.push_back(duration.number);
  }
  if (numbers.size() != 1 || durations.size() != 1 || !(numbers[0] > 0)) return std::nullopt;
  return Count{numbers[0], durations[0] / numbers[0]};
}

std::optional<Value> with_number(OldValue old, const Grammar& grammar, double number) {
  constexpr double kLongest = 1e9;  // seconds
  Value value = old.value;
  if (value.kind == ValueKind::kQuantity) {
    value.number = number;
    return value;
  }
  const std::optional<Count> count = count_in(grammar, old.words);
  if (!count || !(number > 0 && number * count->seconds < kLongest)) return std::nullopt;
  if (value.kind == ValueKind::kDuration) {
    value.number = number * count->seconds;
  } else if (value.kind == ValueKind::kDatetime) {
    value.start->wall += std::llround((number - count->number) * count->seconds);
  } else {
    return std::nullopt;
  }
  return value;
}

// Of "8" in the morning and in the evening, the one nearer to the old time is meant.
Value with_clock(Value value, const Record& clock) {
  const int64_t old = floor_mod(value.start->wall, kDaySeconds);
  const Readings readings = clock_readings(clock);
  const auto distance = [&](int64_t seconds) { return std::abs(seconds - old); };
  const int64_t seconds =
      std::ranges::min(std::span(readings.seconds, readings.count), {}, distance);
  value.start = Moment{value.start->wall - old + seconds, false, {}};
  return value;
}

}  // namespace

std::optional<Value> complete_from(OldValue old, const Command& command, Span words,
                                   const Value* said) {
  const ValueKind kind = old.value.kind;
  if (const Record* number = find_record(command, words, ValueKind::kNumber)) {
    if (const auto value = with_number(old, command.grammar, (*number)[Field::kN])) return value;
  }
  if (kind != ValueKind::kDatetime && kind != ValueKind::kTime) return std::nullopt;
  const Record* clock = find_record(command, words, ValueKind::kTime);
  if (clock && clock_readings(*clock).count > 0) return with_clock(old.value, *clock);
  if (kind != ValueKind::kDatetime || !said || said->kind != ValueKind::kDate) return std::nullopt;
  Value value = old.value;
  value.start =
      Moment{said->start->wall + floor_mod(old.value.start->wall, kDaySeconds), false, {}};
  return value;
}

}  // namespace pyslu
