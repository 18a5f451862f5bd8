// Any text, through the chart parser and all that reads its edges. The first byte picks the model
// and the options.
#include "fuzz.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace pyslu;
  static const std::vector<Engine> engines = [] {
    std::vector<Engine> loaded;
    for (const char* path : kFuzzedModels) loaded.emplace_back(ModelFile::open(path));
    return loaded;
  }();
  if (size == 0) return 0;
  // The networks are slow under the sanitizers, so each kind gets one input in eight.
  constexpr int kFirstOfPair[] = {0, 4, 8, 4, 8, 4, 6, 2};
  const Engine& engine = engines[kFirstOfPair[data[0] % 16 / 2] + data[0] % 2];
  Options options;
  options.threshold = 0;
  if (size % 2) options.context = "area\x1fHall\x1f";
  if (data[0] >= 128) options.expect = data[0] / 16 % engine.model().schema.slots().size();
  const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
  try {
    // Each line is a turn of a dialogue.
    for (size_t begin = 0, end; begin <= text.size(); begin = end + 1) {
      end = std::min(text.find('\n', begin), text.size());
      engine.set_previous(options, exercise(engine, text.substr(begin, end - begin), options));
    }
    if (data[0] / 16 != 7) return 0;
    const ValueList list{"room", {text}, {1}};
    exercise(engine.with_values({&list, 1}, false), text, options);
  } catch (const InputError&) {
  }
  return 0;
}
