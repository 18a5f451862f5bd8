// A reply changes a frame's values. Those of a strict intent must still go together.
#pragma once

#include "chart/parser.h"
#include "templates/provisions.h"

namespace pyslu {

// Finds the form that the frame's said values now have, among those that ask for the same thing as
// the template `earlier` did, and gives the frame that form's other slots. False if there is none.
bool refit_reply(const ChartParser& parser, const ProvisionJudge& judge, int intent, int earlier,
                 Frame& frame);

}  // namespace pyslu
