#include "turn/repair.h"

#include <algorithm>

#include "guard/objections.h"

namespace pyslu {
namespace {

Words without_instead(const Speech& speech, Words words) {
  while (!words.empty() && speech.has_role(words.back(), roles_of(CueRole::kInstead)))
    words.pop_back();
  return words;
}

Words without_restating(const Speech& speech, const Words& words) {
  const auto restates = [&](int at) {
    return speech.is_in_class(at, roles_of(CueRole::kRestating));
  };
  return {std::ranges::find_if_not(words, restates), words.end()};
}

}  // namespace

Repair::Repair(const Junction& at)
    : junction(at),
      before(at.reader.read(at.left)),
      said(without_instead(at.speech(), at.right_words())),
      fragment(without_restating(at.speech(), said)),
      parallel(find_place()) {}

// Free text that is said over again is replaced to its end.
Parallel Repair::find_place() const {
  Parallel place = find_parallel(junction.speech(), before, fragment);
  if (before.open_end() && repeats_words()) {
    place.tail.clear();
    place.filled = fragment;
  }
  return place;
}

bool Repair::is_old(int at) const {
  const auto key = [&](int word) { return junction.speech().key(word); };
  return std::ranges::count(before.words, key(at), key);
}

// As in "to call the plumber, sorry, to call the roofer".
bool Repair::repeats_words() const {
  const size_t old_count = std::ranges::count_if(fragment, [&](int at) { return is_old(at); });
  return fragment.size() > 2 && is_old(fragment[0]) && 2 * old_count > fragment.size();
}

bool Repair::has_nothing_new() const {
  return std::ranges::all_of(fragment,
                             [&](int at) { return is_old(at) || junction.speech().is_slight(at); });
}

bool Repair::is_empty() const {
  const Speech& speech = junction.speech();
  const auto is_slight = [&](int at) {
    return speech.is_slight(at) && !speech.has_role(at, roles_of(CueRole::kDirection));
  };
  return fragment.empty() || (!junction.seam.opens && std::ranges::all_of(fragment, is_slight));
}

// "No, make it" and "actually don't" leave as little doubt as "no wait" does.
bool Repair::is_firm() const {
  const bool forbids =
      junction.speech().has_role(junction.right.begin, roles_of(CueRole::kProhibition));
  return junction.seam.is_firm() ||
         ((fragment != said || forbids) && junction.seam.has(kCorrecting));
}

// Whether the seam's words are the first of some free text, as in "text Bo sorry I'm late".
bool Repair::opens_text() const {
  const Speech& speech = junction.speech();
  const int at = junction.seam.words.begin;
  const Gist& joint = junction.joint();
  const Gist::Use& use = joint.use_of(at);
  if (!use.slot || !use.binding->free || joint.intent != before.intent) return false;
  if (use.slot == joint.use_of(at - 1).slot || is_hesitation(speech, at - 1)) return false;
  return !junction.seam.follows_pause || speech.has_role(at - 1, roles_of(CueRole::kQuote));
}

bool Repair::is_in_text() const {
  if (const Binding* end = before.open_end())
    return end->text || junction.left_has(roles_of(CueRole::kRelaying));
  const int at = junction.seam.words.begin;
  const Gist::Use& use = junction.joint().use_of(at);
  return use.slot && use.binding->text && use.slot == junction.joint().use_of(at - 1).slot &&
         !before.uses.back().slot;
}

// "Cancel it" may be what an intent is for.
bool Repair::is_asked_for() const {
  const Span words = junction.seam.words;
  const Gist& joint = junction.joint();
  if (!joint.is_accepted() || (before.is_clean() && before.intent != joint.intent)) return false;
  const Command command = junction.speech().as(joint.intent);
  const bool is_about_ending = command.usage.shows(form_key(joint.intent, CueRole::kEnding));
  if (is_about_ending && !before.is_clean() &&
      command.has_role(words.begin, roles_of(CueRole::kEnding)))
    return true;
  const auto is_own = [&](int at) { return command.is_own(at) || command.is_slight(at); };
  return std::ranges::all_of(words_in(words.begin, words.end), is_own);
}

bool Repair::takes_it_back() const {
  const Seam& seam = junction.seam;
  if (opens_text()) return false;
  if (seam.is(CueRole::kCancel)) return !is_asked_for();
  if (junction.next || !seam.is(CueRole::kRetraction)) return false;
  const bool is_set_off =
      seam.follows_pause || is_hesitation(junction.speech(), seam.words.begin - 1);
  return seam.is_firm() || is_set_off || (before.is_clean() && !before.open_end());
}

bool Repair::is_meant() const {
  const Seam& seam = junction.seam;
  if (opens_text()) return is_meant_before_text();
  // "And make it sixty".
  if (seam.joins() && !seam.has(kCorrecting) && fragment != said)
    return parallel.fit == Parallel::kValue && junction.reader.read(said).intent == before.intent;
  if (seam.is(CueRole::kCancel) && is_asked_for()) return false;
  if (is_in_text()) return is_meant_in_text();
  return is_firm() || is_hinted();
}

// "Text Bo no wait Ann", or "search for no make a note".
bool Repair::is_meant_before_text() const {
  const Seam& seam = junction.seam;
  const bool restarts = seam.opens && seam.is(CueRole::kRetraction) && before.frame.slots.empty();
  if (restarts) return junction.reader.read(said).is_clean();
  return parallel.fit == Parallel::kValue && parallel.tail.empty() && is_firm();
}

bool Repair::is_meant_in_text() const {
  if (parallel.fit >= Parallel::kAlike && repeats_words()) return true;
  const bool retracts =
      junction.seam.has(roles_of(CueRole::kRetraction, CueRole::kCancel)) || fragment != said;
  return is_firm() && (retracts || parallel.fit == Parallel::kValue);
}

// After a lone "no", "sorry" or "uh", the words themselves have to show it.
bool Repair::is_hinted() const {
  const Seam& seam = junction.seam;
  const Gist& joint = junction.joint();
  if (junction.is_usual(joint)) return false;
  if (seam.roles == roles_of(CueRole::kRestating)) return settles_a_value();
  // "With ham, no cheese".
  const Slot* item = joint.use_of(junction.right.begin).slot;
  if (item && junction.speech().schema.repeats(item->slot) && seam.is(CueRole::kRetraction))
    return false;
  if (before.open_end()) return is_meant_after_name();
  const bool spoils_it = parallel.fit == Parallel::kLoose && joint.faults > before.faults + kLeeway;
  return parallel.fit >= Parallel::kAlike || seam.opens || spoils_it;
}

// Not in "from Boston uh to Denver", nor in "the oven uh the hob and the grill".
bool Repair::settles_a_value() const {
  const bool is_in_list = junction.next && junction.next->joins() && !junction.next->opens;
  const auto is_unsettled = [&](int at) {
    const Gist::Use& use = junction.joint().use_of(at);
    return use.is_unused || (use.slot && (use.slot->clash >= 0 || !use.slot->resolved));
  };
  return parallel.fit == Parallel::kValue && !is_in_list &&
         std::ranges::any_of(fragment, is_unsettled);
}

// "Costco no Walmart" is two names. "Ain't no sunshine" and "no woman no cry" are one each.
bool Repair::is_meant_after_name() const {
  const Seam& seam = junction.seam;
  if (parallel.fit == Parallel::kValue) return true;
  if (seam.opens) return junction.reader.read(said).is_clean();
  if (junction.joint().frame.clash_count > 0) return true;
  const int last = before.words.back();
  const bool may_end_name =
      !junction.speech().is_slight(last) && !junction.speech().cues.roles_at(last);
  return may_end_name && seam.is(CueRole::kRetraction) && !is_old(seam.words.begin);
}

}  // namespace pyslu
