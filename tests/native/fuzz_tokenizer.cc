#include "fuzz.h"

namespace pyslu {
namespace {

// WordPiece, and then Unigram.
void check_pieces(const Utterance& utterance) {
  static const Engine engines[] = {Engine(ModelFile::open(kFuzzedModels[6])),
                                   Engine(ModelFile::open(kFuzzedModels[7]))};
  static Cascade::Scratch scratch;
  Sentence sentence;
  std::vector<TokenPlace> places;
  for (const Engine& engine : engines) {
    const Cascade& cascade = *engine.model().cascade;
    cascade.read(utterance, scratch, sentence);
    CHECK(sentence.pieces.size() >= 2 && sentence.pieces.size() <= kMaxSentencePieces);
    for (const Piece& piece : sentence.pieces) CHECK(piece.number < cascade.pieces.size());
    place_tokens(sentence, places);
    CHECK(places.size() == utterance.tokens.size());
    for (const TokenPlace& place : places) CHECK(place.piece + 1u < sentence.pieces.size());
  }
}

}  // namespace
}  // namespace pyslu

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace pyslu;
  static const auto file = ModelFile::open(kFuzzedModels[1]);
  static const Tokenizer tokenizer(*file);
  static Utterance utterance;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  try {
    tokenizer.tokenize(text, utterance);
  } catch (const InputError&) {
    CHECK(!is_utf8(text) || size > kMaxCharacters);
    return 0;
  }
  CHECK(encode_utf8(utterance.characters) == text);
  size_t reached = 0;
  for (size_t i = 0; i < utterance.tokens.size(); ++i) {
    const Token& token = utterance.tokens[i];
    CHECK(reached <= token.begin && token.begin < token.end &&
          token.end <= utterance.characters.size());
    CHECK(i + token.joined_count <= utterance.tokens.size() && is_utf8(utterance.phrase(i, i + 1)));
    reached = token.end;
  }
  std::u32string sounds;
  Sounds(*file).pronounce(utterance, span_of(0, utterance.tokens.size()), sounds);
  check_pieces(utterance);
  return 0;
}
