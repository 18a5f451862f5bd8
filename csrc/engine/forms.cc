// The stages at which the forms of strict intents have their say on what the learner made of it.
#include "templates/forms.h"

#include "engine/engine.h"
#include "frame/unused.h"

namespace pyslu {
namespace {

constexpr float kSure = 0.7f;  // of its intent, for the learner to vouch for words that no form has
// A form that knows every word is evidence for its intent, and that the utterance is in scope.
constexpr float kBonus = 5, kSupport = 1.5f;
constexpr size_t kMostRivals = 3;

}  // namespace

// Changes the decision if just one of the likeliest intents has a form that knows every word.
void Engine::consult_forms(Work& work, Scratch& scratch, Frame& frame) const {
  const auto fits = [&](int intent, bool is_sure) {
    if (!model_->templates.is_strict(intent)) return false;
    take_learned_slots(command_of(work, intent), work, scratch);
    Match match;
    return fit_form(among_seams(work, intent), model_->parser, judge_of(work), {}, is_sure,
                    scratch.near, match) == Reason::kNone;
  };
  work.is_filled = false;
  if (work.doubt == Reason::kNone && work.choice.confidence >= kSure &&
      fits(work.choice.label, true)) {
    work.is_filled = true;
    return;
  }
  int fitting = -1;
  const std::span<const Ranked> ranked = frame.ranking.entries();
  for (const Ranked& rival : ranked.first(std::min(ranked.size(), kMostRivals))) {
    if (!fits(rival.intent, false)) continue;
    if (fitting >= 0) return;
    fitting = rival.intent;
  }
  if (fitting < 0) return;
  work.scores.handicaps.resize(model_->schema.intents().size());
  work.scores.handicaps[fitting] -= kBonus;
  work.scores.support += kSupport;
  decide(work.is_encoded ? model_->cascade->decision : model_->intent, work, frame);
}

Reason Engine::take_form(const Command& command, Work& work, Scratch& scratch) const {
  const bool is_sure = work.choice.confidence >= kSure || work.options->threshold == 0.0f;
  const Reason reason = fit_form(among_seams(work, command.intent), model_->parser, judge_of(work),
                                 work.verdict.settled, is_sure, scratch.near, work.match);
  if (reason != Reason::kNone) return reason;
  work.is_fitted = true;
  take_template_slots(command, work);
  find_unused(command, work.verdict.settled, work.unused);
  return reason;
}

}  // namespace pyslu
