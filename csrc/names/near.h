// Near matches: the listed value that a misheard or misspelt name stands for.
//
// Values are compared as sounds (see Tokenizer::sounds). Each is indexed three times, with another
// third of it blanked out, so any one edit, or two that lie close together, leaves a key intact.
// The cost depends on the length of the name and not on the number of values.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "chart/parser.h"

namespace pyslu {

// The keys under which a value of `length` sounds is indexed, if it reads as `sounds` outside the
// blanked third. A key is 0 where `sounds` is too short to supply it.
std::array<Key, 3> near_keys(int symbol, std::u32string_view sounds, size_t length);

class NearMatcher {
 public:
  // The canonical form of the one closest value; nothing if there is a tie or a number would
  // change.
  std::optional<std::string_view> find(const ChartParser& parser, const Lexicon& lexicon,
                                       int symbol, std::string_view text);

 private:
  // Edits between the sounds; then between the characters, which ranks homophones.
  using Distance = std::pair<int, int>;

  // From the heard name to this spelling; nothing if they are too far apart.
  std::optional<Distance> measure(const Tokenizer& tokenizer, std::string_view spelling);
  // Whether the heard name and the spelling that was measured hold the same numbers.
  bool numbers_agree(const ChartParser& parser);

  Analysis heard_, listed_;
  std::u32string heard_sounds_, listed_sounds_;
  bool has_heard_numbers_ = false;
  std::vector<double> heard_numbers_, listed_numbers_;
  std::vector<int> rows_;
};

}  // namespace pyslu
