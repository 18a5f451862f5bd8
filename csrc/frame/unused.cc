#include "frame/unused.h"

#include <algorithm>

namespace pyslu {
namespace {

void add_token(const Command& command, int at, std::vector<Span>& runs) {
  const bool goes_on =
      !runs.empty() && runs.back().end == at && command.token(at).gap != Gap::kPause;
  if (!goes_on) runs.push_back(span_of(at, at));
  ++runs.back().end;
}

// A model that shows nothing of its examples can only tell that a value was left over.
bool is_accounted_for(const Command& command, int at) {
  if (!command.usage.is_known()) return !command.cover(at);
  if (command.flags(at) & (WordFlag::kCommon | WordFlag::kNoise)) return true;
  return command.is_own(at) || command.is_slight(at);
}

}  // namespace

void find_unused(const Command& command, std::span<const Span> settled, std::vector<Span>& out) {
  out.clear();
  const auto is_new = [&](int at) {
    return !command.shows(Fact::kWord, command.intent, command.token(at).key);
  };
  if (!command.may_have_loose(is_new)) return;
  auto filling = command.fillings.begin();
  for (int at = 0; at < command.size(); ++at) {
    if (filling != command.fillings.end() && filling->span.begin == at) {
      at = (filling++)->span.end - 1;
    } else if (!is_accounted_for(command, at)) {
      const auto holds_it = [&](Span span) { return span.begin <= at && at < span.end; };
      if (std::ranges::none_of(settled, holds_it)) add_token(command, at, out);
    }
  }
}

void find_content(const Command& command, std::vector<Span>& out) {
  out.clear();
  for (int at = 0; at < command.size(); ++at) {
    if (!command.is_slight(at)) add_token(command, at, out);
  }
}

}  // namespace pyslu
