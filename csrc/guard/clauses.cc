#include "guard/clauses.h"

namespace pyslu {
namespace {

constexpr int kLongestClause = 48;  // tokens on each side of a cue, which keeps the time linear

bool is_break(const Command& command, int at) {
  return command.has_role(at, roles_of(CueRole::kBreak)) && !command.filling_at(at);
}

}  // namespace

Span clause_around(const Command& command, const Cue& cue) {
  const auto follows_pause = [&](int at) { return command.token(at).gap == Gap::kPause; };
  const int first = std::max(0, cue.span.begin - kLongestClause);
  const int last = std::min(command.size(), cue.span.end + kLongestClause);
  int begin = cue.span.begin, end = cue.span.end;
  while (begin > first && !follows_pause(begin) && !is_break(command, begin - 1)) --begin;
  while (end < last && !follows_pause(end) && !is_break(command, end)) ++end;
  return span_of(begin, end);
}

bool is_of_command(const Command& command, int at) {
  return command.filling_at(at) || (!command.is_slight(at) && command.is_own(at));
}

bool mentions_command(const Command& command, int begin, int end) {
  for (int at = begin; at < end; ++at) {
    if (is_of_command(command, at)) return true;
  }
  return false;
}

std::optional<Filling> value_at(const Command& command, int at) {
  constexpr float kUntakenConfidence = 0.5f;
  const Filling* filling = command.filling_at(at);
  if (filling && command.is_matched(*filling)) return *filling;
  if (const Edge* edge = command.cover(at)) {
    std::optional<Filling> best;
    for (int slot = 0; slot < std::ssize(command.schema.slots()); ++slot) {
      const Binding* binding = command.schema.binding(command.intent, slot);
      if (!binding || !binding->usual || !binding->takes(edge->symbol)) continue;
      if (!best || binding->excludes) best = Filling{edge->span, slot, kUntakenConfidence};
    }
    if (best) return best;
  }
  return filling ? std::optional(*filling) : std::nullopt;
}

std::optional<Filling> value_from(const Command& command, int at, int end, int gap) {
  for (const int first = at; at < end && at <= first + gap; ++at) {
    const std::optional<Filling> value = value_at(command, at);
    if (value && value->span.begin >= first) return value;
    if (!command.is_slight(at)) break;
  }
  return std::nullopt;
}

}  // namespace pyslu
