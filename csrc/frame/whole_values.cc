#include "frame/whole_values.h"

#include <algorithm>
#include <optional>

#include "frame/leftovers.h"

namespace pyslu {
namespace {

class WholeValue {
 public:
  WholeValue(const Command& command, const Filling& filling)
      : command_(command),
        binding_(command.binding(filling)),
        kind_(command.grammar.about(binding_.concepts[0]).kind),
        leftovers_(command.grammar, command.analysis, command.cues, kind_),
        slot_(filling.slot),
        span_(filling.span) {}

  Span widened() {
    while (take_longer_edge() || take_word(Side::kLeft) || take_word(Side::kRight)) continue;
    return span_;
  }

  bool is_on_the_calendar() const { return is_moment(kind_); }
  bool starts_at_a_value_word() const { return leftovers_.is_value_word(span_.begin); }

  // Whether words that are not beside it may bear on its value.
  bool is_partial() const {
    return has_date_elsewhere() || (command_.cues.is_incomplete() && has_stranger_nearby());
  }

 private:
  // For a language whose words for values are not all known.
  bool has_stranger_nearby() const {
    constexpr int kReach = 2;
    const int reach = is_moment(kind_) ? command_.size() : kReach;
    const int end = std::min(command_.size(), span_.end + reach);
    for (int at = std::max(0, span_.begin - reach); at < end; ++at) {
      if (!is_taken(at) && !command_.is_slight(at) && !command_.is_own(at)) return true;
    }
    return false;
  }

  // As "tomorrow" is in "tomorrow wake me at 7", if no slot took it.
  bool has_date_elsewhere() const {
    constexpr Roles kDates = roles_of(CueRole::kCalendar, CueRole::kRecurrence);
    if (!is_moment(kind_) || !command_.cues.has(kDates)) return false;
    return std::ranges::any_of(command_.cues.found(), [&](const Cue& cue) {
      const int at = cue.span.begin;
      if (!(cue.roles & kDates) || is_taken(at) || command_.is_own(at)) return false;
      return cue.is(CueRole::kRecurrence) || starts_a_value(at);
    });
  }

  bool starts_a_value(int at) const {
    return std::ranges::any_of(command_.analysis.chart.starting_at(at),
                               [&](const Edge& edge) { return binding_.takes(edge.symbol); });
  }

  bool is_taken(int at) const {
    return span_.contains(span_of(at, at + 1)) || command_.filling_at(at);
  }

  bool is_free(int begin, int end) const {
    for (int at = begin; at < end; ++at) {
      const Filling* owner = command_.filling_at(at);
      if (owner && owner->slot != slot_) return false;
    }
    return true;
  }

  // Whether the examples have these words beside the slot, as in "[20](level) degrees".
  bool is_usual(Side side, int at) const {
    const int first = next_to(span_, side);
    const Fact fact = side == Side::kLeft ? Fact::kLeft : Fact::kRight;
    // A model that shows nothing may have been taught any word but a numeral.
    if (!command_.usage.is_known()) return !leftovers_.is_numeral(at);
    if (at == first) return command_.shows(fact, slot_, command_.key(first));
    return command_.shows(fact, slot_, command_.key(first),
                          command_.key(first + static_cast<int>(side)));
  }

  bool holds_a_leftover(Span wider, Side side) const {
    for (int at = next_to(span_, side); at >= wider.begin && at < wider.end;
         at += static_cast<int>(side)) {
      if (command_.filling_at(at) || (leftovers_.is_value_word(at) && !is_usual(side, at)))
        return true;
    }
    return false;
  }

  bool take_longer_edge() {
    const auto takes_in_leftovers = [&](const Edge& edge) {
      if (span_.contains(edge.span) || !binding_.takes(edge.symbol)) return false;
      const Span wider = hull(span_, edge.span);
      return is_free(wider.begin, wider.end) &&
             (holds_a_leftover(wider, Side::kLeft) || holds_a_leftover(wider, Side::kRight));
    };
    const Edge* longer = find_builtin(command_.analysis.chart, span_, takes_in_leftovers);
    if (longer) span_ = hull(span_, longer->span);
    return longer != nullptr;
  }

  bool take_word(Side side) {
    int at = leftovers_.beside(span_, side);
    if (at < 0 && leftovers_.is_glued_to_digits(next_to(span_, side), side))
      at = next_to(span_, side);
    if (at < 0) return false;
    const Filling* owner = command_.filling_at(at);
    const Cue* cue = command_.cues.at(at);
    const Span word = cue ? cue->span : span_of(at, at + 1);
    const Span wider = hull(span_, owner ? owner->span : word);
    if (!is_free(wider.begin, wider.end)) return false;
    if (owner ? is_another_value(wider) : is_usual(side, at)) return false;
    span_ = wider;
    return true;
  }

  // Two values of one slot are a list or a clash, unless they are written or said as a range.
  bool is_another_value(Span both) const {
    bool is_tied = false;
    for (int at = both.begin + 1; at < both.end; ++at) {
      if (command_.has_role(at, roles_of(CueRole::kConjunction))) return true;
      const Token& token = command_.token(at);
      is_tied |= token.gap == Gap::kDash || token.kind == CharClass::kSeparator;
    }
    return command_.schema.repeats(slot_) && !is_tied;
  }

  const Command& command_;
  const Binding& binding_;
  const ValueKind kind_;
  const Leftovers leftovers_;
  const int slot_;
  Span span_;
};

// A quick look, which passes all that Leftovers would find; or two pieces of one value.
bool may_have_leftovers(const Command& command) {
  using enum CueRole;
  const uint64_t number = Grammar::bit(command.grammar.landmarks().number);
  const auto may_bear_on_a_value = [&](int at) -> bool {
    const Token& token = command.token(at);
    const Token& next = command.token(std::min(at + 1, command.size() - 1));
    const bool has_role =
        command.has_role(at, roles_of(kAmount, kRecurrence, kCalendar, kModifier));
    const bool starts_number = command.analysis.chart.symbols[at] & number;
    const bool is_numeral =
        (token.kind == CharClass::kDigit) | (token.kind == CharClass::kSeparator);
    const bool is_glued = ((token.gap == Gap::kNone) & (at > 0)) | (next.gap == Gap::kNone);
    return has_role | starts_number | is_numeral | (is_glued & (token.kind == CharClass::kLetter));
  };
  const auto takes_builtin = [&](const Filling& one) {
    return command.takes_builtin(command.binding(one));
  };
  const std::vector<Filling>& fillings = command.fillings;
  if (std::ranges::none_of(fillings, takes_builtin)) return false;
  return !command.analysis.chart.spoken.empty() ||
         std::ranges::adjacent_find(fillings, {}, &Filling::slot) != fillings.end() ||
         command.may_have_loose(may_bear_on_a_value);
}

bool is_any_builtin(const Chart& chart, Span span) {
  return std::ranges::any_of(chart.starting_at(span.begin), [&](const Edge& edge) {
    return edge.span == span && edge.from<BuiltinValue>();
  });
}

// The filling around a numeral or a date word.
std::optional<Filling> overlooked_value(const Command& command, int slot, int at) {
  constexpr float kConfidence = 0.5f;
  Filling filling{span_of(at, at + 1), slot, kConfidence};
  WholeValue value(command, filling);
  if (!value.starts_at_a_value_word()) return std::nullopt;
  filling.span = value.widened();
  const Span span = filling.span;
  // A bare number is an amount in the slot's own unit, but too little to be taken for a time.
  filling.partial =
      value.is_partial() || (value.is_on_the_calendar() && !command.is_matched(filling));
  const bool is_in_place =
      span.begin > 0 && command.shows(Fact::kLeft, slot, command.key(span.begin - 1));
  const bool is_unreadable = span.size() > 1 && !is_any_builtin(command.analysis.chart, span);
  return is_in_place || is_unreadable ? std::optional(filling) : std::nullopt;
}

}  // namespace

bool add_overlooked_values(const Command& command, std::span<const Span> unused) {
  bool changed = false;
  for (int slot = 0; slot < std::ssize(command.schema.slots()); ++slot) {
    const Binding* binding = command.schema.binding(command.intent, slot);
    if (!binding || binding->inferred || !binding->usual || !command.takes_builtin(*binding))
      continue;
    for (Span words : unused) {
      if (command.is_filled(slot)) break;
      if (command.filling_at(words.begin)) continue;
      if (const auto filling = overlooked_value(command, slot, words.begin)) {
        command.put(*filling);
        changed = true;
      }
    }
  }
  return changed;
}

void complete_values(const Command& command) {
  std::vector<Filling>& fillings = command.fillings;
  if (!command.cues.is_incomplete() && !may_have_leftovers(command)) return;
  for (size_t i = 0; i < fillings.size(); ++i) {
    if (!command.takes_builtin(command.binding(fillings[i]))) continue;
    WholeValue value(command, fillings[i]);
    if (const Span span = value.widened(); span != fillings[i].span) {
      Filling wider = fillings[i];
      wider.span = span;
      command.put(wider);
      i = command.filling_at(span.begin) - fillings.data();
    }
    fillings[i].partial = value.is_partial();
  }
}

}  // namespace pyslu
