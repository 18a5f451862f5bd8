#include "learners/successive/context.h"

namespace pyslu {
namespace {

struct Shape {
  enum Kind : uint8_t { kAlways, kCollocation, kNear, kFar, kWordBefore, kFirstWord, kLastWord };
  Kind kind;
  int8_t first = 0, last = 0;  // offsets from the concept
  bool with_value = false;     // a collocation that includes the concept's own words
};

// Where rules are equally confident, the earlier shape decides.
constexpr Shape kShapes[] = {
    {Shape::kCollocation, -1, 1},
    {Shape::kCollocation, -1, 0},
    {Shape::kCollocation, 0, 1},
    {Shape::kCollocation, -2, 0},
    {Shape::kCollocation, 0, 2},
    {Shape::kCollocation, -3, 0},
    {Shape::kCollocation, -2, 1},
    {Shape::kCollocation, 0, 0, true},
    {Shape::kCollocation, -1, 0, true},
    {Shape::kCollocation, 0, 1, true},
    {Shape::kNear, -1},
    {Shape::kNear, -2},
    {Shape::kNear, -3},
    {Shape::kNear, 1},
    {Shape::kNear, 2},
    {Shape::kNear, 3},
    {Shape::kFar, -4},
    {Shape::kFar, -5},
    {Shape::kFar, -6},
    {Shape::kWordBefore},
    {Shape::kFirstWord},
    {Shape::kLastWord},
    {Shape::kAlways},
};

}  // namespace

Context::Context(const Analysis& analysis, const Grammar& grammar, const Candidate& candidate)
    : analysis_(analysis), grammar_(grammar) {
  const Span span = candidate.span;
  units_[kReach] = {analysis.utterance.phrase_key(span.begin, span.end), span, candidate.symbol};
  gather_units(span, -1, kReach);
  gather_units(span, 1, kReachAfter);
  hash_shapes(candidate);
}

// The units on one side of the span, nearest first and without fillers.
inline void Context::gather_units(Span span, int side, int reach) {
  const Chart& chart = analysis_.chart;
  const std::vector<Token>& tokens = analysis_.utterance.tokens;
  const auto beyond = [&](Span last) { return side < 0 ? last.begin - 1 : last.end; };
  int at = beyond(span);
  for (int distance = 1; distance <= reach && at >= 0 && at < std::ssize(tokens);) {
    Unit next{tokens[at].key, span_of(at, at + 1)};
    if (chart.cover[at] >= 0 && !chart.edges[chart.cover[at]].span.overlaps(span)) {
      const Edge& edge = chart.edges[chart.cover[at]];
      next = {edge.symbol + Key{1}, edge.span, edge.symbol};
    }
    const bool filler = next.symbol < 0 && grammar_.flags(chart.words[at]) & WordFlag::kFiller;
    if (!filler) units_[kReach + side * distance++] = next;
    at = beyond(next.span);
  }
}

inline void Context::hash_shapes(Candidate candidate) {
  const std::vector<Token>& tokens = analysis_.utterance.tokens;
  const Span span = candidate.span;
  size_t count = 0;  // not the member, which each store of a byte would force back to memory
  // Unrolled, the loop is straight-line code with no switch left in it.
#pragma GCC unroll 32
  for (size_t i = 0; i < std::size(kShapes); ++i) {
    const Shape shape = kShapes[i];
    Key key = Key{shape.kind} << 32 | candidate.symbol;
    if (shape.kind == Shape::kCollocation) {
      key |= i << 40;
      for (int offset = shape.first; offset <= shape.last; ++offset) {
        if (offset != 0 || shape.with_value) key = combine(key, unit(offset).key);
      }
    } else if (shape.kind == Shape::kNear || shape.kind == Shape::kFar) {
      if (!unit(shape.first).key) continue;
      key = combine(key | Key{shape.first > 0} << 40, unit(shape.first).key);
    } else if (shape.kind == Shape::kWordBefore) {
      if (unit(-1).symbol < 0) continue;
      key = combine(key, tokens[unit(-1).span.end - 1].key);
    } else if (shape.kind == Shape::kAlways) {
      key = combine(key, 0);
    } else {
      if (span.size() == 1) continue;
      key = combine(key, tokens[shape.kind == Shape::kFirstWord ? span.begin : span.end - 1].key);
    }
    shapes_[count] = i;
    features_[count++] = key;
  }
  count_ = count;
}

std::string Context::name(int offset) const {
  const Unit& item = unit(offset);
  if (!item.key) return offset < 0 ? "^" : "$";
  if (item.symbol >= 0 && offset != 0)
    return '[' + std::string(grammar_.names()[item.symbol]) + ']';
  return std::string(analysis_.utterance.phrase(item.span.begin, item.span.end));
}

[[gnu::cold]] std::string Context::describe(size_t feature) const {
  const Shape shape = kShapes[shapes_[feature]];
  const auto word = [&](size_t at) { return quote(analysis_.utterance.phrase(at, at + 1)); };
  switch (shape.kind) {
    case Shape::kAlways: return "the usual slot of this concept";
    case Shape::kNear:
      return quote(name(shape.first)) + " within 3 words " + (shape.first < 0 ? "before" : "after");
    case Shape::kFar: return quote(name(shape.first)) + " 4 to 6 words before";
    case Shape::kWordBefore: return word(unit(-1).span.end - 1) + " just before";
    case Shape::kFirstWord: return "starts with " + word(unit(0).span.begin);
    case Shape::kLastWord: return "ends with " + word(unit(0).span.end - 1);
    case Shape::kCollocation: break;
  }
  std::string text;
  for (int offset = shape.first; offset <= shape.last; ++offset) {
    if (!text.empty()) text += ' ';
    if (offset != 0) {
      text += name(offset);
    } else {
      text += shape.with_value ? '<' + name(0) + '>' : "_";
    }
  }
  return text;
}

Key slot_context_feature(int32_t symbol, int32_t slot) {
  return combine(Key{0xFF} << 32 | symbol, slot);
}

}  // namespace pyslu
