// The pipeline. The engine's other jobs each have a file beside this one.
#include "engine/engine.h"

#include <algorithm>

#include "frame/answer.h"
#include "frame/clashes.h"

namespace pyslu {

Engine::Engine(const std::shared_ptr<const ModelFile>& file)
    : model_(std::make_shared<Model>(file)),
      lexicon_(Lexicon::load(file, model_->parser.grammar().visible_count())) {}

void Engine::parse(std::string_view text, const Options& options, Scratch& scratch,
                   Frame& frame) const {
  Work& work = scratch.work[0];
  find_concepts(text, options, work);
  run_learner({&work, 1}, scratch);
  build_frame(work, scratch, frame);
}

void Engine::build_frame(Work& work, Scratch& scratch, Frame& frame) const {
  frame.clear();
  if (work.analysis.size() == 0) return;
  match_template(model_->parser.grammar(), work.analysis, work.allowed, work.match);
  if (choose_intent(work, scratch, frame)) {
    find_fillings(work, scratch);
    build_slots(work, work.choice.label, scratch, frame);
  }
  if (work.options->expect >= 0) try_as_answer(work, scratch, frame);
}

// Starts the work on an utterance: its tokens, and its chart.
void Engine::find_concepts(std::string_view text, const Options& options, Work& work) const {
  work.options = &options;
  work.user = &options.user;
  work.allowed = options.intents.empty() ? model_->all_intents : options.intents;
  work.choice = {.label = model_->schema.null_class()};
  work.fillings.clear();
  model_->parser.analyze(text, lexicon_, work.analysis);
}

void Engine::run_learner(std::span<Work> group, Scratch& scratch) const {
  Reading* readings[kMaxGroupSize];
  for (size_t i = 0; i < group.size(); ++i) readings[i] = &group[i];
  model_->learner->score({readings, group.size()}, scratch.learner);
}

// False if the utterance is refused. A model without intents has nothing to refuse.
bool Engine::choose_intent(Work& work, Scratch& scratch, Frame& frame) const {
  const Model& model = *model_;
  if (work.allowed.empty()) return true;
  const auto is_negator = [&](int32_t word) {
    return model.parser.grammar().flags(word) & WordFlag::kNegator;
  };
  work.scores.learner = work.class_scores;
  work.scores.novelty = model.topic.score(work.analysis, scratch.topic, work.scores.topic);
  work.scores.negated = std::ranges::any_of(work.analysis.chart.words, is_negator);
  work.choice = model.intent.choose(work.scores, work.allowed, work.match.intent, frame.ranking);

  frame.confidence = work.choice.confidence;
  const bool is_sure =
      frame.confidence >= work.options->threshold.value_or(model.intent.threshold());
  if (!is_sure || work.choice.label == model.schema.null_class()) return false;
  frame.intent = work.choice.label;
  return true;
}

// What a template matches is not open to the learner.
void Engine::find_fillings(Work& work, Scratch& scratch) const {
  const Schema& schema = model_->schema;
  if (work.match.intent >= 0) {
    work.source = Work::Source::kTemplate;
    for (const Child& child : work.match.children) {
      const bool is_slot = child.label >= 0 && child.label < std::ssize(schema.slots());
      if (is_slot) work.fillings.push_back({child.span, child.label, 1});
    }
    return;
  }
  const Learner& learner = *model_->learner;
  const int intent = work.choice.label;
  work.source = Work::Source::kLearner;
  learner.fill(work, intent, scratch.learner, work.fillings);
  join_parts(schema, intent, lexicon_, work.analysis.chart, work.fillings);
  settle_clashes(schema, intent, learner, work, scratch.learner, work.fillings);
}

// Leaves the fillings that became slots, in step with the frame's.
void Engine::build_slots(Work& work, int intent, Scratch& scratch, Frame& frame) const {
  const SlotBuilder builder = slot_builder(work, scratch);
  frame.slots.clear();
  frame.slots.reserve(work.fillings.size());
  for (const Filling& filling : work.fillings) {
    const Binding* binding = model_->schema.binding(intent, filling.slot);
    Slot& slot = frame.slots.emplace_back();
    if (binding && builder.build(filling, *binding, slot)) {
      work.fillings[frame.slots.size() - 1] = filling;
    } else {
      frame.slots.pop_back();
    }
  }
  work.fillings.resize(frame.slots.size());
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

  const bool is_unsure = frame.intent < 0 || frame.confidence < model.intent.threshold();
  const FirstReading first{.fillings = work.fillings,
                           .refused = is_unsure && frame.slots.empty(),
                           .all_words_new = !work.allowed.empty() && work.scores.novelty == 1};
  const Binding& binding = *model.schema.binding(*intent, slot);
  const std::optional<Filling> answer =
      read_answer(slot_builder(work, scratch), work.analysis, slot, binding, first);
  if (!answer) return;

  work.source = Work::Source::kAnswer;
  work.fillings.assign(1, *answer);
  build_slots(work, *intent, scratch, frame);
  if (work.allowed.empty()) return;
  work.choice = model.intent.choose(work.scores, work.allowed, *intent, frame.ranking);
  frame.intent = *intent;
  frame.confidence = answer->confidence;
  frame.ranking.entries()[0].confidence = answer->confidence;
}

}  // namespace pyslu
