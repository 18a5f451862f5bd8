#include "lexicon/word_list.h"

namespace pyslu {

WordList::WordList(std::shared_ptr<const ModelFile> file, size_t number, size_t concept_count)
    : file_(std::move(file)),
      section_(section(number)),
      texts_(*file_, tensor::lists::texts.under(section_)),
      contexts_(*file_, tensor::lists::contexts.under(section_)),
      spellings_(file_->array(tensor::lists::spellings.under(section_), texts_.size())),
      postings_(file_->array(tensor::lists::postings.under(section_))),
      trie_(*file_, tensor::lists::trie.under(section_), 2 * (postings_.size() + 1)),
      near_entries_(file_->array(tensor::lists::near_entries.under(section_))),
      near_offsets_(
          file_->offsets(tensor::lists::near_offsets.under(section_), near_entries_.size())),
      replaces_(file_->array(tensor::lists::replaces.under(section_))),
      has_declared_(concept_count),
      holds_(concept_count) {
  bool valid = near_offsets_.size() >= 2 && (postings_.empty() || !(postings_.back() & 1));
  valid &= contexts_.size() == 0 || contexts_.size() == size();
  for (const Spelling& item : spellings_) {
    valid &= item.canonical < size() && item.symbol < concept_count;
    if (valid) holds_[item.symbol] = true;
    if (valid && item.flags & SpellingFlag::kDeclared) has_declared_[item.symbol] = true;
  }
  size_t chain = 0;
  for (uint32_t posting : postings_) {
    chain = posting & 1 ? chain + 1 : 0;
    valid &= posting / 2 < size() && chain < kMaxNamesakes * concept_count;
  }
  for (uint32_t entry : near_entries_) valid &= (entry & kSpellingMask) < size();
  for (uint16_t symbol : replaces_) valid &= symbol < concept_count;
  require(valid, "list values");
}

}  // namespace pyslu
