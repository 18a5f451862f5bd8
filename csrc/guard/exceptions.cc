#include "guard/exceptions.h"

#include <algorithm>

#include "guard/clauses.h"

namespace pyslu {
namespace {

constexpr int kGap = 3;  // words between a cue and its value, or between two values

void drop_fillings(const Command& command, Span words) {
  std::erase_if(command.fillings, [&](const Filling& one) { return one.span.overlaps(words); });
}

bool are_alike(const Command& command, const Filling& a, const Filling& b) {
  const auto concepts = command.binding(a).concepts;
  return std::ranges::any_of(concepts, [&](int32_t one) { return command.binding(b).takes(one); });
}

// The last value before `end`, past a few of the command's words.
std::optional<Filling> value_before(const Command& command, int end, int gap) {
  for (int at = end - 1; at >= std::max(0, end - 1 - gap); --at) {
    if (const auto value = value_at(command, at))
      return value->span.end <= end ? value : std::nullopt;
    if (!command.is_slight(at) && !command.is_own(at)) break;
  }
  return std::nullopt;
}

// The next value from `begin` on, past a few of the command's words and conjunctions.
std::optional<Filling> value_beyond(const Command& command, int begin) {
  constexpr Roles kLinks = roles_of(CueRole::kConjunction, CueRole::kBut);
  for (int at = begin; at < std::min(command.size(), begin + kGap + 1); ++at) {
    if (const auto value = value_at(command, at))
      return value->span.begin >= begin ? value : std::nullopt;
    if (!command.is_slight(at) && !command.is_own(at) && !command.has_role(at, kLinks)) break;
  }
  return std::nullopt;
}

// "From Paris not to London" sets no value in place of another.
bool are_in_one_place(const Command& command, const Cue& cue, const Filling& wanted,
                      const Filling& unwanted) {
  if (wanted.slot == unwanted.slot) return true;
  for (int at = cue.span.end; at < unwanted.span.begin; ++at) {
    const bool repeats =
        command.key(at) == command.key(wanted.span.begin - (unwanted.span.begin - at));
    if (!repeats && !(command.flags(at) & WordFlag::kNoise)) return false;
  }
  return true;
}

bool has_role_in(const Command& command, int begin, int end, CueRole role) {
  for (int at = begin; at < end; ++at) {
    if (command.has_role(at, roles_of(role))) return true;
  }
  return false;
}

bool has_conjunction(const Command& command, int begin, int end) {
  return has_role_in(command, begin, end, CueRole::kConjunction);
}

// Whether two values follow each other as in a list: touching, or with a comma or "and" between.
bool are_listed(const Command& command, const Filling& first, const Filling& second) {
  const int between = first.span.end;
  if (!are_alike(command, first, second)) return false;
  return between == second.span.begin || command.token(between).gap == Gap::kPause ||
         has_conjunction(command, between, second.span.begin);
}

// Whether "and" goes on with something that is no value, as in "except the hall and the attic".
bool list_goes_on(const Command& command, int end) {
  for (int at = end; at < std::min(command.size(), end + kGap); ++at) {
    if (command.has_role(at, roles_of(CueRole::kConjunction))) return true;
    if (command.has_role(at, roles_of(CueRole::kExclusionAfter))) return false;
    if (!command.is_slight(at) && !command.is_own(at))
      return at == end || command.token(end).gap == Gap::kPause;
  }
  return false;
}

std::vector<Filling> values_after(const Command& command, const Cue& cue) {
  std::vector<Filling> values;
  for (auto value = value_beyond(command, cue.span.end); value;
       value = value_beyond(command, value->span.end)) {
    if (!values.empty() && !are_listed(command, values.back(), *value)) break;
    values.push_back(*value);
  }
  return values;
}

std::vector<Filling> values_before(const Command& command, const Cue& cue) {
  std::vector<Filling> values;
  const int first = clause_around(command, cue).begin;
  for (int at = cue.span.begin - 1; at >= first; --at) {
    if (const auto value = value_at(command, at); value && value->span.end == at + 1) {
      if (!values.empty() && !are_listed(command, *value, values.front())) break;
      values.insert(values.begin(), *value);
      at = value->span.begin;
    } else if (!command.is_slight(at) && !has_conjunction(command, at, at + 1)) {
      break;
    }
  }
  return values;
}

}  // namespace

std::optional<Span> settle_contrast(const Command& command, const Cue& cue) {
  if (!cue.is(CueRole::kContrast)) return std::nullopt;
  const auto unwanted = value_from(command, cue.span.end, command.size(), kGap);
  if (!unwanted) return std::nullopt;
  const Span words{cue.span.begin, unwanted->span.end};

  // A word such as "nicht" also negates a whole command from between its values. It sets one
  // against another only after a pause, or with a "but" to come.
  const bool may_negate = cue.is(CueRole::kAnywhere);
  const bool looks_back = !may_negate || command.token(cue.span.begin).gap == Gap::kPause;
  auto wanted = looks_back ? value_before(command, cue.span.begin, kGap) : std::nullopt;
  if (wanted && are_alike(command, *wanted, *unwanted)) {
    if (!are_in_one_place(command, cue, *wanted, *unwanted)) return std::nullopt;
    if (list_goes_on(command, words.end) && value_beyond(command, words.end)) return std::nullopt;
    if (!command.filling_at(wanted->span.begin)) wanted->slot = unwanted->slot;
  } else {
    // "Not London but Paris": the later value takes the place of the first.
    wanted = value_beyond(command, words.end);
    if (!wanted || !are_alike(command, *wanted, *unwanted)) return std::nullopt;
    if (has_conjunction(command, words.end, wanted->span.begin)) return std::nullopt;
    if (may_negate && !has_role_in(command, words.end, wanted->span.begin, CueRole::kBut))
      return std::nullopt;
    if (command.filling_at(unwanted->span.begin)) wanted->slot = unwanted->slot;
  }
  drop_fillings(command, words);
  command.put(*wanted);
  return span_of(words.begin, std::max<int>(words.end, wanted->span.begin));
}

std::optional<Span> settle_exclusion(const Command& command, const Cue& cue,
                                     std::vector<Filling>& excluded) {
  const bool follows_them = cue.is(CueRole::kExclusionAfter);
  // "除了 ... 以外" has both cues, and the first has settled the second.
  if (follows_them && !excluded.empty() && cue.span.begin - excluded.back().span.end <= kGap)
    return cue.span;
  const std::vector<Filling> values =
      follows_them ? values_before(command, cue) : values_after(command, cue);
  const auto may_be_excluded = [&](const Filling& value) {
    return command.binding(value).excludes && command.is_matched(value);
  };
  if (values.empty() || !std::ranges::all_of(values, may_be_excluded)) return std::nullopt;
  if (!follows_them && list_goes_on(command, values.back().span.end)) return std::nullopt;

  const Span words = hull(cue.span, {values.front().span.begin, values.back().span.end});
  drop_fillings(command, words);
  excluded.insert(excluded.end(), values.begin(), values.end());
  return words;
}

}  // namespace pyslu
