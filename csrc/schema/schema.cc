#include "schema/schema.h"

namespace pyslu {
namespace {

Binding unpack(const PackedBinding& packed) {
  const auto has = [&](int32_t flag) { return (packed.flags & flag) != 0; };
  const int32_t* end =
      std::ranges::find_if(packed.symbols, [](int32_t symbol) { return symbol < 0; });
  return {.concepts = {packed.symbols, end},
          .closed = has(BindingFlag::kClosed),
          .past = has(BindingFlag::kPast),
          .inferred = has(BindingFlag::kInferred),
          .usual = has(BindingFlag::kUsual)};
}

}  // namespace

Schema::Schema(const ModelFile& file, size_t concept_count)
    : intents_(file, tensor::schema::intents),
      slots_(file, tensor::schema::slots),
      groups_(file, tensor::schema::groups),
      repeats_(file.array(tensor::schema::repeats, slots_.size())),
      pairs_(file.array(tensor::schema::pairs, (intents_.size() + 1) * slots_.size())) {
  require(intents_.size() <= kMaxIntents && slots_.size() <= kMaxSlots &&
              groups_.size() == slots_.size(),
          "schema size");
  for (const PackedBinding& packed : file.array(tensor::schema::bindings)) {
    for (int32_t symbol : bindings_.emplace_back(unpack(packed)).concepts) {
      require(static_cast<size_t>(symbol) < concept_count, "slot concept");
    }
  }
  for (int32_t index : pairs_) require(index < std::ssize(bindings_), "slot binding");
}

}  // namespace pyslu
