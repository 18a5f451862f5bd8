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

inline constexpr const char* kFuzzedModels[] = {"successive", "chinese", "fused", "prog-birnn"};

inline std::string fuzzed_path(const std::string& name) {
  return PYSLU_MODELS "v1/" + name + ".slu";
}

inline std::shared_ptr<const ModelFile> fuzzed_model(const std::string& name) {
  return ModelFile::open(fuzzed_path(name));
}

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
  for (const Slot& slot : why.frame.slots) {
    CHECK(slot.location.start < slot.location.end && slot.location.byte_end <= text.size());
  }
}

}  // namespace pyslu
