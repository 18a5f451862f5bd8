#include "chart/list_matcher.h"

#include <charconv>
#include <cmath>

namespace pyslu {

Key digits_key(double number) {
  if (!(number >= 0 && number < 1e15) || number != std::floor(number)) return 0;
  char digits[20];
  const char* end = std::to_chars(digits, std::end(digits), static_cast<int64_t>(number)).ptr;
  Hasher hasher;
  for (const char* digit = digits; digit != end; ++digit) hasher.add(*digit);
  return hasher.key();
}

ListMatcher::ListMatcher(ChartBuilder& builder, const Lexicon& lexicon, const SkipJudge& skips,
                         std::span<const Span> unlisted)
    : builder_(builder),
      lexicon_(lexicon),
      lists_(lexicon.lists()),
      skips_(skips),
      unlisted_(unlisted) {
  // Nearly every token is looked up alone, and many with the next.
  const std::vector<Token>& tokens = builder.utterance.tokens;
  for (const WordList& list : lists_) {
    for (size_t i = 0; i < tokens.size(); ++i) {
      const Key alone = combine(0, tokens[i].key);
      list.prefetch(alone);
      if (i + 1 < tokens.size()) list.prefetch(combine(alone, tokens[i + 1].key));
    }
  }
}

void ListMatcher::match_word() {
  for (uint32_t list = 0; list < lists_.size(); ++list)
    read_token({list, 0, 0}, builder_.window.start);
}

void ListMatcher::match_number(const Edge& edge) {
  const Key digits = spoken_digits(edge);
  if (!digits) return;
  const int end = edge.span.end;  // adding edges may move `edge`
  for (uint32_t list = 0; list < lists_.size(); ++list) extend({list, 0, 0}, digits, end);
}

// The key of a number's digits, if the edge says it in any other way; else 0.
Key ListMatcher::spoken_digits(const Edge& edge) const {
  if (edge.symbol != builder_.grammar.landmarks().number) return 0;
  const Record* record = builder_.chart.record_of(edge);
  const bool is_digits =
      edge.span.size() == 1 && builder_.utterance.tokens[edge.span.begin].kind == CharClass::kDigit;
  return record && !is_digits ? digits_key((*record)[kN]) : 0;
}

// A token continues a value as itself, as the first of joined words, or as the start of a number.
inline void ListMatcher::read_token(Cursor cursor, int at) {
  const Token& token = builder_.utterance.tokens[at];
  extend(cursor, token.key, at + 1);
  if (token.joined_count) extend(cursor, token.joined, at + token.joined_count);

  const bool has_all_edges = at > builder_.window.start;
  if (!has_all_edges || !builder_.may_start(at, builder_.grammar.landmarks().number)) return;
  const Chart& chart = builder_.chart;
  for (size_t i = chart.bounds[at + 1]; i < chart.bounds[at]; ++i) {
    if (const Key digits = spoken_digits(chart.edges[i]))
      extend(cursor, digits, chart.edges[i].span.end);
  }
}

// Most lookups fail, so only the others pay for a call.
inline void ListMatcher::extend(Cursor cursor, Key word, int end) {
  cursor.prefix = combine(cursor.prefix, word);
  const uint32_t node = lists_[cursor.list].node(cursor.prefix);
  if (node != Table::kAbsent) visit(cursor, node, end);
}

void ListMatcher::visit(Cursor cursor, uint32_t node, int at) {
  constexpr int kMaxGap = 2;
  Window& window = builder_.window;
  if (!window.advance_to(at)) return;
  add_values(cursor, node, at);
  if (!WordList::continues(node)) return;
  const int longest_gap = std::min(kMaxGap, kMaxSkipped - count_bits(cursor.skipped));
  for (int gap = 0; gap <= longest_gap && at + gap < window.limit; ++gap) {
    Cursor past_gap = cursor;
    past_gap.skipped |= window.skip_bits(at, gap);
    read_token(past_gap, at + gap);
  }
}

// A value that only an example has never contests another.
bool ListMatcher::may_contest(const Edge& edge, ListValue value) const {
  const ListValue* first = edge.from<ListValue>();
  return first && *first != value && lists_[value.list].is_declared(value.spelling);
}

inline void ListMatcher::add_values(Cursor cursor, uint32_t node, int end) {
  if (!cursor.skipped && std::ranges::count(unlisted_, span_of(builder_.window.start, end))) return;
  const WordList& list = lists_[cursor.list];
  list.for_each_spelling(node, [&](uint32_t spelling) {
    const int32_t symbol = list.spelling(spelling).symbol;
    if (!lexicon_.is_live(cursor.list, symbol)) return;
    const ListValue value{spelling, cursor.list};
    if (builder_.is_wanted(symbol, end, cursor.skipped)) {
      if (skips_.allows(symbol, end, cursor.skipped))
        builder_.add(symbol, end, value, cursor.skipped);
    } else if (const Edge* first = builder_.find(symbol, end);
               first && may_contest(*first, value)) {
      if (first->skipped == cursor.skipped)
        builder_.chart.rivals.push_back({first->span, first->symbol, value});
    }
  });
}

}  // namespace pyslu
