#include "guard/objections.h"

#include <bit>

#include "guard/clauses.h"

namespace pyslu {
namespace {

constexpr Roles kExcepting =
    roles_of(CueRole::kExclusion, CueRole::kExclusionAfter, CueRole::kBut, CueRole::kContrast);

class Objector {
 public:
  Objector(const Command& command, const Cue& cue)
      : command_(command), cue_(cue), clause_(clause_around(command, cue)) {}

  // A cue inside a value is part of it: "play don't stop me now".
  bool is_quoted() const {
    const Filling* filling = command_.filling_at(cue_.span.begin);
    // The "to" of "to not" may be what introduces the text.
    const Filling* text = command_.filling_at(cue_.span.end - 1);
    if (!filling && text && is_introduced(*text)) filling = text;
    if (!filling) return follows_quote();
    const Binding& binding = command_.binding(*filling);
    if (command_.is_matched(*filling)) return true;
    if (command_.takes_builtin(binding) || binding.closed) return false;
    // A negation that follows its object is easily run into a name: "ruf Peter nicht an".
    const bool trails = cue_.is(CueRole::kProhibition) && cue_.is(CueRole::kAnywhere) &&
                        cue_.span.end >= filling->span.end;
    if (trails && !binding.text) return false;
    // Nothing before it makes it a quotation.
    if (!mentions_command(command_, std::max(0, filling->span.begin - kReach), filling->span.begin))
      return false;
    if (!(cue_.roles & kExcepting)) return true;
    // An exception is easily run into a name, and into text that nothing introduced.
    if (binding.text && is_introduced(*filling))
      return binding.message || !starts_with_universal(*filling);
    return !cue_.is(CueRole::kExclusion) && !starts_with_universal(*filling) &&
           (binding.free || !value_after(kValueGap));
  }

  std::optional<Objection> exception() const {
    const bool follows_exception =
        cue_.is(CueRole::kExclusionAfter) && (!cue_.is(CueRole::kAtEnd) || ends_clause());
    const bool excepts_anyway = cue_.is(CueRole::kExclusion) || follows_exception ||
                                (cue_.is(CueRole::kBut) && follows_universal());
    const bool may_except = cue_.roles & roles_of(CueRole::kContrast, CueRole::kAbsence);
    if (!excepts_anyway && !may_except) return std::nullopt;
    const auto value = value_after(cue_.is(CueRole::kAbsence) ? 0 : kValueGap);
    if (!excepts_anyway && !value) return std::nullopt;
    // The learner takes any verb after "don't" for free text.
    if (!excepts_anyway && cue_.is(CueRole::kProhibition) && !command_.is_matched(*value))
      return std::nullopt;
    const Key slot = value ? slot_unit(value->slot) : kEdge;
    return Objection{Reason::kExclusion, fact_key(Fact::kExcepted, command_.intent, slot)};
  }

  std::optional<Objection> negation() const {
    if (is_between_twins()) return std::nullopt;
    const int verb = next_content();
    if (cue_.is(CueRole::kProhibition) && forbids_command()) {
      return Objection{Reason::kNegated, fact_key(Fact::kNegated, command_.intent, negated(verb))};
    }
    if (cue_.is(CueRole::kDenial) && denies_command())
      return Objection{Reason::kNegated, form_key(command_.intent, CueRole::kDenial)};
    const bool lacks = cue_.is(CueRole::kAbsence) && verb == cue_.span.end && verb < clause_.end &&
                       is_of_command(command_, verb);
    const bool halts = cue_.is(CueRole::kHalt) && mentions_command(command_, verb, clause_.end);
    if (lacks || halts)
      return Objection{Reason::kNegated, form_key(command_.intent, CueRole::kEnding)};
    return std::nullopt;
  }

  std::optional<Objection> question(Asking asking) const {
    const bool is_particle =
        !asking.anywhere && (is_between_twins() || (cue_.is(CueRole::kParticle) && ends_clause()));
    if (!is_particle && !asks(asking)) return std::nullopt;
    // "What happens if" asks about the clause after its own, and an opening "if" limits it.
    const bool is_condition = cue_.is(CueRole::kBreak) && clause_.begin == 0;
    const bool is_aside = !cue_.is(CueRole::kAskIf) && !is_condition &&
                          !mentions_command(command_, clause_.begin, clause_.end) &&
                          has_command_elsewhere();
    if (is_aside) return std::nullopt;
    const CueRole form = is_particle
                             ? CueRole::kAskState
                             : static_cast<CueRole>(std::countr_zero(cue_.roles & kQuestions));
    return Objection{Reason::kQuestion, form_key(command_.intent, form)};
  }

 private:
  static constexpr int kValueGap = 3;  // slight words, as in "not in the kitchen"
  static constexpr int kReach = 48;

  std::optional<Filling> value_after(int gap) const {
    return value_from(command_, cue_.span.end, clause_.end, gap);
  }

  // As in "email Bo saying don't wait", where no slot is there to take the words.
  bool follows_quote() const {
    if (!command_.cues.has(roles_of(CueRole::kQuote))) return false;
    const int first = std::max(0, cue_.span.begin - kReach);
    for (int at = first; at < cue_.span.begin; ++at) {
      const bool is_quote = command_.has_role(at, roles_of(CueRole::kQuote)) &&
                            command_.usage.shows(form_key(command_.intent, CueRole::kQuote));
      if (is_quote && mentions_command(command_, first, at)) return true;
    }
    return false;
  }

  bool is_introduced(const Filling& text) const {
    const int at = text.span.begin - 1;
    return command_.shows(Fact::kLeadIn, command_.intent, slot_unit(text.slot),
                          command_.unit(at)) ||
           command_.has_role(at, roles_of(CueRole::kQuote));
  }

  bool starts_with_universal(const Filling& filling) const {
    return command_.has_role(filling.span.begin, roles_of(CueRole::kUniversal));
  }

  // As in "费不费油", which asks rather than denies.
  bool is_between_twins() const {
    return cue_.is(CueRole::kDenial) && command_.key(cue_.span.end) != kEdge &&
           command_.token(cue_.span.end).kind == CharClass::kSolo &&
           command_.key(cue_.span.begin - 1) == command_.key(cue_.span.end);
  }

  bool follows_universal() const {
    for (int at = std::max(0, cue_.span.begin - kReach); at < cue_.span.begin; ++at) {
      if (command_.has_role(at, roles_of(CueRole::kUniversal))) return true;
    }
    return false;
  }

  // The first word after the cue that is not slight; or the end of the clause.
  int next_content() const {
    int at = cue_.span.end;
    while (at < clause_.end && command_.is_slight(at)) ++at;
    return at;
  }

  // What a prohibition is about. After its verb, that is the clause's first word and its last,
  // which may complete the verb: "mach ... nicht an".
  Key negated(int next) const {
    if (!cue_.is(CueRole::kAnywhere)) return next < clause_.end ? command_.stem(next) : kEdge;
    Key first = kEdge, last = kEdge;
    for (int at = clause_.begin; at < clause_.end; ++at) {
      const bool is_left_out = command_.filling_at(at) || command_.has_role(at, kCourtesies);
      if (is_left_out || cue_.span.contains(span_of(at, at + 1))) continue;
      if (first == kEdge && !command_.is_slight(at)) first = command_.stem(at);
      last = command_.stem(at);
    }
    return combine(first, last);
  }

  bool has_command_elsewhere() const {
    return mentions_command(command_, std::max(0, clause_.begin - kReach), clause_.begin) ||
           mentions_command(command_, clause_.end, std::min(command_.size(), clause_.end + kReach));
  }

  // Unless it is about something else, as in "lock the door, don't worry". With nothing to forbid,
  // it takes back what was said. One that may stand anywhere, as "nicht" does, also reaches back.
  bool forbids_command() const {
    const int first = cue_.is(CueRole::kAnywhere) ? clause_.begin : cue_.span.end;
    if (next_content() == clause_.end || mentions_command(command_, first, clause_.end))
      return true;
    return !mentions_command(command_, clause_.begin, cue_.span.begin) && !has_command_elsewhere();
  }

  // A denial reaches only the next word that matters: "I can't see, turn on the light" is a
  // command.
  bool denies_command() const {
    const int next = next_content();
    if (next < clause_.end) {
      const bool is_unknown_verb = next == cue_.span.end && cue_.span.begin == 0;
      const Filling* filling = command_.filling_at(next);
      const bool is_guess = filling && !command_.is_matched(*filling);
      return (is_of_command(command_, next) && !is_guess) || (is_unknown_verb && forbids_command());
    }
    // Only slight words follow, as in "the light is not on".
    return mentions_command(command_, clause_.begin, cue_.span.begin);
  }

  bool ends_clause() const { return next_content() == clause_.end; }

  bool starts_clause() const {
    for (int at = clause_.begin; at < cue_.span.begin; ++at) {
      if (command_.has_role(at, roles_of(CueRole::kRequest))) return false;
      const bool opens = command_.flags(at) & WordFlag::kNoise ||
                         command_.has_role(at, kCourtesies | roles_of(CueRole::kConjunction));
      if (!opens) return false;
    }
    return true;
  }

  bool asks(Asking asking) const {
    if (!(cue_.roles & kQuestions)) return false;
    if (cue_.is(CueRole::kAnywhere)) return true;
    if (cue_.is(CueRole::kAtEnd)) return ends_clause();
    if (command_.has_role(cue_.span.begin - 1, roles_of(CueRole::kInquiry))) return true;
    // "Could you do the dishes" has lost its opening words by now.
    return starts_clause() && !(asking.at_start && cue_.span.begin == 0);
  }

  const Command& command_;
  const Cue& cue_;
  const Span clause_;
};

}  // namespace

std::optional<Objection> objection_to(const Command& command, const Cue& cue, Asking asking) {
  const Objector objector(command, cue);
  if (objector.is_quoted()) return std::nullopt;
  if (const auto exception = objector.exception()) return exception;
  if (const auto negation = objector.negation()) return negation;
  return objector.question(asking);
}

}  // namespace pyslu
