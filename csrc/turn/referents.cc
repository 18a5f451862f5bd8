#include "turn/referents.h"

#include <algorithm>
#include <optional>

#include "frame/clashes.h"
#include "turn/terms.h"

namespace pyslu {
namespace {

constexpr size_t kMostReferents = 3;

// Not the "that" of "that the door is open" or of "that serves fish", nor the "it" of "will it rain
// in Leeds".
bool stands_for_something(const Speech& speech, const Gist& plain, Span places) {
  using enum CueRole;
  const int last = plain.words[places.end - 1];
  const Slot* slot = plain.uses[places.begin].slot;
  if (slot && places.begin > 0 && plain.uses[places.begin - 1].slot == slot) return false;
  if (places.end == plain.words.size()) return true;

  const Gist::Use& next = plain.uses[places.end];
  if (next.slot && next.binding->text)
    return !speech.shows(Fact::kLeadIn, plain.intent, slot_unit(next.slot->slot), speech.key(last));
  const auto is_name = [](const Slot& one) { return one.value.kind == ValueKind::kText; };
  const bool has_its_object = plain.is_sure() && std::ranges::any_of(plain.frame.slots, is_name);
  const bool goes_on_as_object =
      speech.has_role(plain.words[places.end], roles_of(kDirection, kAdjunct, kAlso, kRangeLink));
  return !has_its_object || (goes_on_as_object && !speech.as(plain.intent).is_own(last));
}

std::optional<Span> find_pronoun(const Speech& speech, const Gist& plain) {
  const Words& words = plain.words;
  for (int place = 0; place < std::ssize(words); ++place) {
    if (!speech.is_in_class(words[place], roles_of(CueRole::kPronoun))) continue;
    const int size = speech.cues.at(words[place])->span.size();
    const Span places = span_of(place, std::min<int>(words.size(), place + size));
    if (stands_for_something(speech, plain, places)) return places;
  }
  return std::nullopt;
}

bool lacks_object(const Speech& speech, const Gist& gist) {
  const std::vector<Term> terms = terms_of(speech, gist.words);
  const auto is_restating = [&](int at) {
    return speech.has_role(at, roles_of(CueRole::kRestating));
  };
  return !gist.open_end() && std::ranges::any_of(terms, &Term::is_action) &&
         std::ranges::none_of(terms, &Term::is_thing) &&
         std::ranges::none_of(gist.words, is_restating);
}

// All of the thing, as in "the lights in the hall"; and then each name in it, from the last.
std::vector<Words> referents_in(const Speech& speech, const Gist& before) {
  std::vector<Words> referents(1);
  Words pending;  // slight words, which count if more of the thing follows
  for (const Term& term : terms_of(speech, before)) {
    const Words words = slice(before.words, term.places.begin, term.places.end);
    const bool is_text = term.binding && term.binding->text;
    if (term.is_thing() && !is_text) {
      referents[0] = referents[0] + pending + words;
      if (term.kind == Term::kName) referents.insert(referents.begin() + 1, words);
    }
    const bool is_article = speech.flags(words[0]) & WordFlag::kNoise;
    const bool is_kept = term.kind == Term::kSlight && (is_article || !referents[0].empty());
    pending = is_kept ? pending + words : Words();
  }
  if (referents[0].empty()) return {};
  referents.resize(std::min(referents.size(), kMostReferents));
  return referents;
}

// Each word must keep its meaning: a name its concept. Free text takes any words, and so is no sign
// that they belong.
bool has_use_for(const Gist& gist, const Gist& before, const Words& borrowed) {
  return std::ranges::all_of(borrowed, [&](int at) {
    const Gist::Use &use = gist.use_of(at), &old = before.use_of(at);
    if (!use.slot) return !use.is_unused;
    if (use.binding->text || !use.binding->usual) return false;
    return old.slot ? old.slot->symbol == use.slot->symbol : use.slot->resolved;
  });
}

// Whether the reading with the referent has all the values that the words give by themselves.
bool keeps_values(const Speech& speech, const Gist& full, const Gist& plain) {
  return std::ranges::all_of(plain.words, [&](int at) {
    const Slot *old = plain.use_of(at).slot, *now = full.use_of(at).slot;
    if (!old || speech.has_role(at, roles_of(CueRole::kPronoun))) return true;
    return now && now->location.start == old->location.start;
  });
}

bool fits(const Speech& speech, const Gist& full, const Gist& plain) {
  // As a reply, the borrowed name would only repeat the previous command.
  if (!full.is_command() || full.frame.is_reply) return false;
  if (!plain.is_accepted()) return !full.is_accepted() || full.faults <= plain.faults + kLeeway;
  if (!full.is_accepted()) return full.frame.reason == Reason::kUnknownValue;
  if ((full.open_end() && !plain.open_end()) ||
      (plain.is_sure() && !keeps_values(speech, full, plain)))
    return false;
  const bool adds_slot = full.frame.slots.size() > plain.frame.slots.size();
  return full.faults <= plain.faults + (adds_slot ? 2 * kLeeway : kLeeway);
}

// "In the hall, open the blinds and turn on the light": what comes before all verbs holds for all.
const Gist& with_setting(Reader& reader, const Gist& before, const Gist& plain) {
  const Speech& speech = reader.speech();
  const auto is_onset = [&](int at) { return speech.is_in_class(at, kOnsets); };
  const Words setting(before.words.begin(), std::ranges::find_if(before.words, is_onset));
  const bool is_fronted =
      !setting.empty() && setting.size() < before.words.size() &&
      speech.has_role(setting[0], roles_of(CueRole::kAdjunct, CueRole::kCalendar));
  if (!is_fronted || !plain.is_accepted()) return plain;
  const Gist& full = reader.read(setting + plain.words);
  const bool adds_slot =
      full.says_all_of(plain) && full.frame.slots.size() > plain.frame.slots.size();
  return adds_slot && full.frame.clash_count == 0 && has_use_for(full, before, setting) ? full
                                                                                        : plain;
}

}  // namespace

const Gist& read_after(Reader& reader, const Gist& before, const Words& words) {
  const Speech& speech = reader.speech();
  const Gist& plain = reader.read(words);
  std::vector<Span> gaps;
  if (const auto pronoun = find_pronoun(speech, plain)) {
    gaps.push_back(*pronoun);
  } else if (lacks_object(speech, plain)) {
    gaps = {span_of(words.size(), words.size()), span_of(0, 0)};
  }
  if (plain.frame.is_reply) return plain;
  if (gaps.empty()) return with_setting(reader, before, plain);

  // Of those that fit, the first that agrees with what the words say by themselves.
  const Gist* best = &plain;
  for (const Words& referent : referents_in(speech, before)) {
    for (Span gap : gaps) {
      const Gist& full = reader.read(slice(words, 0, gap.begin) + referent + slice(words, gap.end));
      if (!fits(speech, full, plain) ||
          (full.is_accepted() && !has_use_for(full, before, referent)))
        continue;
      if (full.intent == plain.intent || !plain.is_sure()) return full;
      if (best == &plain) best = &full;
    }
  }
  return *best;
}

void inherit_names(const Speech& speech, const Gist& gist, std::span<const Slot> earlier,
                   Frame& frame) {
  if (frame.intent < 0 || frame.is_reply ||
      !(find_pronoun(speech, gist) || lacks_object(speech, gist)))
    return;
  std::vector<Slot> names;
  for (const Slot& old : earlier) {
    const Binding* binding = speech.schema.binding(frame.intent, old.slot);
    const bool is_name = old.resolved && old.clash < 0 && old.value.kind == ValueKind::kText;
    if (is_name && binding && binding->usual && !binding->free && binding->takes(old.symbol) &&
        !gist.is_filled(old.slot))
      names.push_back(old);
  }
  frame.slots.insert(frame.slots.begin(), names.begin(), names.end());
  frame.missing.clear();
  note_missing(speech.schema, frame.intent, frame);
}

}  // namespace pyslu
