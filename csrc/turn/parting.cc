// Whether another command begins at a seam. The less the seam is marked, the better each side has
// to read by itself.
#include <algorithm>

#include "seams/seams.h"
#include "turn/quotation.h"
#include "turn/referents.h"
#include "turn/remarks.h"
#include "turn/scope.h"
#include "turn/terms.h"

namespace pyslu {
namespace {

// From quick readings, which spare most false seams the full ones.
bool may_be_a_command(const Junction& junction) {
  if (junction.seam.opens || junction.is_sequel()) return true;
  const Gist& joint = junction.joint(Effort::kQuick);
  if (junction.seam.follows_pause && !joint.is_sound()) return true;
  const Gist& right = junction.reader.read(junction.far_words(), Effort::kQuick);
  if (!right.is_named) return false;
  const bool is_another =
      right.intent != junction.reader.read(junction.left, Effort::kQuick).intent;
  return is_another || count_surplus(junction.speech().as(joint.intent), joint.frame) > 0;
}

class Parter {
 public:
  explicit Parter(const Junction& junction)
      : junction_(junction),
        seam_(junction.seam),
        speech_(junction.speech()),
        left_(junction.reader.read(junction.left)),
        near_(read_near()),
        right_(read_right()) {}

  std::optional<Sides> read() const {
    const Sides only_left{left_.words, {}}, only_right{{}, near_.words};
    if (is_quoted(junction_, left_, right_) || are_entangled(junction_, left_, right_))
      return std::nullopt;
    if (is_aside(junction_, left_, right_)) return only_right;
    if (is_aside(junction_, right_, left_)) return only_left;
    if (is_remark(junction_, left_) || is_remark(junction_, right_)) return std::nullopt;
    if (is_background(junction_, left_, right_)) return if_misled_from(right_, only_right);
    if (is_background(junction_, right_, left_)) return if_misled_from(left_, only_left);

    // A command that is said twice is carried out once, unless it is asked for again.
    if (!seam_.joins() && (seam_.opens || right_.is_clean())) {
      if (left_.says_all_of(right_)) return if_better_alone(left_, right_, only_left);
      if (right_.says_all_of(left_)) return if_better_alone(right_, left_, only_right);
    }
    if (!are_two()) return std::nullopt;
    return Sides{left_with_object(), near_.words};
  }

 private:
  const Gist& read_near() const {
    const Words words = junction_.right_words();
    const bool may_refer =
        !seam_.is_bare() || speech_.any_in_class(words, roles_of(CueRole::kPronoun));
    return may_refer ? read_after(junction_.reader, left_, words) : junction_.reader.read(words);
  }

  // The next seam may be none, as in "find Romeo and Juliet".
  const Gist& read_right() const {
    if (near_.is_clean() || junction_.far_right == junction_.right) return near_;
    const Gist& far = junction_.reader.read(junction_.far_words());
    return far.is_command() || !near_.is_command() ? far : near_;
  }

  std::optional<Sides> if_better_alone(const Gist& kept, const Gist& dropped,
                                       const Sides& sides) const {
    const Gist& joint = junction_.joint();
    const bool is_same =
        joint.intent == kept.intent && joint.frame.slots.size() == kept.frame.slots.size();
    if (is_same || !kept.is_clean() || !dropped.is_fair()) return std::nullopt;
    return sides;
  }

  // Background stays with a command, unless it draws a clear one to another intent.
  std::optional<Sides> if_misled_from(const Gist& command, const Sides& alone) const {
    const bool is_clear = command.is_clean() && is_request(command) && !command.frame.slots.empty();
    if (!is_clear || junction_.joint().intent == command.intent) return std::nullopt;
    return alone;
  }

  // "Vacuum and mop the kitchen".
  Words left_with_object() const {
    constexpr size_t kLongestVerb = 2;
    const Term verb = terms_of(speech_, near_.words)[0];
    const bool is_lone_verb = left_.words.size() <= kLongestVerb && left_.frame.slots.empty();
    const bool has_one_to_lend = verb.kind == Term::kVerb && !near_.frame.slots.empty();
    if (!is_lone_verb || !has_one_to_lend || seam_.roles != roles_of(CueRole::kJoiner))
      return left_.words;
    const Gist& full = junction_.reader.read(left_.words + slice(near_.words, verb.places.end));
    return full.says_all_of(left_) && full.is_clean() ? full.words : left_.words;
  }

  bool are_two() const {
    const bool is_marked = !seam_.is_bare();
    if (is_subject(speech_, left_.words, seam_) || is_mere_name(left_) || is_mere_name(right_))
      return false;
    if (left_.is_command() && is_marked && seam_.opens && junction_.is_broken_off()) return true;
    if (left_.is_command() && right_.is_command()) return are_apart();
    if (junction_.is_sequel() && left_.is_sure() && right_.is_accepted() &&
        has_object(speech_, right_.words))
      return true;
    if (left_.is_command()) return is_marked && is_foreign(right_, left_);
    return right_.is_command() && is_marked && is_foreign(left_, right_);
  }

  // A template may make "the fan" a command by itself. Among other words it is part of theirs.
  bool is_mere_name(const Gist& side) const {
    using enum CueRole;
    const auto is_name = [](const Slot& slot) { return slot.value.kind == ValueKind::kText; };
    return side.frame.source == Source::kTemplate && !side.frame.slots.empty() &&
           std::ranges::all_of(side.frame.slots, is_name) && !side.open_end() &&
           !opens_with_own_word(side) &&
           !speech_.any_in_class(side.words, roles_of(kVerb, kDirection) | kQuestions);
  }

  // As "illuminate the hall" does, though its verb is not among the language's.
  bool opens_with_own_word(const Gist& side) const {
    for (size_t i = 0; i < side.words.size() && !side.uses[i].slot; ++i) {
      if (!speech_.is_slight(side.words[i])) return true;
    }
    return false;
  }

  // For two sides that are each one of the domain's commands.
  bool are_apart() const {
    if (!seam_.joins() && !are_both_complete()) return false;
    if (!has_object(speech_, left_.words) && !left_.is_sure()) return false;  // "find and play it"
    if (!left_.is_accepted() || !right_.is_accepted()) return seam_.opens || junction_.is_sequel();
    return left_.intent == right_.intent ? need_a_frame_each() : ask_for_two_things();
  }

  bool are_both_complete() const {
    using enum CueRole;
    const bool is_forbidden = !left_.is_accepted() && forbids_something();
    if (seam_.is_bare() && !(right_.is_accepted() && (left_.is_accepted() || is_forbidden)))
      return false;
    if (!has_object(speech_, left_.words) && !(left_.is_clean() && seam_.opens)) return false;
    // "The sunroof, close it".
    const bool borrows_object = &right_ == &near_ && near_.words != junction_.right_words();
    if (borrows_object &&
        !speech_.any_in_class(left_.words, roles_of(kVerb, kDirection) | kQuestions))
      return false;

    if (seam_.follows_pause && seam_.opens && opens_as_command(speech_, left_)) return true;
    const float pause_allowance = seam_.follows_pause ? 1 : 0;
    return (left_.is_fair() || is_forbidden) && right_.faults < kFairFaults + pause_allowance;
  }

  // "Don't call Bo" does; "hold off on" does not yet.
  bool forbids_something() const {
    Words rest = left_.words;
    const auto forbids = [&](int at) {
      return speech_.has_role(at, roles_of(CueRole::kProhibition));
    };
    if (std::erase_if(rest, forbids) == 0 || !seam_.opens) return false;
    const auto is_known = [](const Term& term) {
      return term.kind == Term::kName || term.is_known;
    };
    return has_verb(speech_, rest) && std::ranges::any_of(terms_of(speech_, rest), is_known);
  }

  // By how many faults the two sides read better apart.
  float gain_over(const Gist& joint) const { return joint.faults - left_.faults - right_.faults; }

  bool ask_for_two_things() const {
    const bool are_sure = left_.is_sure() && right_.is_sure() && has_object(speech_, left_.words);
    if (seam_.is_bare()) return gain_over(junction_.joint()) > (are_sure ? 0 : 1);
    const Gist& joint = junction_.joint(Effort::kQuick);
    if (are_sure || gain_over(joint) > 0) return true;
    return (seam_.opens || junction_.is_sequel()) && !junction_.is_usual(joint);
  }

  // Of one intent, there are two commands only where one frame cannot hold both.
  bool need_a_frame_each() const {
    const Gist& joint = junction_.joint(Effort::kQuick);
    if (junction_.is_usual(joint)) return false;
    if (junction_.is_sequel() && seam_.opens) return true;
    // Each has the form of a template, and together they have none.
    const bool have_forms = left_.frame.template_number >= 0 && right_.frame.template_number >= 0;
    if (have_forms && !joint.is_accepted() && !seam_.is_bare()) return true;
    if (joint.frame.clash_count == 0 && gain_over(joint) <= 0 && !left_.open_end()) return false;
    const auto gets_another_value = [&](const Slot& slot) {
      return std::ranges::any_of(right_.frame.slots, [&](const Slot& other) {
        return other.slot == slot.slot && !other.value.means_the_same(slot.value);
      });
    };
    return right_starts_over() && std::ranges::any_of(left_.frame.slots, gets_another_value);
  }

  // As "hall light on, porch light on" does, and "arriving on Friday" does not.
  bool right_starts_over() const {
    using enum CueRole;
    const Slot *first = left_.uses[0].slot, *second = right_.uses[0].slot;
    const bool opens_alike = first && second
                                 ? first->slot == second->slot
                                 : speech_.key(left_.words[0]) == speech_.key(right_.words[0]);
    if (seam_.is_bare()) {
      if (!opens_alike) return seam_.opens && is_verb(speech_, right_.words[0]);
      return seam_.opens || speech_.any_in_class(right_.words, roles_of(kVerb, kDirection));
    }
    const bool has_action = speech_.any_in_class(right_.words, roles_of(kVerb)) ||
                            speech_.has_role(right_.words.back(), roles_of(kDirection));
    return seam_.opens || (right_.is_clean() && (has_action || opens_alike));
  }

  // "Order a pizza" is a command, though not one of this domain's.
  bool is_foreign(const Gist& side, const Gist& command) const {
    if (!opens_as_command(speech_, side) || !has_object(speech_, side.words)) return false;
    if (junction_.is_sequel()) return true;
    const Gist& joint = junction_.joint();
    const bool leads_up_to_it = side.intent == command.intent && side.has_own_word;
    if (junction_.is_usual(joint) || (leads_up_to_it && joint.is_accepted())) return false;
    if (!joint.is_sound()) return true;
    const bool are_both_requests =
        seam_.joins() && is_request(side) && opens_as_command(speech_, command);
    return (joint.intent != command.intent || are_both_requests) &&
           joint.has_unused(side.words.front(), side.words.back() + 1);
  }

  bool is_request(const Gist& side) const {
    if (speech_.has_role(side.words[0], kQuestions)) return true;
    for (int at : side.words) {
      if (is_verb(speech_, at)) return true;
      if (!speech_.is_slight(at)) break;
    }
    return false;
  }

  const Junction& junction_;
  const Seam& seam_;
  const Speech& speech_;
  const Gist &left_, &near_;  // the second goes up to the next seam
  const Gist& right_;         // and this one further, if that reads better
};

}  // namespace

std::optional<Sides> read_parting(const Junction& junction) {
  const bool retracts = junction.seam.is(CueRole::kRetraction) && !junction.seam.joins();
  if (junction.right.size() == 0 || retracts) return std::nullopt;
  if (left_governs(junction) || !may_be_a_command(junction)) return std::nullopt;
  return Parter(junction).read();
}

}  // namespace pyslu
