// What the fuzzers share.
#pragma once

#include <string>
#include <string_view>

#include "check.h"
#include "engine/engine.h"
#include "frame/json.h"
#include "model/utf8.h"
#include "values/zone.h"

namespace pyslu {

// Released models, and then those of the current format that seeds.py trains.
inline constexpr const char* kFuzzedModels[] = {
    PYSLU_MODELS "v1/successive.slu", PYSLU_MODELS "v1/chinese.slu",
    PYSLU_MODELS "v1/fused.slu",      PYSLU_MODELS "v1/prog-birnn.slu",
    PYSLU_TRAINED "en.slu",           PYSLU_TRAINED "zh.slu",
    PYSLU_TRAINED "en-cascade.slu",   PYSLU_TRAINED "zh-cascade.slu",
    PYSLU_TRAINED "de.slu",           PYSLU_TRAINED "es.slu"};

inline void check_frame(const Frame& frame, std::string_view text, bool is_reply) {
  const bool may_lack_words = is_reply || frame.template_number >= 0;
  const auto check = [&](Location place) {
    CHECK((place.start < place.end || (may_lack_words && place.end == 0)) &&
          place.byte_end <= text.size());
  };
  for (const Slot& slot : frame.slots) check(slot.location);
  for (const Slot& slot : frame.excluded) check(slot.location);
  for (Location words : frame.unused) check(words);
  CHECK(frame.location.byte_start <= frame.location.byte_end &&
        frame.location.byte_end <= text.size());
  CHECK(frame.intent < 0 || frame.reason == Reason::kNone);
  for (const Frame& later : frame.later) check_frame(later, text, is_reply);
}

// Runs the whole pipeline, and checks what every frame promises. Returns the first frame's JSON.
inline std::string exercise(const Engine& engine, std::string_view text, Options options) {
  static Scratch scratch;
  const Clock clock = Clock::fixed(1804649400, -18000);
  options.now = clock.wall;
  Explanation why = engine.explain(text, options, scratch);
  why.frame.attach_zone(clock);
  std::string json;
  append_json(engine.model().schema, engine.model().parser.grammar(), text, why.frame, json);
  CHECK(is_utf8(json) && why.rules.size() == why.frame.slots.size());
  check_frame(why.frame, text, options.previous != nullptr);
  return json;
}

}  // namespace pyslu
