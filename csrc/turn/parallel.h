// A fragment stands in the place of like words in the command before it. That is so both for "turn
// off the oven and the hob" and for "turn off the oven, no, the hob".
#pragma once

#include "turn/terms.h"

namespace pyslu {

struct Parallel {
  enum Fit {
    kNone,   // the fragment adds to the command
    kLoose,  // it opens with a word in the place of some other word
    kAlike,  // with a verb for a verb, or with one of the command's words
    kValue   // with a value for a value of the same kind
  };

  Fit fit = kNone;
  int settings = 0;  // how many values and directions it has a partner for
  Words head, tail;  // the command's words before and after those that the fragment stands for
  Words filled;      // the fragment, with the command's words that it passed over
  Words rest;        // the fragment's words that go on where the command has ended
};

Parallel find_parallel(const Speech& speech, const Gist& command, const Words& fragment);

// The fragment, with as many of the command's words around it as still fit.
const Gist& read_in_place(Reader& reader, const Parallel& parallel, const Words& fragment);

}  // namespace pyslu
