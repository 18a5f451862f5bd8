#include "chart/grammar.h"

namespace pyslu {

[[gnu::cold]] Grammar::Grammar(const ModelFile& file)
    : names_(file, tensor::grammar::names),
      units_(file, tensor::grammar::units),
      concepts_(file.array(tensor::grammar::concepts, names_.size())),
      landmarks_(file.scalar(tensor::grammar::landmarks)),
      primitives_(file.scalar(tensor::grammar::primitives)),
      first_weekday_(file.scalar(tensor::grammar::first_weekday)),
      word_flags_(file.array(tensor::grammar::word_flags)),
      words_(file, tensor::grammar::words, word_flags_.size()),
      dash_word_(word(key_of(U"~"))),
      space_word_(word(key_of(U"_"))),
      dot_word_(word(key_of(U"·"))),
      actions_(file),
      arcs_(file.array(tensor::grammar::arcs)),
      accepts_(file.array(tensor::grammar::accepts)),
      arc_offsets_(file.offsets(tensor::grammar::arc_offsets, arcs_.size())),
      accept_offsets_(file.offsets(tensor::grammar::accept_offsets, accepts_.size())) {
  constexpr size_t kMaxConcepts = 4096;
  const auto within = [](int32_t index, int64_t low, size_t end) {
    return index >= low && index < static_cast<int64_t>(end);
  };
  const size_t count = concept_count(), symbols = count + word_flags_.size();
  const size_t states = arc_offsets_.size() - 1;
  require(count <= kMaxConcepts && states >= kRootCount && accept_offsets_.size() == states + 1,
          "grammar size");
  require(within(landmarks_.visible_count, 0, count) && within(landmarks_.digits, 0, count) &&
              within(landmarks_.text, 0, count) && within(landmarks_.number, -1, count) &&
              within(landmarks_.ordinal, -1, count),
          "grammar landmarks");
  const auto is_concept_or_none = [&](int32_t symbol) { return within(symbol, -1, count); };
  require(std::ranges::all_of(primitives_.spelt, is_concept_or_none) &&
              is_concept_or_none(primitives_.dotted) && is_concept_or_none(primitives_.joined),
          "grammar primitives");
  require(first_weekday_ >= 1 && first_weekday_ <= 7, "first weekday");
  for (const Concept& item : concepts_) {
    require(is_known(item.kind) && within(item.loose, -1, count), "concept");
  }
  for (const Accept& accept : accepts_) {
    require(accept.symbol >= 0 && within(accept.action, -1, actions_.size()), "rule");
  }

  filters_.resize(states);
  for (size_t state = 0; state < states; ++state) {
    int32_t previous = 0;
    for (size_t i = arc_offsets_[state]; i < arc_offsets_[state + 1]; ++i) {
      const Arc& arc = arcs_[i];
      require(within(arc.symbol, previous, symbols) && within(arc.target, kRootCount, states),
              "grammar arc");
      previous = arc.symbol;
      filters_[state] |= bit(arc.symbol);
    }
  }
  for (int root = 0; root < kRootCount; ++root) {
    uint32_t at = arc_offsets_[root];
    for (size_t symbol = 0; symbol <= symbols; ++symbol) {
      while (at < arc_offsets_[root + 1] && static_cast<size_t>(arcs_[at].symbol) < symbol) ++at;
      root_offsets_[root].push_back(at);
    }
  }
  find_uses();
}

[[gnu::cold]] void Grammar::find_uses() {
  const int32_t count = concept_count(), symbols = symbol_count();
  is_used_.assign(symbols, false);
  for (const Arc& arc : arcs_) is_used_[arc.symbol] = arc.symbol >= count;
  for (const Accept& accept : accepts_) {
    if (accept.cue >= count && accept.cue < symbols) is_used_[accept.cue] = true;
  }
  for (int32_t word = count; word < symbols; ++word)
    is_used_[word] |= (flags(word) & WordFlag::kFiller) != 0;

  std::fill_n(is_used_.begin(), visible_count(), true);
  for (const Concept& item : concepts_) {
    if (item.loose >= 0) is_used_[item.loose] = true;
  }
  // So does a concept that can be the whole of one that counts. Chains of those are short.
  constexpr int kLongestChain = 32;
  const auto counts = [&](const Accept& accept) {
    return accept.symbol < count && accept.cue < 0 && is_used_[accept.symbol];
  };
  bool has_grown = true;
  for (int round = 0; has_grown && round < kLongestChain; ++round) {
    has_grown = false;
    for (size_t i = 0; i < arc_offsets_[Root::kBuiltins + 1]; ++i) {
      const Arc& arc = arcs_[i];
      if (arc.symbol >= count || is_used_[arc.symbol]) continue;
      is_used_[arc.symbol] = std::ranges::any_of(accepts(arc.target), counts);
      has_grown |= is_used_[arc.symbol];
    }
  }
  if (has_grown) std::fill_n(is_used_.begin(), count, true);
}

}  // namespace pyslu
