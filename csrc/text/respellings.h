// Words as people type them without their accents, as "tuer" is for "tür".
#pragma once

#include <optional>
#include <string>

#include "model/strings.h"
#include "model/table.h"

namespace pyslu {

class Respellings {
 public:
  explicit Respellings(const ModelFile& file);

  bool is_empty() const { return !typed_; }
  // Whether the key is that of another way to type a word; if so, sets `word` to it, folded.
  bool find(Key typed, std::u32string& word) const;
  // The key of that word; or else the same key.
  Key usual_key(Key typed) const;

 private:
  std::optional<Strings> words_;
  std::optional<Table> typed_;
};

}  // namespace pyslu
