#include "turn/referents.h"

#include <algorithm>
#include <optional>

#include "frame/clashes.h"
#include "turn/terms.h"

namespace pyslu {
namespace {

constexpr size_t kMostReferents = 3;

// Not one inside a longer name or text; nor the "that" of "that the door is open".
std::optional<Span> find_pronoun(const Speech& speech, const Gist& plain) {
  const Words& words = plain.words;
  for (int place = 0; place < std::ssize(words); ++place) {
    if (!speech.is_in_class(words[place], roles_of(CueRole::kPronoun))) continue;
    const int end = std::min<int>(words.size(), place + speech.cues.at(words[place])->span.size());
    const Slot* slot = plain.uses[place].slot;
    const bool is_inside = slot && place > 0 && plain.uses[place - 1].slot == slot;
    const bool leads_in =
        end < std::ssize(words) && plain.uses[end].binding && plain.uses[end].binding->text &&
        speech.shows(Fact::kLeadIn, plain.intent, slot_unit(plain.uses[end].slot->slot),
                     speech.key(words[end - 1]));
    if (!is_inside && !leads_in) return span_of(place, end);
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

// Free text takes any words, and so is no sign that they belong.
bool has_use_for(const Gist& gist, const Words& referent) {
  return std::ranges::none_of(referent, [&](int at) {
    const Gist::Use& use = gist.use_of(at);
    return use.is_unused || (use.slot && !use.slot->resolved && !use.binding->inferred) ||
           (use.slot && use.binding->text);
  });
}

bool fits(const Gist& full, const Gist& plain, const Words& referent) {
  if (!full.is_command() || (full.open_end() && !plain.open_end() && plain.is_accepted()))
    return false;
  if (!full.is_accepted())
    return !plain.is_accepted() || full.frame.reason == Reason::kUnknownValue;
  const bool adds_slot =
      full.says_all_of(plain) && full.frame.slots.size() > plain.frame.slots.size();
  return has_use_for(full, referent) &&
         full.faults <= plain.faults + (adds_slot ? 2 * kLeeway : kLeeway);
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
  return adds_slot && full.frame.clash_count == 0 && has_use_for(full, setting) ? full : plain;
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
      if (!fits(full, plain, referent)) continue;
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
