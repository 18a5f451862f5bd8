// The pipeline. The engine's other jobs each have a file beside this one.
#include "engine/engine.h"

#include <algorithm>

#include "frame/answer.h"
#include "frame/clashes.h"
#include "frame/free_text.h"
#include "frame/unused.h"
#include "frame/whole_names.h"
#include "frame/whole_values.h"
#include "guard/clauses.h"
#include "guard/objections.h"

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
  if (work.analysis.size() == 0) return conclude(Reason::kEmpty, work, frame);

  Reason reason = choose_intent(work, scratch, frame);
  if (reason == Reason::kNone) {
    const Command command = command_of(work, work.choice.label);
    if (work.match.intent >= 0) {
      take_template_slots(command, work);
    } else {
      take_learned_slots(command, work, scratch);
    }
    reason = guard(command, work, scratch, frame);
  } else {
    reason = explain_doubt(reason, work, scratch, frame);
  }
  conclude(reason, work, frame);
  if (work.options->expect >= 0) try_as_answer(work, scratch, frame);
}

// Starts the work on an utterance: its tokens, its chart, its cues, and any template that it
// matches.
void Engine::find_concepts(std::string_view text, const Options& options, Work& work) const {
  work.options = &options;
  work.user = &options.user;
  work.allowed = options.intents.empty() ? model_->all_intents : options.intents;
  work.choice = {.label = model_->schema.null_class()};
  work.fillings.clear();
  work.is_answer = false;
  work.verdict.clear();
  work.unused.clear();
  model_->parser.analyze(text, lexicon_, work.analysis);
  model_->cues.find(work.analysis.utterance, work.cues);
  find_courtesies(work.analysis, work.cues, work.courtesies);
  match_or_trim(work);
}

// A template may hold a courtesy, and so sees them all. The learner is spared those at the ends.
void Engine::match_or_trim(Work& work) const {
  const Grammar& grammar = model_->parser.grammar();
  const Courtesies& courtesies = work.courtesies;
  work.match.intent = work.match.rival = -1;
  if (grammar.has_rules(Root::kTemplates))
    match_template(grammar, work.analysis, courtesies.phrases, work.allowed, work.match);

  const Span kept = courtesies.for_learner;
  std::vector<Token>& tokens = work.analysis.utterance.tokens;
  if (work.match.intent >= 0 || kept.size() == std::ssize(tokens) || work.options->verbatim) return;
  tokens.erase(tokens.begin() + kept.end, tokens.end());
  tokens.erase(tokens.begin(), tokens.begin() + kept.begin);
  model_->parser.parse(lexicon_, work.analysis);
  model_->cues.find(work.analysis.utterance, work.cues);
}

void Engine::run_learner(std::span<Work> group, Scratch& scratch) const {
  Reading* readings[kMaxGroupSize];
  for (size_t i = 0; i < group.size(); ++i) readings[i] = &group[i];
  model_->learner->score({readings, group.size()}, scratch.learner);
}

// A model without intents has none to doubt.
Reason Engine::choose_intent(Work& work, Scratch& scratch, Frame& frame) const {
  const Model& model = *model_;
  if (work.allowed.empty()) return Reason::kNone;
  const auto is_negator = [&](int32_t word) {
    return model.parser.grammar().flags(word) & WordFlag::kNegator;
  };
  work.scores.learner = work.class_scores;
  work.scores.novelty = model.topic.score(work.analysis, scratch.topic, work.scores.topic);
  work.scores.negated =
      model.intent.learned_negation() && std::ranges::any_of(work.analysis.chart.words, is_negator);
  work.choice = model.intent.choose(work.scores, work.allowed, work.match.intent, frame.ranking);
  frame.confidence = work.choice.confidence;

  if (work.match.rival >= 0) {
    IntentDecision::share(work.match.rival, frame.ranking);
    frame.confidence = frame.ranking.entries()[0].confidence;
    return Reason::kAmbiguous;
  }
  if (work.choice.label == model.schema.null_class()) return Reason::kOutOfScope;
  if (frame.confidence >= work.options->threshold.value_or(model.intent.threshold()))
    return Reason::kNone;
  return work.choice.in_scope < 0.5f ? Reason::kOutOfScope : Reason::kUnsure;
}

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
  complete_values(command, model_->cues.digits_only());
  // Where nothing is declared, only a code can be longer than the learner took it to be.
  if (schema.declares_concepts() || lexicon_.has_any_declared() || !work.analysis.utterance.is_spaced)
    complete_names(command, slot_builder(work, scratch));
}

// A template accounts for every word, unless it opens with a slot that takes any.
Reason Engine::guard(const Command& command, Work& work, Scratch& scratch, Frame& frame) const {
  const bool is_learned = work.match.intent < 0;
  const bool opens_freely = !work.fillings.empty() && !is_learned &&
                            work.fillings[0].span.begin <= work.courtesies.core.begin &&
                            !command.is_matched(work.fillings[0]);
  if (is_learned || opens_freely) judge_wording(command, work.courtesies.asking, work.verdict);
  if (is_learned) find_unused(command, work.verdict.settled, work.unused);
  if (work.verdict.reason == Reason::kQuestion && !mentions_command(command, 0, command.size())) {
    // It is about something else, which only a threshold of 0 lets through.
    if (work.options->threshold != 0.0f) return Reason::kOutOfScope;
  } else if (work.verdict.reason != Reason::kNone) {
    return work.verdict.reason;
  }

  if (model_->schema.declares_concepts() && !work.unused.empty()) {
    for (const auto add : {add_overlooked_values, add_unknown_values}) {
      if (add(command, work.unused)) find_unused(command, work.verdict.settled, work.unused);
    }
  }
  build_slots(command, work, scratch, frame);
  return judge_values(model_->schema, command.intent, frame.slots);
}

// A negation or a question makes a learner unsure, and is the more useful reason to give.
Reason Engine::explain_doubt(Reason doubt, Work& work, Scratch& scratch, const Frame& frame) const {
  const Command command = command_of(work, frame.ranking.entries()[0].intent);
  if (doubt != Reason::kAmbiguous && work.cues.has(kObjecting)) {
    take_learned_slots(command, work, scratch);
    if (mentions_command(command, 0, command.size()))
      judge_wording(command, work.courtesies.asking, work.verdict);
    work.fillings.clear();
  }
  find_content(command, work.unused);
  return work.verdict.reason == Reason::kNone ? doubt : work.verdict.reason;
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

// A refused frame keeps its slots only where they offer candidates to ask about.
void Engine::conclude(Reason reason, Work& work, Frame& frame) const {
  const Utterance& utterance = work.analysis.utterance;
  frame.reason = reason;
  frame.source = work.match.intent >= 0 ? Source::kTemplate : Source::kLearned;
  frame.intent = reason == Reason::kNone && !work.allowed.empty() ? work.choice.label : -1;
  if (reason != Reason::kNone) {
    note_faults(model_->schema, work.choice.label, work.fillings, frame.slots, work.unused);
    frame.excluded.clear();
    const auto offers = [](const Slot& slot) { return !slot.candidates.empty(); };
    if (std::ranges::none_of(frame.slots, offers)) {
      frame.slots.clear();
      frame.clash_count = 0;
      work.fillings.clear();
    }
  }
  frame.unused.clear();
  for (Span run : work.unused) {
    const Span characters{utterance.tokens[run.begin].begin, utterance.tokens[run.end - 1].end};
    frame.unused.push_back(locate(utterance, characters));
  }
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
