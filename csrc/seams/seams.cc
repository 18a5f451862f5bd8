#include "seams/seams.h"

#include <algorithm>

#include "frame/leftovers.h"
#include "seams/markers.h"
#include "seams/word_classes.h"

namespace pyslu {
namespace {

class SeamFinder {
 public:
  SeamFinder(WholeReading whole, const TopicClassifier& topic, TopicClassifier::Scratch& scratch)
      : whole_(whole.command),
        frame_(whole.frame),
        unused_(whole.unused),
        topic_(topic),
        scratch_(scratch),
        is_crowded_(count_surplus(whole_, frame_) > 0),
        is_strained_(is_crowded_ || !unused_.empty() || frame_.reason != Reason::kNone ||
                     has_unknown_value()) {}

  void find(std::vector<Seam>& out) const {
    constexpr Roles kSigns = kMarking | roles_of(CueRole::kContrast);
    const bool may_run_on = has_spare_verb();
    const auto is_marked = [&](int at) {
      const bool hesitates = is_strained_ && whole_.flags(at) & WordFlag::kFiller;
      return whole_.has_role(at, kSigns) || whole_.token(at).gap >= Gap::kMark || hesitates;
    };
    if (!may_run_on && !whole_.any_token(is_marked)) return;

    const bool has_clash = is_crowded_ && frame_.clash_count > 0;
    for (int at = read_markers(whole_, 0, false).words.end + 1; at < whole_.size(); ++at) {
      const bool is_bare_seam = may_run_on && may_run_on_at(at);
      const bool is_item = has_clash && starts_item(at);
      if (!(is_bare_seam || is_item || is_marked(at)) || is_in_a_value(at)) continue;
      Seam seam = read_markers(whole_, at, has_clash);
      seam.follows_pause |= seam.is_bare() && is_item;
      if (seam.is_bare() && !is_bare_seam) continue;
      seam.opens = opens_command(whole_, seam.words.end);
      seam.is_likely = is_likely(seam);
      out.push_back(seam);
      at = seam.words.end;
    }
    // The whole says little about the later commands of several, so their seams stay.
    const auto is_sure_sign = [](const Seam& seam) { return seam.is_likely && !seam.is_bare(); };
    if (std::ranges::any_of(out, is_sure_sign)) return;
    if (std::ranges::none_of(out, &Seam::is_likely)) out.clear();
    std::erase_if(
        out, [](const Seam& seam) { return seam.is_bare() && !seam.is_likely && !seam.opens; });
  }

 private:
  // The SVM's least score for each side of a seam that has no word, or only an "and", to mark it.
  static constexpr float kLeastSideScore = -0.1f;

  bool has_unknown_value() const {
    return whole_.schema.declares_concepts() &&
           std::ranges::any_of(frame_.slots, [&](const Slot& slot) {
             return !slot.resolved && !whole_.schema.binding(whole_.intent, slot.slot)->inferred;
           });
  }

  bool is_unused(int at) const {
    return std::ranges::any_of(unused_, [&](Span run) { return run.begin <= at && at < run.end; });
  }

  bool is_in_a_value(int at) const {
    if (const Edge* edge = whole_.value(at)) return edge->span.begin < at && !edge->skipped;
    const auto is_around = [&](const Edge& edge) {
      return edge.span.begin < at && whole_.grammar.about(edge.symbol).kind != ValueKind::kBoolean;
    };
    return find_builtin(whole_.analysis.chart, span_of(at, at + 1), is_around);
  }

  // Of two commands with nothing between them, one has a verb that the frame has no use for, or has
  // taken for part of a name.
  bool has_spare_verb() const {
    if (is_crowded_) return true;
    const auto is_name = [&](const Filling& one) {
      const Binding& binding = whole_.binding(one);
      return binding.free && !binding.text;
    };
    if (!is_strained_ && std::ranges::none_of(whole_.fillings, is_name)) return false;
    if (std::ranges::any_of(unused_, [&](Span run) { return is_verb(whole_, run.begin); }))
      return true;
    Key first = kEdge;
    for (const Cue& cue : whole_.cues.found()) {
      if (!(cue.roles & (kOnsets | roles_of(CueRole::kDirection)))) continue;
      const int at = cue.span.begin;
      const Filling* filling = whole_.filling_at(at);
      if (filling && filling->span.begin < at && !whole_.is_matched(*filling)) return true;
      const bool is_late_question = cue.roles & kQuestions && at > 1;
      if (is_unused(at) || whole_.key(at) == first || is_late_question) return true;
      if (first == kEdge) first = whole_.key(at);
    }
    return false;
  }

  // "What time is it" has one question.
  bool continues_question(int at) const {
    if (!whole_.has_role(at, roles_of(CueRole::kAskState)) || whole_.value(at - 1)) return false;
    const auto asks = [](const Cue& cue) {
      return cue.roles & (kQuestions | roles_of(CueRole::kScope));
    };
    return std::ranges::find_if(whole_.cues.found(), asks)->span.begin < at;
  }

  // A command may also begin with its object, after one that ended with its verb or its "off".
  bool may_run_on_at(int at) const {
    if (at + 1 == whole_.size() && whole_.token(at).kind == CharClass::kSolo) return false;
    if (!may_end_command(whole_, at - 1) || continues_question(at)) return false;
    if (whole_.has_role(at, roles_of(CueRole::kAbsence, CueRole::kConjunction))) return false;
    const bool is_spare = is_crowded_ || is_unused(at);
    const bool follows_direction = whole_.has_role(at - 1, roles_of(CueRole::kDirection));
    if (is_unused(at) && (follows_direction || is_verb(whole_, at))) return true;
    if (whole_.has_role(at, kOnsets | kCourtesies) && whole_.cue_from(at))
      return opens_command(whole_, at) &&
             (is_spare || !whole_.usage.shows(meeting_key(whole_, at)));
    return (is_spare || follows_direction) &&
           (whole_.value(at) || whole_.usage.shows(opening_key(whole_, at)));
  }

  // A list may be said without its commas: "the oven the hob and the grill", "电视空调都关了".
  bool starts_item(int at) const {
    using enum CueRole;
    if (whole_.is_slight(at - 1)) return false;
    const bool has_article = whole_.has_role(at, roles_of(kDeterminer)) && at + 1 < whole_.size();
    const Edge* value = whole_.value(at + has_article);
    if (!value) return false;
    if (whole_.has_role(value->span.end, roles_of(kAlso))) return true;
    const Edge* before = whole_.value(at - 1);
    const auto ends_list = [&](const Cue& cue) {
      return cue.span.begin > at && cue.roles & roles_of(kJoiner, kUniversal);
    };
    return before && before->symbol == value->symbol &&
           std::ranges::any_of(whole_.cues.found(), ends_list);
  }

  // Whether the SVM finds one intent in the words before the seam, and another in those after it.
  bool parts_topics(const Seam& seam) const {
    constexpr int kReach = 16;  // tokens on each side, which keeps the time linear
    const Span words = seam.words;
    const auto best_within = [&](int begin, int end) {
      return topic_.best_within(
          whole_.analysis, span_of(std::max(0, begin), std::min(whole_.size(), end)), scratch_);
    };
    const auto is_intent = [&](Ranked best) {
      return best.intent < whole_.schema.null_class() && best.confidence > kLeastSideScore;
    };
    const Ranked left = best_within(words.begin - kReach, words.begin);
    if (!is_intent(left)) return false;
    const Ranked right = best_within(words.end, words.end + kReach);
    return is_intent(right) && right.intent != left.intent;
  }

  // As "关灯关电视" and "hall light on porch light on" do.
  bool starts_over(int at) const {
    const Edge* value = whole_.value(at);
    if (value && whole_.value(0)) return value->symbol == whole_.value(0)->symbol;
    if (is_verb(whole_, at)) return true;
    for (int earlier = 0; earlier < std::min(at, 3); ++earlier) {
      if (whole_.key(earlier) == whole_.key(at) && !value) return true;
    }
    return false;
  }

  // "The lights and the heating": a word beside the seam has no place, or the seam is in a value.
  bool has_loose_end(const Seam& seam) const {
    constexpr int kReach = 3;
    const Filling* filling = whole_.filling_at(seam.words.begin);
    if (filling && (filling->span.begin == seam.words.begin || !whole_.binding(*filling).inferred))
      return true;
    if (frame_.reason != Reason::kNone) return !filling;
    const Span near = span_of(std::max(0, seam.words.begin - kReach), seam.words.end + kReach);
    return std::ranges::any_of(
        unused_, [&](Span run) { return run.overlaps(near) && !seam.words.contains(run); });
  }

  // "Between Boston and Denver".
  bool is_in_pair(const Seam& seam) const {
    if (seam.roles != roles_of(CueRole::kJoiner)) return false;
    for (int at = seam.words.begin - 1; at >= 0 && !whole_.has_role(at, kJoining); --at) {
      if (whole_.has_role(at, roles_of(CueRole::kPair))) return true;
    }
    return false;
  }

  bool is_likely(const Seam& seam) const {
    const int next = seam.words.end;
    const Filling* filling = whole_.filling_at(seam.words.begin);
    if (frame_.source == Source::kTemplate && (!filling || whole_.is_matched(*filling)))
      return false;
    if (seam.is_bare()) {
      const bool is_forbidden = frame_.reason == Reason::kNegated && seam.opens;
      return (is_crowded_ && starts_over(next)) || is_forbidden || parts_topics(seam);
    }
    const bool is_usual = next < whole_.size() && whole_.usage.shows(meeting_key(whole_, next));
    if (seam.has(kCorrecting | roles_of(CueRole::kRestating)) && (!is_usual || seam.is_firm()))
      return true;
    if (seam.opens) return !is_usual || is_crowded_ || parts_topics(seam);
    if (is_usual || is_in_pair(seam)) return false;
    return is_crowded_ || (seam.joins() ? has_loose_end(seam) : is_strained_) || parts_topics(seam);
  }

  const Command& whole_;
  const Frame& frame_;
  const std::span<const Span> unused_;
  const TopicClassifier& topic_;
  TopicClassifier::Scratch& scratch_;
  const bool is_crowded_;   // the frame has more values than places
  const bool is_strained_;  // it shows in any way that it had more to hold than it could
};

}  // namespace

void find_seams(WholeReading whole, const TopicClassifier& topic, TopicClassifier::Scratch& scratch,
                std::vector<Seam>& out) {
  out.clear();
  SeamFinder(whole, topic, scratch).find(out);
}

int count_surplus(const Command& command, const Frame& frame) {
  int count = 0;
  for (auto slot = frame.slots.begin(); slot != frame.slots.end(); ++slot) {
    const auto is_same = [&](const Slot& other) { return other.slot == slot->slot; };
    count += std::any_of(frame.slots.begin(), slot, is_same) &&
             !command.schema.repeats(slot->slot) &&
             !command.shows(Fact::kTwice, command.intent, slot_unit(slot->slot));
  }
  return count;
}

}  // namespace pyslu
