// One seam, with the words on each side of it. What happens there is decided by corrections.cc,
// sharing.cc or parting.cc, and otherwise the command goes on.
#pragma once

#include <optional>

#include "seams/seam.h"
#include "seams/word_classes.h"
#include "turn/reader.h"

namespace pyslu {

struct Junction {
  Reader& reader;
  const Seam& seam;
  const Seam* next;  // the seam after it, or null
  Words left;        // the command so far
  Span right;        // up to the next seam
  Span far_right;    // up to the next seam at which a command may open
  Span last_item;    // the words of that after its last seam
  Words joined;      // the command, if it goes on through `right`

  const Speech& speech() const { return reader.speech(); }
  Words right_words() const { return words_in(right.begin, right.end); }
  Words far_words() const { return words_in(far_right.begin, far_right.end); }
  const Gist& joint(Effort effort = Effort::kFull) const { return reader.read(joined, effort); }
  bool is_sequel() const { return seam.is(CueRole::kSequel); }
  // The words on the right are about to be corrected.
  bool is_broken_off() const { return next && next->has(kCorrecting); }
  // Whether an example of the gist's intent goes on as the speech does here.
  bool is_usual(const Gist& joint) const;
  // Whether the command so far has a cue with any of these roles, outside its slots.
  bool left_has(Roles roles) const;
};

// Whether the words and the seam after them may be the "Ann and" of "Ann and I need a table".
bool is_subject(const Speech& speech, const Words& words, const Seam& seam);

// "Call John, no, Mike": the command as it is now meant.
struct Correction {
  Words words;
  Reason refusal = Reason::kNone;  // it was taken back, or nothing clear took its place
  bool cancels_all = false;        // the commands before it too
};
std::optional<Correction> read_correction(const Junction& junction);

// The commands on each side of the seam, in full. A side that is only a remark has no words.
struct Sides {
  Words first, second;
};
// "Turn the oven and the hob off".
std::optional<Sides> read_sharing(const Junction& junction);
// "Open the blind and then close it".
std::optional<Sides> read_parting(const Junction& junction);

}  // namespace pyslu
