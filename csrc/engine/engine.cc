// The pipeline. The engine's other jobs each have a file beside this one.
#include "engine/engine.h"

#include <algorithm>

#include "templates/handicaps.h"

namespace pyslu {

Engine::Engine(const std::shared_ptr<const ModelFile>& file)
    : model_(std::make_shared<Model>(file)),
      lexicon_(Lexicon::load(file, model_->parser.grammar().visible_count())) {}

void Engine::parse(std::string_view text, const Options& options, Scratch& scratch,
                   Frame& frame) const {
  Work& work = scratch.work[0];
  parse_command(text, options, work, scratch, frame);
  if (needs_second_look(work, scratch, frame)) read_turn(work, scratch, frame);
}

// Reads all of the text as one command.
void Engine::parse_command(std::string_view text, const Options& options, Work& work,
                           Scratch& scratch, Frame& frame) const {
  find_concepts(text, options, work, scratch);
  run_learner({&work, 1}, scratch);
  choose_intent(work, scratch, frame);
  if (model_->cascade) ask_encoder({&work, 1}, scratch, &frame);
  build_frame(work, scratch, frame);
}

void Engine::build_frame(Work& work, Scratch& scratch, Frame& frame) const {
  model_->seam_cues.find(work.analysis.utterance, work.seam_cues);
  if (work.analysis.size() == 0) return conclude(Reason::kEmpty, work, frame);

  if (work.match.intent < 0 && model_->templates.is_strict(work.choice.label))
    consult_forms(work, scratch, frame);
  Reason reason = work.doubt;
  if (reason == Reason::kNone) {
    const Command command = command_of(work, work.choice.label);
    if (work.match.intent >= 0) {
      take_template_slots(command, work);
    } else if (!work.is_filled) {
      take_learned_slots(command, work, scratch);
    }
    reason = guard(command, work, scratch, frame);
  } else {
    reason = explain_doubt(reason, work, scratch, frame);
  }
  conclude(reason, work, frame);
  if (work.options->is_in_dialogue()) read_as_reply(work, scratch, frame);
  if (work.seam_cues.has(kCorrecting | roles_of(CueRole::kHalt)))
    check_for_cancellation(work, frame);
}

// Whether the utterance has seams, or may refer to the turn before. A model without intents has no
// commands to tell apart, and one of version 1 no words to do it by.
bool Engine::needs_second_look(Work& work, Scratch& scratch, const Frame& frame) const {
  work.seams.clear();
  std::optional<int> intent = frame.likeliest();
  if (!intent && !model_->learns) intent = model_->schema.null_class();
  const Options& options = *work.options;
  if (!intent || work.analysis.size() == 0 || !model_->usage.is_known() || options.verbatim)
    return false;
  if (frame.is_reply && work.keeps_whole && !work.seam_cues.has(roles_of(CueRole::kCancel)))
    return false;
  find_seams({among_seams(work, *intent), frame, work.unused}, model_->topic, scratch.topic,
             work.seams);
  const bool may_refer = options.previous && options.previous->intent && !frame.is_reply &&
                         frame.reason != Reason::kCancelled;
  return !work.seams.empty() || may_refer;
}

// Starts the work on an utterance: its tokens, its chart, its cues, and any template that it
// matches.
void Engine::find_concepts(std::string_view text, const Options& options, Work& work,
                           Scratch& scratch) const {
  work.options = &options;
  work.user = &options.user;
  work.allowed = options.intents.empty() ? model_->all_intents : options.intents;
  work.choice = {.label = model_->schema.null_class()};
  work.fillings.clear();
  work.doubt = Reason::kNone;
  work.is_encoded = work.is_filled = work.is_fitted = work.keeps_whole = work.amends = work.adds =
      false;
  work.trimmed = 0;
  work.verdict.clear();
  work.unused.clear();
  model_->parser.analyze(text, lexicon_, work.analysis);
  work.extent = locate_words(work.analysis.utterance);
  model_->cues.find(work.analysis.utterance, work.cues);
  find_courtesies(work.analysis, work.cues, work.courtesies);
  if (options.is_in_dialogue()) prepare_reply(work);
  match_or_trim(work, scratch);
  const bool is_settled = work.match.intent >= 0 || work.match.gave_up || !model_->learns;
  work.needs_learner = !is_settled || options.verbatim || options.is_in_dialogue();
}

// A template may hold a courtesy, and so sees them all. The learner is spared those at the ends.
void Engine::match_or_trim(Work& work, Scratch& scratch) const {
  const Courtesies& courtesies = work.courtesies;
  work.match.clear();
  if (!model_->templates.automaton().is_empty()) {
    const ProvisionJudge judge = judge_of(work);
    match_template({model_->parser, judge, work.analysis, courtesies.phrases, work.allowed},
                   scratch.matcher, work.match);
  }

  const Span kept = courtesies.for_learner;
  std::vector<Token>& tokens = work.analysis.utterance.tokens;
  if (work.match.intent >= 0 || kept.size() == std::ssize(tokens)) return;
  if (work.options->verbatim || work.keeps_whole) return;
  work.trimmed = kept.begin;
  tokens.erase(tokens.begin() + kept.end, tokens.end());
  tokens.erase(tokens.begin(), tokens.begin() + kept.begin);
  model_->parser.parse(lexicon_, work.analysis);
  model_->cues.find(work.analysis.utterance, work.cues);
}

void Engine::run_learner(std::span<Work> group, Scratch& scratch) const {
  Reading* readings[kMaxGroupSize];
  size_t count = 0;
  for (Work& work : group) {
    if (work.needs_learner) readings[count++] = &work;
  }
  if (count > 0) model_->learner->score({readings, count}, scratch.learner);
}

// A model without intents has none to doubt.
void Engine::choose_intent(Work& work, Scratch& scratch, Frame& frame) const {
  const Model& model = *model_;
  frame.clear();
  if (work.allowed.empty() || work.analysis.size() == 0) return;
  if (!work.needs_learner) return choose_by_templates(work, frame);
  const auto is_negator = [&](int32_t word) {
    return model.parser.grammar().flags(word) & WordFlag::kNegator;
  };
  work.scores.learner = work.class_scores;
  work.scores.novelty = model.topic.score(work.analysis, scratch.topic, work.scores.topic);
  work.scores.negated =
      model.intent.learned_negation() && std::ranges::any_of(work.analysis.chart.words, is_negator);
  work.scores.handicaps.clear();
  if (lexicon_.has_contexts())
    find_handicaps(command_of(work, 0), judge_of(work), work.scores.handicaps);
  decide(model.intent, work, frame);
  if (work.match.intent >= 0 || (model.learns && !work.match.gave_up)) return;
  frame.ranking.clear();
  choose_by_templates(work, frame);
}

// Where no learner has a say. A matcher that gave up may have missed a template, so none gets one.
void Engine::choose_by_templates(Work& work, Frame& frame) const {
  const Match& match = work.match;
  if (match.intent < 0) {
    work.choice = {.label = model_->schema.null_class()};
    frame.confidence = 0;
    work.doubt = match.gave_up ? Reason::kUnsure : Reason::kOutOfScope;
    return;
  }
  frame.confidence = match.rival < 0 ? 1 : 0.5f;
  work.choice = {.label = match.intent, .confidence = frame.confidence, .in_scope = 1};
  frame.ranking.append({match.intent, frame.confidence});
  if (match.rival < 0) return;
  frame.ranking.append({match.rival, frame.confidence});
  work.doubt = Reason::kAmbiguous;
}

void Engine::decide(const IntentDecision& decision, Work& work, Frame& frame) const {
  work.choice = decision.choose(work.scores, work.allowed, work.match.intent, frame.ranking);
  frame.confidence = work.choice.confidence;
  if (work.match.rival >= 0) {
    IntentDecision::share(work.match.rival, frame.ranking);
    frame.confidence = frame.ranking.entries()[0].confidence;
    work.doubt = Reason::kAmbiguous;
  } else if (work.choice.label == model_->schema.null_class()) {
    work.doubt = Reason::kOutOfScope;
  } else if (frame.confidence >= work.options->threshold.value_or(model_->threshold())) {
    work.doubt = Reason::kNone;
  } else {
    work.doubt = work.choice.in_scope < 0.5f ? Reason::kOutOfScope : Reason::kUnsure;
  }
}

}  // namespace pyslu
