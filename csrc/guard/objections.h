// What in an utterance speaks against carrying out its command: a negation, a question about the
// command, or an exception to it.
#pragma once

#include <optional>

#include "frame/command.h"
#include "frame/frame.h"
#include "words/courtesies.h"

namespace pyslu {

// The roles of the cues that may object.
inline constexpr Roles kObjecting =
    kQuestions | roles_of(CueRole::kParticle, CueRole::kProhibition, CueRole::kDenial,
                          CueRole::kAbsence, CueRole::kHalt, CueRole::kContrast,
                          CueRole::kExclusion, CueRole::kExclusionAfter, CueRole::kBut);

struct Objection {
  Reason reason;
  Key licence;  // the fact that waives it: an example of the intent raised the same objection
};

// For one of the command's cues.
std::optional<Objection> objection_to(const Command& command, const Cue& cue, Asking asking);

// The fact that an intent is said with a cue of this role.
constexpr Key form_key(int intent, CueRole role) {
  return fact_key(Fact::kForm, intent, static_cast<Key>(role));
}

}  // namespace pyslu
