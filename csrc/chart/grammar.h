// A language's and a domain's rules as one automaton over symbols, compiled by pyslu.grammar.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "model/strings.h"
#include "model/table.h"
#include "text/tokenizer.h"
#include "values/actions.h"

namespace pyslu {

class Grammar {
 public:
  explicit Grammar(const ModelFile& file);

  size_t concept_count() const { return concepts_.size(); }
  size_t visible_count() const { return landmarks_.visible_count; }
  size_t symbol_count() const { return concepts_.size() + word_flags_.size(); }
  const Concept& about(size_t symbol) const { return concepts_[symbol]; }
  const Strings& names() const { return names_; }
  const Strings& units() const { return units_; }
  const Landmarks& landmarks() const { return landmarks_; }
  const Primitives& primitives() const { return primitives_; }
  bool reads_marked_digits() const { return primitives_.dotted >= 0 || primitives_.joined >= 0; }
  int first_weekday() const { return first_weekday_; }
  bool is_free_text(int32_t symbol) const { return symbol == landmarks_.text; }
  const Actions& actions() const { return actions_; }

  // The symbol of a word, or -1 if the grammar never mentions it.
  int32_t word(Key key) const {
    const uint32_t index = words_.find(key);
    return index == Table::kAbsent ? -1 : static_cast<int32_t>(concept_count() + index);
  }
  // The word with which a rule asks for this gap before a token, or -1.
  int32_t gap_word(const Token& token) const {
    if (token.gap == Gap::kSpace) return token.kind == CharClass::kDigit ? space_word_ : -1;
    if (token.gap == Gap::kDot) return dot_word_;
    return token.gap == Gap::kHyphen || token.gap == Gap::kDash ? dash_word_ : -1;
  }
  uint8_t flags(int32_t word) const { return word < 0 ? 0 : word_flags_[word - concept_count()]; }

  // Whether a rule reads the word, or looks at it, or may skip it.
  bool is_linking(int32_t word) const { return word >= 0 && is_used_[word]; }
  // Whether an edge of the concept is of use with nothing beside it.
  bool counts_alone(int32_t symbol) const { return is_used_[symbol]; }

  // Whether any rule starts at this root.
  bool has_rules(int32_t root) const { return !is_final(root); }
  bool is_final(int32_t state) const { return arc_offsets_[state] == arc_offsets_[state + 1]; }

  // A set of symbols in one number, in which several symbols share each bit.
  static uint64_t bit(int32_t symbol) { return uint64_t{1} << (symbol & 63); }
  bool may_read(int32_t state, uint64_t symbols) const { return filters_[state] & symbols; }

  std::span<const Arc> arcs(int32_t state, int32_t symbol) const {
    if (state < kRootCount) {
      const uint32_t* bounds = &root_offsets_[state][symbol];
      return arcs_.subspan(bounds[0], bounds[1] - bounds[0]);
    }
    if (!may_read(state, bit(symbol))) return {};
    const Arc* end = arcs_.data() + arc_offsets_[state + 1];
    const Arc* first = std::partition_point(arcs_.data() + arc_offsets_[state], end,
                                            [&](const Arc& arc) { return arc.symbol < symbol; });
    const Arc* last = first;
    while (last != end && last->symbol == symbol) ++last;
    return {first, last};
  }

  std::span<const Accept> accepts(int32_t state) const {
    return accepts_.subspan(accept_offsets_[state],
                            accept_offsets_[state + 1] - accept_offsets_[state]);
  }

 private:
  static constexpr int kRootCount = Root::kRules + 1;

  void find_uses();

  Strings names_, units_;
  std::span<const Concept> concepts_;
  Landmarks landmarks_;
  Primitives primitives_;
  int first_weekday_;
  std::span<const uint8_t> word_flags_;
  Table words_;
  int32_t dash_word_, space_word_, dot_word_;
  Actions actions_;
  std::span<const Arc> arcs_;
  std::span<const Accept> accepts_;
  std::span<const uint32_t> arc_offsets_, accept_offsets_;
  // Most steps fail. A root answers by direct index, and any other state by one bit test.
  std::vector<uint32_t> root_offsets_[kRootCount];
  std::vector<uint64_t> filters_;
  std::vector<uint8_t> is_used_;  // for each symbol: counts_alone, or is_linking
};

}  // namespace pyslu
