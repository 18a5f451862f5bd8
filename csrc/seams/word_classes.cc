#include "seams/word_classes.h"

#include <algorithm>

namespace pyslu {

bool is_verb(const Command& command, int at) {
  using enum CueRole;
  const Roles before = command.cues.roles_at(at - 1);
  if (before & roles_of(kDeterminer) && !(before & kCorrecting)) return false;
  if (command.has_role(at, roles_of(kVerb))) return true;
  if (!command.has_role(at + 1, roles_of(kDeterminer, kPronoun))) return false;
  const bool is_plain_word =
      !command.cues.roles_at(at) && !command.is_slight(at) && !command.value(at);
  const bool follows_name = at > 0 && command.value(at - 1) && !follows_pause(command, at);
  return is_plain_word && !follows_name;
}

bool is_hesitation(const Command& command, int at) {
  if (at < 0 || at >= command.size() || !(command.flags(at) & WordFlag::kNoise)) return false;
  if (command.flags(at) & WordFlag::kFiller) return true;
  return command.has_role(at, roles_of(CueRole::kOpener)) && command.cues.at(at)->span.size() == 1;
}

// A colon introduces something, and the dot of "St. Louis" or "7 p. m." ends nothing.
bool follows_pause(const Command& command, int at) {
  using enum CueRole;
  constexpr int kLongestAbbreviation = 2;
  if (at <= 0 || at >= command.size()) return false;
  const Gap gap = command.token(at).gap;
  if (gap != Gap::kPause && gap != Gap::kMark) return false;
  const Token& last = command.token(at - 1);
  const char32_t mark = command.analysis.utterance.characters[last.end];
  if (gap == Gap::kMark) return mark == U'、';
  if (mark != U'.') return mark != U':' && mark != U'：';
  const bool is_short =
      last.kind == CharClass::kLetter && last.end - last.begin <= kLongestAbbreviation;
  return !is_short || command.has_role(at - 1, roles_of(kDirection, kPronoun, kRetraction));
}

bool opens_command(const Command& command, int at) {
  constexpr Roles kPassed = kCourtesies | roles_of(CueRole::kAlso);
  constexpr int kMostPassed = 12;
  for (const int end = std::min(command.size(), at + kMostPassed); at < end; ++at) {
    if (command.has_role(at, kOnsets)) return !command.value(at) || !command.filling_at(at);
    if (!command.has_role(at, kPassed) && !is_hesitation(command, at)) return is_verb(command, at);
  }
  return false;
}

bool may_end_command(const Command& command, int at) {
  using enum CueRole;
  if (command.has_role(at, roles_of(kDirection, kPronoun, kCloser, kPadding, kParticle)))
    return true;
  if (command.has_role(
          at, roles_of(kOpener, kOnset, kProhibition, kDenial, kAbsence, kContrast, kExclusion)))
    return false;
  if (command.token(at).kind != CharClass::kSolo) return !command.is_slight(at);
  return at > 0 && !command.has_role(at, roles_of(kAlso));
}

}  // namespace pyslu
