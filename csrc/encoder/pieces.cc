#include "encoder/pieces.h"

#include <algorithm>
#include <cmath>

#include "model/utf8.h"

namespace pyslu {
namespace {

constexpr char32_t kWordStart = U'▁';  // as Unigram writes a space
constexpr size_t kCodePoints = 0x110000;

// Han and kana. A recogniser may put spaces between their words, which mean nothing.
bool is_unspaced(char32_t character) { return character >= 0x2E80 && character <= 0xA4CF; }

std::u32string_view separator_before(const Utterance& utterance, size_t index) {
  const Token& token = utterance.tokens[index];
  if (index == 0 || token.gap == Gap::kNone) return U"";
  const Token& previous = utterance.tokens[index - 1];
  const std::u32string& characters = utterance.characters;
  if (is_unspaced(characters[token.begin]) || is_unspaced(characters[previous.end - 1])) return U"";
  if (token.gap == Gap::kHyphen) return U"-";
  const bool has_apostrophe = std::u32string_view(U"'’").find(characters[previous.end]) < 2;
  return token.gap == Gap::kMark && has_apostrophe ? U"'" : U" ";
}

// Calls `visit(end, number)` for each piece that starts the text, the shortest first.
template <class Visit>
void for_each_prefix(const Table& numbers, Hasher hasher, std::u32string_view text, Visit visit) {
  for (size_t size = 1; size <= std::min<size_t>(text.size(), kMaxPieceLength); ++size) {
    hasher.add(text[size - 1]);
    if (const uint32_t number = numbers.find(hasher.key()); number != Table::kAbsent)
      visit(size, number);
  }
}

}  // namespace

void Sentence::spell(const Utterance& utterance) {
  text.clear();
  token_starts.clear();
  for (size_t i = 0; i < utterance.tokens.size(); ++i) {
    const Token& token = utterance.tokens[i];
    text += separator_before(utterance, i);
    token_starts.push_back(text.size());
    text.append(utterance.characters, token.begin, token.end - token.begin);
  }
}

void place_tokens(const Sentence& sentence, std::vector<TokenPlace>& out) {
  const std::vector<Piece>& pieces = sentence.pieces;
  const size_t end = pieces.size() - 1;
  out.clear();
  uint16_t at = 0;
  for (uint16_t start : sentence.token_starts) {
    if (start >= pieces[end].origin) {
      out.push_back({0, false});
      continue;
    }
    while (at + 1u < end && pieces[at + 1].origin <= start) ++at;
    out.push_back({at, pieces[at].origin < start});
  }
}

PieceTokenizer::PieceTokenizer(const ModelFile& file)
    : settings_(file.scalar(tensor::pieces::settings)),
      numbers_(file, tensor::pieces::numbers, settings_.count),
      range_starts_(file.array(tensor::pieces::range_starts)),
      range_kinds_(file.array(tensor::pieces::range_kinds, range_starts_.size())),
      replacements_(file, tensor::pieces::replacements),
      replaced_(file, tensor::pieces::replaced, replacements_.size()),
      composed_(file, tensor::pieces::composed, kCodePoints) {
  constexpr size_t kLongestReplacement = 72;  // bytes; one Arabic ligature stands for a phrase
  require(is_known(settings_.model) && settings_.count > SpecialPiece::kUnknown, "word pieces");
  require(!range_starts_.empty() && range_starts_[0] == 0 && std::ranges::is_sorted(range_starts_),
          "word pieces' characters");
  for (size_t i = 0; i < replacements_.size(); ++i)
    require(replacements_[i].size() <= kLongestReplacement, "word pieces' replacements");
  if (settings_.model == PieceModel::kUnigram) scores_ = file.array(tensor::pieces::scores, size());
}

void PieceTokenizer::split(Sentence& sentence, Scratch& scratch) const {
  std::vector<Piece>& out = sentence.pieces;
  out.assign(1, {SpecialPiece::kStart, 0});
  scratch.word.clear();
  scratch.origins.clear();
  for (size_t at = 0; at < sentence.text.size() && out.size() < kMaxSentencePieces; ++at) {
    const uint32_t index = replaced_.find(key_of({&sentence.text[at], 1}));
    if (index == Table::kAbsent) {
      add(sentence.text[at], at, scratch, out);
      continue;
    }
    const std::string_view replacement = replacements_[index];
    for (size_t i = 0; i < replacement.size();) add(decode_utf8(replacement, i), at, scratch, out);
  }
  end_word(scratch, out);

  uint16_t read = sentence.text.size();
  if (out.size() >= kMaxSentencePieces) {
    read = out[kMaxSentencePieces - 1].origin;
    out.resize(kMaxSentencePieces - 1);
  }
  out.push_back({SpecialPiece::kEnd, read});
}

PieceChar PieceTokenizer::kind_of(char32_t character) const {
  const auto after = std::ranges::upper_bound(range_starts_, static_cast<uint32_t>(character));
  return range_kinds_[after - range_starts_.begin() - 1];
}

void PieceTokenizer::add(char32_t character, uint16_t origin, Scratch& scratch,
                         std::vector<Piece>& out) const {
  const PieceChar kind = kind_of(character);
  if (kind == PieceChar::kDropped) return;
  if (kind != PieceChar::kPlain) end_word(scratch, out);
  if (kind == PieceChar::kSpace) return;

  std::u32string& word = scratch.word;
  if (!word.empty()) {
    const char32_t pair[] = {word.back(), character};
    if (const uint32_t composed = composed_.find(key_of({pair, 2})); composed != Table::kAbsent) {
      word.back() = composed;
      return;
    }
  } else if (settings_.model == PieceModel::kUnigram) {
    word += kWordStart;
    scratch.origins.push_back(origin);
  }
  word += character;
  scratch.origins.push_back(origin);
  if (kind == PieceChar::kAlone) end_word(scratch, out);
}

void PieceTokenizer::end_word(Scratch& scratch, std::vector<Piece>& out) const {
  if (scratch.word.empty()) return;
  if (settings_.model == PieceModel::kWordPiece) {
    split_greedily(scratch, out);
  } else {
    split_likeliest(scratch, out);
  }
  scratch.word.clear();
  scratch.origins.clear();
}

// WordPiece: the longest piece, again and again. A word that cannot be finished is unknown.
void PieceTokenizer::split_greedily(const Scratch& scratch, std::vector<Piece>& out) const {
  const std::u32string_view word = scratch.word;
  const size_t before = out.size();
  Hasher continuing;
  for (char32_t mark : {U'#', U'#'}) continuing.add(mark);

  for (size_t at = 0, longest; at < word.size(); at += longest) {
    Piece piece{0, scratch.origins[at]};
    longest = 0;
    for_each_prefix(numbers_, at ? continuing : Hasher(), word.substr(at),
                    [&](size_t size, uint32_t number) { longest = size, piece.number = number; });
    if (longest == 0 || std::ssize(word) > settings_.longest_word) {
      out.resize(before);
      return out.push_back({SpecialPiece::kUnknown, scratch.origins[0]});
    }
    out.push_back(piece);
  }
}

// Unigram: Viterbi search. Unknown characters in a row make one piece.
void PieceTokenizer::split_likeliest(Scratch& scratch, std::vector<Piece>& out) const {
  const std::u32string_view word = scratch.word;
  auto& paths = scratch.paths;
  paths.assign(word.size() + 1, {-HUGE_VAL, 0, SpecialPiece::kUnknown});
  paths[0].score = 0;
  for (uint32_t at = 0; at < word.size(); ++at) {
    bool is_known_character = false;
    const auto offer = [&](size_t size, uint32_t number) {
      const double score = paths[at].score + scores_[number];
      if (score > paths[at + size].score) paths[at + size] = {score, at, number};
      is_known_character |= size == 1;
    };
    for_each_prefix(numbers_, Hasher(), word.substr(at), offer);
    if (!is_known_character) offer(1, SpecialPiece::kUnknown);
  }

  const size_t before = out.size();
  for (size_t end = word.size(); end > 0; end = paths[end].begin) {
    const Piece piece{paths[end].number, scratch.origins[paths[end].begin]};
    const bool follows_unknown = out.size() > before && out.back().number == SpecialPiece::kUnknown;
    if (follows_unknown && piece.number == SpecialPiece::kUnknown) out.pop_back();
    out.push_back(piece);
  }
  std::reverse(out.begin() + before, out.end());
}

}  // namespace pyslu
