// Names in a caller's options to the model's numbers.
#include "engine/engine.h"

namespace pyslu {

void Engine::allow_intents(Options& options, std::span<const std::string_view> names) const {
  const Strings& intents = model_->schema.intents();
  if (names.empty()) throw InputError("the list of allowed intents is empty");
  options.intents.assign(intents.size(), 0);
  for (std::string_view name : names) {
    const std::optional<size_t> intent = intents.find(name);
    if (!intent)
      throw InputError("unknown intent " + quote(name) + "; the model has: " + intents.summary());
    options.intents[*intent] = 1;
  }
}

void Engine::expect_slot(Options& options, std::string_view name) const {
  const Strings& slots = model_->schema.slots();
  const std::optional<size_t> slot = slots.find(name);
  if (!slot)
    throw InputError("unknown slot " + quote(name) + "; the model has: " + slots.summary());
  options.expect = *slot;
}

void Engine::set_previous(Options& options, std::string_view json) const {
  options.previous =
      std::make_shared<Previous>(read_previous(model_->schema, model_->parser.grammar(), json));
}

void Engine::set_threshold(Options& options, double threshold) {
  if (!(threshold >= 0 && threshold <= 1))
    throw InputError("the threshold must be between 0 and 1");
  options.threshold = threshold;
}

}  // namespace pyslu
