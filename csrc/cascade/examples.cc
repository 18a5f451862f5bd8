#include "cascade/examples.h"

#include "text/tokenizer.h"

namespace pyslu {

Examples::Examples(const ModelFile& file, size_t intent_count)
    : texts_(file, tensor::examples::texts),
      intents_(file.array(tensor::examples::intents, texts_.size())) {
  for (size_t i = 0; i < size(); ++i)
    require(intents_[i] < intent_count && texts_[i].size() <= kMaxCharacters, "example");
}

void Examples::save(const std::function<bool(std::string_view)>& keep, Tensors& out) const {
  std::vector<std::string_view> texts;
  std::vector<uint16_t> intents;
  for (size_t i = 0; i < size(); ++i) {
    if (!keep(texts_[i])) continue;
    texts.push_back(texts_[i]);
    intents.push_back(intents_[i]);
  }
  Strings::write(tensor::examples::texts, texts, out);
  put(tensor::examples::intents, intents, out);
}

}  // namespace pyslu
