#include "text/sounds.h"

#include <algorithm>
#include <functional>

#include "model/strings.h"
#include "model/utf8.h"

namespace pyslu {
namespace {

constexpr size_t kMaxPlaces = 16;  // that one rule looks at
constexpr uint32_t kWordEdge = 1 << 26, kOtherCharacter = 1 << 27;

uint32_t bit_of(char32_t character) {
  if (character - U'a' < 26) return 1 << (character - U'a');
  return character == U'#' ? kWordEdge : kOtherCharacter;
}

void append_sets(std::string_view context, std::vector<uint32_t>& sets) {
  if (!context.empty()) sets.push_back(0);
  for (char character : context) {
    if (character == ' ') {
      sets.push_back(0);
    } else {
      sets.back() |= bit_of(character) & ~kOtherCharacter;
    }
  }
}

// "Block C" is not "Block K": initials, codes and numerals are said letter by letter.
bool is_said_as_a_word(std::u32string_view letters) {
  return letters.size() > 2 && letters.find_first_of(U"aeiouy") != letters.npos;
}

}  // namespace

[[gnu::cold]] Sounds::Sounds(const ModelFile& file)
    : syllables_(file.array(tensor::text::syllables)),
      blurred_(file.array(tensor::sounds::blurred)),
      tones_(file.array(tensor::sounds::tones)),
      readings_(file.array(tensor::sounds::readings)),
      words_(file, tensor::sounds::words, readings_.size()) {
  constexpr size_t kMaxRules = 1000, kMaxSound = 8;
  const Strings parts(file, tensor::sounds::rules);
  require(parts.size() % 4 == 0 && parts.size() <= 4 * kMaxRules, "rules of pronunciation");
  for (size_t i = 0; i < parts.size(); i += 4) {
    const std::string_view letters = parts[i + 1];
    Rule rule;
    append_sets(parts[i], rule.places);
    rule.reach = rule.places.size();
    for (char letter : letters) rule.places.push_back(bit_of(letter));
    append_sets(parts[i + 2], rule.places);
    rule.length = letters.size();
    rule.sound = code_points(parts[i + 3]);
    const size_t initial = letters.empty() ? rules_.size() : letters[0] - 'a';
    require(initial < rules_.size() && rule.sound.size() <= kMaxSound &&
                rule.places.size() <= kMaxPlaces,
            "rule of pronunciation");
    rules_[initial].push_back(std::move(rule));
    has_rules_ = true;
  }
}

// The length of the word with unusual readings that opens the text, or 0.
size_t Sounds::spell_han_word(std::u32string_view text, std::u32string& letters,
                              std::string& tones) const {
  for (size_t length = std::min<size_t>(kMaxHanWord, text.size()); length >= 2; --length) {
    const uint32_t first = words_.find(key_of(text.substr(0, length)));
    if (first == Table::kAbsent || first + length > readings_.size()) continue;
    for (HanReading reading : readings_.subspan(first, length)) {
      letters += kFirstSyllable + reading.syllable;
      tones += static_cast<char>(reading.tone);
    }
    return length;
  }
  return 0;
}

void Sounds::spell(const Utterance& utterance, Span tokens, std::u32string& letters,
                   std::string& tones) const {
  if (tokens.size() == 0) return;
  const size_t begin = utterance.tokens[tokens.begin].folded_begin;
  std::u32string_view text(&utterance.folded[begin],
                           utterance.tokens[tokens.end - 1].folded_end - begin);
  for (size_t length; !text.empty(); text.remove_prefix(std::max<size_t>(length, 1))) {
    const size_t han = text[0] - kFirstHan;
    const bool is_han = han < syllables_.size() && syllables_[han];
    const bool is_accent = text[0] >= 0x300 && text[0] <= 0x36F;
    length = is_han ? spell_han_word(text, letters, tones) : 0;
    if (length || is_accent) continue;
    letters += is_han ? kFirstSyllable + syllables_[han] : text[0];
    if (is_han && han < tones_.size()) tones += static_cast<char>(tones_[han]);
  }
}

// `word` has kMaxPlaces edges on each side.
bool Sounds::Rule::matches(std::span<const uint32_t> word, size_t at) const {
  const uint32_t* first = &word[kMaxPlaces + at - reach];
  return std::equal(places.begin(), places.end(), first, std::bit_and());
}

// At each place the first rule that fits is used. A sound said twice running is said once.
void Sounds::apply_rules(std::u32string_view word, std::u32string& out) const {
  thread_local std::vector<uint32_t> bits;
  bits.assign(word.size() + 2 * kMaxPlaces, kWordEdge);
  std::ranges::transform(word, bits.begin() + kMaxPlaces, bit_of);
  const size_t first = out.size();
  const auto say = [&](char32_t sound) {
    if (out.size() == first || out.back() != sound) out += sound;
  };
  for (size_t at = 0; at < word.size();) {
    const size_t initial = word[at] - U'a';
    const auto rules = initial < rules_.size() ? rules_[initial] : std::span<const Rule>();
    const auto rule =
        std::ranges::find_if(rules, [&](const Rule& one) { return one.matches(bits, at); });
    if (rule == rules.end()) {
      say(word[at++]);
    } else {
      std::ranges::for_each(rule->sound, say);
      at += rule->length;
    }
  }
}

void Sounds::pronounce(const Utterance& utterance, Span tokens, std::u32string& out) const {
  std::string tones;
  if (!has_rules_) return spell(utterance, tokens, out, tones);
  thread_local std::u32string word;
  for (int token = tokens.begin; token < tokens.end; ++token) {
    word.clear();
    spell(utterance, span_of(token, token + 1), word, tones);
    if (is_said_as_a_word(word)) {
      apply_rules(word, out);
    } else {
      out += word;
    }
  }
}

char32_t Sounds::blur(char32_t letter) const {
  const size_t syllable = letter - kFirstSyllable;
  return syllable < blurred_.size() ? kFirstSyllable + blurred_[syllable] : letter;
}

}  // namespace pyslu
