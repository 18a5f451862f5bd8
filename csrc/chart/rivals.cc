#include "chart/rivals.h"

#include <algorithm>
#include <compare>

namespace pyslu {
namespace {

bool same_but_for_case(char a, char b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; };
  return lower(a) == lower(b);
}

int count_characters(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

// How well a spelling fits what was written; the greater, the better.
struct Fit {
  bool declared = false;
  bool same_characters = false;
  int before = 0, after = 0;  // characters of punctuation around the words
  bool same_case = false;

  auto operator<=>(const Fit&) const = default;
};

// `words` is a part of `text`.
Fit fit_of(std::string_view spelling, bool declared, std::string_view text,
           std::string_view words) {
  const size_t at =
      std::search(spelling.begin(), spelling.end(), words.begin(), words.end(), same_but_for_case) -
      spelling.begin();
  if (at == spelling.size()) return {.declared = declared};
  const size_t offset = words.data() - text.data();
  const std::string_view before = spelling.substr(0, at),
                         after = spelling.substr(at + words.size());
  if (!text.substr(0, offset).ends_with(before) ||
      !text.substr(offset + words.size()).starts_with(after)) {
    return {.declared = declared};
  }
  return {declared, true, count_characters(before), count_characters(after),
          spelling.substr(at, words.size()) == words};
}

}  // namespace

Contest settle_rivals(const Lexicon& lexicon, const Analysis& analysis, const Edge& edge) {
  const Utterance& utterance = analysis.utterance;
  const std::string_view words = utterance.phrase(edge.span.begin, edge.span.end);
  Contest contest;
  Fit best;
  const auto enter = [&](ListValue entrant) {
    const WordList& list = lexicon.lists()[entrant.list];
    const std::string_view spelling = list.text(entrant.spelling),
                           value = list.canonical_text(entrant.spelling);
    const Fit fit = fit_of(spelling, list.is_declared(entrant.spelling), utterance.text, words);
    if (fit > best) contest.values.clear();
    if (fit < best) return;
    best = fit;
    const auto is_same = [&](std::string_view other) {
      return std::ranges::equal(value, other, same_but_for_case);
    };
    if (std::ranges::none_of(contest.values, is_same)) contest.values.push_back(value);
  };

  enter(*edge.from<ListValue>());
  analysis.chart.for_each_rival(edge, enter);
  std::ranges::sort(contest.values);
  const int end = utterance.tokens[edge.span.end - 1].end + best.after;
  contest.characters = span_of(utterance.tokens[edge.span.begin].begin - best.before,
                               std::max<int>(end, utterance.stop(edge.span.begin, edge.span.end)));
  return contest;
}

}  // namespace pyslu
