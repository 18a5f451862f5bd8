// The stages that decide whether a frame stands, and say why if it does not.
#include <algorithm>

#include "engine/engine.h"
#include "frame/clashes.h"
#include "frame/unused.h"
#include "frame/whole_names.h"
#include "frame/whole_values.h"
#include "guard/objections.h"

namespace pyslu {
namespace {

// Whether anything in the utterance is known to belong to the command.
bool is_about_command(const Command& command) {
  for (int at = 0; at < command.size(); ++at) {
    const Filling* filling = command.filling_at(at);
    if (filling && command.is_matched(*filling)) return true;
    if (!command.is_slight(at) && command.is_own(at)) return true;
  }
  return false;
}

}  // namespace

// A template accounts for every word, unless it opens with a slot that takes any.
Reason Engine::guard(const Command& command, Work& work, Scratch& scratch, Frame& frame) const {
  const bool is_learned = work.match.intent < 0;
  const bool opens_freely =
      !work.fillings.empty() && !is_learned &&
      work.fillings[0].span.begin <= work.courtesies.core.begin &&
      work.match.captures[work.fillings[0].source].kind == Capture::Kind::kWords;
  if (is_learned || opens_freely) judge_wording(command, work.courtesies.asking, work.verdict);
  if (is_learned) find_unused(command, work.verdict.settled, work.unused);
  if (is_learned && work.verdict.reason == Reason::kQuestion && !is_about_command(command)) {
    // It is about something else, which only a threshold of 0 lets through.
    if (work.options->threshold != 0.0f) return Reason::kOutOfScope;
  } else if (work.verdict.reason != Reason::kNone) {
    return work.verdict.reason;
  }
  if (work.is_encoded && work.options->threshold != 0.0f) {
    const Cascade& cascade = *model_->cascade;
    if (cascade.opposites.oppose(command) ||
        cascade.special_verbs.ask_for_another_deed(among_seams(work, command.intent)))
      return Reason::kOutOfScope;
  }

  if (is_learned && model_->templates.is_strict(command.intent)) {
    if (const Reason reason = take_form(command, work, scratch); reason != Reason::kNone)
      return reason;
  } else if (model_->schema.declares_concepts() && !work.unused.empty()) {
    for (const auto add : {add_overlooked_values, add_unknown_values}) {
      if (add(command, work.unused)) find_unused(command, work.verdict.settled, work.unused);
    }
  }
  build_slots(command, work, scratch, frame);
  return judge_values(model_->schema, command.intent, frame.slots);
}

// A negation or a question makes a learner unsure, and is the more useful reason to give.
Reason Engine::explain_doubt(Reason doubt, Work& work, Scratch& scratch, const Frame& frame) const {
  const Command command = command_of(work, frame.likeliest().value_or(model_->schema.null_class()));
  work.fillings.clear();
  if (doubt != Reason::kAmbiguous && !frame.ranking.entries().empty() &&
      work.cues.has(kObjecting)) {
    take_learned_slots(command, work, scratch);
    if (is_about_command(command)) judge_wording(command, work.courtesies.asking, work.verdict);
    work.fillings.clear();
  }
  find_content(command, work.unused);
  return work.verdict.reason == Reason::kNone ? doubt : work.verdict.reason;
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
  const bool is_matched = work.match.intent >= 0 || work.is_fitted;
  const bool has_template = is_matched && (frame.intent >= 0 || !frame.slots.empty());
  frame.template_number = has_template ? model_->templates.public_number(work.match.row) : -1;
  frame.location = work.extent;
  frame.missing.clear();
  if (reason == Reason::kNone) note_missing(model_->schema, work.choice.label, frame);
  frame.unused.clear();
  for (Span run : work.unused) {
    const Span characters{utterance.tokens[run.begin].begin, utterance.tokens[run.end - 1].end};
    frame.unused.push_back(locate(utterance, characters));
  }
}

}  // namespace pyslu
