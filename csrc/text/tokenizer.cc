#include "text/tokenizer.h"

#include <algorithm>

#include "model/utf8.h"

namespace pyslu {
namespace {

constexpr size_t kMaxFoldLength = 20;  // keeps offsets into the folded text within 16 bits
constexpr char32_t kFirstHangul = 0xAC00, kLastHangul = 0xD7A3;

[[noreturn]] void too_long() {
  throw InputError("the utterance is longer than the limit of " + std::to_string(kMaxCharacters) +
                   " characters");
}

void decode(std::string_view text, std::u32string& out) {
  if (text.size() > 4 * kMaxCharacters) too_long();
  out.resize(text.size());
  // ASCII needs no decoding, and these two loops run a vector at a time.
  uint8_t all_bits = 0;
  for (char byte : text) all_bits |= byte;
  if (all_bits < 0x80 && text.size() <= kMaxCharacters) {
    std::copy(text.begin(), text.end(), out.begin());
    return;
  }
  size_t count = 0;
  for (size_t at = 0; at < text.size();) {
    const char32_t character = decode_utf8(text, at);
    if (character == kInvalidCharacter) throw InputError("the utterance is not valid UTF-8");
    out[count++] = character;
  }
  if (count > kMaxCharacters) too_long();
  out.resize(count);
}

bool starts_token(CharClass kind) {
  return kind == CharClass::kLetter || kind == CharClass::kDigit || kind == CharClass::kSolo ||
         kind == CharClass::kSymbol;
}

[[gnu::noinline]] Gap classify_gap(std::u32string_view between, bool is_in_digits) {
  constexpr std::u32string_view kHyphens = U"-‐‑", kDashes = U"-‐‑–—―−－~～〜",
                                kStops = U",;!?。，；：！？…\n", kStopsBeforeSpace = U".:";
  const auto holds = [&](std::u32string_view marks) {
    return between.find_first_of(marks) != between.npos;
  };
  const bool is_single = between.size() == 1;
  if (holds(kStops) || (!is_single && holds(kStopsBeforeSpace))) return Gap::kPause;
  if (holds(kDashes)) return is_single && holds(kHyphens) ? Gap::kHyphen : Gap::kDash;
  if (is_single && holds(U"・･")) return Gap::kDot;
  if (is_single && is_in_digits && holds(U"'’")) return Gap::kSpace;  // the Swiss 12'000
  return is_single && !holds(U"\t\u00a0\u2009\u202f\u3000") ? Gap::kMark : Gap::kSpace;
}

Gap gap_before(size_t at, CharClass kind, const Utterance& utterance) {
  const size_t from = utterance.tokens.empty() ? 0 : utterance.tokens.back().end;
  if (at == from) return Gap::kNone;
  if (at == from + 1 && utterance.characters[from] == U' ') return Gap::kSpace;
  const bool follows_digits = from > 0 && utterance.tokens.back().kind == CharClass::kDigit;
  return classify_gap({&utterance.characters[from], at - from},
                      follows_digits && kind == CharClass::kDigit);
}

[[gnu::always_inline]] inline Token& open_token(CharClass kind, size_t at, Utterance& out) {
  const Gap gap = gap_before(at, kind, out);
  out.is_spaced &= gap == Gap::kSpace || at == 0;
  Token& token = out.tokens.emplace_back();
  token.gap = gap;
  token.kind = kind;
  token.begin = at;
  token.folded_begin = out.folded.size();
  return token;
}

void close_token(size_t end, Utterance& out) {
  Token& token = out.tokens.back();
  token.end = end;
  token.folded_end = out.folded.size();
  token.key = key_of(out.word(out.tokens.size() - 1));
}

}  // namespace

size_t Utterance::byte_offset(size_t character) const {
  if (characters.size() == text.size()) return character;
  size_t bytes = 0;
  for (size_t i = 0; i < character; ++i) {
    bytes += 1 + (characters[i] >= 0x80) + (characters[i] >= 0x800) + (characters[i] >= 0x10000);
  }
  return bytes;
}

std::string_view Utterance::slice(size_t begin, size_t end) const {
  const size_t first = byte_offset(begin);
  return text.substr(first, byte_offset(end) - first);
}

size_t Utterance::stop(size_t begin, size_t end) const {
  const auto is_initial = [&](const Token& token) {
    return token.kind == CharClass::kLetter && token.end - token.begin == 1 &&
           token.end < characters.size() && characters[token.end] == U'.';
  };
  return tokens[end - 1].end +
         (end - begin >= 2 && is_initial(tokens[end - 1]) && is_initial(tokens[end - 2]));
}

Key Utterance::phrase_key(size_t begin, size_t end) const {
  Key key = 0;
  for (size_t i = begin; i < end; ++i) key = combine(key, tokens[i].key);
  return key;
}

Tokenizer::Tokenizer(const ModelFile& file)
    : range_starts_(file.array(tensor::text::range_starts)),
      range_properties_(file.array(tensor::text::range_properties, range_starts_.size())),
      fold_from_(file.array(tensor::text::fold_from)),
      fold_to_(file.array(tensor::text::fold_to)),
      fold_offsets_(file.offsets(tensor::text::fold_offsets, fold_to_.size())),
      respellings_(file) {
  require(!range_starts_.empty() && range_starts_[0] == 0 &&
              std::is_sorted(range_starts_.begin(), range_starts_.end()) &&
              std::is_sorted(fold_from_.begin(), fold_from_.end()) &&
              fold_offsets_.size() == fold_from_.size() + 1,
          "character tables");
  for (CharProperties about : range_properties_) {
    require(is_known(about.kind), "character class");
  }
  for (size_t i = 0; i < fold_from_.size(); ++i) {
    const size_t length = fold_offsets_[i + 1] - fold_offsets_[i];
    require(length >= 1 && length <= kMaxFoldLength, "fold length");
  }
  for (uint32_t character : fold_to_) {
    require(character < 0xD800 || (character > 0xDFFF && character <= 0x10FFFF), "fold");
  }
  for (char32_t character = 0; character < ascii_.size(); ++character) {
    ascii_[character] = range_properties_[range_of(character)];
  }
  const size_t han = range_of(kFirstHan);
  han_ = &range_properties_[han];
  han_end_ = han + 1 < range_starts_.size() ? range_starts_[han + 1] : kFirstHan;
}

size_t Tokenizer::range_of(char32_t character) const {
  return std::ranges::upper_bound(range_starts_, character) - range_starts_.begin() - 1;
}

inline const CharProperties& Tokenizer::properties(char32_t character) const {
  if (character < ascii_.size()) return ascii_[character];
  if (character >= kFirstHan && character < han_end_) return *han_;
  return range_properties_[range_of(character)];
}

inline void Tokenizer::fold(char32_t character, const CharProperties& about,
                            std::u32string& out) const {
  if (character >= ascii_.size()) return fold_beyond_ascii(character, about, out);
  out += character - U'A' < 26 ? character + (U'a' - U'A') : character;
}

void Tokenizer::fold_beyond_ascii(char32_t character, const CharProperties& about,
                                  std::u32string& out) const {
  if (character >= kFirstHangul && character <= kLastHangul) {
    // The Unicode Standard, section 3.12: syllables decompose by arithmetic.
    const char32_t index = character - kFirstHangul;
    out += 0x1100 + index / 588;
    out += 0x1161 + index % 588 / 28;
    if (index % 28) out += 0x11A7 + index % 28;
    return;
  }
  if (about.folds) {
    const auto found = std::lower_bound(fold_from_.begin(), fold_from_.end(), character);
    if (found != fold_from_.end() && *found == character) {
      const size_t i = found - fold_from_.begin();
      for (size_t k = fold_offsets_[i]; k < fold_offsets_[i + 1]; ++k) {
        append_in_order(fold_to_[k], out);
      }
      return;
    }
  }
  if (about.combining) return append_in_order(character, out);
  out += character;
}

// Unicode's canonical ordering of marks, which makes composed and decomposed text fold alike.
void Tokenizer::append_in_order(char32_t character, std::u32string& out) const {
  constexpr size_t kMaxMarks = 30;  // as in Unicode's stream-safe format
  constexpr char32_t kDotAbove = 0x307;
  if (character == kDotAbove && out.ends_with(U'i')) return;  // Turkish capital İ
  size_t at = out.size();
  if (const uint8_t combining = properties(character).combining) {
    while (at > 0 && out.size() - at < kMaxMarks && properties(out[at - 1]).combining > combining) {
      --at;
    }
  }
  out.insert(at, 1, character);
}

// A separator counts between digits ("8:30"), and as the sign or point that opens a numeral.
void Tokenizer::read_separator(size_t at, Utterance& out) const {
  const std::u32string& text = out.characters;
  const auto kind = [&](size_t i) {
    return i < text.size() ? properties(text[i]).kind : CharClass::kSpace;
  };
  const Token* last = out.tokens.empty() ? nullptr : &out.tokens.back();
  const bool touches = last && last->end == at;
  const bool after_digit = touches && last->kind == CharClass::kDigit;
  const bool before_digit = kind(at + 1) == CharClass::kDigit;

  const size_t size = out.folded.size();
  fold(text[at], properties(text[at]), out.folded);
  const char32_t mark = out.folded.back();
  out.folded.resize(size);

  bool counts = after_digit && before_digit;
  if (mark == U'-') {
    const bool before_point = kind(at + 2) == CharClass::kDigit && text[at + 1] == U'.';
    const bool free =
        !touches || last->kind == CharClass::kSolo || last->kind == CharClass::kSymbol;
    counts |= free && (before_digit || before_point) && kind(at - 1) != CharClass::kSeparator;
  } else if (mark == U'.' && before_digit) {
    counts |= touches ? last->kind == CharClass::kSeparator || last->kind == CharClass::kSymbol
                      : kind(at - 1) == CharClass::kSpace;
  }
  if (!counts) return;
  open_token(CharClass::kSeparator, at, out).in_numeral =
      after_digit && mark != U'-' && mark != U'/';
  out.folded += mark;
  close_token(at + 1, out);
}

[[gnu::noinline]] void Tokenizer::respell(Utterance& out) const {
  std::u32string word;
  int growth = 0;
  for (Token& token : out.tokens) {
    const int length = token.folded_end - token.folded_begin;
    token.folded_begin += growth;
    if (respellings_.find(token.key, word) && out.folded.size() + word.size() <= UINT16_MAX) {
      out.folded.replace(token.folded_begin, length, word);
      token.key = key_of(word);
      growth += std::ssize(word) - length;
    }
    token.folded_end += growth;
  }
}

void Tokenizer::join_words(Utterance& out) const {
  std::vector<Token>& tokens = out.tokens;
  const auto joins = [&](const Token& left, const Token& right) {
    if (left.kind != CharClass::kLetter || right.kind != CharClass::kLetter) return false;
    if (left.end + 1 != right.begin) return false;
    const char32_t between = out.characters[left.end];
    return between == U'-' || between == U'.' || properties(between).kind == CharClass::kApostrophe;
  };
  for (size_t first = 0, last = 0; first < tokens.size(); first = ++last) {
    while (last + 1 < tokens.size() && joins(tokens[last], tokens[last + 1])) ++last;
    if (last == first) continue;
    const size_t begin = tokens[first].folded_begin;
    tokens[first].joined =
        key_of(std::u32string_view(out.folded).substr(begin, tokens[last].folded_end - begin));
    tokens[first].joined_count = last - first + 1;
  }
}

// Reads the open token in one pass, if it is a short run of ASCII. Returns its end, or else 0.
inline size_t Tokenizer::read_ascii_run(size_t at, CharClass kind, Utterance& out) const {
  constexpr size_t kLongest = 32;
  constexpr char32_t kLowerCase = 0x20;  // a bit that digits have anyway
  const char32_t* text = out.characters.c_str() + at;
  char32_t folded[kLongest];
  Hasher hasher;
  size_t length = 0;
  for (; text[length] < ascii_.size() && ascii_[text[length]].kind == kind; ++length) {
    if (length == kLongest || text[length] == 0) return 0;
    hasher.add(folded[length] = text[length] | kLowerCase);
  }
  if (text[length] >= ascii_.size()) return 0;
  out.folded.append(folded, length);
  Token& token = out.tokens.back();
  token.end = at + length;
  token.folded_end = out.folded.size();
  token.key = hasher.key();
  return token.end;
}

// Reads the token that starts at `at`, and returns where to go on.
inline size_t Tokenizer::read_token(size_t at, const CharProperties& first, Utterance& out) const {
  const std::u32string& characters = out.characters;
  const CharClass kind = first.kind;
  const bool runs = kind == CharClass::kLetter || kind == CharClass::kDigit;
  const bool takes_marks = kind == CharClass::kLetter || kind == CharClass::kSolo;
  const bool in_numeral = !out.tokens.empty() && out.tokens.back().in_numeral &&
                          out.tokens.back().kind == CharClass::kSeparator;
  open_token(kind, at, out).in_numeral = in_numeral;
  if (const size_t end = runs ? read_ascii_run(at, kind, out) : 0) return end;
  fold(characters[at++], first, out.folded);
  size_t end = at;
  for (; at < characters.size(); ++at) {
    const CharProperties& next = properties(characters[at]);
    if ((runs && next.kind == kind) || (takes_marks && next.kind == CharClass::kMark)) {
      fold(characters[at], next, out.folded);
      end = at + 1;
    } else if (next.kind != CharClass::kInvisible) {
      break;
    }
  }
  close_token(end, out);
  return at;
}

std::optional<size_t> Tokenizer::unfold(const Utterance& utterance, const Token& token,
                                        size_t letter) const {
  const size_t wanted = letter - token.folded_begin;
  std::u32string folded;
  for (size_t at = token.begin; at < token.end && folded.size() <= wanted; ++at) {
    const CharProperties& about = properties(utterance.characters[at]);
    if (about.kind == CharClass::kInvisible) continue;
    if (folded.size() == wanted && !about.combining) return at;
    fold(utterance.characters[at], about, folded);
  }
  return std::nullopt;
}

void Tokenizer::tokenize(std::string_view text, Utterance& out) const {
  out.text = text;
  out.folded.clear();
  out.tokens.clear();
  out.is_spaced = true;
  decode(text, out.characters);
  bool may_join = false;
  for (size_t at = 0; at < out.characters.size();) {
    const CharProperties& about = properties(out.characters[at]);
    if (starts_token(about.kind)) {
      at = read_token(at, about, out);
      continue;
    }
    if (about.kind == CharClass::kSeparator) read_separator(at, out);
    may_join |= about.kind == CharClass::kSeparator || about.kind == CharClass::kApostrophe;
    ++at;
  }
  if (!respellings_.is_empty()) respell(out);
  if (may_join) join_words(out);
}

}  // namespace pyslu
