#include "frame/seams.h"

#include <algorithm>

#include "frame/leftovers.h"

namespace pyslu {
namespace {

constexpr Roles kMarking = kJoining | kCorrecting | roles_of(CueRole::kRestating);

constexpr float kDoubtfulSlot = 0.8f;  // confidence

bool starts_cue(const Command& command, int at, Roles roles) {
  return command.has_role(at, roles) && command.cues.at(at)->span.begin == at;
}

bool is_in_a_value(const Command& command, int at) {
  if (const Edge* edge = command.cover(at)) return edge->span.begin < at && !edge->skipped;
  const auto is_around = [&](const Edge& edge) { return edge.span.begin < at; };
  return find_builtin(command.analysis.chart, span_of(at, at + 1), is_around);
}

class SeamFinder {
 public:
  SeamFinder(const Command& whole, const Frame& frame, std::span<const Span> unused)
      : whole_(whole), frame_(frame), unused_(unused), is_crowded_(count_surplus(whole.schema, frame) > 0), is_strained_(is_strained()) {}

  void find(std::vector<Seam>& out) const {
    const bool may_run_on = has_spare_verb();
    constexpr Roles kSigns = kMarking | roles_of(CueRole::kContrast);
    if (!may_run_on && !is_strained_ && !whole_.cues.has(kSigns) && whole_.analysis.utterance.is_spaced) return;
    bool is_any_likely = false;
    for (int at = marked_seam(0).words.end + 1; at < whole_.size(); ++at) {
      const bool is_marked = whole_.has_role(at, kSigns) || follows_pause(at) || (is_strained_ && is_filler(at));
      if ((!is_marked && !may_run_on) || is_in_a_value(whole_, at)) continue;
      Seam seam = marked_seam(at);
      seam.follows_pause = seam.follows_pause || (seam.is_bare() && starts_item(at));
      if (seam.is_bare() && !(may_run_on && may_run_on_at(at))) continue;
      seam.opens = opens_command(whole_, seam.words.end);
      is_any_likely = is_any_likely || is_likely(seam);
      out.push_back(seam);
      at = seam.words.end;
    }
    if (!is_any_likely) out.clear();
  }

 private:
  // Whether the frame shows that it had more to hold than it could.
  bool is_strained() const {
    if (frame_.reason != Reason::kNone || is_crowded_ || !unused_.empty()) return true;
    return whole_.schema.declares_concepts() &&
           std::ranges::any_of(frame_.slots, [&](const Slot& slot) {
             return !slot.resolved && !whole_.schema.binding(whole_.intent, slot.slot)->inferred;
           });
  }

  bool is_unused(int at) const {
    return std::ranges::any_of(unused_, [&](Span run) { return run.begin <= at && at < run.end; });
  }

  // Of two commands with nothing between them, one has a verb that the frame has no use for.
  bool has_spare_verb() const {
    if (is_crowded_) return true;
    const auto is_name = [&](const Filling& one) {
      const Binding& binding = whole_.binding(one);
      return binding.free && !binding.text;
    };
    if (!is_strained_ && std::ranges::none_of(whole_.fillings, is_name)) return false;
    const auto opens_with_verb = [&](Span run) { return is_verb(whole_, run.begin); };
    if (std::ranges::any_of(unused_, opens_with_verb)) return true;
    Key first = kEdge;
    for (const Cue& cue : whole_.cues.found()) {
      if (!(cue.roles & (kOnsets | roles_of(CueRole::kDirection)))) continue;
      const int at = cue.span.begin;
      const Filling* filling = whole_.filling_at(at);
      if (filling && filling->span.begin < at && !whole_.is_matched(*filling)) return true;
      if (is_unused(at) || whole_.key(at) == first || (cue.roles & kQuestions && at > 1)) return true;
      if (first == kEdge) first = whole_.key(at);
    }
    return false;
  }

  // A colon introduces something, and the dot of "St. Louis" or "7 p. m." ends nothing.
  bool follows_pause(int at) const {
    constexpr int kLongestAbbreviation = 2;
    if (at == 0 || at >= whole_.size()) return false;
    const Token &token = whole_.token(at), &last = whole_.token(at - 1);
    if (token.gap != Gap::kPause && token.gap != Gap::kMark) return false;
    const char32_t mark = whole_.analysis.utterance.characters[last.end];
    if (token.gap == Gap::kMark) return mark == U'、';
    const bool is_abbreviation = mark == U'.' && last.kind == CharClass::kLetter && last.end - last.begin <= kLongestAbbreviation &&
        !whole_.has_role(at - 1, roles_of(CueRole::kDirection, CueRole::kPronoun, CueRole::kRetraction));
    return mark != U':' && mark != U'：' && !is_abbreviation;
  }

  bool marks(const Cue& cue, const Seam& so_far) const {
    const int end = cue.span.end;
    if (!(cue.roles & kMarking)) return false;
    if (const Edge* edge = whole_.cover(cue.span.begin); edge && edge->span.end > end) return false;
    const bool is_set_off = follows_pause(end) || whole_.has_role(end, kCorrecting);
    if (cue.is(CueRole::kAtEnd))
      return is_set_off || end == whole_.size() || whole_.has_role(end, kCourtesies);
    // It leads in what replaces something, and does not show by itself that anything does.
    if ((cue.roles & kMarking) == roles_of(CueRole::kRestating)) return so_far.cue_count == 0 && (so_far.follows_pause || frame_.clash_count > 0);
    if ((cue.roles & kMarking) != roles_of(CueRole::kRetraction)) return true;
    // "And no music"; and a "不" that negates the next word.
    if (so_far.has(kJoining)) return is_set_off;
    const bool negates = cue.roles & roles_of(CueRole::kDenial, CueRole::kContrast);
    const bool is_restart = cue.is(CueRole::kContrast) && whole_.has_role(end, roles_of(CueRole::kOnset));
    return !negates || is_set_off || is_restart || is_filler(cue.span.begin - 1);
  }

  // Where "not the hall" ends, if it takes back a value that was said before; or else 0.
  int end_of_echo(int at) const {
    constexpr int kReach = 24;
    if (!starts_cue(whole_, at, roles_of(CueRole::kContrast))) return 0;
    const int cue = at;
    at = whole_.cues.at(at)->span.end;
    if (at < whole_.size() && is_noise(at)) ++at;
    const Edge* value = at < whole_.size() ? whole_.cover(at) : nullptr;
    if (!value) return 0;
    for (int first = cue - 1; first >= std::max(0, cue - kReach); --first) {
      int size = 0;
      while (first + size < cue && whole_.key(first + size) == whole_.key(at + size)) ++size;
      if (size >= value->span.size()) return at + size;
    }
    return 0;
  }

  // A list may be said without its commas: "the oven the hob and the grill", "电视空调都关了".
  bool starts_item(int at) const {
    if (frame_.clash_count == 0 || is_noise(at - 1)) return false;
    const Edge* value = whole_.cover(at + (is_noise(at) && at + 1 < whole_.size()));
    if (!value) return false;
    if (whole_.has_role(value->span.end, roles_of(CueRole::kAlso)) && !whole_.is_slight(at - 1)) return true;
    const Edge* before = whole_.cover(at - 1);
    const auto ends_list = [&](const Cue& cue) {
      return cue.span.begin > at && cue.roles & roles_of(CueRole::kJoiner, CueRole::kUniversal);
    };
    return before && before->symbol == value->symbol && std::ranges::any_of(whole_.cues.found(), ends_list);
  }

  bool is_filler(int at) const { return at >= 0 && whole_.flags(at) & WordFlag::kFiller; }

  // The run of joining and correcting words from this token on, with any noise among them.
  Seam marked_seam(int begin) const {
    Seam seam{.words = span_of(begin, begin), .follows_pause = follows_pause(begin)};
    for (int at = begin; at < whole_.size();) {
      const Cue* cue = whole_.cues.at(at);
      if (const int end = end_of_echo(at)) {
        at = seam.words.end = end;
        seam.roles |= roles_of(CueRole::kRepair, CueRole::kRetraction);
      } else if (cue && cue->span.begin == at && marks(*cue, seam)) {
        at = seam.words.end = cue->span.end;
        seam.roles |= cue->roles & kMarking;
        ++seam.cue_count;
      } else if (is_hesitation(whole_, at)) {
        ++at;
      } else {
        break;
      }
    }
    // Between two values for one place, a mere "uh" corrects.
    if (seam.words.size() == 0 && is_strained_ && begin > 0 && is_filler(begin) && (frame_.clash_count > 0 || is_torn(begin))) {
      ++seam.words.end;
      seam.roles = roles_of(CueRole::kRestating);
    }
    seam.cue_count += seam.is(CueRole::kRetraction) && (is_filler(begin) || is_filler(begin - 1));
    seam.ends_in_pause = follows_pause(seam.words.end);
    return seam;
  }

  bool is_torn(int at) const {
    const Filling* filling = whole_.filling_at(at);
    return filling && whole_.takes_builtin(whole_.binding(*filling)) && !whole_.is_matched(*filling);
  }

  bool is_noise(int at) const { return whole_.flags(at) & WordFlag::kNoise; }

  // No command ends in "to" or "don't".
  bool may_end_with(int at) const {
    using enum CueRole;
    if (whole_.has_role(at, roles_of(kDirection, kPronoun, kCloser, kPadding, kParticle)))
      return true;
    if (whole_.has_role(at, roles_of(kOpener, kOnset, kProhibition, kDenial))) return false;
    if (whole_.token(at).kind != CharClass::kSolo) return !whole_.is_slight(at);
    return at > 0 && !whole_.has_role(at, roles_of(kAlso));
  }

  // For a token that is in a question's cue itself.
  bool has_question_before(int at) const {
    const auto asks = [](const Cue& cue) { return cue.roles & (kQuestions | roles_of(CueRole::kScope)); };
    return std::ranges::find_if(whole_.cues.found(), asks)->span.begin < at;
  }

  // A command may also begin with its object, after one that ended with its verb.
  bool may_run_on_at(int at) const {
    if (!may_end_with(at - 1)) return false;
    const bool is_spare = is_crowded_ || is_unused(at);
    if (!is_spare && whole_.usage.shows(meeting_key(whole_, at))) return false;
    // "What time is it" has one question.
    if (whole_.has_role(at, roles_of(CueRole::kAskState)) && !whole_.cover(at - 1) && has_question_before(at)) return false;
    if (is_unused(at) && is_verb(whole_, at)) return true;
    if (starts_cue(whole_, at, kOnsets | kCourtesies)) return opens_command(whole_, at);
    const bool follows_direction = whole_.has_role(at - 1, roles_of(CueRole::kDirection));
    if (follows_direction && is_unused(at)) return true;
    return (is_spare || follows_direction) && (whole_.cover(at) || whole_.usage.shows(opening_key(whole_, at)));
  }

  bool is_likely(const Seam& seam) const {
    const int next = seam.words.end;
    const Filling* filling = whole_.filling_at(seam.words.begin);
    if (frame_.source == Source::kTemplate && (!filling || whole_.is_matched(*filling)))
      return false;
    if (seam.is_bare() || seam.opens || seam.is(CueRole::kSequel)) return true;
    if (next < whole_.size() && whole_.usage.shows(meeting_key(whole_, next))) return false;
    const bool opens_slot = filling && filling->span.begin == seam.words.begin;
    const auto is_doubtful = [](const Slot& slot) { return slot.confidence < kDoubtfulSlot; };
    return is_strained_ || seam.has(kCorrecting) || opens_slot ||
           std::ranges::any_of(frame_.slots, is_doubtful);
  }

  const Command& whole_;
  const Frame& frame_;
  const std::span<const Span> unused_;
  const bool is_crowded_, is_strained_;
};

}  // namespace

void find_seams(const Command& whole, const Frame& frame, std::span<const Span> unused,
                std::vector<Seam>& out) {
  out.clear();
  SeamFinder(whole, frame, unused).find(out);
}

int count_surplus(const Schema& schema, const Frame& frame) {
  int count = 0;
  for (auto slot = frame.slots.begin(); slot != frame.slots.end(); ++slot) {
    const auto is_same = [&](const Slot& other) { return other.slot == slot->slot; };
    count += std::any_of(frame.slots.begin(), slot, is_same) && !schema.repeats(slot->slot);
  }
  return count;
}

bool is_verb(const Command& command, int at) {
  using enum CueRole;
  if (command.has_role(at - 1, roles_of(kDeterminer)) && !command.has_role(at - 1, kCorrecting)) return false;
  if (command.has_role(at, roles_of(kVerb))) return true;
  const bool has_object = command.has_role(at + 1, roles_of(kDeterminer, kPronoun));
  return has_object && !command.cues.roles_at(at) && !command.is_slight(at) && !command.cover(at) &&
         (at == 0 || !command.cover(at - 1) || command.token(at).gap == Gap::kPause);
}

bool is_hesitation(const Command& command, int at) {
  if (at < 0 || at >= command.size()) return false;
  const bool is_opener = command.flags(at) & WordFlag::kNoise && command.has_role(at, roles_of(CueRole::kOpener));
  return command.flags(at) & WordFlag::kFiller || (is_opener && command.cues.at(at)->span.size() == 1);
}

bool opens_command(const Command& command, int at) {
  constexpr Roles kPassed = kCourtesies | roles_of(CueRole::kAlso);
  constexpr int kMostPassed = 12;
  for (const int end = std::min(command.size(), at + kMostPassed); at < end; ++at) {
    if (command.has_role(at, kOnsets)) return !command.cover(at) || !command.filling_at(at);
    if (!command.has_role(at, kPassed) && !is_hesitation(command, at)) return is_verb(command, at);
  }
  return false;
}

}  // namespace pyslu
