#include "guard/lessons.h"

#include <algorithm>

namespace pyslu {
namespace {

void note_neighbours(const Command& command, const Filling& filling, std::vector<Key>& facts) {
  const auto note = [&](Fact fact, int near, int far) {
    if (command.filling_at(near)) return;
    facts.push_back(fact_key(fact, filling.slot, command.key(near)));
    if (command.key(far) != kEdge)
      facts.push_back(fact_key(fact, filling.slot, command.key(near), command.key(far)));
  };
  note(Fact::kLeft, filling.span.begin - 1, filling.span.begin - 2);
  note(Fact::kRight, filling.span.end, filling.span.end + 1);
}

// The order of the units around free text.
void note_steps(const Command& command, int free_slot, std::vector<Key>& facts) {
  const Key text = slot_unit(free_slot);
  Key previous = kEdge;
  for (int at = 0; at <= command.size();) {
    const Filling* filling = command.filling_at(at);
    const Key unit = command.unit(at);
    facts.push_back(fact_key(Fact::kStep, command.intent, previous, unit));
    if (unit == text) facts.push_back(fact_key(Fact::kLeadIn, command.intent, text, previous));
    if (previous == text) facts.push_back(fact_key(Fact::kLeadOut, command.intent, text, unit));
    previous = unit;
    at = filling ? filling->span.end : at + 1;
  }
}

}  // namespace

void note_wording(const Command& command, std::vector<Key>& facts) {
  constexpr Roles kEndings = roles_of(CueRole::kEnding, CueRole::kHalt);
  for (int at = 0; at < command.size(); ++at) {
    if (command.filling_at(at)) continue;
    for (Key word : {command.key(at), command.stem(at)})
      facts.push_back(fact_key(Fact::kWord, command.intent, word));
    if (command.has_role(at, kEndings)) facts.push_back(form_key(command.intent, CueRole::kEnding));
    if (command.has_role(at, roles_of(CueRole::kQuote)))
      facts.push_back(form_key(command.intent, CueRole::kQuote));
  }
  for (const Filling& filling : command.fillings) {
    const Binding& binding = command.binding(filling);
    if (binding.closed || command.takes_builtin(binding)) {
      note_neighbours(command, filling, facts);
    } else if (command.is_slight(std::max(0, filling.span.begin - 1))) {
      facts.push_back(fact_key(Fact::kLeft, filling.slot, command.key(filling.span.begin - 1)));
    }
  }
  if (const int slot = command.schema.free_slot(command.intent); slot >= 0)
    note_steps(command, slot, facts);
}

void note_seams(const Command& command, std::vector<Key>& facts) {
  if (command.size() > 0 && !command.filling_at(0)) facts.push_back(opening_key(command, 0));
  for (const Filling& filling : command.fillings) {
    if (std::ranges::count(command.fillings, filling.slot, &Filling::slot) > 1)
      facts.push_back(fact_key(Fact::kTwice, command.intent, slot_unit(filling.slot)));
  }
  for (int at = 0; at < command.size(); ++at) {
    const Edge* edge = command.cover(at);
    if (edge && edge->span.size() == 1 && !command.filling_at(at) &&
        command.has_role(at, roles_of(CueRole::kVerb, CueRole::kDirection)) &&
        edge->from<ListValue>() && command.schema.declares_concepts())
      facts.push_back(fact_key(Fact::kPlainWord, 0, command.key(at)));
  }
  for (int at = 1; at < command.size(); ++at) {
    const bool may_part = command.has_role(at - 1, kJoining | kCorrecting) ||
                          command.has_role(at, kOnsets) || command.token(at).gap == Gap::kPause;
    const bool is_in_slot = command.filling_at(at) && command.filling_at(at)->span.begin < at;
    if (may_part && !is_in_slot) facts.push_back(meeting_key(command, at));
  }
}

std::vector<Objection> note_forms(const Command& command, Asking asking) {
  std::vector<Objection> objections;
  for (const Cue& cue : command.cues.found()) {
    if (!(cue.roles & kObjecting)) continue;
    if (const auto objection = objection_to(command, cue, asking)) objections.push_back(*objection);
  }
  return objections;
}

std::vector<Key> question_licences(int intent) {
  std::vector<Key> licences;
  for (size_t number = 0; number < kCountOf<CueRole>; ++number) {
    const auto role = static_cast<CueRole>(number);
    if (roles_of(role) & kQuestions) licences.push_back(form_key(intent, role));
  }
  for (CueRole role : {CueRole::kDenial, CueRole::kInquiry})
    licences.push_back(form_key(intent, role));
  return licences;
}

}  // namespace pyslu
