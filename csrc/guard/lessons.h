// What one annotated example shows, as the facts of words/usage.h.
#pragma once

#include "guard/objections.h"

namespace pyslu {

// The intent's own words, and the words around its slots. These need no other facts.
void note_wording(const Command& command, std::vector<Key>& facts);

// How it opens, and the places in it that look as if another command opened there. The command has
// the cues of seams.
void note_seams(const Command& command, std::vector<Key>& facts);

// The objections that the example would raise, given the wording of all the examples. Their
// licences make the intent exempt.
std::vector<Objection> note_forms(const Command& command, Asking asking);

// The licences of an intent that is itself a query: for questions of every form, and for the "not"
// in one such as "why has my card not come".
std::vector<Key> question_licences(int intent);

}  // namespace pyslu
