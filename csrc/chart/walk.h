// The depth-first walk through the grammar's automaton, over words and over edges that are already
// in the chart. Built-ins and rules both match this way.
#pragma once

#include <span>

#include "chart/builder.h"

namespace pyslu {

// How a match got to where it is. It fits one register.
struct Path {
  uint32_t skipped = 0;  // as Edge::skipped, with what its children skipped
  int16_t cost = 0;      // of two paths to one place, the cheaper is the better reading
  uint8_t own_skips = 0;
  uint8_t children = 0;
};

inline constexpr int kChildCost = 1;  // so that "attic fan" as one slot beats "attic" and "fan"
inline constexpr int kSkipCost = 4;

// `Matcher` derives from this, and supplies:
//   kAmbiguous                 whether many paths may lead to one state at one token
//   kReadsGaps                 whether rules may ask for the gap before a token
//   may_skip(at)               whether a match may pass over this token
//   complete(accept, end, path)  what to do with a match
template <class Matcher>
class AutomatonWalk {
 protected:
  AutomatonWalk(const Grammar& grammar, const Utterance& utterance, Chart& chart, Window& window)
      : grammar_(grammar), tokens_(utterance.tokens), chart_(chart), window_(window) {}

  void walk(int32_t state, int at, Path path) {
    constexpr int kMaxGap = 3;
    if (!window_.advance_to(at)) return;
    if (Matcher::kAmbiguous && !is_cheapest_visit(state, at, path.cost)) return;
    for (const Accept& accept : grammar_.accepts(state)) matcher().complete(accept, at, path);
    if (grammar_.is_final(state)) return;

    for (int gap = 0; at < window_.limit; ++gap, ++at) {
      if (Matcher::kReadsGaps && !read_gap(state, at, path)) return;
      read_word(state, at, path);
      read_edges(state, at, path);
      if (gap == kMaxGap || path.own_skips == kMaxSkipped) return;
      if (!matcher().may_skip(at)) return;
      path.skipped |= window_.skip_bits(at, 1);
      ++path.own_skips;
      path.cost += kSkipCost;
    }
  }

  void read_word(int32_t state, int at, Path path) {
    const auto follow = [&](int32_t word, int end) {
      if (word < 0) return;
      for (const Arc& arc : grammar_.arcs(state, word)) walk(arc.target, end, path);
    };
    follow(chart_.words[at], at + 1);
    const Token& token = tokens_[at];
    if (token.joined_count) follow(grammar_.word(token.joined), at + token.joined_count);
  }

  // Edges go by index, since the chart grows meanwhile.
  void read_edge(int32_t state, size_t index, Path path) {
    const auto arcs = grammar_.arcs(state, chart_.edges[index].symbol);
    if (arcs.empty()) return;
    const Span span = chart_.edges[index].span;
    const uint32_t skipped = chart_.edges[index].skipped;
    if (span.end > window_.limit) return;
    path.skipped |= skipped << (span.begin - window_.start);
    path.cost += kChildCost + kSkipCost * count_bits(skipped);
    for (const Arc& arc : arcs)
      walk_past({span, static_cast<int32_t>(index), arc.label}, arc.target, path);
  }

  void walk_past(Child child, int32_t target, Path path) {
    if (path.children == kMaxChildren) return;
    children_[path.children++] = child;
    walk(target, child.span.end, path);
  }

  bool is_filler(int at) const { return grammar_.flags(chart_.words[at]) & WordFlag::kFiller; }
  std::span<const Child> children_of(Path path) const {
    return {children_, children_ + path.children};
  }

  const Grammar& grammar_;
  const std::vector<Token>& tokens_;
  Chart& chart_;
  Window& window_;

 private:
  static constexpr int kMaxChildren = 32;

  Matcher& matcher() { return static_cast<Matcher&>(*this); }

  // Follows "~" for a dash, "·" for a middle dot and "_" for a space before digits, which are no
  // tokens. False if there is no other way across: "5 - 10" is never one number.
  bool read_gap(int32_t state, int at, Path path) {
    const Token& token = tokens_[at];
    const bool is_plain = (token.gap <= Gap::kSpace) & (token.kind != CharClass::kDigit);
    return is_plain || follow_gap(state, at, path);
  }

  [[gnu::noinline]] bool follow_gap(int32_t state, int at, Path path) {
    if (const int32_t word = grammar_.gap_word(tokens_[at]); word >= 0) {
      for (const Arc& arc : grammar_.arcs(state, word)) {
        read_word(arc.target, at, path);
        read_edges(arc.target, at, path);
      }
    }
    const bool is_point = tokens_[at].gap == Gap::kDot && grammar_.gap_word(tokens_[at]) >= 0;
    return tokens_[at].gap != Gap::kDash && !is_point;
  }

  void read_edges(int32_t state, int at, Path path) {
    if (!grammar_.may_read(state, chart_.symbols[at])) return;
    for (size_t i = chart_.bounds[at + 1]; i < chart_.bounds[at]; ++i) read_edge(state, i, path);
  }

  // Each state is expanded once at a token, unless it is reached more cheaply. A collision in the
  // table only repeats work.
  bool is_cheapest_visit(int32_t state, int at, int cost) {
    constexpr size_t kVisitSlots = 1024;
    chart_.visits.resize(kVisitSlots);
    const uint64_t key = combine(uint64_t{chart_.visit_round} << 32 | state, at);
    Chart::Visit& visit = chart_.visits[key % kVisitSlots];
    if (visit.key == key && visit.cost <= cost) return false;
    visit = {key, cost};
    return true;
  }

  Child children_[kMaxChildren];  // of the current path
};

}  // namespace pyslu
