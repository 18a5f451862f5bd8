// The training examples that a cascade keeps, to show which are nearest to an utterance.
#pragma once

#include <functional>

#include "model/strings.h"

namespace pyslu {

class Examples {
 public:
  Examples(const ModelFile& file, size_t intent_count);

  size_t size() const { return texts_.size(); }
  std::string_view text(size_t index) const { return texts_[index]; }
  int intent(size_t index) const { return intents_[index]; }

  // Writes those that `keep` accepts.
  void save(const std::function<bool(std::string_view)>& keep, Tensors& out) const;

 private:
  Strings texts_;
  std::span<const uint16_t> intents_;
};

}  // namespace pyslu
