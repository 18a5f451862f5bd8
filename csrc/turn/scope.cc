#include "turn/scope.h"

#include <algorithm>

#include "turn/terms.h"

namespace pyslu {
namespace {

// The "when" of "when is it open" sets none, if the intent's examples have it.
bool sets_condition(const Junction& junction) {
  constexpr Roles kCondition = roles_of(CueRole::kCondition);
  if (!junction.left_has(kCondition)) return false;
  const Gist& left = junction.reader.read(junction.left);
  const Command command = junction.speech().as(left.intent);
  const auto is_new = [&](int at) {
    return command.has_role(at, kCondition) && !command.is_own(at);
  };
  return !left.is_accepted() || std::ranges::any_of(left.words, is_new);
}

// "Call Ann, don't call Bo", as against "turn off the lights, and don't turn off the hall".
bool names_another_value(const Speech& speech, const Gist& left, const Gist& right) {
  const std::vector<Term> olds = terms_of(speech, left);
  return std::ranges::any_of(terms_of(speech, right.words), [&](const Term& next) {
    return next.is_value() && std::ranges::count(olds, next.symbol, &Term::symbol) &&
           !std::ranges::count(olds, next.key, &Term::key);
  });
}

bool limits_left(const Junction& junction, const Gist& left, const Gist& right) {
  using enum CueRole;
  const Speech& speech = junction.speech();
  const Reason reason = right.frame.reason;
  const bool objects =
      reason == Reason::kNegated || (reason == Reason::kExclusion && !junction.seam.opens) ||
      speech.has_role(junction.right.begin, roles_of(kProhibition, kContrast, kExclusion));
  if (!objects) return false;
  if (!right.is_command() || !has_verb(speech, right.words)) return true;
  if (junction.left_has(roles_of(kUniversal))) return true;
  return left.intent == right.intent && !names_another_value(speech, left, right);
}

}  // namespace

bool left_governs(const Junction& junction) {
  const Seam& seam = junction.seam;
  if (sets_condition(junction)) return true;
  if (seam.is_bare() && junction.left_has(roles_of(CueRole::kPair))) return true;
  if (!junction.left_has(roles_of(CueRole::kScope))) return false;
  const Speech& speech = junction.speech();
  const int first = junction.right.begin;
  if (junction.reader.read(junction.left).is_accepted())
    return !seam.follows_pause && !junction.is_sequel() && is_verb(speech, first);
  const bool starts_anew =
      (seam.follows_pause && !junction.is_sequel()) ||
      speech.has_role(seam.words.begin, roles_of(CueRole::kBut)) ||
      speech.has_role(first, kQuestions | roles_of(CueRole::kOpener, CueRole::kRequest));
  return !starts_anew;
}

bool are_entangled(const Junction& junction, const Gist& left, const Gist& right) {
  const bool starts_anew = junction.seam.follows_pause || junction.is_sequel() ||
                           junction.speech().has_role(junction.right.begin, kQuestions);
  const bool has_question =
      left.frame.reason == Reason::kQuestion || right.frame.reason == Reason::kQuestion;
  return (has_question && !starts_anew) || limits_left(junction, left, right);
}

}  // namespace pyslu
