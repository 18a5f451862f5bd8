#include "turn/quotation.h"

namespace pyslu {
namespace {

// "Remind me", "text Bo", "saying".
bool relays_words(const Junction& junction) {
  return junction.left_has(roles_of(CueRole::kRelaying, CueRole::kQuote));
}

// Whether the text that it ends in could itself be a command, as in "remind me to call Bo".
bool ends_in_an_order(const Speech& speech, const Gist& gist) {
  const Slot* text = gist.uses.back().slot;
  if (!text) return true;
  size_t first = gist.words.size() - 1;
  while (first > 0 && gist.uses[first - 1].slot == text) --first;
  if (opens_command(speech, gist.words[first])) return true;
  return speech.is_character(gist.words[first]) &&
         speech.any_in_class(slice(gist.words, first), roles_of(CueRole::kVerb));
}

bool ends_text(const Junction& junction, const Gist& left, const Gist& right) {
  const Speech& speech = junction.speech();
  const Seam& seam = junction.seam;
  // "Please call me" is complete as a message, and not as a command.
  const bool borrows =
      right.words[0] < junction.right.begin || right.words.back() < junction.right.begin;
  const bool refers = speech.any_in_class(junction.right_words(), roles_of(CueRole::kPronoun));
  if (!right.is_sound() || !right.is_named || (borrows && !refers)) return false;
  const bool is_order = ends_in_an_order(speech, left);
  if (seam.is_bare()) {
    const bool is_query = left.open_end() && !left.open_end()->message && !relays_words(junction);
    return is_query && !is_order && right.is_clean() && !right.open_end();
  }
  if (right.intent == left.intent) {
    const bool starts_alike = speech.key(right.words[0]) == speech.key(left.words[0]);
    return right.is_clean() && (right.has_own_word || starts_alike);
  }
  if (is_order) {
    const bool takes_any_name = right.open_end() && !right.open_end()->text;
    const bool is_set_off = junction.is_sequel() || (seam.follows_pause && seam.joins());
    return right.is_clean() && is_set_off && !takes_any_name;
  }
  return junction.is_sequel()
             ? right.is_fair()
             : right.is_clean() && seam.opens && (seam.joins() || !relays_words(junction));
}

bool ends_name(const Junction& junction, const Gist& right) {
  if (!junction.seam.opens) return right.is_clean();
  return junction.is_sequel() || (right.is_command() && right.is_fair());
}

// "Send a message, call me" has its message after the comma. "Send a message and call Bo" has none.
bool starts_text(const Junction& junction, const Gist& left, const Gist& right) {
  const Seam& seam = junction.seam;
  const Gist& joint = junction.joint(Effort::kQuick);
  const Binding* binding = joint.use_of(junction.right.begin).binding;
  if (!binding || !binding->free || joint.intent != left.intent) return false;
  if (!binding->text && right.is_command()) return false;
  const bool is_joined = seam.is(CueRole::kJoiner) || (junction.is_sequel() && right.is_command());
  return !is_joined || !seam.opens || seam.follows_pause;
}

}  // namespace

bool is_quoted(const Junction& junction, const Gist& left, const Gist& right) {
  const Speech& speech = junction.speech();
  const Binding* end = left.open_end();
  const Gist::Use& last = left.uses.back();
  const bool ends_loosely = end || last.is_unused || (last.slot && !last.slot->resolved);
  if (ends_loosely && relays_words(junction)) return !ends_text(junction, left, right);
  if (!end) return starts_text(junction, left, right);

  // "How to open and close a blind".
  const int word = left.words.back();
  const bool ends_in_verb =
      speech.is_in_class(word, roles_of(CueRole::kVerb)) && !speech.is_character(word);
  if (ends_in_verb && !junction.is_sequel()) return true;
  return !(end->text ? ends_text(junction, left, right) : ends_name(junction, right));
}

}  // namespace pyslu
