// What the chart parser found in one utterance. Reused between utterances.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "letters/numerals.h"
#include "text/tokenizer.h"
#include "values/record.h"

namespace pyslu {

// There are nearly always none, which spares the call that baseline x86 needs to count bits.
inline int count_bits(uint32_t bits) {
  int count = 0;
  for (; bits; bits &= bits - 1) ++count;
  return count;
}

// What an edge was matched by, and where its value is. Each fits four bytes, to keep edges small.
struct ListValue {
  uint32_t spelling : 24, list : 8;  // in the lexicon

  bool operator==(const ListValue&) const = default;
};
struct PatternText {
  Span characters;
};
struct BuiltinValue {
  uint32_t record;  // in Chart::records
};
struct RuleParts {
  uint32_t first : 24, count : 8;  // in Chart::children
};

// One concept over one span.
struct Edge {
  using Source = std::variant<ListValue, PatternText, BuiltinValue, RuleParts>;

  Span span;
  uint16_t symbol;
  Source source;
  uint32_t skipped;  // bit i: token begin + i is noise

  // Null if it has another source.
  template <class Kind>
  const Kind* from() const {
    return std::get_if<Kind>(&source);
  }
  int matched() const { return span.size() - count_bits(skipped); }
};

// A concept as part of a rule.
struct Child {
  Span span;
  int32_t edge;
  int32_t label;
};

// Another listed value that the words of an edge spell just as well.
struct Rival {
  Span span;
  uint16_t symbol;
  ListValue value;
};

struct Chart {
  std::vector<Edge> edges;  // by descending start
  std::vector<Record> records;
  std::vector<Child> children;
  std::vector<Rival> rivals;   // by descending start
  std::vector<int32_t> words;  // each token's symbol in the grammar, or -1

  std::vector<SpokenNumber> spoken;  // as Numerals::read_all gives them
  // The end of the one that reaches furthest, among those that start shortly before the token.
  int end_of_number_before(int at) const {
    constexpr int kReach = 32;
    const auto begin_of = [](const SpokenNumber& one) { return one.begin.token; };
    int end = 0;
    for (auto one = std::ranges::lower_bound(spoken, at - kReach, {}, begin_of);
         one != spoken.end() && one->begin.token < at; ++one)
      end = std::max<int>(end, one->end.token);
    return end;
  }

  // Visible edges that lie in no longer edge of their concept, by ascending start.
  std::vector<uint32_t> found;
  // For each token, the edge that stands for it, or -1: the longest of those that fill slots.
  std::vector<int32_t> cover;

  // Edges that start at token i are edges[bounds[i + 1]] up to edges[bounds[i]].
  std::vector<uint32_t> bounds;
  std::span<const Edge> starting_at(size_t i) const {
    return std::span(edges).subspan(bounds[i + 1], bounds[i] - bounds[i + 1]);
  }
  const Edge* find(int32_t symbol, Span span) const {
    for (const Edge& edge : starting_at(span.begin)) {
      if (edge.symbol == symbol && edge.span.end == span.end) return &edge;
    }
    return nullptr;
  }

  // The other listed values that the edge's words spell.
  template <class Visit>
  void for_each_rival(const Edge& edge, Visit visit) const {
    const auto starts_later = [&](const Rival& rival) {
      return rival.span.begin > edge.span.begin;
    };
    for (auto rival = std::ranges::partition_point(rivals, starts_later);
         rival != rivals.end() && rival->span.begin == edge.span.begin; ++rival) {
      if (rival->span == edge.span && rival->symbol == edge.symbol) visit(rival->value);
    }
  }

  // Null unless the edge is a built-in's.
  const Record* record_of(const Edge& edge) const {
    const BuiltinValue* value = edge.from<BuiltinValue>();
    return value ? &records[value->record] : nullptr;
  }

  // The parser's own scratch memory.
  struct Visit {
    uint64_t key = 0;
    int32_t cost = 0;
  };
  struct PatternStop {
    uint16_t token, character;  // the next of each after a match; 0 for no match
  };
  struct PatternRun {
    int32_t state = -1;      // before this token
    PatternStop farthest{};  // of the matches that go on from there
  };
  std::vector<PatternRun> pattern_runs;  // for each pattern and token
  std::vector<uint64_t> symbols;         // of the edges that start at each token, as Grammar::bit
  std::vector<Visit> visits;
  uint32_t visit_round = 0;
  std::vector<uint32_t> order;
  std::vector<uint16_t> reach;
};

// An utterance after preprocessing: all that a learner sees.
struct Analysis {
  Utterance utterance;
  Chart chart;

  size_t size() const { return utterance.tokens.size(); }
};

}  // namespace pyslu
