#include "chart/compounds.h"

#include <algorithm>

namespace pyslu {
namespace {

constexpr size_t kShortestPart = 3, kLongestWord = 64, kLongestLink = 2;
constexpr size_t kShortestUnknownPart = 4;  // a shorter one is more likely an ending

// Where a word's first part ends, in its folded letters.
struct Cut {
  size_t length;
  size_t link = 0;  // of those letters, the last few that only link it to the rest
};

// Whether the token goes on with a listed name that starts shortly before it.
bool continues_a_name(const Lexicon& lexicon, const Utterance& utterance, size_t token) {
  constexpr size_t kReach = 6;
  for (size_t first = token - std::min(token, kReach); first < token; ++first) {
    const Key phrase = utterance.phrase_key(first, token + 1);
    const auto has_it = [&](const WordList& list) { return list.node(phrase) != Table::kAbsent; };
    if (std::ranges::any_of(lexicon.lists(), has_it)) return true;
  }
  return false;
}

}  // namespace

// For one token.
class Compounds::Splitter {
 public:
  Splitter(const Compounds& compounds, const Tokenizer& tokenizer, const Lexicon& lexicon,
           const Utterance& utterance, size_t token)
      : compounds_(compounds),
        respellings_(tokenizer.respellings()),
        lexicon_(lexicon),
        word_(utterance.word(token)),
        start_(start_of(utterance, token)),
        follows_part_(utterance.continues_word(token)) {}

  Key key(size_t begin, size_t end) const {
    return respellings_.usual_key(key_of(word_.substr(begin, end - begin)));
  }

  bool is_known_whole(Key whole) const {
    return compounds_.words_->find(whole) != Table::kAbsent || concept_of(whole) != kUnlisted;
  }

  // `numbers` are those that open the word.
  std::optional<Cut> find_cut(std::span<const SpokenNumber> numbers) const {
    const auto takes_all = [&](const SpokenNumber& one) { return one.end.token > start_.token; };
    if (std::ranges::any_of(numbers, takes_all)) return std::nullopt;
    const auto ends_number = [&](size_t length) {
      return std::ranges::any_of(numbers, [&](const SpokenNumber& one) {
        return one.kind == NumeralKind::kCardinal && one.end.at == start_.at + length;
      });
    };
    for (size_t length = word_.size() - 1; length >= kShortestPart; --length) {
      const Key first = key(0, length);
      const int32_t symbol = concept_of(first);
      // Nor is a name cut that has only an ending after it, as "garagelampan" has.
      if (const auto cut = cut_after_name(symbol, length); cut || symbol >= 0) return cut;
      if (length + kShortestPart > word_.size()) continue;
      const uint32_t flags = flags_of(first);
      if ((flags & PartFlag::kOfValue || ends_number(length)) && goes_on_with_value(length))
        return Cut{length};
      const bool is_counted = follows_part_ && flags & PartFlag::kOfValue;
      if (is_counted && flags_of(rest_key(length))) return Cut{length};
      if (flags & PartFlag::kFirst && concept_of(rest_key(length)) != kUnlisted) return Cut{length};
    }
    // "Dachbodenlicht" names a room, though none that is listed. The guard has to see that.
    for (size_t length = kShortestUnknownPart; length + kShortestPart <= word_.size(); ++length) {
      if (flags_of(rest_key(length)) & PartFlag::kLast) return Cut{length};
    }
    return std::nullopt;
  }

 private:
  static constexpr int32_t kUnlisted = -2, kOpensLongerName = -1;

  Key rest_key(size_t begin) const { return key(begin, word_.size()); }

  uint32_t flags_of(Key word) const {
    const uint32_t flags = compounds_.words_->find(word);
    return flags == Table::kAbsent ? 0 : flags;
  }

  // A concept that lists the word.
  int32_t concept_of(Key word) const {
    int32_t symbol = kUnlisted;
    for (size_t number = 0; number < lexicon_.lists().size(); ++number) {
      const WordList& list = lexicon_.lists()[number];
      const uint32_t node = list.node(combine(0, word));
      if (node == Table::kAbsent) continue;
      if (WordList::continues(node)) symbol = std::max(symbol, kOpensLongerName);
      list.for_each_spelling(node, [&](uint32_t spelling) {
        const int32_t own = list.spelling(spelling).symbol;
        if (lexicon_.is_live(number, own)) symbol = own;
      });
    }
    return symbol;
  }

  std::optional<Cut> cut_after_name(int32_t symbol, size_t length) const {
    if (symbol == kUnlisted) return std::nullopt;
    std::optional<Cut> before_unknown;
    for (size_t link = 0; link <= kLongestLink; ++link) {
      const size_t end = length + link;
      if (end + kShortestPart > word_.size()) break;
      if (link && compounds_.links_->find(key_of(word_.substr(length, link))) == Table::kAbsent)
        continue;
      // Two names of one list are a third, as "Annalena" is.
      const int32_t other = concept_of(rest_key(end));
      const bool is_other_name = other >= 0 && other != symbol;
      if (is_other_name || flags_of(rest_key(end)) & (PartFlag::kOfCommand | PartFlag::kLast))
        return Cut{end, link};
      if (other != symbol && end + kShortestUnknownPart <= word_.size())
        before_unknown = Cut{end, link};
    }
    return std::ranges::count(compounds_.openers_, symbol) ? before_unknown : std::nullopt;
  }

  // The rest is a word of a value, and perhaps one more, as in "Zehnminutentimer".
  bool goes_on_with_value(size_t begin) const {
    if (flags_of(rest_key(begin)) & PartFlag::kOfValue) return true;
    for (size_t end = begin + kShortestPart; end + kShortestPart <= word_.size(); ++end) {
      if (flags_of(key(begin, end)) & PartFlag::kOfValue && flags_of(rest_key(end))) return true;
    }
    return false;
  }

  const Compounds& compounds_;
  const Respellings& respellings_;
  const Lexicon& lexicon_;
  const std::u32string_view word_;
  const Letter start_;
  const bool follows_part_;  // as "minutentimer" does in "Zehnminutentimer"
};

[[gnu::cold]] Compounds::Compounds(const ModelFile& file) {
  if (!file.has(tensor::compounds::words)) return;
  words_.emplace(file, tensor::compounds::words, Table::kAbsent);
  links_.emplace(file, tensor::compounds::links, Table::kAbsent);
  openers_ = file.array(tensor::compounds::openers);
}

void Compounds::split(const Tokenizer& tokenizer, const Numerals& numerals, const Lexicon& lexicon,
                      Utterance& utterance) const {
  if (is_empty()) return;
  std::vector<Token>& tokens = utterance.tokens;
  thread_local std::vector<SpokenNumber> numbers;
  // The rest of a word that was split is the next token, and may be split in turn.
  for (size_t at = 0, joined_until = 0; at < tokens.size(); ++at) {
    Token& first = tokens[at];
    joined_until = std::max(joined_until, at + first.joined_count);
    const size_t length = utterance.word(at).size();
    if (first.kind != CharClass::kLetter || at < joined_until) continue;
    if (length < 2 * kShortestPart || length > kLongestWord) continue;
    const Splitter splitter(*this, tokenizer, lexicon, utterance, at);
    if (splitter.is_known_whole(first.key)) continue;
    numerals.read(utterance, start_of(utterance, at), numbers);
    const std::optional<Cut> cut = splitter.find_cut(numbers);
    if (!cut || continues_a_name(lexicon, utterance, at)) continue;
    const size_t letter = first.folded_begin + cut->length;
    const std::optional<size_t> character = tokenizer.unfold(utterance, first, letter);
    if (!character) continue;

    Token rest = first;
    rest.key = splitter.key(cut->length, length);
    first.key = splitter.key(0, cut->length - cut->link);
    rest.begin = first.end = *character;
    rest.folded_begin = first.folded_end = letter;
    rest.gap = Gap::kNone;
    tokens.insert(tokens.begin() + at + 1, rest);
    utterance.is_spaced = false;
  }
}

}  // namespace pyslu
