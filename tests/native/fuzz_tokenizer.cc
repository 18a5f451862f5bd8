#include "fuzz.h"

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
  return 0;
}
