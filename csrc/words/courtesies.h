// The courtesies around and inside a command: "would you mind ..., please".
#pragma once

#include <vector>

#include "chart/chart.h"
#include "words/cues.h"

namespace pyslu {

// The courtesies that end an utterance. Free text that runs up to them may hold them too.
struct Closing {
  uint16_t from = 0, to = 0;  // the code points at which the words before them, and they, stop
  bool is_aside = false;      // a mere "please", or after a comma: no part of a note or a search
};

// Whether it asks for something to be done, whatever its form.
struct Asking {
  bool anywhere = false, at_start = false;
};

struct Courtesies {
  std::vector<Span> phrases;  // all that a template may pass over, in reading order
  Span core;                  // the tokens between the opening and the closing ones; never empty
  Span for_learner;           // the core, and any courtesies that the examples gave a meaning
  Asking asking;
  Closing closing;  // none after an opening request: those are the listener's
};

// A phrase that is part of a listed value is no courtesy: "play thank you".
void find_courtesies(const Analysis& analysis, const Cues& cues, Courtesies& out);

// In a reply, an opening "no, make it" or "and" is passed over too. Returns the roles of such
// words.
Roles take_lead_in(const Analysis& analysis, const Cues& cues, Courtesies& out);

}  // namespace pyslu
