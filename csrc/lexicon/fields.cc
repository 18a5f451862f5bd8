#include "lexicon/fields.h"

#include "model/utf8.h"

namespace pyslu {

void append_field(std::string_view text, std::string& fields) {
  constexpr size_t kMostBytes = 8000;
  if (fields.size() + text.size() > kMostBytes)
    throw InputError("a context is longer than " + std::to_string(kMostBytes) + " bytes");
  for (size_t at = 0; at < text.size();) {
    const char32_t character = decode_utf8(text, at);
    if (character == kInvalidCharacter || character == 0 || character == kFieldSeparator)
      throw InputError("a context holds a control character, or is not UTF-8");
  }
  fields.append(text).push_back(kFieldSeparator);
}

}  // namespace pyslu
