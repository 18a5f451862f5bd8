// Coordinates for place names, from GeoNames and from the domain file.
#pragma once

#include <optional>
#include <span>

#include "chart/chart.h"
#include "model/table.h"

namespace pyslu {

// A point on the unit sphere.
struct Position {
  float x = 0, y = 0, z = 0;

  static Position at(double latitude, double longitude);
  float kilometres_to(Position other) const;  // along the great circle
};

class Places {
 public:
  explicit Places(const ModelFile& file);

  // Tokens that name a place, perhaps followed by its state or country. Of places that share a
  // name, the largest is meant.
  std::optional<Position> find(const Utterance& utterance, Span span) const;

 private:
  struct Place {
    using Element = int16_t;
    int16_t latitude, longitude;  // in steps of 1/180 degree
    int16_t region, country;      // -1 for none; the last place of a name has kLast in `country`
  };
  static constexpr int16_t kLast = 0x4000;

  std::span<const Place> places_;
  Table names_;
  Table areas_;  // (name of a state or country, its number) -> 0
};

}  // namespace pyslu
