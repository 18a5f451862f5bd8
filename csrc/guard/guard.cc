#include "guard/guard.h"

#include <algorithm>

#include "guard/exceptions.h"
#include "guard/objections.h"

namespace pyslu {
namespace {

bool has_number(ValueKind kind) {
  return kind == ValueKind::kNumber || kind == ValueKind::kQuantity || kind == ValueKind::kDuration;
}

std::optional<Span> settle(const Command& command, const Cue& cue, std::vector<Filling>& excluded) {
  if (const auto words = settle_contrast(command, cue)) return words;
  return settle_exclusion(command, cue, excluded);
}

// For an intent that is a query, a negation tells what the question is about: "there is no card in
// the app, why is that". One that opens the utterance may still forbid the answer.
bool explains_question(const Command& command, const Cue& negation, Asking asking) {
  if (negation.span.begin == 0 || !command.usage.shows(form_key(command.intent, CueRole::kInquiry)))
    return false;
  return std::ranges::any_of(command.cues.found(), [&](const Cue& cue) {
    const auto objection =
        cue.roles & kQuestions ? objection_to(command, cue, asking) : std::nullopt;
    return objection && objection->reason == Reason::kQuestion;
  });
}

}  // namespace

void judge_wording(const Command& command, Asking asking, Verdict& out) {
  if (!command.cues.has(kObjecting)) return;
  bool is_explaining = false;
  for (const Cue& cue : command.cues.found()) {
    if (!(cue.roles & kObjecting)) continue;
    if (!out.settled.empty() && out.settled.back().contains(cue.span)) continue;
    const std::optional<Objection> objection = objection_to(command, cue, asking);
    if (!objection || command.usage.shows(objection->licence)) continue;
    if (objection->reason == Reason::kNegated) {
      is_explaining = is_explaining || explains_question(command, cue, asking);
      if (is_explaining) continue;
    }
    const bool is_exception = objection->reason == Reason::kExclusion;
    if (const auto words = is_exception ? settle(command, cue, out.excluded) : std::nullopt) {
      out.settled.push_back(*words);
      continue;
    }
    // "不要" before a value both forbids and excepts, and is better called the first.
    out.reason = cue.is(CueRole::kProhibition) ? Reason::kNegated : objection->reason;
    return;
  }
}

Reason judge_values(const Schema& schema, int intent, std::span<const Slot> slots) {
  if (!schema.declares_concepts()) return Reason::kNone;
  for (const Slot& slot : slots) {
    const Binding& binding = *schema.binding(intent, slot.slot);
    if (!slot.resolved && binding.closed)
      return slot.ambiguous ? Reason::kAmbiguous : Reason::kUnknownValue;
    const double number = slot.value.number;
    if (has_number(slot.value.kind) &&
        (number < binding.limits.least || number > binding.limits.most))
      return Reason::kOutOfRange;
  }
  return Reason::kNone;
}

void note_faults(const Schema& schema, int intent, std::span<const Filling> fillings,
                 std::span<const Slot> slots, std::vector<Span>& unused) {
  for (size_t i = 0; i < std::min(slots.size(), fillings.size()); ++i) {
    if (fillings[i].span.size() > 0 &&
        judge_values(schema, intent, slots.subspan(i, 1)) != Reason::kNone)
      unused.push_back(fillings[i].span);
  }
  std::ranges::sort(unused, {}, &Span::begin);
}

}  // namespace pyslu
