#include "chart/pattern_matcher.h"

namespace pyslu {

PatternMatcher::PatternMatcher(ChartBuilder& builder, std::span<const Pattern> patterns)
    : builder_(builder), patterns_(patterns) {
  if (builder.size > kMaxSpan)
    builder.chart.pattern_runs.assign(patterns.size() * builder.size, {});
}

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
  const Window& window = builder_.window;
  Stop stops[kMaxSpan + 1];
  int count = 0, state = 0;
  size_t from = first_character;
  for (int token = window.start; token < window.limit; ++token) {
    state = read_token(pattern, state, from, token);
    if (state == Pattern::kDead) break;
    stops[count++] = stop_after(pattern, state, token);
    from = builder_.utterance.tokens[token].end;
  }
  if (state != Pattern::kDead && window.limit < builder_.size)
    stops[count++] = run_on(pattern, state, window.limit);

  // The longest goes first, so that a full chart never holds just a part of it.
  while (count > 0) {
    const auto [end, character] = stops[--count];
    if (end == 0 || !builder_.is_wanted(pattern.symbol(), end, 0)) continue;
    builder_.add(pattern.symbol(), end, PatternText{span_of(first_character, character)}, 0);
  }
}

// The state after the characters from `from` to the end of the token.
int PatternMatcher::read_token(const Pattern& pattern, int state, size_t from, int token) const {
  const Utterance& utterance = builder_.utterance;
  for (size_t at = from; at < utterance.tokens[token].end && state != Pattern::kDead; ++at)
    state = pattern.step(state, utterance.characters[at]);
  return state;
}

// At the end of the token, or after marks right behind it that never end a sentence.
PatternMatcher::Stop PatternMatcher::stop_after(const Pattern& pattern, int state,
                                                int token) const {
  constexpr std::u32string_view kClosingMarks = U")]}/_-*";
  const Utterance& utterance = builder_.utterance;
  const uint16_t next = token + 1;
  const size_t limit =
      next < builder_.size ? utterance.tokens[next].begin : utterance.characters.size();
  Stop stop{};
  for (uint16_t at = utterance.tokens[token].end; state != Pattern::kDead; ++at) {
    if (pattern.accepts(state)) stop = {next, at};
    if (at == limit || kClosingMarks.find(utterance.characters[at]) == kClosingMarks.npos) break;
    state = pattern.step(state, utterance.characters[at]);
  }
  return stop;
}

// The farthest stop of a run that has reached `first` in this state.
PatternMatcher::Stop PatternMatcher::run_on(const Pattern& pattern, int state, int first) {
  Chart::PatternRun* runs =
      &builder_.chart.pattern_runs[(&pattern - patterns_.data()) * builder_.size];
  Stop farthest{};
  int token = first;
  for (; token < builder_.size && state != Pattern::kDead; ++token) {
    if (runs[token].state == state) {
      if (runs[token].farthest.token) farthest = runs[token].farthest;
      break;
    }
    runs[token].state = state;
    state = read_token(pattern, state, builder_.utterance.tokens[token - 1].end, token);
    if (const Stop stop = stop_after(pattern, state, token); stop.token) farthest = stop;
  }
  for (int passed = first; passed < token; ++passed)
    runs[passed].farthest = passed < farthest.token ? farthest : Stop{};
  return farthest;
}

}  // namespace pyslu
