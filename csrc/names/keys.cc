#include "names/keys.h"

#include <algorithm>

namespace pyslu {

void Name::read(const Sounds& language, const Utterance& utterance) {
  const Span all = span_of(0, utterance.tokens.size());
  letters.clear();
  sounds.clear();
  tones.clear();
  language.spell(utterance, all, letters, tones);
  language.pronounce(utterance, all, sounds);
}

Key sound_key(int symbol, std::u32string_view sounds) {
  return combine(combine(symbol, 0), key_of(sounds));
}

std::array<Key, 3> near_keys(int symbol, std::u32string_view letters, size_t length) {
  std::array<Key, 3> keys{};
  for (size_t third = 0; third < keys.size(); ++third) {
    // A blank reaches one letter into the next third, so that it holds a swap across the border.
    const size_t head = length * third / 3;
    const size_t tail = length - std::min(length, length * (third + 1) / 3 + (length >= 7));
    if (head + tail > letters.size()) continue;
    const Key shape = combine(symbol, length * 3 + third);
    keys[third] = combine(combine(shape, key_of(letters.substr(0, head))),
                          key_of(letters.substr(letters.size() - tail)));
  }
  return keys;
}

}  // namespace pyslu
