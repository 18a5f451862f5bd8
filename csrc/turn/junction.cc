#include "turn/junction.h"

#include <algorithm>

namespace pyslu {

bool Junction::is_usual(const Gist& joint) const {
  const auto unit = [&](int at) {
    const Slot* slot = joint.use_of(at).slot;
    return slot ? slot_unit(slot->slot) : speech().key(at);
  };
  const int at = seam.words.end;
  if (at == speech().size() || (seam.is_bare() && joint.frame.clash_count > 0)) return false;
  return speech().usage.shows(meeting_key(speech().as(joint.intent), at, unit(at - 1), unit(at)));
}

bool is_subject(const Speech& speech, const Words& words, const Seam& seam) {
  using enum CueRole;
  constexpr size_t kLongestSubject = 3;
  const int next = seam.words.end;
  const bool is_pronoun_next =
      speech.has_role(next, roles_of(kOnset)) && !speech.is_character(next);
  return seam.roles == roles_of(kJoiner) && is_pronoun_next && words.size() <= kLongestSubject &&
         !speech.any_in_class(words, kOnsets | roles_of(kDirection)) &&
         !speech.usage.shows(opening_key(speech, words[0]));
}

bool Junction::left_has(Roles roles) const {
  return std::ranges::any_of(left, [&](int at) {
    return speech().is_in_class(at, roles) && !reader.read(left, Effort::kQuick).use_of(at).slot;
  });
}

}  // namespace pyslu
