#include "user/priors.h"

#include <algorithm>
#include <cmath>

namespace pyslu {
namespace {

Span whole(const Utterance& utterance) { return span_of(0, utterance.tokens.size()); }

const Utterance& tokenized(const Tokenizer& tokenizer, std::string_view text) {
  thread_local Utterance utterance;
  tokenizer.tokenize(text, utterance);
  return utterance;
}

}  // namespace

[[gnu::cold]] Priors::Priors(const ModelFile& file)
    : keys_(file, tensor::user::keys), about_(file.array(tensor::user::about, keys_.size())) {
  require(size() <= kMaxUserKeys, "user information");
  for (const UserKey& about : about_) {
    require(is_known(about.kind) && static_cast<size_t>(about.group) < size(), "user information");
    if (about.kind == UserKind::kPlace && !places_) places_.emplace(file);
  }
}

size_t Priors::index(std::string_view key) const {
  if (const auto found = keys_.find(key)) return *found;
  throw InputError("unknown user information " + quote(key) +
                   "; the model has: " + keys_.summary());
}

void Priors::refuse(size_t key) const {
  constexpr const char* kExpected[] = {"a place name, or a latitude and longitude in degrees",
                                       "one of morning, afternoon, evening and night",
                                       "a mapping from phrases to distances between 0 and 1"};
  throw InputError("user information " + quote(keys_[key]) + " must be " +
                   kExpected[static_cast<int>(about_[key].kind)]);
}

void Priors::set_text(User& user, std::string_view key, std::string_view text,
                      const Tokenizer& tokenizer) const {
  const size_t i = index(key);
  const Utterance& utterance = tokenized(tokenizer, text);
  User::Fact& fact = user.facts[i];
  if (about_[i].kind == UserKind::kPlace) {
    const std::optional<Position> position = locate(utterance, whole(utterance));
    if (!position) {
      throw InputError("unknown place " + quote(text) + " for " + quote(key) +
                       ": pass its coordinates, or add it to `places` in the domain file");
    }
    fact.position = *position;
  } else {
    const auto period = std::ranges::find(kPeriods, utterance.folded);
    if (about_[i].kind != UserKind::kPeriod || period == kPeriods.end()) refuse(i);
    fact.hour = 6 * (period - kPeriods.begin()) + 3;
    fact.position = Position::at(0, fact.hour * 15);
  }
  fact.known = true;
}

void Priors::set_coordinates(User& user, std::string_view key, double latitude,
                             double longitude) const {
  const size_t i = index(key);
  if (about_[i].kind != UserKind::kPlace ||
      !(std::abs(latitude) <= 90 && std::abs(longitude) <= 180))
    refuse(i);
  user.facts[i].known = true;
  user.facts[i].position = Position::at(latitude, longitude);
}

void Priors::add_distance(User& user, std::string_view key, std::string_view phrase,
                          double distance, const Tokenizer& tokenizer) const {
  const size_t i = index(key);
  if (about_[i].kind != UserKind::kDistance || !(distance >= 0 && distance <= 1)) refuse(i);
  const Utterance& utterance = tokenized(tokenizer, phrase);
  user.facts[i].known = true;
  user.facts[i].distances.emplace_back(utterance.phrase_key(0, utterance.tokens.size()), distance);
}

std::optional<Position> Priors::locate(const Utterance& utterance, Span span) const {
  return places_ ? places_->find(utterance, span) : std::nullopt;
}

Readings Priors::time_of(const Chart& chart, Span span) {
  constexpr size_t kLookBack = 8;
  const Edge* best = nullptr;
  const auto rank = [&](const Edge& edge) {
    return std::pair(chart.record_of(edge)->has(kHour), edge.span.size());
  };
  for (size_t start = span.begin - std::min<size_t>(span.begin, kLookBack); start < span.end;
       ++start) {
    for (const Edge& edge : chart.starting_at(start)) {
      const Record* record = chart.record_of(edge);
      if (!record || !edge.span.overlaps(span)) continue;
      if (!record->has_any(mask_of(kHour, kPartStart))) continue;
      if (!best || rank(edge) > rank(*best)) best = &edge;
    }
  }
  if (!best) return {};
  const Record& record = *chart.record_of(*best);
  if (record.has(kHour)) return clock_readings(record);
  const double middle = std::clamp((record[kPartStart] + record[kPartEnd]) / 2, 0.0, 48.0);
  return {{static_cast<int64_t>(middle * 3600)}, 1};
}

float Priors::closeness(const User& user, size_t key, const Analysis& analysis, Span span) const {
  const User::Fact& fact = user.facts[key];
  if (!fact.known) return 0;
  if (about_[key].kind == UserKind::kPlace) {
    // 0.5 at 50 km, 0 at 150 km, and -1 from 750 km on.
    const std::optional<Position> position = locate(analysis.utterance, span);
    if (!position) return 0;
    return std::max(-1.0f, 1 - std::log2(1 + position->kilometres_to(fact.position) / 50) / 2);
  }
  if (about_[key].kind == UserKind::kPeriod) {
    // Positive inside the period, whose edges are three hours from its middle.
    const Readings readings = time_of(analysis.chart, span);
    float nearest = readings.count ? -1 : 0;
    for (int i = 0; i < readings.count; ++i) {
      const float hours = floor_mod(readings.seconds[i], kDaySeconds) / 3600.0f + 0.25f;
      nearest = std::max(nearest, 1 - std::abs(std::remainder(hours - fact.hour, 24.0f)) / 3);
    }
    return nearest;
  }
  const Key phrase = analysis.utterance.phrase_key(span.begin, span.end);
  for (const auto& [known, distance] : fact.distances) {
    if (known == phrase) return 1 - 2 * distance;
  }
  return 0;
}

void Priors::scan(const User& user, size_t key, const Analysis& analysis, float* out) const {
  const size_t longest = about_[key].kind == UserKind::kPeriod ? 1 : 4;
  for (size_t begin = 0; begin < analysis.size();) {
    Span span = span_of(begin, std::min(analysis.size(), begin + longest));
    float value = closeness(user, key, analysis, span);
    while (value == 0 && span.size() > 1) {
      --span.end;
      value = closeness(user, key, analysis, span);
    }
    for (; begin < span.end; ++begin) out[begin] = value;
  }
}

}  // namespace pyslu
