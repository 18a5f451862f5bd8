#include "turn/remarks.h"

#include <algorithm>

#include "turn/terms.h"

namespace pyslu {
namespace {

// As in "it's cold so close the window", or "I've lost it freeze my card".
bool turns_to_command(const Speech& speech, const Gist& gist, int at) {
  const bool is_after_break =
      speech.has_role(at - 1, roles_of(CueRole::kBreak)) || follows_pause(speech, at);
  if (is_after_break && at != gist.words[0] && speech.is_in_class(at, kOnsets)) return true;
  const bool follows_plain_word =
      at > 0 && !speech.is_slight(at - 1) && !speech.cues.roles_at(at - 1);
  return follows_plain_word && gist.is_sure() && is_verb(speech, at) &&
         speech.as(gist.intent).is_own(at);
}

bool opens_as_remark(const Speech& speech, const Gist& gist) {
  using enum CueRole;
  if (speech.is_in_class(gist.words[0], roles_of(kAdjunct)) && !gist.uses[0].slot)
    return !speech.any_in_class(gist.words, kOnsets);
  bool is_remark = false;
  for (size_t i = 0; i < gist.words.size(); ++i) {
    const int at = gist.words[i];
    if (is_remark ? turns_to_command(speech, gist, at) : speech.is_in_class(at, kOnsets))
      return false;
    const bool is_value = gist.uses[i].slot && gist.uses[i].slot->resolved;
    is_remark |= !is_value && speech.has_role(at, roles_of(kRemark, kDenial, kBreak));
  }
  return is_remark;
}

// A condition, a time or a "don't" may be the point of the whole.
bool may_matter(const Speech& speech, const Words& words) {
  using enum CueRole;
  return speech.has_role(words[0], roles_of(kAdjunct)) ||
         speech.any_in_class(
             words, roles_of(kCondition, kQuote, kProhibition, kExclusion, kExclusionAfter)) ||
         std::ranges::any_of(terms_of(speech, words), &Term::is_value);
}

}  // namespace

// "I'm looking for a song" is how some intents are asked for.
bool is_remark(const Junction& junction, const Gist& side) {
  const Speech& speech = junction.speech();
  const bool is_usual_opening = speech.usage.shows(opening_key(speech, side.words[0]));
  const bool is_request =
      side.is_sure() && (junction.is_sequel() || (junction.seam.joins() && side.is_fair()) ||
                         (is_usual_opening && side.is_clean()));
  return !is_request && opens_as_remark(speech, side);
}

bool is_aside(const Junction& junction, const Gist& side, const Gist& command) {
  constexpr size_t kLeastWords = 3;
  const Speech& speech = junction.speech();
  if (!junction.seam.follows_pause || junction.seam.joins()) return false;
  if (!command.is_clean() || is_remark(junction, command)) return false;
  const bool is_chatter =
      !side.is_command() && !opens_as_command(speech, side) && side.words.size() >= kLeastWords;
  if (!(is_chatter || is_remark(junction, side)) || may_matter(speech, side.words)) return false;

  const Gist& joint = junction.joint();
  if (joint.is_accepted()) return !joint.is_sound() || joint.intent != command.intent;
  const Reason reason = joint.frame.reason;
  return reason == Reason::kUnsure || reason == Reason::kOutOfScope ||
         reason == Reason::kUnknownValue;
}

bool is_background(const Junction& junction, const Gist& side, const Gist& other) {
  using enum CueRole;
  const Speech& speech = junction.speech();
  if (junction.is_sequel() || !side.frame.slots.empty() || side.intent == other.intent)
    return false;
  if (speech.has_role(side.words[0], roles_of(kSpeaker))) return true;
  if (!side.is_accepted()) return false;
  if (side.words.size() == 1 && !speech.any_in_class(side.words, roles_of(kVerb, kDirection)))
    return true;

  const Gist& joint = junction.joint(Effort::kQuick);
  const auto is_at_home = [&](int at) {
    return speech.is_slight(at) || speech.as(other.intent).is_own(at);
  };
  return joint.intent == other.intent && std::ranges::all_of(side.words, is_at_home);
}

bool opens_as_command(const Speech& speech, const Gist& gist) {
  const int first = gist.words[0];
  return opens_command(speech, first) || speech.usage.shows(opening_key(speech, first));
}

}  // namespace pyslu
