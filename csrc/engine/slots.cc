// The stages that give a frame its slots, from a template or from the learner.
#include <algorithm>

#include "engine/engine.h"
#include "frame/clashes.h"
#include "frame/free_text.h"
#include "frame/whole_names.h"
#include "frame/whole_values.h"

namespace pyslu {

// What a template matches is not open to the learner. Words that it took as they came lose the
// courtesies around the command.
void Engine::take_template_slots(const Command& command, Work& work) const {
  const Schema& schema = model_->schema;
  const Span core = work.courtesies.core;
  for (const Child& child : work.match.children) {
    const bool is_slot = child.label >= 0 && child.label < std::ssize(schema.slots());
    const Binding* binding = is_slot ? schema.binding(command.intent, child.label) : nullptr;
    if (!binding) continue;
    Span span = child.span;
    if (child.edge < 0 && span.overlaps(core))
      span = {std::max(span.begin, core.begin), std::min(span.end, core.end)};
    work.fillings.push_back({span, child.label, 1});
  }
  const auto& children = work.match.children;
  const bool took_closing = !children.empty() && children.back().span.end > core.end;
  if (!took_closing) work.courtesies.closing = {};
}

void Engine::take_learned_slots(const Command& command, Work& work, Scratch& scratch) const {
  const Schema& schema = model_->schema;
  const Learner& learner = *model_->learner;
  learner.fill(work, command.intent, scratch.learner, work.fillings);
  join_parts(schema, command.intent, lexicon_, work.analysis.chart, work.fillings);
  settle_clashes(schema, command.intent, learner, work, scratch.learner, work.fillings);
  std::erase_if(work.fillings,
                [&](const Filling& one) { return !schema.binding(command.intent, one.slot); });
  complete_free_text(command);
  complete_values(command);
  // Where nothing is declared, only a code can be longer than the learner took it to be.
  if (schema.declares_concepts() || lexicon_.has_any_declared() ||
      !work.analysis.utterance.is_spaced)
    complete_names(command, slot_builder(work, scratch));
}

void Engine::build_slots(const Command& command, Work& work, Scratch& scratch, Frame& frame) const {
  const SlotBuilder builder = slot_builder(work, scratch);
  frame.slots.clear();
  frame.slots.reserve(work.fillings.size());
  for (const Filling& filling : work.fillings) {
    const Binding& binding = command.binding(filling);
    Slot& slot = frame.slots.emplace_back();
    builder.build(filling, binding, slot);
    if (binding.free && &filling == &work.fillings.back())
      builder.take_closing(work.courtesies.closing, binding, slot);
  }
  for (const Filling& filling : work.verdict.excluded)
    builder.build(filling, command.binding(filling), frame.excluded.emplace_back());
  frame.clash_count = mark_clashes(model_->schema, frame.slots);
}

}  // namespace pyslu
