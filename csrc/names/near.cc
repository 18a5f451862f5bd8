#include "names/near.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace pyslu {
namespace {

constexpr int kMaxEdits = 2;
constexpr size_t kLengthForOneEdit = 5, kLengthForTwoEdits = 9;
constexpr size_t kMaxSounds = 96;
constexpr int kMaxCandidates = 2000;

// Short names have too many neighbours to be corrected safely.
int allowed_edits(std::u32string_view a, std::u32string_view b) {
  const size_t length = std::max(a.size(), b.size());
  const bool in_syllables = a[0] >= Tokenizer::kFirstSyllable;
  if (length >= kLengthForTwoEdits && !in_syllables) return 2;
  return length >= kLengthForOneEdit ? 1 : 0;
}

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

// Calls `visit(list, spelling)` for the concept's spellings that share a key with these sounds.
template <class Visit>
void for_each_candidate(const Lexicon& lexicon, int symbol, std::u32string_view sounds,
                        Visit visit) {
  const int size = sounds.size();
  for (int length = std::max(2, size - kMaxEdits); length <= size + kMaxEdits; ++length) {
    for (Key key : near_keys(symbol, sounds, length)) {
      for (size_t i = 0; key && i < lexicon.lists().size(); ++i) {
        if (!lexicon.is_live(i, symbol)) continue;
        const WordList& list = lexicon.lists()[i];
        list.for_each_near(key, [&](uint32_t spelling) {
          if (list.spelling(spelling).symbol == symbol) visit(list, spelling);
        });
      }
    }
  }
}

}  // namespace

std::array<Key, 3> near_keys(int symbol, std::u32string_view sounds, size_t length) {
  std::array<Key, 3> keys{};
  for (size_t third = 0; third < keys.size(); ++third) {
    // A blank reaches one sound into the next third, so that it holds a swap across the border.
    const size_t head = length * third / 3;
    const size_t tail = length - std::min(length, length * (third + 1) / 3 + (length >= 7));
    if (head + tail > sounds.size()) continue;
    const Key shape = combine(symbol, length * 3 + third);
    keys[third] = combine(combine(shape, key_of(sounds.substr(0, head))),
                          key_of(sounds.substr(sounds.size() - tail)));
  }
  return keys;
}

std::optional<NearMatcher::Distance> NearMatcher::measure(const Tokenizer& tokenizer,
                                                          std::string_view spelling) {
  if (spelling.size() > kMaxCharacters) return std::nullopt;
  tokenizer.tokenize(spelling, listed_.utterance);
  tokenizer.sounds(listed_.utterance, listed_sounds_);
  if (listed_sounds_.size() > kMaxSounds + kMaxEdits) return std::nullopt;
  const int edits = edit_distance(heard_sounds_, listed_sounds_, rows_);
  if (edits > allowed_edits(heard_sounds_, listed_sounds_)) return std::nullopt;
  return Distance(edits, edit_distance(heard_.utterance.folded, listed_.utterance.folded, rows_));
}

bool NearMatcher::numbers_agree(const ChartParser& parser) {
  if (!has_heard_numbers_) read_numbers(parser, heard_, heard_numbers_);
  has_heard_numbers_ = true;
  read_numbers(parser, listed_, listed_numbers_);
  return heard_numbers_ == listed_numbers_;
}

std::optional<std::string_view> NearMatcher::find(const ChartParser& parser, const Lexicon& lexicon,
                                                  int symbol, std::string_view text) {
  if (std::ranges::none_of(lexicon.lists(), &WordList::has_declared)) return std::nullopt;
  const Tokenizer& tokenizer = parser.tokenizer();
  tokenizer.tokenize(text, heard_.utterance);
  tokenizer.sounds(heard_.utterance, heard_sounds_);
  has_heard_numbers_ = false;
  if (heard_sounds_.size() < 2 || heard_sounds_.size() > kMaxSounds) return std::nullopt;

  std::optional<std::string_view> best;
  Distance best_distance(kMaxEdits + 1, 0);
  bool tie = false;
  int candidates = 0;
  for_each_candidate(lexicon, symbol, heard_sounds_, [&](const WordList& list, uint32_t spelling) {
    if (++candidates > kMaxCandidates) return;
    const std::optional<Distance> distance = measure(tokenizer, list.text(spelling));
    if (!distance || *distance > best_distance || !numbers_agree(parser)) return;
    const std::string_view canonical = list.canonical_text(spelling);
    tie = *distance == best_distance && (tie || best != canonical);
    best = canonical;
    best_distance = *distance;
  });
  if (tie || candidates > kMaxCandidates) return std::nullopt;
  return best;
}

}  // namespace pyslu
