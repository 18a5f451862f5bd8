// How a name is spelt and how it sounds: what a misspelling and a mishearing each tend to preserve.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "model/table.h"
#include "text/tokenizer.h"

namespace pyslu {

class Sounds {
 public:
  // Han characters are written as this plus the number of their syllable.
  static constexpr char32_t kFirstSyllable = 0x200000;

  explicit Sounds(const ModelFile& file);

  // Appends the folded characters of the tokens, without spaces or Latin accents. Each Han
  // character becomes its syllable, as it is read in its word; its tone goes to `tones`.
  void spell(const Utterance& utterance, Span tokens, std::u32string& letters,
             std::string& tones) const;

  // Appends the same, with each word rewritten by the language's rules of pronunciation.
  void pronounce(const Utterance& utterance, Span tokens, std::u32string& out) const;

  // One syllable for all those that accents confuse, as "zhang" and "zan". A letter is itself.
  char32_t blur(char32_t letter) const;

 private:
  struct Rule {
    // A set of letters for each place from `reach` before the rule's own, one bit for each.
    std::vector<uint32_t> places;
    size_t reach = 0;
    size_t length = 0;  // of its own letters
    std::u32string sound;

    bool matches(std::span<const uint32_t> word, size_t at) const;
  };

  size_t spell_han_word(std::u32string_view text, std::u32string& letters,
                        std::string& tones) const;
  void apply_rules(std::u32string_view word, std::u32string& out) const;

  std::span<const uint16_t> syllables_, blurred_;
  std::span<const uint8_t> tones_;
  std::span<const HanReading> readings_;
  Table words_;
  std::array<std::vector<Rule>, 26> rules_;  // by their first letter
  bool has_rules_ = false;
};

}  // namespace pyslu
