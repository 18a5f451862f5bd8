#include "frame/leftovers.h"

#include <algorithm>

namespace pyslu {
namespace {

bool only_modifies(Roles roles) {
  using enum CueRole;
  return roles & roles_of(kModifier) && !(roles & roles_of(kCalendar, kAmount));
}

}  // namespace

Leftovers::Leftovers(const Grammar& grammar, const Analysis& analysis, const Cues& cues,
                     ValueKind kind)
    : grammar_(grammar),
      analysis_(analysis),
      tokens_(analysis.utterance.tokens),
      cues_(cues),
      is_moment_(is_moment(kind)) {}

bool Leftovers::is_numeral(int at) const {
  const CharClass kind = tokens_[at].kind;
  if (kind == CharClass::kDigit || kind == CharClass::kSeparator) return true;
  if (analysis_.chart.end_of_number_before(at) > at) return true;  // no edge need start there
  const int32_t number = grammar_.landmarks().number;
  if (number < 0 || !(analysis_.chart.symbols[at] & Grammar::bit(number))) return false;
  const auto is_number = [&](const Edge& edge) { return edge.symbol == number; };
  return std::ranges::any_of(analysis_.chart.starting_at(at), is_number);
}

bool Leftovers::is_value_word(int at) const {
  using enum CueRole;
  const Roles roles = cues_.roles_at(at);
  if (roles & roles_of(kAmount, kRecurrence)) return true;
  if (is_moment_ && roles & roles_of(kCalendar, kModifier)) return true;
  // A numeral that is part of another phrase is none: "one more thing", "一下".
  return !roles && is_numeral(at);
}

bool Leftovers::is_glued_to_digits(int at, Side side) const {
  if (at < 0 || at >= std::ssize(tokens_) || tokens_[at].kind != CharClass::kLetter) return false;
  const int inner = at - static_cast<int>(side);
  return tokens_[std::max(at, inner)].gap == Gap::kNone &&
         (tokens_[inner].kind == CharClass::kDigit || tokens_[inner].kind == CharClass::kSymbol);
}

bool Leftovers::any_within(Span span, Span value) const {
  for (int at = span.begin; at < value.begin; ++at) {
    if (is_value_word(at) && !counts_something_else(value, at)) return true;
    if (is_glued_to_digits(at, Side::kLeft)) return true;
  }
  for (int at = value.end; at < span.end; ++at) {
    if (is_value_word(at) || is_glued_to_digits(at, Side::kRight)) return true;
  }
  return false;
}

// Whether no pause parts the token from its neighbour on the value's side.
bool Leftovers::touches(int at, Side side) const {
  if (at < 0 || at >= std::ssize(tokens_)) return false;
  const bool is_pause = tokens_[side == Side::kLeft ? at + 1 : at].gap == Gap::kPause;
  return !is_pause || (is_moment_ && cues_.roles_at(at) & roles_of(CueRole::kCalendar));
}

bool Leftovers::is_link(int at) const {
  using enum CueRole;
  const Roles links = roles_of(kRangeLink) | (is_moment_ ? roles_of(kDateLink, kModifier) : 0);
  return cues_.roles_at(at) & links ||
         grammar_.flags(analysis_.chart.words[at]) & WordFlag::kFiller;
}

// A sign sets an amount apart from the number before it, as in "three $20 vouchers".
bool Leftovers::counts_something_else(Span span, int at) const {
  const Token& first = tokens_[span.begin];
  return at + 1 == span.begin && first.kind == CharClass::kSymbol && first.gap == Gap::kSpace &&
         is_numeral(at);
}

int Leftovers::beside(Span span, Side side) const {
  constexpr int kMostLinks = 2;
  // An ordinal ends its number: "the first two".
  const bool is_ended = side == Side::kRight && !is_moment_ &&
                        analysis_.chart.find(grammar_.landmarks().ordinal, span);
  if (is_ended) return -1;
  const int step = static_cast<int>(side);
  for (int at = next_to(span, side), links = 0; touches(at, side); at += step) {
    // "After" changes what follows it, and only links what comes before it to more.
    const bool only_links =
        (side == Side::kRight || links > 0) && only_modifies(cues_.roles_at(at));
    if (!only_links && is_value_word(at)) return counts_something_else(span, at) ? -1 : at;
    if (!is_link(at) || ++links > kMostLinks) break;
  }
  return -1;
}

bool is_fragment(const Grammar& grammar, const Analysis& analysis, const Cues& cues,
                 const Edge& edge) {
  const Chart& chart = analysis.chart;
  const auto holds_it = [&](const Edge& other) {
    return other.span.contains(edge.span) && other.span != edge.span;
  };
  // The "5" of "5 minutes" is whole, because the longer value is.
  const Edge* longer = find_builtin(chart, edge.span, holds_it);
  if (longer && !is_fragment(grammar, analysis, cues, *longer)) return false;

  const ValueKind kind = grammar.about(edge.symbol).kind;
  const Leftovers leftovers(grammar, analysis, cues, kind);
  if (leftovers.is_glued_to_digits(edge.span.end, Side::kRight)) return true;
  for (Side side : {Side::kLeft, Side::kRight}) {
    const int at = leftovers.beside(edge.span, side);
    if (at < 0) continue;
    // "Before" or "last" is for a slot to judge, and leaves the value itself as it is.
    const int next = next_to(edge.span, side);
    const Roles roles = cues.roles_at(next);
    if (roles == roles_of(CueRole::kModifier) || (at == next && only_modifies(roles))) continue;
    // Another of its kind may stand beside it, as in "rooms 12 14 15"; or a price beside a date.
    const auto is_another_value = [&](const Edge& other) {
      const bool is_price = grammar.about(other.symbol).kind == ValueKind::kQuantity;
      const bool is_a_time = is_moment(kind) || kind == ValueKind::kDuration;
      return (other.symbol == edge.symbol || (is_price && is_a_time)) &&
             !other.span.overlaps(edge.span);
    };
    const int later = side == Side::kLeft ? edge.span.begin : edge.span.end;
    const Gap gap = analysis.utterance.tokens[later].gap;
    if (gap == Gap::kNone || gap == Gap::kDash ||
        !find_builtin(chart, span_of(at, at + 1), is_another_value))
      return true;
  }
  return false;
}

}  // namespace pyslu
