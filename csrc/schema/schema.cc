#include "schema/schema.h"

namespace pyslu {

Schema::Schema(const ModelFile& file, size_t concept_count)
    : intents_(file, "schema.intents"),
      slots_(file, "schema.slots"),
      groups_(file, "schema.groups"),
      repeats_(file.array<uint8_t>("schema.repeats", slots_.size())),
      bindings_(file.array<Binding>("schema.bindings")),
      pairs_(file.array<int16_t>("schema.pairs", (intents_.size() + 1) * slots_.size())) {
  constexpr size_t kMaxIntents = 5000, kMaxSlots = 1000;
  require(intents_.size() <= kMaxIntents && slots_.size() <= kMaxSlots &&
              groups_.size() == slots_.size(),
          "schema size");
  for (const Binding& item : bindings_) {
    for (int32_t symbol : item.concepts()) {
      require(static_cast<size_t>(symbol) < concept_count, "slot concept");
    }
  }
  for (int32_t index : pairs_) require(index < std::ssize(bindings_), "slot binding");
}

}  // namespace pyslu
