#include "turn/reader.h"

#include <algorithm>

#include "seams/seams.h"

namespace pyslu {
namespace {

constexpr int kReadingsOfEachWord = 24, kSpareWords = 400;

// Faults are counted in words left unused.
constexpr float kCharacterFault = 0.6f;  // a token of a script without spaces is less than a word
constexpr float kClashFault = 1, kLackFault = 1, kUnnamedFault = 2, kRefusalFault = 3;
constexpr float kDoubtFault = 0.5f, kUnknownNameFault = 0.3f, kVerbInNameFault = 1.5f;

bool counts_if_unused(const Speech& speech, int at) {
  using enum CueRole;
  return !speech.has_role(at, kJoining | roles_of(kAlso, kUniversal, kPronoun, kInstead));
}

float faults_of_words(const Speech& speech, const Gist& gist) {
  float faults = 0;
  for (size_t i = 0; i < gist.words.size(); ++i) {
    const int at = gist.words[i];
    const Gist::Use& use = gist.uses[i];
    const float size = speech.is_character(at) ? kCharacterFault : 1;
    if (use.is_unused) faults += size;
    if (!use.slot || use.binding->text || (use.slot->resolved && !use.binding->free)) continue;
    if (!use.binding->free && use.binding->inferred) continue;
    if (!use.binding->free) faults += size * kUnknownNameFault;
    const bool is_inside = i > 0 && gist.uses[i - 1].slot == use.slot;
    const bool opens = speech.is_in_class(at, kOnsets) && !speech.is_in_class(at - 1, kOnsets);
    if (is_inside && opens) faults += kVerbInNameFault;
  }
  return faults;
}

int count_lacking(const Schema& schema, const Gist& gist) {
  int count = 0;
  for (int slot = 0; slot < std::ssize(schema.slots()); ++slot) {
    const Binding* binding = schema.binding(gist.intent, slot);
    count += binding && binding->expected && !gist.is_filled(slot);
  }
  return count;
}

}  // namespace

bool Gist::is_command() const {
  const Reason reason = frame.reason;
  return is_named && reason != Reason::kUnsure && reason != Reason::kOutOfScope;
}

bool Gist::is_sound() const {
  const auto is_unknown = [](const Use& use) {
    return use.slot && !use.slot->resolved && !use.binding->free && !use.binding->inferred;
  };
  return is_accepted() && frame.clash_count == 0 && std::ranges::none_of(uses, is_unknown);
}

bool Gist::has_unused(int begin, int end) const {
  for (size_t i = 0; i < words.size(); ++i) {
    if (words[i] >= begin && words[i] < end && uses[i].is_unused) return true;
  }
  return false;
}

const Gist::Use& Gist::use_of(int token) const {
  static constexpr Use kNone;
  const auto place = std::ranges::find(words, token);
  return place == words.end() ? kNone : uses[place - words.begin()];
}

bool Gist::is_filled(int slot) const { return std::ranges::count(frame.slots, slot, &Slot::slot); }

bool Gist::says_all_of(const Gist& other) const {
  const auto is_said = [&](const Slot& theirs) {
    return std::ranges::any_of(frame.slots, [&](const Slot& ours) {
      return ours.slot == theirs.slot && ours.value.means_the_same(theirs.value);
    });
  };
  return is_accepted() && other.is_accepted() && intent == other.intent &&
         std::ranges::all_of(other.frame.slots, is_said);
}

const Binding* Gist::open_end() const {
  const Binding* binding = uses.empty() ? nullptr : uses.back().binding;
  return binding && binding->free ? binding : nullptr;
}

Reader::Reader(const Speech& speech, ParseCommand parse)
    : speech_(speech), parse_(std::move(parse)) {}

void Reader::start_pass(Effort least, Effort most) {
  least_ = least;
  most_ = most;
  budget_ = kSpareWords + kReadingsOfEachWord * speech_.size();
}

const Gist& Reader::read(const Words& words, Effort effort) {
  effort = std::clamp(effort, least_, most_);
  for (const Gist& gist : gists_) {
    if (gist.effort >= effort && gist.words == words) return gist;
  }
  Gist& gist = gists_.emplace_back();
  gist.words = words;
  gist.effort = effort;
  const Wording wording(speech_, words);
  budget_ -= words.size() + 1;
  if (is_exhausted() || wording.length() > kMaxCharacters) {
    gist.frame.reason = Reason::kUnsure;
  } else {
    parse_(wording.text(), effort, gist.frame);
  }
  judge(gist, [&](Location location) { return wording.places_in(location); });
  wording.relocate(gist.frame);
  return gist;
}

const Gist& Reader::take(const Words& words, const Frame& frame) {
  Gist& gist = gists_.emplace_back();
  gist.words = words;
  gist.frame = frame;
  judge(gist, [&](Location location) {
    const auto place = [&](int character) {
      const auto start = [&](int at) { return speech_.token(at).begin - speech_.earlier.end; };
      return std::ranges::lower_bound(words, character, {}, start) - words.begin();
    };
    return span_of(place(location.start), place(location.end));
  });
  return gist;
}

void Reader::judge(Gist& gist, const std::function<Span(Location)>& places_in) const {
  const Schema& schema = speech_.schema;
  const Frame& frame = gist.frame;
  gist.intent = frame.likeliest().value_or(schema.null_class());
  gist.uses.resize(gist.words.size());
  for (const Slot& slot : frame.slots) {
    const Span places = places_in(slot.location);
    for (int i = places.begin; i < places.end; ++i)
      gist.uses[i] = {&slot, schema.binding(gist.intent, slot.slot)};
  }
  for (Location run : frame.unused) {
    const Span places = places_in(run);
    for (int i = places.begin; i < places.end; ++i)
      gist.uses[i].is_unused = counts_if_unused(speech_, gist.words[i]);
  }

  const Command command = speech_.as(gist.intent);
  bool has_action = false;
  for (size_t i = 0; i < gist.words.size(); ++i) {
    const int at = gist.words[i];
    if (gist.uses[i].slot) continue;
    gist.has_own_word |= !command.is_slight(at) && command.is_own(at);
    has_action |= speech_.is_in_class(at, kOnsets | roles_of(CueRole::kDirection));
  }
  // Several slots tell an intent as well as a word does: "humidity in Leeds".
  const bool is_told = frame.slots.size() > 1 && frame.clash_count == 0 && gist.is_sure();
  gist.is_named = gist.has_own_word || has_action || is_told || frame.is_reply ||
                  frame.source == Source::kTemplate;

  gist.faults = faults_of_words(speech_, gist) +
                kClashFault * (frame.clash_count + count_surplus(command, frame));
  for (const Slot& slot : frame.slots) gist.faults += kDoubtFault * (1 - slot.confidence);
  if (!gist.is_named) gist.faults += kUnnamedFault;
  if (gist.is_accepted()) {
    gist.faults += kLackFault * count_lacking(schema, gist) + 1 - frame.confidence;
  } else if (!gist.is_command()) {
    gist.faults += kRefusalFault;
  }
}

}  // namespace pyslu
