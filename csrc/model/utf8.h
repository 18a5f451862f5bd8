// Strict UTF-8: overlong forms, surrogates and values past U+10FFFF are invalid.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pyslu {

inline constexpr char32_t kInvalidCharacter = 0xFFFFFFFF;

// Decodes the character at `at`, which must be inside `text`, and moves past it.
inline char32_t decode_utf8(std::string_view text, size_t& at) {
  const auto lead = static_cast<uint8_t>(text[at++]);
  if (lead < 0x80) return lead;
  const size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  if (lead < 0xC2 || lead > 0xF4 || more > text.size() - at) return kInvalidCharacter;
  char32_t character = lead & (0x3F >> more);
  for (size_t i = 0; i < more; ++i) {
    const auto byte = static_cast<uint8_t>(text[at++]);
    if ((byte & 0xC0) != 0x80) return kInvalidCharacter;
    character = character << 6 | (byte & 0x3F);
  }
  constexpr char32_t kSmallest[] = {0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < kSmallest[more] || character > 0x10FFFF || surrogate) return kInvalidCharacter;
  return character;
}

inline bool is_utf8(std::string_view text) {
  for (size_t at = 0; at < text.size();) {
    if (decode_utf8(text, at) == kInvalidCharacter) return false;
  }
  return true;
}

inline std::string encode_utf8(std::u32string_view characters) {
  std::string text;
  for (char32_t c : characters) {
    const int more = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
    text += static_cast<char>(more ? (0xFF80 >> more) | c >> (6 * more) : c);
    for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (c >> (6 * i) & 0x3F));
  }
  return text;
}

// Of text that is known to be valid.
inline std::u32string code_points(std::string_view text) {
  std::u32string characters;
  for (size_t at = 0; at < text.size();) characters += decode_utf8(text, at);
  return characters;
}

}  // namespace pyslu
