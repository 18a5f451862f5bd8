#include "names/near.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace pyslu {
namespace {

constexpr int kMaxEdits = 2;
constexpr size_t kMaxLetters = 96;
constexpr int kMaxVisited = 2000;
// Short words have too many neighbours to be corrected by their spelling.
constexpr size_t kLettersForOneSlip = 5, kLettersForTwoSlips = 9, kShortestMisspelling = 3;
constexpr size_t kSyllablesForAnAccent = 3;

// Insertions, deletions, substitutions and swaps of neighbours.
int edit_distance(std::u32string_view a, std::u32string_view b, std::vector<int>& rows) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) a.remove_prefix(1), b.remove_prefix(1);
  while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
  const size_t width = b.size() + 1;
  rows.resize(3 * width);
  int *older = rows.data(), *last = older + width, *row = last + width;
  std::iota(last, last + width, 0);
  for (size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (size_t k = 1; k < width; ++k) {
      row[k] = std::min({last[k] + 1, row[k - 1] + 1, last[k - 1] + (a[i - 1] != b[k - 1])});
      if (i > 1 && k > 1 && a[i - 1] == b[k - 2] && a[i - 2] == b[k - 1]) {
        row[k] = std::min(row[k], older[k - 2] + 1);
      }
    }
    std::swap(older, last);
    std::swap(last, row);
  }
  return last[b.size()];
}

// Each digit of the text, then each number and ordinal that the chart finds in it.
void read_numbers(const ChartParser& parser, Analysis& analysis, std::vector<double>& out) {
  parser.parse({}, analysis);
  const Landmarks& landmarks = parser.grammar().landmarks();
  out.clear();
  for (char32_t character : analysis.utterance.folded) {
    if (character >= U'0' && character <= U'9') out.push_back(character);
  }
  for (uint32_t i : analysis.chart.found) {
    const Edge& edge = analysis.chart.edges[i];
    const Record* record = analysis.chart.record_of(edge);
    const bool numeric = edge.symbol == landmarks.number || edge.symbol == landmarks.ordinal;
    if (numeric && record) out.push_back((*record)[kN]);
  }
}

// Calls `visit(list, spelling)` for the concept's spellings that share a key with the name, and
// first for those that share its sound.
template <class Visit>
void for_each_neighbour(const Lexicon& lexicon, int symbol, const Name& name, Visit visit) {
  const auto look_up = [&](Key key) {
    for (size_t i = 0; key && i < lexicon.lists().size(); ++i) {
      if (!lexicon.is_live(i, symbol)) continue;
      const WordList& list = lexicon.lists()[i];
      list.for_each_near(key, [&](uint32_t spelling) {
        if (list.spelling(spelling).symbol == symbol) visit(list, spelling);
      });
    }
  };
  look_up(sound_key(symbol, name.sounds));
  const int size = name.letters.size();
  for (int length = std::max(2, size - kMaxEdits); length <= size + kMaxEdits; ++length)
    std::ranges::for_each(near_keys(symbol, name.letters, length), look_up);
}

// The tokens of each that are left when the words are taken off that both start and end with.
std::pair<Span, Span> differing_words(const Utterance& first, const Utterance& second) {
  Span a = span_of(0, first.tokens.size()), b = span_of(0, second.tokens.size());
  const auto same = [&](int i, int k) {
    return a.size() > 0 && b.size() > 0 && first.tokens[i].key == second.tokens[k].key;
  };
  while (same(a.begin, b.begin)) ++a.begin, ++b.begin;
  while (same(a.end - 1, b.end - 1)) --a.end, --b.end;
  return {a, b};
}

size_t count_letters(const Utterance& utterance, Span span) {
  return utterance.tokens[span.end - 1].folded_end - utterance.tokens[span.begin].folded_begin;
}

}  // namespace

// Other tones, or the sounds of another accent, make another name only if that name exists.
NearMatcher::Likeness NearMatcher::compare_syllables(const ChartParser& parser, int edits) const {
  if (edits == 0 && heard_name_.tones == listed_name_.tones) return Likeness::kSameSound;
  const std::u32string &heard = heard_name_.letters, &listed = listed_name_.letters;
  const auto blur = [&](char32_t letter) { return parser.sounds().blur(letter); };
  const bool is_accent =
      heard.size() >= kSyllablesForAnAccent && std::ranges::equal(heard, listed, {}, blur, blur);
  if (edits > 0 && !is_accent)
    return 2 * edits < std::ssize(heard) ? Likeness::kClose : Likeness::kFar;
  if (parser.real_words().may_be_real(heard_.utterance, span_of(0, heard_.size())))
    return Likeness::kClose;
  return edits == 0 ? Likeness::kOneSlip : Likeness::kTwoSlips;
}

NearMatcher::Likeness NearMatcher::compare_words(const ChartParser& parser, int edits) {
  if (edits == 0) return Likeness::kSameLetters;
  if (heard_name_.sounds == listed_name_.sounds) return Likeness::kSameSound;
  const size_t length = std::max(heard_name_.letters.size(), listed_name_.letters.size());
  if (edits > kMaxEdits || 3 * static_cast<size_t>(edits) > length) return Likeness::kFar;
  if (!only_misspelt_words_differ(parser)) return Likeness::kClose;
  if (edits == 1) return Likeness::kOneSlip;
  // Two slips that change two sounds may well be another name, as "prednisolone" is.
  const bool sounds_close = edit_distance(heard_name_.sounds, listed_name_.sounds, rows_) <= 1;
  return sounds_close && length >= kLettersForTwoSlips ? Likeness::kTwoSlips : Likeness::kClose;
}

bool NearMatcher::only_misspelt_words_differ(const ChartParser& parser) {
  const Utterance &heard = heard_.utterance, &listed = listed_.utterance;
  const auto [said, meant] = differing_words(heard, listed);
  if (said.size() == 0 || meant.size() == 0) return false;
  if (std::max(count_letters(heard, said), count_letters(listed, meant)) < kLettersForOneSlip)
    return false;
  for (int token = said.begin; token < said.end; ++token) {
    const bool is_misspelt = heard.tokens[token].kind == CharClass::kLetter &&
                             heard.word(token).size() >= kShortestMisspelling &&
                             !parser.real_words().may_be_real(heard, span_of(token, token + 1));
    if (!is_misspelt && !sounds_like_a_listed_word(parser.sounds(), token, meant)) return false;
  }
  return true;
}

bool NearMatcher::sounds_like_a_listed_word(const Sounds& sounds, int token, Span listed) {
  heard_word_.clear();
  sounds.pronounce(heard_.utterance, span_of(token, token + 1), heard_word_);
  for (int other = listed.begin; other < listed.end; ++other) {
    listed_word_.clear();
    sounds.pronounce(listed_.utterance, span_of(other, other + 1), listed_word_);
    if (listed_word_ == heard_word_) return true;
  }
  return false;
}

// Whether the heard name and the spelling under consideration hold the same numbers.
bool NearMatcher::numbers_agree(const ChartParser& parser) {
  if (!has_heard_numbers_) read_numbers(parser, heard_, heard_numbers_);
  has_heard_numbers_ = true;
  read_numbers(parser, listed_, listed_numbers_);
  return heard_numbers_ == listed_numbers_;
}

void NearMatcher::consider(const ChartParser& parser, const WordList& list, uint32_t spelling) {
  if (list.text(spelling).size() > kMaxCharacters) return;
  parser.tokenizer().tokenize(list.text(spelling), listed_.utterance);
  listed_name_.read(parser.sounds(), listed_.utterance);
  if (listed_name_.letters.empty() || listed_name_.letters.size() > 2 * kMaxLetters) return;
  const int edits = edit_distance(heard_name_.letters, listed_name_.letters, rows_);
  const Likeness likeness = heard_name_.is_in_syllables() ? compare_syllables(parser, edits)
                                                          : compare_words(parser, edits);
  if (likeness == Likeness::kFar || !numbers_agree(parser)) return;
  const int written = edit_distance(heard_.utterance.folded, listed_.utterance.folded, rows_);
  found_.push_back({likeness, written, list.canonical_text(spelling)});
}

// A misspelling is certain only if no other value could have been missed.
NearMatch NearMatcher::conclude(bool saw_all) {
  std::ranges::stable_sort(found_, {},
                           [](const Found& one) { return std::pair(one.likeness, one.edits); });
  values_.clear();
  if (found_.empty()) return {};
  const Likeness best = found_[0].likeness;
  bool is_certain = best <= Likeness::kSameSound || (saw_all && best < Likeness::kClose);
  for (const Found& one : found_) {
    if (values_.size() == kMaxCandidates || std::ranges::count(values_, one.value)) continue;
    is_certain &= values_.empty() || one.likeness != best;
    values_.push_back(one.value);
  }
  return {values_, is_certain};
}

NearMatch NearMatcher::find(const ChartParser& parser, const Lexicon& lexicon, int symbol,
                            std::string_view text) {
  parser.tokenizer().tokenize(text, heard_.utterance);
  heard_name_.read(parser.sounds(), heard_.utterance);
  if (heard_name_.letters.size() < 2 || heard_name_.letters.size() > kMaxLetters) return {};
  has_heard_numbers_ = false;
  found_.clear();
  int visited = 0;
  for_each_neighbour(lexicon, symbol, heard_name_, [&](const WordList& list, uint32_t spelling) {
    if (++visited <= kMaxVisited) consider(parser, list, spelling);
  });
  return conclude(visited <= kMaxVisited);
}

}  // namespace pyslu
