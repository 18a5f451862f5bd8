#include "chart/pattern_matcher.h"

namespace pyslu {

void PatternMatcher::match() {
  if (patterns_.empty()) return;
  const Utterance& utterance = builder_.utterance;
  const int start = builder_.window.start;
  const size_t begin = utterance.tokens[start].begin;
  const size_t previous_end = start > 0 ? utterance.tokens[start - 1].end : 0;
  const bool touches_punctuation = begin > previous_end && utterance.characters[begin - 1] > U' ';
  for (const Pattern& pattern : patterns_) {
    if (touches_punctuation) match_from(pattern, begin - 1);
    match_from(pattern, begin);
  }
}

void PatternMatcher::match_from(const Pattern& pattern, size_t first_character) {
  constexpr size_t kMaxLength = 128;
  const std::u32string& text = builder_.utterance.characters;
  const size_t stop = std::min(text.size(), first_character + kMaxLength);
  int state = 0;
  int next_token = builder_.window.start;  // the first that is not yet read whole
  for (size_t at = first_character; at < stop;) {
    state = pattern.step(state, text[at++]);
    if (state == Pattern::kDead) return;
    if (next_token < builder_.size && at == builder_.utterance.tokens[next_token].end) ++next_token;
    if (next_token > builder_.window.limit) return;
    if (pattern.accepts(state) && may_stop(at, next_token) &&
        builder_.is_wanted(pattern.symbol(), next_token, 0)) {
      builder_.add(pattern.symbol(), next_token, PatternText{span_of(first_character, at)}, 0);
    }
  }
}

// At the end of a token, or after a bracket that closes right behind it.
bool PatternMatcher::may_stop(size_t character, int next_token) const {
  if (next_token == builder_.window.start) return false;
  const std::vector<Token>& tokens = builder_.utterance.tokens;
  const size_t past_token = character - tokens[next_token - 1].end;
  if (past_token != 1) return past_token == 0;
  const char32_t last = builder_.utterance.characters[character - 1];
  const bool between_tokens = next_token == builder_.size || character <= tokens[next_token].begin;
  return between_tokens && (last == U')' || last == U']');
}

}  // namespace pyslu
