#include "seams/markers.h"

#include <algorithm>

#include "seams/word_classes.h"

namespace pyslu {
namespace {

bool is_filler(const Command& command, int at) {
  return at >= 0 && at < command.size() && command.flags(at) & WordFlag::kFiller;
}

// Not the "no" of "and no music", nor a "不" that negates the next word.
bool lone_no_retracts(const Command& command, const Cue& cue, const Seam& so_far) {
  using enum CueRole;
  const int end = cue.span.end;
  if (follows_pause(command, end) || command.has_role(end, kCorrecting)) return true;
  if (so_far.joins()) return false;
  if (!(cue.roles & roles_of(kDenial, kContrast))) return true;
  const bool restarts = cue.is(kContrast) && command.has_role(end, roles_of(kOnset));
  return restarts || is_filler(command, cue.span.begin - 1);
}

bool marks(const Command& command, const Cue& cue, const Seam& so_far, bool has_clash) {
  using enum CueRole;
  const Roles roles = cue.roles & kMarking;
  const int end = cue.span.end;
  const Edge* value = command.value(cue.span.begin);
  if (!roles || (value && value->span.end > end)) return false;
  if (cue.is(kAtEnd))
    return end == command.size() || follows_pause(command, end) ||
           command.has_role(end, kCorrecting | kCourtesies);
  if (roles == roles_of(kRetraction)) return lone_no_retracts(command, cue, so_far);
  if (roles == roles_of(kRestating))
    return so_far.cue_count == 0 && (so_far.follows_pause || has_clash);
  const bool is_noun =
      command.cues.roles_at(cue.span.begin - 1) == roles_of(kDeterminer);  // "the wait"
  return roles != roles_of(kRepair) || !is_noun || so_far.follows_pause;
}

// Where "not the hall" ends, if it takes back a value that was said before; or else 0.
int end_of_echo(const Command& command, const Cue& cue) {
  constexpr int kReach = 24;
  if (!cue.is(CueRole::kContrast)) return 0;
  const int at = cue.span.end + command.has_role(cue.span.end, roles_of(CueRole::kDeterminer));
  const Edge* value = at < command.size() ? command.value(at) : nullptr;
  if (!value) return 0;
  const int limit = cue.span.begin;
  for (int first = limit - 1; first >= std::max(0, limit - kReach); --first) {
    int size = 0;
    while (first + size < limit && command.key(first + size) == command.key(at + size)) ++size;
    if (size >= value->span.size()) return at + size;
  }
  return 0;
}

// As "twenty uh thirty" is.
bool is_in_torn_value(const Command& command, int at) {
  const Filling* filling = command.filling_at(at);
  return filling && command.takes_builtin(command.binding(*filling)) &&
         !command.is_matched(*filling);
}

}  // namespace

Seam read_markers(const Command& command, int begin, bool has_clash) {
  using enum CueRole;
  Seam seam{.words = span_of(begin, begin), .follows_pause = follows_pause(command, begin)};
  for (int at = begin; at < command.size();) {
    const Cue* cue = command.cue_from(at);
    if (const int end = cue ? end_of_echo(command, *cue) : 0) {
      at = seam.words.end = end;
      seam.roles |= roles_of(kRepair, kRetraction);
    } else if (cue && marks(command, *cue, seam, has_clash)) {
      at = seam.words.end = cue->span.end;
      seam.roles |= cue->roles & kMarking;
      ++seam.cue_count;
    } else if (is_hesitation(command, at)) {
      ++at;
    } else {
      break;
    }
  }
  const bool hesitates = is_filler(command, begin);
  if (seam.words.size() == 0 && begin > 0 && hesitates &&
      (has_clash || is_in_torn_value(command, begin))) {
    ++seam.words.end;
    seam.roles = roles_of(kRestating);
  }
  // "Uh no" is as firm as "no wait".
  seam.cue_count += seam.is(kRetraction) && (hesitates || is_filler(command, begin - 1));
  seam.ends_in_pause = follows_pause(command, seam.words.end);
  return seam;
}

}  // namespace pyslu
