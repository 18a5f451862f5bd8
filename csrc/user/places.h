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
  std::span<const Place> places_;
  Table names_, areas_;
};

}  // namespace pyslu
