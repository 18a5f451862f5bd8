#include "values/calendar.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace pyslu {
namespace {

namespace chrono = std::chrono;
using Day = int64_t;

constexpr int64_t kHourSeconds = 3600;
// One year inside what Python's datetime holds, so that a zone offset cannot leave that range.
constexpr int kFirstYear = 2, kLastYear = 9998;

enum Grain { kWeek = 1, kWeekend, kWholeMonth, kWholeYear, kFromNow, kQuarter, kLasting };

constexpr uint32_t kOffsets = mask_of(kYears, kMonths, kDays);
constexpr uint32_t kRelative = mask_of(kToday, kWeekShift, kMonthShift, kYearShift);
constexpr uint32_t kNamesDay = mask_of(kYear, kMonth, kDay, kWeekday, kNth, kEaster);

bool names_a_day(const Record& record) { return record.has_any(kNamesDay | kRelative | kOffsets); }

// Grammars can compute any number; this keeps all later arithmetic within 64 bits.
int64_t whole(double number) {
  return std::isnan(number) ? 0 : std::llround(std::clamp(number, -1e12, 1e12));
}

int weekday_of(Day day) { return floor_mod(day + 3, 7) + 1; }  // Monday is 1

// The day with this weekday in the week that holds `day`.
Day in_week_of(Day day, int64_t weekday, int first_weekday) {
  return day - floor_mod(weekday_of(day) - first_weekday, 7) +
         floor_mod(weekday - first_weekday, 7);
}

// A weekend stays in one piece, even where its Sunday starts a week.
int first_weekday_for(const Record& record, Reference reference) {
  return whole(record[kGrain]) == kWeekend ? 1 : reference.first_weekday;
}

bool is_valid(Day day) {
  return day >= days_from_civil({kFirstYear, 1, 1}) && day <= days_from_civil({kLastYear, 12, 31});
}

// Months are counted from year 0, so that month arithmetic is addition.
int64_t month_of(Day day) {
  const CivilDate date = civil_from_days(day);
  return int64_t{date.year} * 12 + date.month - 1;
}

Day first_of(int64_t month) {
  month = std::clamp<int64_t>(month, 0, 12 * (kLastYear + 2));
  return days_from_civil({static_cast<int>(month / 12), static_cast<int>(month % 12 + 1), 1});
}

// The anonymous Gregorian computus.
Day easter_of(int year) {
  const int a = year % 19, b = year / 100, c = year % 100;
  const int h = (19 * a + b - b / 4 - (b - (b + 8) / 25 + 1) / 3 + 15) % 30;
  const int l = (32 + 2 * (b % 4) + 2 * (c / 4) - h - c % 4) % 7;
  return days_from_civil({year, 3, 22}) + h + l - 7 * ((a + 11 * h + 22 * l) / 451);
}

// A month later than January 31 is the last day of February.
Day shift(Day day, const Record& record) {
  const double months = record[kYears] * 12 + record[kMonths];
  if (months != 0 && is_valid(day)) {
    const int64_t from = month_of(day), to = from + whole(std::trunc(months));
    day = std::min(first_of(to) + day - first_of(from), first_of(to + 1) - 1);
  }
  return day + whole(std::trunc((months - std::trunc(months)) * 30 + record[kDays]));
}

// The day that the record names within one month, if it names one.
std::optional<Day> day_in(int64_t month, const Record& record) {
  const Day first = first_of(month), next = first_of(month + 1);
  Day day = first;
  if (record.has(kEaster)) {
    if (month < 12 || month > 12 * kLastYear) return std::nullopt;
    day = easter_of(month / 12);
  } else if (record.has(kNth)) {
    const int64_t nth = whole(record[kNth]);
    const Day from = nth < 0 ? next + 7 * nth : first + 7 * (nth - 1);
    day = from + floor_mod(whole(record[kWeekday]) - weekday_of(from), 7);
  } else if (record.has(kDay)) {
    const int64_t number = whole(record[kDay]);
    day = number < 0 ? next + number : first + number - 1;
    // "Friday the 13th" is in the next month that has one.
    const bool open = !record.has_any(mask_of(kMonth, kMonthShift));
    if (open && record.has(kWeekday) && weekday_of(day) != record[kWeekday]) return std::nullopt;
  }
  if (day < first || day >= next) return std::nullopt;
  return day;
}

// Looks for the month that fits, from `from` in steps of `step`.
std::optional<Day> search_months(const Record& record, Day today, Day from, int step) {
  constexpr int kMonthsBetweenLeapDays = 8 * 12;
  const int64_t now = month_of(today);
  if (record.has(kMonthShift)) return day_in(now + whole(record[kMonthShift]), record);
  const bool fixed = record.has_any(mask_of(kYear, kYearShift));
  const int64_t year =
      record.has(kYear) ? whole(record[kYear]) : now / 12 + whole(record[kYearShift]);
  const bool whole_month = !record.has_any(mask_of(kDay, kNth, kEaster));
  // "Last March" and "next March" are never this month.
  const bool skips_this_month = whole_month && record.has(kDirection);
  const int64_t start = fixed ? year * 12 : skips_this_month ? now + step : month_of(from);
  for (int i = 0; i <= (fixed ? 11 : kMonthsBetweenLeapDays); ++i) {
    const int64_t month = start + (fixed ? i : i * step);
    if (record.has(kMonth) && floor_mod(month, 12) + 1 != record[kMonth]) continue;
    const std::optional<Day> day = day_in(month, record);
    if (day && (fixed || whole_month || (*day - from) * step >= 0)) return day;
  }
  return std::nullopt;
}

// The first such weekday after the day; or, if `weekday` is negative, the last one before it.
Day step_to_weekday(Day day, int64_t weekday) {
  const int step = weekday < 0 ? -1 : 1;
  return day + step * (1 + floor_mod(step * (step * weekday - weekday_of(day)) - 1, 7));
}

// `skip_today` asks for the next candidate, for when the time of day has already gone by.
std::optional<Day> resolve_day(const Record& record, Reference reference, bool skip_today = false) {
  const Day today = floor_div(reference.now, kDaySeconds);
  if (!is_valid(today)) return std::nullopt;
  const int step = (record.has(kDirection) ? record[kDirection] < 0 : reference.past) ? -1 : 1;
  const Day from = today + (record.has(kDirection) || skip_today ? step : 0);
  const int64_t weekday = whole(record[kWeekday]);
  const int first_weekday = first_weekday_for(record, reference);

  std::optional<Day> day;
  if (record.has_any(mask_of(kYear, kMonth, kDay, kNth, kEaster, kMonthShift, kYearShift))) {
    // The next Whitsun may belong to an Easter that is over.
    const int64_t after_easter = record.has(kEaster) ? whole(record[kDays]) : 0;
    day = search_months(record, today, from - std::clamp<int64_t>(after_easter, -366, 366), step);
    // Of "Friday March 13", if that is a Saturday, there is no telling which half was meant.
    if (day && weekday && record.has(kDay) && weekday_of(*day) != weekday) return std::nullopt;
    if (day) day = shift(*day, record);
  } else if (record.has(kWeekShift)) {
    const Day week = today + 7 * whole(record[kWeekShift]);
    day = shift(in_week_of(week, weekday ? weekday : first_weekday, first_weekday), record);
  } else if (weekday && record.has(kToday)) {
    day = in_week_of(shift(today, record), weekday, first_weekday);  // "Monday two weeks from now"
  } else if (weekday) {
    day = shift(from + step * floor_mod(step * (weekday - weekday_of(from)), 7), record);
  } else {
    day = shift(record.has_any(kOffsets | kRelative) ? today : from, record);
  }
  if (day && record.has(kThenWeekday)) day = step_to_weekday(*day, whole(record[kThenWeekday]));
  return day && is_valid(*day) ? day : std::nullopt;
}

// Of the two readings of a bare hour on another day, the one that people mean: "Thursday at 3" is
// in the afternoon, and "Thursday at 9" in the morning.
int64_t usual_reading(const Readings& readings, bool early) {
  constexpr int64_t kFirstWakingHour = 7;
  const bool is_small_hour = readings.seconds[0] < kFirstWakingHour * kHourSeconds;
  return readings.seconds[readings.count == 2 && is_small_hour && !early];
}

std::optional<Moment> resolve_moment(const Record& record, Reference reference) {
  const Readings readings = clock_readings(record);
  const int64_t now = reference.now, today = floor_div(now, kDaySeconds);
  if (readings.count == 0) {
    const std::optional<Day> day = resolve_day(record, reference);
    if (!day) return std::nullopt;
    const double rest = record[kSeconds] + std::fmod(record[kDays], 1) * kDaySeconds;
    return Moment{now + (*day - today) * kDaySeconds + whole(rest), *day == today, {}};
  }

  std::optional<Moment> nearest;
  for (bool skip_today : {false, true}) {
    const std::optional<Day> day = resolve_day(record, reference, skip_today);
    if (!day) break;
    const int64_t origin = *day * kDaySeconds + whole(record[kSeconds]);
    if (*day != today && names_a_day(record))
      return Moment{origin + usual_reading(readings, reference.early), false, {}};
    for (int i = 0; i < readings.count; ++i) {
      const int64_t seconds = readings.seconds[readings.count == 2 && (i == 1) != reference.past];
      int64_t wall = origin + seconds;
      // Said just after midnight, "tonight at 1" is this same night.
      if (*day == today && seconds >= kDaySeconds && wall - kDaySeconds > now) wall -= kDaySeconds;
      nearest = Moment{wall, false, {}};
      if (reference.past ? wall <= now : wall >= now) return nearest;
    }
  }
  return nearest;
}

struct Extent {
  int64_t start, end;
};

// The stretch of time that a record names; for a time of day it is empty.
std::optional<Extent> resolve_extent(const Record& record, Reference reference) {
  const int64_t grain = whole(record[kGrain]);
  if (record.has(kHour) || grain == kFromNow ||
      (record[kSeconds] != 0 && !record.has_any(kNamesDay))) {
    const std::optional<Moment> moment = resolve_moment(record, reference);
    if (!moment) return std::nullopt;
    const int64_t other = grain == kFromNow ? reference.now : moment->wall;
    return Extent{std::min(other, moment->wall), std::max(other, moment->wall)};
  }
  std::optional<Extent> extent;
  for (bool skip_today : {false, true}) {
    const std::optional<Day> day = resolve_day(record, reference, skip_today);
    if (!day) break;
    Day first = *day, next = *day + 1;
    if (grain == kWeek || grain == kWeekend) {
      const int first_weekday = first_weekday_for(record, reference);
      next = in_week_of(*day, first_weekday, first_weekday) + 7;
      first = next - (grain == kWeekend ? 2 : 7);
    } else if (grain == kWholeMonth || grain == kQuarter || grain == kWholeYear) {
      const int months = grain == kWholeYear ? 12 : grain == kQuarter ? 3 : 1;
      const int64_t month = month_of(*day) / months * months;
      first = first_of(month);
      next = first_of(month + months);
    }
    extent = Extent{first * kDaySeconds, next * kDaySeconds};
    if (!record.has(kPartStart)) break;
    extent = Extent{extent->start + whole(record[kPartStart] * kHourSeconds),
                    extent->end - kDaySeconds + whole(record[kPartEnd] * kHourSeconds)};
    if (reference.past ? extent->start <= reference.now : extent->end > reference.now) break;
  }
  return extent;
}

// "Tomorrow from 5 to 7 pm": each end takes what it lacks from the whole and from the other end.
class Range {
 public:
  Range(const Record& record, std::span<const Record> records)
      : record_(record), first_(part(records, kStart)), last_(part(records, kEnd)) {}

  bool resolve(Reference reference, Value& out) const {
    reference.past |= record_.has(kPast);
    if (!first_) return last_ && resolve_end(reference, out);
    if (last_ && is_dated_by_its_end()) return resolve_backwards(reference, out);
    // "From March 8 to March 12", said on the 9th, is not next year's.
    if (last_ && first_->has(kDay) && !reference.past) {
      Reference earlier = reference;
      earlier.past = true;
      const bool is_under_way = resolve_forwards(earlier, out) && out.end->wall > reference.now;
      if (is_under_way && names_a_month()) return true;
    }
    return resolve_forwards(reference, out);
  }

 private:
  const Record* part(std::span<const Record> records, Field field) const {
    const bool valid = record_.has(field) && record_[field] >= 0 && record_[field] < records.size();
    return valid ? &records[static_cast<size_t>(record_[field])] : nullptr;
  }

  bool names_a_month() const { return first_->has(kMonth) || last_->has(kMonth); }
  bool is_dated_by_its_end() const {
    return first_->has(kHour) && last_->has(kHour) && names_a_day(*last_) &&
           !names_a_day(*first_) && !names_a_day(record_);
  }

  // "From 2 to 4 tomorrow afternoon" starts at the last 2 o'clock before its end.
  bool resolve_backwards(Reference reference, Value& out) const {
    out.end = resolve_moment(*last_, reference);
    if (out.end) out.start = resolve_moment(*first_, {.now = out.end->wall - 1, .past = true});
    return out.start.has_value();
  }

  bool resolve_forwards(Reference reference, Value& out) const {
    Record start = record_;
    if (!start.merge(*first_)) return false;
    if (last_) borrow_from_end(start);
    const std::optional<Extent> extent = resolve_extent(start, reference);
    if (!extent) return false;
    // "After June" starts when June ends, while "from June" includes it.
    out.start = Moment{record_[kN] > 0 && !last_ ? extent->end : extent->start, false, {}};
    return !last_ || (resolve_end(reference, out) && out.start->wall < out.end->wall);
  }

  void borrow_from_end(Record& start) const {
    if (last_->has(kPm) && start.has(kHour) && !start.has_any(mask_of(kPm, kPartStart))) {
      const bool crosses_noon = std::fmod(start[kHour], 12) > std::fmod((*last_)[kHour], 12);
      start.set(kPm, ((*last_)[kPm] != 0) != crosses_noon);
    }
    for (Field field : {kMonth, kYear}) {
      if (start.has(kDay) && !start.has(field) && last_->has(field))
        start.set(field, (*last_)[field]);
    }
  }

  bool resolve_end(Reference reference, Value& out) const {
    if (first_ && record_[kGrain] == static_cast<int>(kLasting)) {
      out.end = resolve_moment(*last_, {.now = out.start->wall});
      if (out.end) out.end->elapsed = false;
      return out.end.has_value();
    }
    Record end = first_ ? Record() : record_;
    if (!end.merge(*last_)) return false;
    if (first_ && !end.has_any(kRelative | kOffsets))
      reference = {.now = out.start->wall, .early = reference.early};
    const std::optional<Extent> extent = resolve_extent(end, reference);
    if (!extent) return false;
    out.end = Moment{record_[kN] > 0 && !first_ ? extent->start : extent->end, false, {}};
    return true;
  }

  const Record& record_;
  const Record *const first_, *const last_;
};

}  // namespace

int64_t days_from_civil(CivilDate date) {
  const chrono::year_month_day civil{chrono::year(date.year), chrono::month(date.month),
                                     chrono::day(date.day)};
  return chrono::sys_days(civil).time_since_epoch().count();
}

CivilDate civil_from_days(int64_t days) {
  const chrono::year_month_day civil{chrono::sys_days(chrono::days(days))};
  return {static_cast<int>(civil.year()), static_cast<int>(static_cast<unsigned>(civil.month())),
          static_cast<int>(static_cast<unsigned>(civil.day()))};
}

Readings clock_readings(const Record& record) {
  if (!record.has(kHour)) return {};
  const int64_t hour = whole(record[kHour]), half_day = 12 * kHourSeconds;
  // Minutes are negative in "ten to six".
  const int64_t rest = whole(record[kMinute] * 60 + record[kSecond]);
  const int64_t early = floor_mod(hour, 12) * kHourSeconds + rest;
  const bool twelve_hour = hour >= 1 && hour <= 12;
  const int64_t stated = !twelve_hour
                             ? hour * kHourSeconds + rest
                             : floor_mod(early + (record[kPm] != 0) * half_day, kDaySeconds);
  if (record.has(kPartStart)) {
    // The reading nearest to the middle of that part of the day.
    const int64_t middle = whole((record[kPartStart] + record[kPartEnd]) / 2 * kHourSeconds);
    // No hour "in the afternoon" is before noon, however it was written.
    const bool is_after_noon =
        record[kPartStart] >= 12 && record[kPartEnd] > 14 && record[kPartEnd] <= 24;
    const bool certain = !twelve_hour || (record.has(kPm) && !is_after_noon);
    const int64_t first = certain ? stated : early, period = certain ? kDaySeconds : half_day;
    const bool morning = record[kPartEnd] <= 12;
    const int64_t nearest = floor_div(middle - first + period / 2 - 1, period);
    const int64_t steps = morning ? 0 : std::max<int64_t>(is_after_noon && !certain, nearest);
    return {{first + steps * period}, 1};
  }
  if (!twelve_hour || record.has(kPm)) return {{stated}, 1};
  const int64_t morning = floor_mod(early, half_day);
  // A bare "12" is noon before it is the midnight that ends the day.
  if (hour == 12 && rest >= 0) return {{morning + half_day, morning + kDaySeconds}, 2};
  return {{morning, morning + half_day}, 2};
}

bool resolve_temporal(ValueKind kind, const Record& record, std::span<const Record> records,
                      Reference reference, Value& out) {
  if (kind == ValueKind::kDuration) {
    constexpr double kMaxSeconds = 1e13;  // inside Python's timedelta
    out.number = (record[kYears] * 365 + record[kMonths] * 30 + record[kDays]) * kDaySeconds +
                 record[kSeconds];
    return std::abs(out.number) < kMaxSeconds;
  }
  if (kind == ValueKind::kDate) {
    if (const auto day = resolve_day(record, reference)) {
      out.start = Moment{*day * kDaySeconds, false, {}};
    }
  } else if (kind != ValueKind::kInterval) {
    out.start = resolve_moment(record, reference);
  } else if (record.has_any(mask_of(kStart, kEnd))) {
    if (!Range(record, records).resolve(reference, out)) return false;
  } else if (const auto extent = resolve_extent(record, reference)) {
    out.start = Moment{extent->start, false, {}};
    out.end = Moment{extent->end, false, {}};
  }
  const auto in_range = [](const std::optional<Moment>& moment) {
    return !moment || is_valid(floor_div(moment->wall, kDaySeconds));
  };
  return (out.start || out.end) && in_range(out.start) && in_range(out.end);
}

}  // namespace pyslu
