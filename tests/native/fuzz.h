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
    PYSLU_MODELS "v1/successive.slu", PYSLU_MODELS "v1/chinese.slu", PYSLU_MODELS "v1/fused.slu",
    PYSLU_MODELS "v1/prog-birnn.slu", PYSLU_TRAINED "en.slu",        PYSLU_TRAINED "zh.slu",
    PYSLU_TRAINED "en-cascade.slu",   PYSLU_TRAINED "zh-cascade.slu"};

// Runs the whole pipeline, and checks what every frame promises.
inline void exercise(const Engine& engine, std::string_view text, Options options) {
  static Scratch scratch;
  const Clock clock = Clock::fixed(1804649400, -18000);
  options.now = clock.wall;
  Explanation why = engine.explain(text, options, scratch);
  why.frame.attach_zone(clock);
  std::string json;
  append_json(engine.model().schema, engine.model().parser.grammar(), text, why.frame, json);
  CHECK(is_utf8(json) && why.rules.size() == why.frame.slots.size());
  const auto check = [&](Location place) {
    CHECK(place.start < place.end && place.byte_end <= text.size());
  };
  for (const Slot& slot : why.frame.slots) check(slot.location);
  for (const Slot& slot : why.frame.excluded) check(slot.location);
  for (Location words : why.frame.unused) check(words);
  CHECK(why.frame.intent < 0 || why.frame.reason == Reason::kNone);
}

}  // namespace pyslu
