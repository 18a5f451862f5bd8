#include "frame/free_text.h"

#include <algorithm>
#include <optional>

#include "frame/leftovers.h"

namespace pyslu {
namespace {

// A word, a cue that introduces a quotation, or a value of another slot.
struct Unit {
  Key key;
  Span span;
  std::optional<Filling> filling;
};

class FreeText {
 public:
  FreeText(const Command& command, int slot) : command_(command), slot_(slot) {
    for (const Filling& filling : command.fillings) {
      if (filling.slot != slot) continue;
      if (!marked_) marked_ = filling;
      marked_->span.end = filling.span.end;
    }
  }

  void complete() {
    const int begin = find_begin();
    if (begin < 0 || begin >= command_.size()) return;
    const Span span = span_of(begin, find_end(begin));
    if (!marked_ && !says_something(span)) return;
    std::erase_if(command_.fillings, [&](const Filling& other) { return other.slot == slot_; });
    for (const Filling& filling : taken_) {
      if (filling.span.end <= span.begin) command_.put(filling);
    }
    Filling text = marked_.value_or(Filling{span, slot_, kUnmarkedConfidence});
    text.span = span;
    command_.put(text);
  }

 private:
  static constexpr uint8_t kArticle = WordFlag::kNoise | WordFlag::kCommon;
  static constexpr float kUnmarkedConfidence = 0.5f;

  bool shows_step(Key from, Key to) const {
    return command_.shows(Fact::kStep, command_.intent, from, to);
  }
  bool is_lead(Fact fact, Key unit) const {
    return command_.shows(fact, command_.intent, slot_unit(slot_), unit);
  }
  bool is_quote(int at) const { return command_.has_role(at, roles_of(CueRole::kQuote)); }
  bool is_taken(int slot) const {
    return !command_.schema.repeats(slot) && std::ranges::count(taken_, slot, &Filling::slot);
  }
  bool is_commands_own(const Unit& unit) const {
    const int at = unit.span.begin;
    return unit.filling || is_quote(at) || command_.is_slight(at) || command_.is_own(at);
  }

  bool says_something(Span span) const {
    for (int at = span.begin; at < span.end; ++at) {
      if (!command_.is_slight(at) && !command_.is_own(at) && !command_.filling_at(at)) return true;
    }
    return span.size() > 2;
  }

  // A listed value that the learner took for text, where the examples have its slot.
  std::optional<Filling> overlooked_value(int at, Key previous) const {
    const Edge* edge = command_.cover(at);
    if (!edge || edge->span.begin != at) return std::nullopt;
    for (int slot = 0; slot < std::ssize(command_.schema.slots()); ++slot) {
      const Binding* binding = command_.schema.binding(command_.intent, slot);
      if (slot == slot_ || !binding || !binding->takes(edge->symbol) || is_taken(slot)) continue;
      if (shows_step(previous, slot_unit(slot)))
        return Filling{edge->span, slot, kUnmarkedConfidence};
    }
    return std::nullopt;
  }

  Unit unit_at(int at) const {
    const Filling* filling = command_.filling_at(at);
    if (filling && filling->slot != slot_ && !is_taken(filling->slot))
      return {slot_unit(filling->slot), filling->span, *filling};
    return {command_.key(at), span_of(at, at + 1), {}};
  }

  Unit unit_after(int at, Key previous) const {
    const Unit unit = unit_at(at);
    // The learner may also have run a listed name into the text.
    if (!unit.filling || !command_.is_matched(*unit.filling)) {
      if (const auto value = overlooked_value(at, previous))
        return {slot_unit(value->slot), value->span, value};
    }
    if (unit.filling || !is_quote(at)) return unit;
    const int end = command_.cues.at(at)->span.end;
    return {command_.key(end - 1), span_of(at, end), {}};
  }

  // "Remind me not to ..." is "remind me to ..." with a negation of the text, not of the command.
  bool negates_the_text(int at, Key previous) const {
    if (at == 0 || !command_.has_role(at, roles_of(CueRole::kProhibition))) return false;
    const Key last = command_.key(command_.cues.at(at)->span.end - 1);
    return is_lead(Fact::kLeadIn, last) && shows_step(previous, last);
  }

  // How far the walk from the start of the utterance has got.
  struct Opening {
    int begin = -1;           // of the text, if it could start by now
    bool is_settled = false;  // by a word such as "that", which nothing else follows
  };

  bool leads_in(const Unit& unit, Opening opening) const {
    const int at = unit.span.begin;
    if (unit.filling) return is_lead(Fact::kLeadIn, unit.key);
    // A "the" that could be the text's own is.
    if (at == opening.begin && (command_.flags(at) & kArticle) == kArticle) return false;
    return is_lead(Fact::kLeadIn, unit.key) || (at > 0 && is_quote(at));
  }

  bool introduces(const Unit& unit, Opening opening) const {
    const int at = unit.span.begin;
    return !unit.filling && leads_in(unit, opening) && (is_quote(at) || command_.is_slight(at));
  }

  // For a unit that no example has in this place. Once the text could start, the command goes on
  // only with a word that introduces text, or with its own words up to where the learner marked the
  // text.
  bool may_go_on(const Unit& unit, Opening opening) const {
    const bool is_before_mark = marked_ && unit.span.end <= marked_->span.begin;
    if (opening.begin < 0) return !marked_ || is_before_mark || is_commands_own(unit);
    if (opening.is_settled) return false;
    if (unit.span.begin == opening.begin && introduces(unit, opening)) return true;
    return is_before_mark && is_commands_own(unit);
  }

  int find_begin() {
    Opening opening{.begin = is_lead(Fact::kLeadIn, kEdge) ? 0 : -1};
    Key previous = kEdge;
    for (int at = 0; at < command_.size();) {
      if (command_.flags(at) & WordFlag::kFiller) {
        if (opening.begin == at) ++opening.begin;
        ++at;
        continue;
      }
      if (opening.begin < 0 && negates_the_text(at, previous)) return at;
      const Unit unit = unit_after(at, previous);
      if (!shows_step(previous, unit.key) && !may_go_on(unit, opening)) break;
      if (unit.filling) taken_.push_back(*unit.filling);
      if (leads_in(unit, opening)) opening = {unit.span.end, introduces(unit, opening)};
      previous = unit.key;
      at = unit.span.end;
    }
    std::erase_if(taken_, [&](const Filling& value) { return value.span.end > opening.begin; });
    return opening.begin < 0 && marked_ ? marked_->span.begin : opening.begin;
  }

  // Read from the end, the command goes on as its examples do; or with a time that the learner
  // found; or, until the text could end, with its own words.
  int find_end(int begin) {
    const bool trusts_mark = marked_ && !command_.binding(*marked_).message;
    int end = is_lead(Fact::kLeadOut, kEdge) ? command_.size() : -1;
    Unit next{kEdge, {}, {}};
    for (int at = command_.size() - 1; at > begin; at = next.span.begin - 1) {
      const Unit unit = unit_at(at);
      if (unit.span.begin <= begin) break;
      const bool is_after_mark = marked_ && unit.span.begin >= marked_->span.end;
      const bool is_time = unit.filling && is_time_slot(*unit.filling);
      const bool leads_to_time = next.filling && is_time_slot(*next.filling) &&
                                 command_.has_role(at, roles_of(CueRole::kDateLink));
      const bool is_own = (end < 0 || (trusts_mark && is_after_mark)) && is_commands_own(unit);
      if (!shows_step(unit.key, next.key) && !is_time && !leads_to_time && !is_own) break;
      if (unit.filling) taken_.push_back(*unit.filling);
      const bool is_at_mark =
          trusts_mark && unit.span.begin == marked_->span.end && has_slot_after(unit.span.begin);
      if (is_time || leads_to_time || is_at_mark || is_lead(Fact::kLeadOut, unit.key))
        end = unit.span.begin;
      next = unit;
    }
    if (end >= 0) return end;
    return marked_ && marked_->span.end > begin ? marked_->span.end : command_.size();
  }

  bool has_slot_after(int at) const { return !taken_.empty() && taken_.back().span.begin >= at; }
  bool is_time_slot(const Filling& filling) const {
    return is_moment(command_.grammar.about(command_.binding(filling).concepts[0]).kind);
  }

  const Command& command_;
  const int slot_;
  std::optional<Filling> marked_;  // the hull of what the learner gave the slot
  std::vector<Filling> taken_;     // the values of other slots that are outside the text
};

}  // namespace

void complete_free_text(const Command& command) {
  const int slot = command.schema.free_slot(command.intent);
  if (slot >= 0) FreeText(command, slot).complete();
}

}  // namespace pyslu
