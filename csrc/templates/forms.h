// Gives a learned frame of a strict intent one of that intent's forms.
//
// The learner says what is to be done. But the fixed slots, and whether the thing that was named
// can do it, belong to a template. So each form is tried on the words, and the one that accounts
// for most of them is taken, unless a word is left that speaks against it.
#pragma once

#include "templates/form_options.h"

namespace pyslu {

// The command has the learner's fillings, and the cues of seams. No word of `settled` counts.
// Unless the learner `is_sure`, the form must know every word. The match gets its row, provisions
// and captures, also where it is ambiguous between two values.
Reason fit_form(const Command& command, const ChartParser& parser, const ProvisionJudge& judge,
                std::span<const Span> settled, bool is_sure, NearMatcher& near, Match& out);

}  // namespace pyslu
