// The result of a parse. Names are numbers into the engine's schema and grammar.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "intent/ranking.h"
#include "values/zone.h"

namespace pyslu {

// Confidences are reported to four decimals, so that every interface gives the same number.
inline constexpr int kConfidenceSteps = 10000;
inline int confidence_steps(float confidence) {
  if (!(confidence > 0)) return 0;
  return static_cast<int>(std::min(confidence, 1.0f) * kConfidenceSteps + 0.5f);
}
inline double reported(float confidence) {
  return static_cast<double>(confidence_steps(confidence)) / kConfidenceSteps;
}

// Where something stands in the original text.
struct Location {
  uint16_t start = 0, end = 0;  // code points
  uint16_t byte_start = 0, byte_end = 0;

  std::string_view in(std::string_view text) const {
    return text.substr(byte_start, byte_end - byte_start);
  }
};

struct Slot {
  int32_t slot = 0;
  int32_t symbol = -1;  // its concept, if it has one
  Location location;
  float confidence = 0;
  bool resolved = false;   // otherwise the value is just the text
  bool corrected = false;  // the value is a near match
  bool ambiguous = false;  // the words spell each of the candidates
  int32_t clash = -1;      // slots with the same number compete for one place
  Value value;
  std::vector<std::string> candidates;  // listed values that unresolved words may mean
};

// Why a frame has no intent. docs/refusals.md explains each.
enum class Reason : uint8_t {
  kNone,
  kEmpty,
  kUnsure,
  kOutOfScope,
  kNegated,
  kQuestion,
  kExclusion,
  kUnknownValue,
  kOutOfRange,
  kAmbiguous,
  kCancelled
};
inline constexpr const char* kReasonNames[] = {
    nullptr,     "empty",         "unsure",       "out_of_scope", "negated",  "question",
    "exclusion", "unknown_value", "out_of_range", "ambiguous",    "cancelled"};
inline const char* name_of(Reason reason) { return kReasonNames[static_cast<int>(reason)]; }

enum class Source : uint8_t { kLearned, kTemplate };
inline constexpr const char* kSourceNames[] = {"learned", "template"};
inline const char* name_of(Source source) { return kSourceNames[static_cast<int>(source)]; }

struct Frame {
  int32_t intent = -1;  // -1: none of the model's intents
  float confidence = 0;
  Reason reason = Reason::kNone;
  Source source = Source::kLearned;
  bool is_reply = false;         // it answers or amends an earlier turn
  int32_t template_number = -1;  // of the template that it matched, or whose form it has
  Location location;             // of the command
  Ranking ranking;
  std::vector<Slot> slots;
  int32_t clash_count = 0;
  std::vector<Slot> excluded;    // named as exceptions
  std::vector<Location> unused;  // runs of words that matter and are not accounted for
  std::vector<int32_t> missing;  // required slots that are not filled
  std::vector<Frame> later;      // the utterance's other commands

  // Its intent; or, if it was refused, the one that came first.
  std::optional<int> likeliest() const {
    if (intent >= 0) return intent;
    if (ranking.entries().empty()) return std::nullopt;
    return ranking.entries()[0].intent;
  }

  // Keeps the memory.
  void clear() {
    confidence = 0;
    source = Source::kLearned;
    is_reply = false;
    location = {};
    ranking.clear();
    later.clear();
    refuse(Reason::kNone);
  }
  void refuse(Reason why) {
    intent = template_number = -1;
    reason = why;
    slots.clear();
    clash_count = 0;
    excluded.clear();
    unused.clear();
    missing.clear();
  }
  void attach_zone(const Clock& clock) {
    for (Slot& slot : slots) clock.attach_zone(slot.value);
    for (Slot& slot : excluded) clock.attach_zone(slot.value);
    for (Frame& other : later) other.attach_zone(clock);
  }
};

struct FoundConcept {
  int32_t symbol;
  Location location;
  std::vector<Location> skipped;
  Value value;
};

}  // namespace pyslu
