#include "turn/speech.h"

#include <algorithm>
#include <numeric>

#include "frame/slot_builder.h"

namespace pyslu {
namespace {

Location in_own_text(const Speech& speech, Span characters) {
  if (characters.begin < speech.earlier.end) return {};
  Location location = locate(speech.analysis.utterance, characters);
  location.start -= speech.earlier.end;
  location.end -= speech.earlier.end;
  location.byte_start -= speech.earlier.byte_end;
  location.byte_end -= speech.earlier.byte_end;
  return location;
}

// With the marks that may belong to a value, as in "- 5", "A-" and "7 a.m.".
Span characters_of(const Utterance& utterance, Span tokens) {
  const std::vector<Token>& all = utterance.tokens;
  const auto is_dash = [&](size_t at) {
    return at < all.size() && (all[at].gap == Gap::kDash || all[at].gap == Gap::kHyphen);
  };
  Span characters = span_of(all[tokens.begin].begin, utterance.stop(tokens.begin, tokens.end));
  if (is_dash(tokens.begin)) characters.begin = tokens.begin ? all[tokens.begin - 1].end : 0;
  if (is_dash(tokens.end)) characters.end = all[tokens.end].begin;
  if (tokens.end == all.size()) characters.end = utterance.characters.size();
  return characters;
}

}  // namespace

Words words_in(int begin, int end) {
  Words words(std::max(0, end - begin));
  std::iota(words.begin(), words.end(), begin);
  return words;
}

Words slice(const Words& words, size_t begin, size_t end) {
  end = std::min(end, words.size());
  return {words.begin() + std::min(begin, end), words.begin() + end};
}

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Location Speech::location(Span tokens) const {
  const int stop = analysis.utterance.stop(tokens.begin, tokens.end);
  return in_own_text(*this, span_of(token(tokens.begin).begin, stop));
}

bool Speech::is_in_class(int at, Roles roles) const {
  if (!has_role(at, roles)) return false;
  const Edge* edge = value(at);
  return !edge || (edge->span.size() == 1 && !schema.declares_concepts());
}

bool Speech::any_in_class(const Words& words, Roles roles) const {
  return std::ranges::any_of(words, [&](int at) { return is_in_class(at, roles); });
}

Wording::Wording(const Speech& speech, const Words& words) : speech_(speech) {
  for (size_t first = 0, last = 0; first < words.size(); first = ++last) {
    while (last + 1 < words.size() && words[last + 1] == words[last] + 1) ++last;
    if (first > 0 && !speech.is_character(words[first - 1]) && !speech.is_character(words[first])) {
      text_ += ' ';
      ++length_;
    }
    append(span_of(words[first], words[last] + 1), last + 1 == words.size());
  }
}

void Wording::append(Span tokens, bool is_last) {
  const Utterance& utterance = speech_.analysis.utterance;
  Span characters = characters_of(utterance, tokens);
  // A full stop would part what is being joined.
  if (!is_last && tokens.end == speech_.size())
    characters.end = utterance.stop(tokens.begin, tokens.end);
  for (int at = tokens.begin; at < tokens.end; ++at)
    starts_.push_back(length_ + speech_.token(at).begin - characters.begin);
  runs_.push_back({static_cast<int>(length_), characters.size(), characters.begin});
  text_ += utterance.slice(characters.begin, characters.end);
  length_ += characters.size();
}

Span Wording::places_in(Location location) const {
  const auto place = [&](int at) {
    return std::ranges::lower_bound(starts_, at) - starts_.begin();
  };
  return span_of(place(location.start), place(location.end));
}

// Empty where the run has no part of it.
Location Wording::in_speech(const Run& run, Location location) const {
  const int start = std::max<int>(location.start, run.start) - run.start;
  const int end = std::min<int>(location.end, run.start + run.length) - run.start;
  if (start >= end) return {};
  return in_own_text(speech_, span_of(run.source + start, run.source + end));
}

void Wording::relocate(Slot& slot) const {
  Location latest;
  for (const Run& run : runs_) {
    const Location part = in_speech(run, slot.location);
    if (part.end > latest.end) latest = part;
  }
  slot.location = latest;
}

void Wording::relocate(Frame& frame) const {
  for (Slot& slot : frame.slots) relocate(slot);
  for (Slot& slot : frame.excluded) relocate(slot);
  std::vector<Location> unused;
  for (Location location : frame.unused) {
    for (const Run& run : runs_) {
      if (const Location part = in_speech(run, location); part.end > 0) unused.push_back(part);
    }
  }
  frame.unused = std::move(unused);
}

}  // namespace pyslu
