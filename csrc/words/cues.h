// Cues: the phrases that the language gives a role, such as "don't", "please" or "every".
#pragma once

#include <vector>

#include "model/table.h"
#include "text/tokenizer.h"

namespace pyslu {

using Roles = uint64_t;
static_assert(kCountOf<CueRole> <= 64);

template <class... Role>
constexpr Roles roles_of(Role... roles) {
  return ((Roles{1} << static_cast<int>(roles)) | ...);
}

inline constexpr Roles kCourtesies =
    roles_of(CueRole::kOpener, CueRole::kCloser, CueRole::kPadding);
inline constexpr Roles kQuestions = roles_of(CueRole::kAskState, CueRole::kAskFact,
                                             CueRole::kAskWhy, CueRole::kAskHow, CueRole::kAskIf);

struct Cue {
  Span span;
  Roles roles;

  bool is(CueRole role) const { return roles & roles_of(role); }
};

// Those of one utterance. Reused between utterances.
struct Cues {
  std::vector<Cue> found;  // in reading order; none overlaps another
  Roles present = 0;       // the roles of them all

  // The cue that holds this token, or null.
  const Cue* at(int token) const;
  Roles roles_at(int token) const {
    const Cue* cue = at(token);
    return cue ? cue->roles : 0;
  }
};

class CueTable {
 public:
  explicit CueTable(const ModelFile& file);

  // From left to right, the longest phrase wins: "don't forget to" hides its "don't".
  void find(const Utterance& utterance, Cues& out) const;

  // Whether values can be said in words that the grammar does not know.
  bool digits_only() const { return digits_only_; }

 private:
  std::span<const Roles> roles_;
  Table phrases_;
  bool digits_only_;
};

}  // namespace pyslu
