// Near matches: the listed value that a misheard or misspelt name stands for.
//
// A name is corrected if it sounds like the value, or if it is a small misspelling and no real
// word. Values that are merely close are only offered as candidates.
#pragma once

#include <string_view>
#include <vector>

#include "chart/parser.h"
#include "names/keys.h"

namespace pyslu {

struct NearMatch {
  std::span<const std::string_view> values;  // canonical forms, the closest first
  bool is_certain = false;                   // the first of them is what was meant
};

class NearMatcher {
 public:
  // Valid until the next call. A value that holds other numbers than the text is never near.
  NearMatch find(const ChartParser& parser, const Lexicon& lexicon, int symbol,
                 std::string_view text);

 private:
  // From the best to the worst. All before kClose are corrections.
  enum class Likeness { kSameLetters, kSameSound, kOneSlip, kTwoSlips, kClose, kFar };
  struct Found {
    Likeness likeness;
    int edits;  // between the characters as written
    std::string_view value;
  };

  void consider(const ChartParser& parser, const WordList& list, uint32_t spelling);
  Likeness compare_syllables(const ChartParser& parser, int edits) const;
  Likeness compare_words(const ChartParser& parser, int edits);
  bool only_misspelt_words_differ(const ChartParser& parser);
  bool sounds_like_a_listed_word(const Sounds& sounds, int token, Span listed);
  bool numbers_agree(const ChartParser& parser);
  NearMatch conclude(bool saw_all);

  Analysis heard_, listed_;
  Name heard_name_, listed_name_;
  std::u32string heard_word_, listed_word_;
  bool has_heard_numbers_ = false;
  std::vector<double> heard_numbers_, listed_numbers_;
  std::vector<int> rows_;
  std::vector<Found> found_;
  std::vector<std::string_view> values_;
};

}  // namespace pyslu
