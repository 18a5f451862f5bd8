// Rules and templates as one automaton over symbols, compiled by pyslu.grammar.
//
// Symbols are numbered: concepts that users see, then the built-ins' helpers, then words.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "chart/actions.h"
#include "model/strings.h"
#include "model/table.h"

namespace pyslu {

enum class ValueKind : int32_t {
  kText,
  kNumber,
  kTime,
  kDate,
  kDateTime,
  kDuration,
  kInterval,
  kQuantity
};

class Grammar {
 public:
  enum Root : int32_t { kBuiltins, kRules, kTemplates, kRootCount };
  enum WordFlag : uint8_t { kFiller = 1, kNoise = 2, kNegator = 4, kCommon = 8 };

  struct Concept {
    using Element = int32_t;
    ValueKind kind;
    int32_t fills_slots;  // some slot takes this concept
    int32_t loose;        // a helper with readings that need a slot to vouch for them, or -1
  };
  struct Arc {
    using Element = int32_t;
    int32_t symbol, target;
    int32_t label;  // a register in a built-in, a slot in a template, or -1
  };
  struct Accept {
    using Element = int32_t;
    int32_t symbol;  // in a template, the intent
    int32_t action;  // -1 outside the built-ins
    int32_t cue;     // a word that must stand just before the match, or -1
  };
  // Concepts that the parser itself has to know. `number` and `ordinal` are -1 without built-ins.
  struct Landmarks {
    using Element = int32_t;
    int32_t visible_count, digits, anything, number, ordinal;
  };

  explicit Grammar(const ModelFile& file);

  size_t concept_count() const { return concepts_.size(); }
  size_t visible_count() const { return landmarks_.visible_count; }
  const Concept& about(size_t symbol) const { return concepts_[symbol]; }
  const Strings& names() const { return names_; }
  const Strings& units() const { return units_; }
  const Landmarks& landmarks() const { return landmarks_; }
  const Actions& actions() const { return actions_; }

  // The symbol of a word, or -1 if the grammar never mentions it.
  int32_t word(Key key) const {
    const uint32_t index = words_.find(key);
    return index == Table::kAbsent ? -1 : static_cast<int32_t>(concept_count() + index);
  }
  uint8_t flags(int32_t word) const { return word < 0 ? 0 : word_flags_[word - concept_count()]; }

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
  Strings names_, units_;
  std::span<const Concept> concepts_;
  Landmarks landmarks_;
  std::span<const uint8_t> word_flags_;
  Table words_;
  Actions actions_;
  std::span<const Arc> arcs_;
  std::span<const Accept> accepts_;
  std::span<const uint32_t> arc_offsets_, accept_offsets_;
  // Most steps fail. A root answers by direct index, and any other state by one bit test.
  std::vector<uint32_t> root_offsets_[kRootCount];
  std::vector<uint64_t> filters_;
};

}  // namespace pyslu
