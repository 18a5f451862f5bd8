// The keys under which a listed value is found by a name that is not quite it.
//
// One key is of its sound. Three are of its letters, each with another third blanked out, so any
// one edit, or two that lie close together, leaves a key intact. The cost of a search therefore
// depends on the length of the name and not on the number of values.
#pragma once

#include <array>

#include "text/sounds.h"

namespace pyslu {

// A name in the forms of sounds.h.
struct Name {
  std::u32string letters, sounds;
  std::string tones;

  void read(const Sounds& language, const Utterance& utterance);
  bool is_in_syllables() const { return letters[0] >= Sounds::kFirstSyllable; }
};

Key sound_key(int symbol, std::u32string_view sounds);

// The keys of a value of `length` letters, if it reads as `letters` outside the blanked third.
// A key is 0 where `letters` is too short to supply it.
std::array<Key, 3> near_keys(int symbol, std::u32string_view letters, size_t length);

}  // namespace pyslu
