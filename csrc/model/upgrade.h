// Older files to the current format. No other part of the core knows about versions.
#pragma once

#include "model/file.h"

namespace pyslu {

// Rewrites the tensors of a file that has just been read. Throws ModelError if it is damaged.
void upgrade(ModelFile& file);

}  // namespace pyslu
