#include "user/places.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pyslu {

Position Position::at(double latitude, double longitude) {
  const float north = latitude * std::numbers::pi / 180, east = longitude * std::numbers::pi / 180;
  return {std::cos(north) * std::cos(east), std::cos(north) * std::sin(east), std::sin(north)};
}

float Position::kilometres_to(Position other) const {
  constexpr float kEarthDiameter = 12742;
  const float dx = x - other.x, dy = y - other.y, dz = z - other.z;
  return kEarthDiameter * std::asin(std::min(1.0f, std::sqrt(dx * dx + dy * dy + dz * dz) / 2));
}

Places::Places(const ModelFile& file)
    : places_(file.array(tensor::places::rows)),
      names_(file, tensor::places::names, places_.size()),
      areas_(file, tensor::places::areas, 1) {
  constexpr size_t kMaxNamesakes = 256;
  size_t run = 0;
  for (const Place& place : places_) {
    run = place.country & kLastNamesake ? 0 : run + 1;
    require(run < kMaxNamesakes, "places");
  }
  require(run == 0, "places");
}

std::optional<Position> Places::find(const Utterance& utterance, Span span) const {
  constexpr int kMaxTokens = 12;
  if (span.size() > kMaxTokens) return std::nullopt;
  const auto names_area = [&](size_t begin, size_t end, int area) {
    return areas_.find(combine(utterance.phrase_key(begin, end), area)) != Table::kAbsent;
  };
  for (size_t split = span.end; split > span.begin; --split) {
    const uint32_t first = names_.find(utterance.phrase_key(span.begin, split));
    if (first == Table::kAbsent) continue;
    for (const Place* place = &places_[first];; ++place) {
      const int country = place->country & ~kLastNamesake;
      bool fits = split == span.end || names_area(split, span.end, place->region);
      // What follows the name is a country, or a state and then a country.
      for (size_t cut = split; !fits && cut < span.end; ++cut) {
        fits = names_area(cut, span.end, country) &&
               (cut == split || names_area(split, cut, place->region));
      }
      constexpr double kSteps = kStepsPerDegree;
      if (fits) return Position::at(place->latitude / kSteps, place->longitude / kSteps);
      if (place->country & kLastNamesake) break;
    }
  }
  return std::nullopt;
}

}  // namespace pyslu
