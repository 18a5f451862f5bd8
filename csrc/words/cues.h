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
// What a command may begin with.
inline constexpr Roles kOnsets =
    kQuestions | roles_of(CueRole::kVerb, CueRole::kOnset, CueRole::kInquiry, CueRole::kRequest,
                          CueRole::kProhibition);
// What may stand between two commands; and between something said and what replaces it.
inline constexpr Roles kJoining = roles_of(CueRole::kJoiner, CueRole::kSequel);
inline constexpr Roles kCorrecting =
    roles_of(CueRole::kRepair, CueRole::kRetraction, CueRole::kCancel);

struct Cue {
  Span span;
  Roles roles;

  bool is(CueRole role) const { return roles & roles_of(role); }
};

// Those of one utterance. Reused between utterances.
class Cues {
 public:
  // In reading order; none overlaps another.
  std::span<const Cue> found() const { return {found_.data(), count_}; }
  // Whether any cue has any of these roles.
  bool has(Roles roles) const { return present_ & roles; }
  // The cue that holds this token, or null.
  const Cue* at(int token) const;
  // None outside the utterance.
  Roles roles_at(int token) const { return static_cast<size_t>(token) < size_ ? roles_[token] : 0; }
  // Whether the language has words for values that the grammar does not know.
  bool is_incomplete() const { return is_incomplete_; }

 private:
  friend class CueTable;

  // The vectors only ever grow.
  std::vector<Cue> found_;
  std::vector<Roles> roles_;
  size_t count_ = 0, size_ = 0;
  Roles present_ = 0;
  bool is_incomplete_ = false;
};

class CueTable {
 public:
  CueTable(const ModelFile& file, GroupName trie);

  // From left to right, the longest phrase wins: "don't forget to" hides its "don't".
  void find(const Utterance& utterance, Cues& out) const;

 private:
  const CueNode& node(Key prefix) const {
    const uint32_t place = phrases_.find(prefix);
    return nodes_[place == Table::kAbsent ? 0 : place];
  }
  Cue longest_from(const std::vector<Token>& tokens, int begin) const;

  std::span<const CueNode> nodes_;
  Table phrases_;
  bool is_incomplete_;
};

}  // namespace pyslu
