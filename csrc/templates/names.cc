#include "templates/names.h"

namespace pyslu {

std::vector<ListValue> values_called(const ChartParser& parser, const Lexicon& lexicon, int symbol,
                                     std::string_view canonical) {
  std::vector<ListValue> values;
  if (!lexicon.may_list(symbol) || canonical.size() > kMaxCharacters) return values;
  Utterance words;
  parser.tokenizer().tokenize(canonical, words);
  for (uint32_t number = 0; number < lexicon.lists().size(); ++number) {
    const WordList& list = lexicon.lists()[number];
    const uint32_t node = list.node(words.phrase_key(0, words.tokens.size()));
    if (node == Table::kAbsent || !lexicon.is_live(number, symbol)) continue;
    list.for_each_spelling(node, [&](uint32_t spelling) {
      if (list.spelling(spelling).symbol == symbol && list.canonical_text(spelling) == canonical)
        values.push_back({spelling, number});
    });
  }
  return values;
}

std::vector<ListValue> all_spellings(const Lexicon& lexicon, int symbol) {
  constexpr size_t kMostSearched = 20'000;
  std::vector<ListValue> values;
  size_t searched = 0;
  for (uint32_t number = 0; lexicon.may_list(symbol) && number < lexicon.lists().size(); ++number) {
    const WordList& list = lexicon.lists()[number];
    if (!lexicon.is_live(number, symbol) || !list.holds(symbol)) continue;
    if ((searched += list.size()) > kMostSearched) return {};
    for (uint32_t spelling = 0; spelling < list.size(); ++spelling) {
      if (list.spelling(spelling).symbol == symbol && list.text(spelling).size() <= kMaxCharacters)
        values.push_back({spelling, number});
    }
  }
  return values;
}

}  // namespace pyslu
