// A learner reads a name as words, and does not know what kind of thing bears it. The forms know:
// "send Robbie to the dock" is for a vacuum cleaner if Robbie is one, and for a mower if not.
#pragma once

#include "frame/command.h"
#include "templates/provisions.h"

namespace pyslu {

// For each intent, what comes off its log odds because none of its forms takes a thing that the
// utterance names. Empty if nothing does. The command's intent and fillings do not count.
void find_handicaps(Command command, const ProvisionJudge& judge, std::vector<float>& out);

}  // namespace pyslu
