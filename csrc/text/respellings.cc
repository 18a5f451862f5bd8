#include "text/respellings.h"

#include "model/utf8.h"

namespace pyslu {

[[gnu::cold]] Respellings::Respellings(const ModelFile& file) {
  if (!file.has(tensor::respellings::typed)) return;
  words_.emplace(file, tensor::respellings::words);
  typed_.emplace(file, tensor::respellings::typed, words_->size());
  for (size_t i = 0; i < words_->size(); ++i) require(!(*words_)[i].empty(), "respelling");
}

bool Respellings::find(Key typed, std::u32string& word) const {
  const uint32_t place = typed_ ? typed_->find(typed) : Table::kAbsent;
  if (place == Table::kAbsent) return false;
  word = code_points((*words_)[place]);
  return true;
}

Key Respellings::usual_key(Key typed) const {
  std::u32string word;
  return find(typed, word) ? key_of(word) : typed;
}

}  // namespace pyslu
