// Self-corrections. The last word wins; and where it is not clear what it replaces, nothing is
// done.
#include <algorithm>

#include "guard/objections.h"
#include "turn/junction.h"
#include "turn/parallel.h"
#include "turn/referents.h"

namespace pyslu {
namespace {

class Corrector {
 public:
  explicit Corrector(const Junction& junction)
      : junction_(junction),
        seam_(junction.seam),
        speech_(junction.speech()),
        reader_(junction.reader),
        before_(reader_.read(junction.left)),
        said_(without_instead(junction.right_words())),
        fragment_(without_lead_in(said_)) {}

  std::optional<Correction> read() const {
    const auto is_slight = [&](int at) {
      return speech_.is_slight(at) && !speech_.has_role(at, roles_of(CueRole::kDirection));
    };
    const bool is_last = std::ranges::all_of(fragment_, is_slight) && !seam_.opens;
    if (is_last) return takes_it_back() ? cancelled(true) : std::nullopt;

    Parallel parallel = find_parallel(speech_, before_, fragment_);
    if (before_.open_end() && repeats_words()) {
      parallel.tail.clear();
      parallel.filled = fragment_;
    }
    if (!is_meant(parallel)) return std::nullopt;
    // "Never mind the kitchen" names what it takes back.
    const bool names_it = speech_.has_role(seam_.words.end - 1, roles_of(CueRole::kCancel)) &&
                          !seam_.ends_in_pause && !seam_.opens;
    const bool is_new_value =
        parallel.fit == Parallel::kValue &&
        !std::ranges::all_of(fragment_,
                             [&](int at) { return is_old(at) || speech_.is_slight(at); }) &&
        !speech_.has_role(junction_.right.begin, roles_of(CueRole::kDeterminer));
    if (names_it && !is_new_value) return cancelled(parallel.fit < Parallel::kAlike);
    if (forbids_it()) return cancelled(false);

    const Gist& best = best_reading(parallel);
    const bool is_heard = !best.has_unused(junction_.right.begin, junction_.right.end);
    const bool is_clear = parallel.fit >= Parallel::kAlike || seam_.opens ||
                          (is_heard && !seam_.is(CueRole::kCancel));
    if (is_clear && (best.is_command() || is_unfinished())) return Correction{best.words};
    if (seam_.is(CueRole::kCancel)) return cancelled(true);
    const bool retracts = seam_.is_firm() && seam_.is(CueRole::kRetraction);
    if (is_in_text() && !seam_.opens) return std::nullopt;
    return retracts || seam_.opens ? refusal(Reason::kUnsure) : std::nullopt;
  }

 private:
  std::optional<Correction> refusal(Reason reason) const {
    return Correction{junction_.joined, reason};
  }

  // It is not clear how much "never mind" takes back, so at the end it takes all.
  std::optional<Correction> cancelled(bool is_sweeping) const {
    return Correction{junction_.joined, Reason::kCancelled,
                      is_sweeping && junction_.far_right.end == speech_.size()};
  }

  // "No, don't", whatever reason follows.
  bool forbids_it() const {
    return speech_.has_role(fragment_[0], roles_of(CueRole::kProhibition)) &&
           reader_.read(said_).frame.reason != Reason::kNegated;
  }

  bool is_unfinished() const {
    return junction_.next &&
           (junction_.next->has(kCorrecting) || (!junction_.next->joins() && !before_.is_clean()));
  }
  // Words such as "make it" leave as little doubt as "no wait" does.
  bool is_firm() const { return seam_.is_firm() || (fragment_ != said_ && seam_.has(kCorrecting)); }

  Words without_instead(Words words) const {
    while (!words.empty() && speech_.has_role(words.back(), roles_of(CueRole::kInstead)))
      words.pop_back();
    return words;
  }

  Words without_lead_in(const Words& words) const {
    size_t first = 0;
    while (first < words.size() && speech_.is_in_class(words[first], roles_of(CueRole::kRestating)))
      ++first;
    return slice(words, first);
  }

  // Whether the seam's words are the first of some free text, as in "text Bo sorry I'm late".
  bool opens_text() const {
    const Gist& joint = reader_.read(junction_.joined);
    const Gist::Use& use = joint.use_of(seam_.words.begin);
    if (!use.binding || !use.binding->free || joint.intent != before_.intent) return false;
    if (use.slot == joint.use_of(seam_.words.begin - 1).slot ||
        is_hesitation(speech_, seam_.words.begin - 1))
      return false;
    return !seam_.follows_pause ||
           speech_.has_role(seam_.words.begin - 1, roles_of(CueRole::kQuote));
  }

  bool is_in_text() const {
    if (const Binding* end = before_.open_end())
      return end->text || junction_.left_has(roles_of(CueRole::kRelaying));
    const Gist& joint = reader_.read(junction_.joined);
    const Gist::Use& use = joint.use_of(seam_.words.begin);
    return use.slot && use.binding->text && use.slot == joint.use_of(seam_.words.begin - 1).slot &&
           !before_.uses.back().slot;
  }

  bool takes_it_back() const {
    if (junction_.next || opens_text()) return false;
    if (seam_.is(CueRole::kCancel)) return !is_asked_for();
    const bool is_set_off = seam_.follows_pause || is_hesitation(speech_, seam_.words.begin - 1);
    return seam_.is(CueRole::kRetraction) &&
           (seam_.is_firm() || is_set_off || (before_.is_clean() && !before_.open_end()));
  }

  // "Cancel it" is what an intent may be for.
  bool is_asked_for() const {
    const Gist& joint = reader_.read(junction_.joined);
    const Command command = speech_.as(joint.intent);
    const auto is_own = [&](int at) { return command.is_own(at) || command.is_slight(at); };
    const bool is_another = before_.is_clean() && before_.intent != joint.intent;
    const bool ends_something = !before_.is_clean() &&
                                speech_.usage.shows(form_key(joint.intent, CueRole::kEnding)) &&
                                speech_.has_role(seam_.words.begin, roles_of(CueRole::kEnding));
    return joint.is_accepted() && !is_another &&
           (ends_something ||
            std::ranges::all_of(words_in(seam_.words.begin, seam_.words.end), is_own));
  }

  // Whether these are words of correction here, and not part of a title, a message or a list.
  bool is_meant(const Parallel& parallel) const {
    const bool is_value = parallel.fit == Parallel::kValue;
    if (opens_text()) {
      const bool restarts =
          seam_.opens && seam_.is(CueRole::kRetraction) && before_.frame.slots.empty();
      return restarts ? reader_.read(said_).is_clean()
                      : is_value && parallel.tail.empty() && is_firm();
    }
    // "And make it sixty".
    if (seam_.joins() && !seam_.has(kCorrecting) && fragment_ != said_)
      return is_value && reader_.read(said_).intent == before_.intent;
    if (seam_.is(CueRole::kCancel) && is_asked_for()) return false;
    if (is_in_text()) {
      const bool retracts =
          seam_.has(roles_of(CueRole::kRetraction, CueRole::kCancel)) || fragment_ != said_;
      const bool says_it_again = parallel.fit >= Parallel::kAlike && repeats_words();
      return says_it_again || (is_firm() && (retracts || is_value));
    }
    if (is_firm()) return true;
    const Gist& joint = reader_.read(junction_.joined);
    if (junction_.is_usual(joint)) return false;
    if (seam_.roles == roles_of(CueRole::kRestating)) {
      const bool is_in_list = junction_.next && junction_.next->joins() && !junction_.next->opens;
      const auto is_unsettled = [&](int at) {
        const Slot* slot = joint.use_of(at).slot;
        return joint.use_of(at).is_unused || (slot && (slot->clash >= 0 || !slot->resolved));
      };
      return is_value && !is_in_list && std::ranges::any_of(fragment_, is_unsettled);
    }
    // "With ham, no cheese".
    const Slot* item = joint.use_of(junction_.right.begin).slot;
    if (item && speech_.schema.repeats(item->slot) && seam_.is(CueRole::kRetraction)) return false;
    if (before_.open_end())
      return is_value || (seam_.opens ? reader_.read(said_).is_clean()
                                      : may_end_name() || joint.frame.clash_count > 0);
    const bool is_name =
        parallel.fit == Parallel::kLoose && joint.faults > before_.faults + kLeeway;
    return parallel.fit >= Parallel::kAlike || seam_.opens || is_name;
  }

  bool is_old(int at) const {
    return std::ranges::count(before_.words, speech_.key(at),
                              [&](int old) { return speech_.key(old); });
  }

  // As in "to call the plumber, sorry, to call the roofer".
  bool repeats_words() const {
    const size_t old_count = std::ranges::count_if(fragment_, [&](int at) { return is_old(at); });
    return fragment_.size() > 2 && is_old(fragment_[0]) && 2 * old_count > fragment_.size();
  }

  // "Costco no Walmart" is two names. "Ain't no sunshine" and "no woman no cry" are one each.
  bool may_end_name() const {
    const int last = before_.words.back();
    if (speech_.is_slight(last) || speech_.has_role(last, ~Roles{0})) return false;
    return seam_.is(CueRole::kRetraction) && !is_old(seam_.words.begin);
  }

  bool has_object() const {
    const std::vector<Term> terms = terms_of(speech_, fragment_);
    return std::ranges::any_of(terms,
                               [](const Term& one) { return one.is_thing() || one.is_value(); });
  }

  // As much of the command is kept as still fits.
  const Gist& best_reading(const Parallel& parallel) const {
    const Gist* best = &read_in_place(reader_, parallel, fragment_);
    const auto prefer = [&](const Gist& other) {
      const bool is_another = other.is_command() && other.intent != best->intent && has_object();
      if (other.faults + (is_another ? -kLeeway : kLeeway) < best->faults) best = &other;
    };
    const auto is_pronoun = [&](int at) {
      return speech_.has_role(at, roles_of(CueRole::kPronoun));
    };
    if (seam_.opens && std::ranges::any_of(said_, is_pronoun)) {
      const Gist& anew = read_after(reader_, before_, said_);
      if (anew.is_command() && anew.words != said_) return anew;
    }
    if (seam_.opens || best->faults >= 1) prefer(read_after(reader_, before_, said_));
    return *best;
  }

  const Junction& junction_;
  const Seam& seam_;
  const Speech& speech_;
  Reader& reader_;
  const Gist& before_;
  const Words said_, fragment_;  // the second lacks words such as "make it"
};

}  // namespace

std::optional<Correction> read_correction(const Junction& junction) {
  const Seam& seam = junction.seam;
  const bool retracts = seam.has(roles_of(CueRole::kRetraction, CueRole::kCancel));
  const bool repairs = seam.has(roles_of(CueRole::kRepair, CueRole::kRestating)) && !seam.joins();
  const bool replaces =
      junction.right.size() > 0 && !seam.is_bare() &&
      (junction.speech().has_role(junction.right.end - 1, roles_of(CueRole::kInstead)) ||
       (seam.joins() &&
        junction.speech().has_role(junction.right.begin, roles_of(CueRole::kRestating))));
  return retracts || repairs || replaces ? Corrector(junction).read() : std::nullopt;
}

}  // namespace pyslu
