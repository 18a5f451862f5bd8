#include "lexicon/lexicon.h"

#include <algorithm>

namespace pyslu {

Lexicon::Lexicon(std::vector<WordList> lists, size_t concept_count)
    : lists_(std::move(lists)), first_list_(concept_count), has_declared_(concept_count) {
  for (size_t list = 0; list < lists_.size(); ++list) {
    for (uint16_t symbol : lists_[list].replaces()) first_list_[symbol] = list;
    for (size_t symbol = 0; symbol < concept_count; ++symbol)
      has_declared_[symbol] |= lists_[list].has_declared(symbol);
    has_contexts_ |= lists_[list].has_contexts();
  }
  has_any_declared_ = std::ranges::count(has_declared_, true) > 0;
}

Lexicon Lexicon::load(const std::shared_ptr<const ModelFile>& file, size_t concept_count) {
  std::vector<WordList> lists;
  for (size_t number = 0; number < kMaxWordLists; ++number) {
    if (!file->has(tensor::lists::trie.under(WordList::section(number)))) break;
    lists.emplace_back(file, number, concept_count);
  }
  return {std::move(lists), concept_count};
}

void Lexicon::save(Tensors& out) const {
  const std::string prefix = std::string(tensor::lists::trie.section) + '.';
  std::erase_if(out, [&](const auto& named) { return named.first.starts_with(prefix); });
  for (size_t number = 0; number < lists_.size(); ++number) lists_[number].save(number, out);
}

}  // namespace pyslu
