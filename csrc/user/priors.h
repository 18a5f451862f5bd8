// User information, and how close a span of the utterance is to it (Shen et al. 2018, section 4.1).
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "chart/parser.h"
#include "model/strings.h"
#include "user/places.h"
#include "values/calendar.h"

namespace pyslu {

// Six hours each, from midnight.
inline constexpr std::array<std::u32string_view, 4> kPeriods = {U"night", U"morning", U"afternoon",
                                                                U"evening"};

// What is known about one user, for each key of the model's user-info dictionary.
struct User {
  struct Fact {
    bool known = false;
    Position position;                             // a place; or a period, on the unit circle
    float hour = 0;                                // the middle of a period
    std::vector<std::pair<Key, float>> distances;  // the caller's own, by phrase
  };
  std::array<Fact, kMaxUserKeys> facts;

  // The raw information: three coordinates for each of the first `keys` keys.
  void write_positions(size_t keys, float* out) const {
    for (const Fact& fact : std::span(facts).first(keys)) {
      *out++ = fact.position.x;
      *out++ = fact.position.y;
      *out++ = fact.position.z;
    }
  }
};

class Priors {
 public:
  explicit Priors(const ModelFile& file);

  size_t size() const { return keys_.size(); }
  size_t group(size_t key) const { return about_[key].group; }

  // Each throws InputError for an unknown key, a value of the wrong kind, or an unknown value.
  void set_text(User& user, std::string_view key, std::string_view text,
                const Tokenizer& tokenizer) const;
  void set_coordinates(User& user, std::string_view key, double latitude, double longitude) const;
  void add_distance(User& user, std::string_view key, std::string_view phrase, double distance,
                    const Tokenizer& tokenizer) const;

  // The paper's distance δ, scaled to run from 1 (the same) to -1 (far away), since raw miles would
  // saturate its sigmoid. It is 0 when either side is unknown.
  float closeness(const User& user, size_t key, const Analysis& analysis, Span span) const;

  // The closeness of each token, for the fused model, which looks for the spans itself.
  void scan(const User& user, size_t key, const Analysis& analysis, float* out) const;

  std::optional<Position> locate(const Utterance& utterance, Span span) const;
  // The time of day in the longest built-in concept that overlaps the span.
  static Readings time_of(const Chart& chart, Span span);

 private:
  size_t index(std::string_view key) const;
  [[noreturn]] void refuse(size_t key) const;

  Strings keys_;
  std::span<const UserKey> about_;
  std::optional<Places> places_;
};

}  // namespace pyslu
