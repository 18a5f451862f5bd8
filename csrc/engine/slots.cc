// The stages that give a frame its slots, from a template or from the learner.
#include <algorithm>

#include "engine/engine.h"
#include "frame/clashes.h"
#include "frame/free_text.h"
#include "frame/unused.h"
#include "frame/whole_names.h"
#include "frame/whole_values.h"
#include "templates/captured_slots.h"

namespace pyslu {

// A filling's source is then its capture. Words that a template took as they came lose the
// courtesies around the command. Two values that are joined in one word share its token.
void Engine::take_template_slots(const Command& command, Work& work) const {
  const Span core = work.courtesies.core;
  const std::vector<Capture>& captures = work.match.captures;
  Span span;
  work.fillings.clear();
  for (int i = 0; i < std::ssize(captures); ++i) {
    const Capture& capture = captures[i];
    span = capture.tokens(work.analysis.utterance);
    if (capture.slot < 0 || !model_->schema.binding(command.intent, capture.slot)) continue;
    Span own = span;
    if (capture.kind == Capture::Kind::kWords && !work.is_fitted && span.overlaps(core))
      own = {std::max(span.begin, core.begin), std::min(span.end, core.end)};
    work.fillings.push_back({own, capture.slot, work.is_fitted ? work.choice.confidence : 1, i});
  }
  if (span.end <= core.end) work.courtesies.closing = {};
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
  const Match& match = work.match;
  const bool is_captured = match.intent >= 0 || work.is_fitted;
  const CaptureBuilder captured{builder, model_->parser.tokenizer(), command, lexicon_, match};
  frame.slots.clear();
  frame.slots.reserve(work.fillings.size());
  for (const Filling& filling : work.fillings) {
    const Binding& binding = command.binding(filling);
    Slot& slot = frame.slots.emplace_back();
    if (is_captured) {
      captured.build(filling, slot);
    } else {
      builder.build(filling, binding, slot);
    }
    if (binding.free && &filling == &work.fillings.back())
      builder.take_closing(work.courtesies.closing, binding, slot);
  }
  for (const Filling& filling : work.verdict.excluded)
    builder.build(filling, command.binding(filling), frame.excluded.emplace_back());
  frame.clash_count = mark_clashes(model_->schema, frame.slots);
  if (!is_captured) return;
  spread_values(lexicon_, match, frame.slots);
  judge_of(work).add_slots(match.provisions, match.captures, frame.slots);
}

}  // namespace pyslu
