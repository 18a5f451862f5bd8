#include "schema/schema.h"

#include <cmath>

namespace pyslu {
namespace {

Binding unpack(const PackedBinding& packed, Limits limits) {
  const auto has = [&](int32_t flag) { return (packed.flags & flag) != 0; };
  const int32_t* end =
      std::ranges::find_if(packed.symbols, [](int32_t symbol) { return symbol < 0; });
  return {.concepts = {packed.symbols, end},
          .closed = has(BindingFlag::kClosed),
          .past = has(BindingFlag::kPast),
          .inferred = has(BindingFlag::kInferred),
          .usual = has(BindingFlag::kUsual),
          .expected = has(BindingFlag::kExpected),
          .early = has(BindingFlag::kEarly),
          .excludes = has(BindingFlag::kExcludes),
          .free = has(BindingFlag::kFree),
          .text = has(BindingFlag::kText),
          .message = has(BindingFlag::kMessage),
          .limits = {has(BindingFlag::kHasLeast) ? limits.least : -HUGE_VAL,
                     has(BindingFlag::kHasMost) ? limits.most : HUGE_VAL}};
}

}  // namespace

[[gnu::cold]] Schema::Schema(const ModelFile& file, size_t concept_count)
    : intents_(file, tensor::schema::intents),
      slots_(file, tensor::schema::slots),
      groups_(file, tensor::schema::groups),
      repeats_(file.array(tensor::schema::repeats, slots_.size())),
      pairs_(file.array(tensor::schema::pairs, (intents_.size() + 1) * slots_.size())),
      required_(file.array(tensor::schema::required)) {
  require(intents_.size() <= kMaxIntents && slots_.size() <= kMaxSlots &&
              groups_.size() == slots_.size(),
          "schema size");
  const auto packed = file.array(tensor::schema::bindings);
  const auto limits = file.array(tensor::schema::limits, packed.size());
  for (size_t i = 0; i < packed.size(); ++i) {
    const Binding& binding = bindings_.emplace_back(unpack(packed[i], limits[i]));
    require(!binding.concepts.empty(), "slot concept");
    for (int32_t symbol : binding.concepts) {
      require(static_cast<size_t>(symbol) < concept_count, "slot concept");
    }
  }
  for (int32_t index : pairs_) require(index < std::ssize(bindings_), "slot binding");
  const auto has_binding = [&](Requirement one) {
    return one.intent <= null_class() && one.slot < slots_.size() && binding(one.intent, one.slot);
  };
  require(std::ranges::all_of(required_, has_binding) &&
              std::ranges::is_sorted(required_, {}, &Requirement::intent),
          "required slots");

  declares_concepts_ = std::ranges::any_of(bindings_, [](const Binding& one) {
    const bool has_limits = std::isfinite(one.limits.least) || std::isfinite(one.limits.most);
    return one.closed || !one.inferred || has_limits;
  });
  for (int intent = 0; intent <= null_class(); ++intent) {
    const int text = only_slot(intent, &Binding::text);
    free_slots_.push_back(text >= 0 ? text : only_slot(intent, &Binding::free));
  }
}

int Schema::only_slot(int intent, bool Binding::* flag) const {
  int found = -1;
  for (size_t slot = 0; slot < slots_.size(); ++slot) {
    const Binding* one = binding(intent, slot);
    if (!one || !one->usual || !(one->*flag)) continue;
    if (found >= 0) return -1;
    found = slot;
  }
  return found;
}

}  // namespace pyslu
