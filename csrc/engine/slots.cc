// The stages that give a frame its slots: from a template, from the learner, or as a bare answer.
#include <algorithm>

#include "engine/engine.h"
#include "frame/answer.h"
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
  mark_clashes(model_->schema, frame);
}

// Rebuilds the frame if the utterance is no more than a value for the expected slot.
void Engine::try_as_answer(Work& work, Scratch& scratch, Frame& frame) const {
  const Model& model = *model_;
  const int slot = work.options->expect;
  if (work.match.intent >= 0 && work.fillings.size() != 1) return;
  const std::optional<int> intent =
      answered_intent(model.schema, slot, work.allowed, work.scores.mixed);
  if (!intent) return;

  const bool is_unsure = frame.intent < 0 || frame.confidence < model.threshold();
  const FirstReading first{.fillings = work.fillings,
                           .refused = is_unsure && frame.slots.empty(),
                           .objected = work.verdict.reason != Reason::kNone,
                           .all_words_new = !work.allowed.empty() && work.scores.novelty == 1};
  const Binding& binding = *model.schema.binding(*intent, slot);
  const std::optional<Filling> answer =
      read_answer(slot_builder(work, scratch), work.analysis, slot, binding, first);
  if (!answer) return;

  work.is_answer = true;
  work.fillings.assign(1, *answer);
  work.verdict.clear();
  work.unused.clear();
  frame.excluded.clear();
  build_slots(command_of(work, *intent), work, scratch, frame);
  if (!work.allowed.empty()) {
    work.choice = model.intent.choose(work.scores, work.allowed, *intent, frame.ranking);
    frame.confidence = frame.ranking.entries()[0].confidence = answer->confidence;
  }
  conclude(judge_values(model.schema, *intent, frame.slots), work, frame);
}

}  // namespace pyslu
