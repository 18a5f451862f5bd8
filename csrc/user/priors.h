// User information, and how close a span of the utterance is to it (Shen et al. 2018, section 4.1).
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "chart/calendar.h"
#include "chart/parser.h"
#include "model/strings.h"
#include "user/places.h"

namespace pyslu {

inline constexpr size_t kMaxUserKeys = 8;

// What is known about one user, for each key of the model's user-info dictionary.
struct User {
  struct Fact {
    bool known = false;
    Position position;                             // a place; or a period, on the unit circle
    float hour = 0;                                // the middle of a period
    std::vector<std::pair<Key, float>> distances;  // the caller's own, by phrase
  };
  std::array<Fact, kMaxUserKeys> facts;
};

class Priors {
 public:
  enum Kind : int32_t { kPlace, kPeriod, kDistance };

  explicit Priors(const ModelFile& file);

  size_t size() const { return keys_.size(); }
  size_t group(size_t key) const {
    return about_[key].group;
  }  // keys over the same slots share one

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
  struct About {
    using Element = int32_t;
    Kind kind;
    int32_t group;
  };

  size_t index(std::string_view key) const;
  [[noreturn]] void refuse(size_t key) const;

  Strings keys_;
  std::span<const About> about_;
  std::optional<Places> places_;
};

}  // namespace pyslu
