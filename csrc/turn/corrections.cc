// Self-corrections. The last word wins. Where it is not clear what it replaces, nothing is done.
#include "turn/referents.h"
#include "turn/repair.h"

namespace pyslu {
namespace {

bool may_correct(const Junction& junction) {
  using enum CueRole;
  const Seam& seam = junction.seam;
  if (seam.has(roles_of(kRetraction, kCancel))) return true;
  if (seam.has(roles_of(kRepair, kRestating)) && !seam.joins()) return true;
  if (junction.right.size() == 0 || seam.is_bare()) return false;
  const Speech& speech = junction.speech();
  return speech.has_role(junction.right.end - 1, roles_of(kInstead)) ||
         (seam.joins() && speech.has_role(junction.right.begin, roles_of(kRestating)));
}

// It is not clear how much a "never mind" takes back, so at the end of the turn it takes all.
Correction cancellation(const Junction& junction, bool is_sweeping) {
  const bool is_last = junction.far_right.end == junction.speech().size();
  return {junction.joined, Reason::kCancelled, is_sweeping && is_last};
}

// "Never mind the kitchen" does, and "三十秒算了一分钟" does not.
bool names_what_it_cancels(const Repair& repair) {
  const Seam& seam = repair.junction.seam;
  const Speech& speech = repair.junction.speech();
  if (!speech.has_role(seam.words.end - 1, roles_of(CueRole::kCancel)) || seam.ends_in_pause ||
      seam.opens)
    return false;
  return repair.parallel.fit != Parallel::kValue || repair.has_nothing_new() ||
         speech.has_role(seam.words.end, roles_of(CueRole::kDeterminer));
}

// "No, don't", whatever reason follows. "No, don't call Bo" is a command of its own.
bool only_forbids(const Repair& repair) {
  const Speech& speech = repair.junction.speech();
  if (!speech.has_role(repair.fragment[0], roles_of(CueRole::kProhibition))) return false;
  return !has_verb(speech, repair.fragment) ||
         repair.junction.reader.read(repair.said).frame.reason != Reason::kNegated;
}

// The new words in the place of the old; or, if they are a command by themselves, those alone.
const Gist& read_as_meant(const Repair& repair) {
  Reader& reader = repair.junction.reader;
  const Speech& speech = reader.speech();
  const bool opens = repair.junction.seam.opens;
  const Gist& spliced = read_in_place(reader, repair.parallel, repair.fragment);
  const bool keeps_objection = spliced.is_command() && !spliced.is_accepted();
  if (!opens && (spliced.faults < 1 || keeps_objection)) return spliced;

  const Gist& anew = read_after(reader, repair.before, repair.said);
  const bool refers_back =
      anew.words != repair.said && speech.any_in_class(repair.said, roles_of(CueRole::kPronoun));
  if (opens && refers_back && anew.is_command()) return anew;
  const bool is_another =
      anew.is_command() && anew.intent != spliced.intent && has_object(speech, repair.fragment);
  return anew.faults + (is_another ? -kLeeway : kLeeway) < spliced.faults ? anew : spliced;
}

// "Stop, I mean start, watering the roses" is no command until its end.
bool is_unfinished(const Repair& repair) {
  const Junction& junction = repair.junction;
  return junction.is_broken_off() ||
         (junction.next && !junction.next->joins() && !repair.before.is_clean());
}

std::optional<Correction> replace(const Repair& repair) {
  const Junction& junction = repair.junction;
  const Seam& seam = junction.seam;
  const bool cancels = seam.is(CueRole::kCancel);
  const Gist& meant = read_as_meant(repair);
  const bool is_heard = !cancels && !meant.has_unused(junction.right.begin, junction.right.end);
  const bool is_clear = repair.parallel.fit >= Parallel::kAlike || seam.opens || is_heard;
  if (is_clear && (meant.is_command() || is_unfinished(repair))) return Correction{meant.words};

  if (cancels) return cancellation(junction, true);
  const bool retracts = seam.is_firm() && seam.is(CueRole::kRetraction) && !repair.is_in_text();
  if (!retracts && !seam.opens) return std::nullopt;
  return Correction{junction.joined, Reason::kUnsure};
}

}  // namespace

std::optional<Correction> read_correction(const Junction& junction) {
  if (!may_correct(junction)) return std::nullopt;
  const Repair repair(junction);
  if (repair.is_empty()) {
    if (!repair.takes_it_back()) return std::nullopt;
    return cancellation(junction, true);
  }
  if (!repair.is_meant()) return std::nullopt;
  if (names_what_it_cancels(repair))
    return cancellation(junction, repair.parallel.fit < Parallel::kAlike);
  if (only_forbids(repair)) return Correction{junction.joined, Reason::kNegated, true};
  return replace(repair);
}

}  // namespace pyslu
