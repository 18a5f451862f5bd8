// Whether another command begins at a seam.
#include <algorithm>

#include "seams/seams.h"
#include "turn/junction.h"
#include "turn/referents.h"
#include "turn/terms.h"

namespace pyslu {
namespace {

using enum CueRole;

class Parter {
 public:
  explicit Parter(const Junction& junction)
      : junction_(junction),
        seam_(junction.seam),
        speech_(junction.speech()),
        reader_(junction.reader),
        far_words_(words_in(junction.far_right.begin, junction.far_right.end)) {}

  std::optional<Sides> read() const {
    const bool retracts = seam_.is(kRetraction) && !seam_.joins();
    if (junction_.right.size() == 0 || retracts || is_governed() || !may_be_a_command())
      return std::nullopt;
    const Gist& left = reader_.read(junction_.left);
    const Words words = junction_.right_words();
    const Gist& near = seam_.is_bare() && !is_in_class(words, roles_of(kPronoun))
                           ? reader_.read(words)
                           : read_after(reader_, left, words);
    const Gist& right = fuller(near);
    if (is_quoted(left, right) || bears_on(left, right)) return std::nullopt;

    if (is_aside(left, right)) return Sides{{}, near.words};
    if (is_aside(right, left)) return Sides{left.words, {}};
    if (is_remark(left) || is_remark(right)) return std::nullopt;
    // A command that is said twice is carried out once, unless it is asked for again.
    if (!seam_.joins() && (seam_.opens || right.is_clean())) {
      if (left.says_all_of(right)) return as_one(left, Sides{left.words, {}});
      if (right.says_all_of(left)) return as_one(right, Sides{{}, near.words});
    }
    if (!are_two(left, right)) return std::nullopt;
    return Sides{with_object_of(left, near), near.words};
  }

 private:
  // "Vacuum and mop the kitchen".
  Words with_object_of(const Gist& left, const Gist& right) const {
    const std::vector<Term> terms = terms_of(speech_, right.words);
    if (left.words.size() > 2 || !left.frame.slots.empty() || right.frame.slots.empty() ||
        seam_.roles != roles_of(kJoiner) || terms[0].kind != Term::kVerb)
      return left.words;
    const Gist& full = reader_.read(left.words + slice(right.words, terms[0].places.end));
    return full.says_all_of(left) && full.is_clean() ? full.words : left.words;
  }

  bool has_verb(const Words& words) const {
    return std::ranges::count(terms_of(speech_, words), Term::kVerb, &Term::kind);
  }
  bool is_sequel() const { return seam_.is(kSequel); }
  bool is_in_class(const Words& words, Roles roles) const {
    return std::ranges::any_of(words, [&](int at) { return speech_.is_in_class(at, roles); });
  }
  const Gist& joint(Effort effort = Effort::kFull) const {
    return reader_.read(junction_.joined, effort);
  }

  // "What happens if I lock the door and open the window" is one question.
  bool is_governed() const {
    if (junction_.left_has(roles_of(kCondition))) {
      const Gist& left = reader_.read(junction_.left);
      const auto is_own = [&](int at) {
        return !speech_.has_role(at, roles_of(kCondition)) || speech_.as(left.intent).is_own(at);
      };
      if (!left.is_accepted() || !std::ranges::all_of(left.words, is_own)) return true;
    }
    if (seam_.is_bare() && junction_.left_has(roles_of(kPair))) return true;
    return !seam_.follows_pause && is_verb(speech_, junction_.right.begin) && !is_sequel() &&
           junction_.left_has(roles_of(kScope));
  }

  bool may_be_a_command() const {
    if (seam_.opens || is_sequel()) return true;
    const Gist& both = joint(Effort::kQuick);
    if (seam_.follows_pause && !is_whole(both)) return true;
    const Gist& right = reader_.read(far_words_, Effort::kQuick);
    if (!right.is_named) return false;
    const bool is_another = right.intent != reader_.read(junction_.left, Effort::kQuick).intent;
    return is_another || count_surplus(speech_.as(both.intent), both.frame) > 0;
  }

  // The next seam may be none, as in "find Romeo and Juliet".
  const Gist& fuller(const Gist& near) const {
    if (near.is_clean() || far_words_ == junction_.right_words()) return near;
    const Gist& far = reader_.read(far_words_);
    return far.is_command() || !near.is_command() ? far : near;
  }

  bool opens(const Gist& gist) const {
    const int first = gist.words[0];
    return opens_command(speech_, first) || speech_.usage.shows(opening_key(speech_, first));
  }

  // Whether the words after the seam are part of free text. That takes in all that follows, unless
  // it is plainly a command of its own.
  bool is_quoted(const Gist& left, const Gist& right) const {
    const Binding* end = left.open_end();
    const Gist::Use& last_use = left.uses.back();
    const bool ends_freely =
        end || last_use.is_unused || (last_use.slot && !last_use.slot->resolved);
    if (ends_freely && junction_.left_has(roles_of(kRelaying, kQuote)))
      return !ends_text(left, right);
    if (!end) {
      const Binding* binding = joint(Effort::kQuick).use_of(junction_.right.begin).binding;
      const bool awaits_text = binding &&
                               (binding->text || (binding->free && !right.is_command())) &&
                               joint(Effort::kQuick).intent == left.intent;
      const bool is_joined = seam_.is(kJoiner) || (is_sequel() && right.is_command());
      return awaits_text && !(is_joined && seam_.opens && !seam_.follows_pause);
    }
    const int last = left.words.back();
    const bool is_in_pair =
        speech_.is_in_class(last, roles_of(kVerb)) && speech_.token(last).kind != CharClass::kSolo;
    if (is_in_pair && !is_sequel()) return true;  // "how to open and close a blind"
    if (end->text) return !ends_text(left, right);
    return !(is_sequel()   ? seam_.opens || right.is_clean()
             : seam_.opens ? right.is_command() && right.faults < 2
                           : right.is_clean());
  }

  // Text that is itself an order, as in "remind me to call Bo and lock the door", may go on with
  // more orders.
  bool ends_text(const Gist& left, const Gist& right) const {
    if (!right.is_accepted() || !right.is_named) return false;
    if (seam_.is_bare())
      return right.is_clean() && !right.open_end() && !is_order(left) && left.open_end() &&
             !left.open_end()->message && !junction_.left_has(roles_of(kRelaying, kQuote));
    // Any words make some text.
    if (right.open_end() && !right.open_end()->text && is_order(left)) return false;
    if (right.intent == left.intent)
      return right.is_clean() &&
             (is_led_in(right) || speech_.key(right.words[0]) == speech_.key(left.words[0]));
    if (is_order(left))
      return right.is_clean() && (is_sequel() || (seam_.follows_pause && seam_.joins()));
    return is_sequel() ? right.faults < 2 : right.is_clean() && seam_.opens;
  }

  bool is_order(const Gist& gist) const {
    int first = gist.words.size() - 1;
    while (first > 0 && gist.uses[first - 1].slot == gist.uses.back().slot) --first;
    if (!gist.uses.back().slot) return true;
    const bool by_character = speech_.token(gist.words[first]).kind == CharClass::kSolo;
    return opens_command(speech_, gist.words[first]) ||
           (by_character && is_in_class(slice(gist.words, first), roles_of(kVerb)));
  }

  bool is_led_in(const Gist& gist) const {
    const Command command = speech_.as(gist.intent);
    for (size_t i = 0; i < gist.words.size(); ++i) {
      const int at = gist.words[i];
      if (!gist.uses[i].slot && !command.is_slight(at) && command.is_own(at)) return true;
    }
    return false;
  }

  // The second may only limit the first, or turn both into a question.
  bool bears_on(const Gist& left, const Gist& right) const {
    const int first = junction_.right.begin;
    const Reason reason = right.frame.reason;
    const bool is_set_off = seam_.follows_pause || is_sequel();
    if (left.frame.reason == Reason::kQuestion && !is_set_off &&
        !speech_.has_role(first, kQuestions))
      return true;
    if (reason == Reason::kQuestion) return !speech_.has_role(first, kQuestions) && !is_set_off;
    const bool objects = reason == Reason::kNegated ||
                         (reason == Reason::kExclusion && !seam_.opens) ||
                         speech_.has_role(first, roles_of(kProhibition, kContrast, kExclusion));
    if (!objects) return false;
    if (!right.is_command() || !has_verb(right.words)) return true;
    if (junction_.left_has(roles_of(kUniversal))) return true;
    return left.intent == right.intent && !names_another_value(left, right);
  }

  // "Call Ann, don't call Bo", as against "turn off the lights, and don't turn off the hall".
  bool names_another_value(const Gist& left, const Gist& right) const {
    const std::vector<Term> olds = terms_of(speech_, left);
    return std::ranges::any_of(terms_of(speech_, right.words), [&](const Term& next) {
      const auto is_alike = [&](const Term& old) { return old.symbol == next.symbol; };
      return next.is_value() && std::ranges::any_of(olds, is_alike) &&
             !std::ranges::count(olds, next.key, &Term::key);
    });
  }

  // "It's dark in here" explains a command, and "in French" goes with one, though alone each might
  // be taken for another.
  bool is_remark(const Gist& gist) const {
    const int first = gist.words[0];
    bool is_remark = speech_.is_in_class(first, roles_of(kAdjunct)) && !gist.uses[0].slot;
    if (is_remark && is_in_class(gist.words, kOnsets)) return false;
    for (int at : gist.words) {
      const bool is_after_break =
          speech_.has_role(at - 1, roles_of(kBreak)) || speech_.token(at).gap == Gap::kPause;
      if (speech_.is_in_class(at, kOnsets) && (!is_remark || (is_after_break && at != first)))
        return false;
      const bool is_its_verb =
          gist.is_sure() && is_verb(speech_, at) && speech_.as(gist.intent).is_own(at);
      if (is_its_verb && !speech_.is_slight(at - 1) && !speech_.has_role(at - 1, ~Roles{0}))
        return false;
      is_remark |= speech_.has_role(at, roles_of(kRemark, kDenial, kBreak)) &&
                   !(gist.use_of(at).slot && gist.use_of(at).slot->resolved);
    }
    return is_remark && !(gist.is_clean() && gist.is_sure() &&
                          (seam_.joins() || speech_.usage.shows(opening_key(speech_, first))));
  }

  static bool is_whole(const Gist& gist) {
    return gist.is_accepted() && gist.frame.clash_count == 0 &&
           std::ranges::none_of(gist.uses, [](const Gist::Use& use) {
             return use.slot && !use.slot->resolved && !use.binding->free && !use.binding->inferred;
           });
  }

  // A remark is left out only where it spoils the reading of a command that is plain without it.
  bool is_aside(const Gist& remark, const Gist& command) const {
    constexpr size_t kLeastWords = 3;
    if (!seam_.follows_pause || seam_.joins() || !command.is_clean() || is_remark(command))
      return false;
    if (!is_remark(remark) &&
        (remark.is_command() || opens(remark) || remark.words.size() < kLeastWords))
      return false;
    const Roles bearing =
        roles_of(kCondition, kQuote, kProhibition, kExclusion, kExclusionAfter, kAdjunct);
    if (is_in_class(remark.words, bearing & ~roles_of(kAdjunct)) ||
        speech_.has_role(remark.words[0], bearing))
      return false;
    if (std::ranges::any_of(terms_of(speech_, remark.words), &Term::is_value)) return false;
    const Reason reason = joint().frame.reason;
    if (reason == Reason::kNone) return !is_whole(joint()) || joint().intent != command.intent;
    return reason == Reason::kUnsure || reason == Reason::kOutOfScope ||
           reason == Reason::kUnknownValue;
  }

  std::optional<Sides> as_one(const Gist& kept, Sides sides) const {
    const bool is_joint_good =
        joint().intent == kept.intent && joint().frame.slots.size() == kept.frame.slots.size();
    return is_joint_good || !kept.is_clean() ? std::nullopt : std::optional(sides);
  }

  bool are_two(const Gist& left, const Gist& right) const {
    const bool is_unfinished = seam_.opens && junction_.next && junction_.next->has(kCorrecting);
    if (left.is_command() && is_unfinished && !seam_.is_bare()) return true;
    if (left.is_command() && right.is_command()) return are_apart(left, right);
    if (is_sequel() && left.is_sure() && right.is_sure()) return true;
    if (seam_.is_bare()) return false;
    if (left.is_command()) return is_foreign(right, left);
    return right.is_command() && is_foreign(left, right);
  }

  bool are_apart(const Gist& left, const Gist& right) const {
    const Gist& both = joint(Effort::kQuick);
    if (!seam_.joins()) {
      // With no word to say so, each must be complete, and they must read better apart.
      const bool is_objected = !left.is_accepted() && forbids_something(left);
      const bool are_complete =
          (left.faults < 2 || is_objected) && right.faults < 2 + seam_.follows_pause;
      if (!are_complete && !(seam_.follows_pause && seam_.opens && opens(left))) return false;
      // "The sunroof, close it".
      const bool is_topic = !is_in_class(left.words, roles_of(kVerb, kDirection) | kQuestions) &&
                            right.words != junction_.right_words() && right.words != far_words_;
      if (is_topic) return false;
      if (!has_object(left) && !(left.is_clean() && seam_.opens)) return false;
      if (seam_.is_bare() && !(right.is_accepted() && (left.is_accepted() || is_objected)))
        return false;
    }
    if (!has_object(left) && !left.is_sure()) return false;  // "find and play a song"
    if (!left.is_accepted() || !right.is_accepted()) return seam_.opens || is_sequel();
    const bool is_better = left.faults + right.faults < both.faults;
    if (left.intent != right.intent) {
      const bool are_sure = left.is_sure() && right.is_sure() && has_object(left);
      if (seam_.is_bare()) return left.faults + right.faults + (are_sure ? 0 : 1) < joint().faults;
      if (junction_.is_usual(both) && !are_sure) return is_better;
      return is_sequel() || seam_.opens || is_better || are_sure;
    }
    if (junction_.is_usual(both)) return false;

    // Of one intent, there are two commands only where one frame cannot hold both.
    if (is_sequel() && seam_.opens) return true;
    const auto is_replaced = [&](const Slot& slot) {
      return std::ranges::any_of(right.frame.slots, [&](const Slot& other) {
        return other.slot == slot.slot && !other.value.means_the_same(slot.value);
      });
    };
    const bool is_held = both.frame.clash_count == 0 && !is_better && !left.open_end();
    const bool has_action = is_in_class(right.words, roles_of(kVerb)) ||
                            speech_.has_role(right.words.back(), roles_of(kDirection));
    bool is_whole_command =
        seam_.opens || (right.is_clean() && (has_action || opens_alike(left, right)));
    if (seam_.is_bare())
      is_whole_command = opens_alike(left, right)
                             ? seam_.opens || is_in_class(right.words, roles_of(kVerb, kDirection))
                             : seam_.opens && has_action && is_verb(speech_, right.words[0]);
    return is_whole_command && !is_held && std::ranges::any_of(left.frame.slots, is_replaced);
  }

  // "Don't call Bo" does; "hold off on" does not yet.
  bool forbids_something(const Gist& gist) const {
    Words rest = gist.words;
    const auto forbids = [&](int at) { return speech_.has_role(at, roles_of(kProhibition)); };
    if (std::erase_if(rest, forbids) == 0 || !seam_.opens) return false;
    return has_verb(rest) && std::ranges::any_of(terms_of(speech_, rest), [](const Term& term) {
             return term.kind == Term::kName || term.is_known;
           });
  }

  // As "hall light on, porch light on" do.
  bool opens_alike(const Gist& left, const Gist& right) const {
    const Slot *first = left.uses[0].slot, *second = right.uses[0].slot;
    if (first && second) return first->slot == second->slot;
    return speech_.key(left.words[0]) == speech_.key(right.words[0]);
  }

  bool has_object(const Gist& gist) const {
    return std::ranges::any_of(terms_of(speech_, gist.words),
                               [](const Term& term) { return term.is_thing() || term.is_value(); });
  }

  // "Order a pizza" is a command, though not one of this domain's.
  bool is_foreign(const Gist& part, const Gist& command) const {
    if (!opens(part) || !has_object(part)) return false;
    if (is_sequel()) return true;
    const auto is_content = [&](int at) {
      return !speech_.is_slight(at) || speech_.has_role(at, roles_of(kVerb));
    };
    const auto first = std::ranges::find_if(part.words, is_content);
    const bool is_order = first != part.words.end() && is_verb(speech_, *first);
    const bool is_joint_good = is_whole(joint()) && joint().intent == command.intent;
    if (is_joint_good && !(seam_.joins() && opens(command) &&
                           (is_order || speech_.has_role(part.words[0], kQuestions))))
      return false;
    if (junction_.is_usual(joint()) ||
        (part.intent == command.intent && joint().is_accepted() && is_led_in(part)))
      return false;
    return !is_whole(joint()) || joint().has_unused(part.words.front(), part.words.back() + 1);
  }

  const Junction& junction_;
  const Seam& seam_;
  const Speech& speech_;
  Reader& reader_;
  const Words far_words_;
};

}  // namespace

std::optional<Sides> read_parting(const Junction& junction) { return Parter(junction).read(); }

}  // namespace pyslu
