// All the values of list concepts.
//
// A model has one word list from training, and each later addition is a list of its own. Adding
// values therefore costs the same however many are already there.
#pragma once

#include <memory>
#include <vector>

#include "lexicon/word_list.h"

namespace pyslu {

inline constexpr size_t kMaxWordLists = 6;

class Lexicon {
 public:
  Lexicon() = default;
  Lexicon(std::vector<WordList> lists, size_t concept_count);
  static Lexicon load(const std::shared_ptr<const ModelFile>& file, size_t concept_count);

  const std::vector<WordList>& lists() const { return lists_; }
  // False if a later list has replaced the concept's values.
  bool is_live(size_t list, size_t symbol) const { return list >= first_list_[symbol]; }

  // Whether any value of the concept may be a near match.
  bool has_declared(size_t symbol) const { return has_declared_[symbol]; }
  bool has_any_declared() const { return has_any_declared_; }

  // False for a helper of the built-ins, which no other method may be asked about.
  bool may_list(size_t symbol) const { return symbol < first_list_.size(); }
  bool has_contexts() const { return has_contexts_; }

  // Puts the lists in place of any in `out`.
  void save(Tensors& out) const;

 private:
  std::vector<WordList> lists_;
  std::vector<uint8_t> first_list_, has_declared_;
  bool has_any_declared_ = false, has_contexts_ = false;
};

}  // namespace pyslu
