#include "turn/parallel.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace pyslu {
namespace {

constexpr int kMostTerms = 24;  // on each side, which keeps the time linear

// What it counts for that two terms stand in one place, or that one has no partner.
constexpr float kSameKind = 4, kNearKind = 3, kSameWord = 2.5f, kSameClass = 2, kUnlisted = 1.5f;
constexpr float kSameSlightWord = 1, kAnyWords = 0.5f, kUnlike = -HUGE_VALF;
constexpr float kSkip = -0.4f, kSlightSkip = -0.2f;
constexpr float kRecency = 0.01f;  // for each term: of equals, the later is meant

float likeness_of_values(const Term& old, const Term& next) {
  const bool is_taken = old.binding && old.binding->takes(next.symbol);
  if (old.kind == Term::kName && next.kind == Term::kName)
    return old.symbol == next.symbol || is_taken ? kSameKind : kAnyWords;
  if (old.kind == Term::kName || next.kind == Term::kName) return kUnlike;
  if (old.kind == next.kind)
    return old.kind != Term::kAmount || old.symbol == next.symbol ? kSameKind : kUnlike;
  if (next.kind == Term::kNumber) return old.numeral.size() > 0 ? kNearKind : kUnlike;
  const bool fits_slot = is_taken || !old.binding;
  return old.kind == Term::kNumber && next.kind != Term::kDate && fits_slot ? kNearKind : kUnlike;
}

float likeness(const Term& old, const Term& next) {
  if (old.is_value() && next.is_value()) return likeness_of_values(old, next);
  if (old.key == next.key) return old.kind == Term::kSlight ? kSameSlightWord : kSameWord;
  if (old.is_action() && old.kind == next.kind) return kSameClass;
  if (old.kind == Term::kName && next.kind == Term::kWord && old.binding && !next.is_known)
    return kUnlisted;
  return old.is_thing() && next.is_thing() ? kAnyWords : kUnlike;
}

float skip(const Term& term) { return term.kind == Term::kSlight ? kSlightSkip : kSkip; }

// Terms of the command and of the fragment, paired in order.
struct Alignment {
  struct Pair {
    int old = -1, next = -1;
  };
  float score = kUnlike;
  Pair first, last;
  uint32_t olds = 0, nexts = 0;  // a bit for each term that is paired, counted from `first`
  Pair lead;                     // the first pair that is more than slight words
};

// The best that may start and end anywhere in the command. What the fragment has left over counts
// against it, unless the command has ended.
Alignment align(std::span<const Term> olds, std::span<const Term> nexts) {
  const int first_old = std::max<int>(0, olds.size() - kMostTerms);
  const int count = std::min<int>(nexts.size(), kMostTerms);
  std::vector<float> skipped(count + 1);  // the cost of the fragment's terms before each
  for (int next = 0; next < count; ++next) skipped[next + 1] = skipped[next] + skip(nexts[next]);

  Alignment best;
  std::vector<Alignment> above(count + 1), row(count + 1);  // that have used up so many terms
  for (int old = first_old; old < std::ssize(olds); ++old, std::swap(above, row)) {
    for (int next = 0; next < count; ++next) {
      const Alignment::Pair pair{old, next};
      Alignment paired = above[next];
      if (paired.score < skipped[next]) paired = {skipped[next], pair, {}, 0, 0, {}};
      paired.score += likeness(olds[old], nexts[next]);
      paired.last = pair;
      paired.olds |= 1u << (old - paired.first.old);
      paired.nexts |= 1u << (next - paired.first.next);
      if (paired.lead.old < 0 && nexts[next].kind != Term::kSlight) paired.lead = pair;

      Alignment& cell = row[next + 1] = paired;
      for (const auto& [before, term] :
           {std::pair(&above[next + 1], &olds[old]), {&row[next], &nexts[next]}}) {
        if (before->score + skip(*term) <= cell.score) continue;
        cell = *before;
        cell.score += skip(*term);
      }

      const bool has_ended = old + 1 == std::ssize(olds);
      paired.score += kRecency * old +
                      (has_ended ? 0 : std::max(3 * kSkip, skipped[count] - skipped[next + 1]));
      if (paired.lead.old >= 0 && paired.score > best.score) best = paired;
    }
  }
  return best;
}

// A new numeral keeps the "$" or the "evening" in front of the old one.
int begin_of_replaced(const Speech& speech, const Words& words, const Term& old, const Term& next) {
  const int first = old.places.begin;
  if (old.numeral.size() == 0 || next.numeral.size() == 0 ||
      next.numeral.begin != next.places.begin)
    return first;
  const bool is_bare = next.kind == Term::kNumber;
  const bool is_sign = speech.token(words[first]).kind == CharClass::kSymbol;
  const bool has_unit = old.numeral.end < old.places.end;
  if (is_bare && (is_sign || has_unit)) return old.numeral.begin;
  int place = first;
  while (place < old.numeral.begin && speech.has_role(words[place], roles_of(CueRole::kCalendar)))
    ++place;
  return is_bare || old.kind == Term::kClock ? place : first;
}

// And the "minutes" or the "pm" behind it.
int end_of_replaced(const Term& old, const Term& next) {
  const bool ends_in_numeral = next.numeral.size() > 0 && next.numeral.end == next.places.end;
  return ends_in_numeral && old.numeral.size() > 0 ? old.numeral.end : old.places.end;
}

// "餐厅百分之四十" after "书房亮度调到百分之九十" passes over "亮度调到".
Words fill_in(const Words& command, std::span<const Term> olds, const Words& fragment,
              std::span<const Term> nexts, const Alignment& alignment) {
  const auto words_of = [](const Words& words, std::span<const Term> terms, int begin, int end) {
    return begin < end ? slice(words, terms[begin].places.begin, terms[end - 1].places.end)
                       : Words();
  };
  auto [old, next] = alignment.first;
  Words filled = words_of(fragment, nexts, 0, next);
  for (uint32_t old_bits = alignment.olds >> 1, next_bits = alignment.nexts >> 1; old_bits;) {
    const int old_step = std::countr_zero(old_bits) + 1,
              next_step = std::countr_zero(next_bits) + 1;
    filled = filled + words_of(fragment, nexts, next, next + next_step);
    if (std::ranges::all_of(nexts.subspan(next + 1, next_step - 1), &Term::is_slight))
      filled = filled + words_of(command, olds, old + 1, old + old_step);
    old += old_step, next += next_step;
    old_bits >>= old_step, next_bits >>= next_step;
  }
  return filled + words_of(fragment, nexts, next, nexts.size());
}

Parallel::Fit fit_of(const Term& old, const Term& next) {
  const float score = likeness(old, next);
  if (score >= kNearKind) return Parallel::kValue;
  return score >= kSameClass ? Parallel::kAlike : Parallel::kLoose;
}

}  // namespace

Parallel find_parallel(const Speech& speech, const Gist& command, const Words& fragment) {
  const std::vector<Term> olds = terms_of(speech, command), nexts = terms_of(speech, fragment);
  const Alignment best = align(olds, nexts);
  if (best.score <= 0) return {.head = command.words, .tail = {}, .filled = fragment, .rest = {}};

  const auto before_lead = std::span(nexts).first(best.lead.next);
  const bool leads = std::ranges::all_of(before_lead, &Term::is_slight);
  const Words& words = command.words;
  const Term &last_old = olds[best.last.old], &last_next = nexts[best.last.next];
  const int begin = begin_of_replaced(speech, words, olds[best.first.old], nexts[best.first.next]);
  Parallel parallel{
      .fit = leads ? fit_of(olds[best.lead.old], nexts[best.lead.next]) : Parallel::kLoose,
      .head = slice(words, 0, begin),
      .tail = slice(words, end_of_replaced(last_old, last_next)),
      .filled = fill_in(words, olds, fragment, nexts, best),
      .rest = {}};
  for (int next = best.first.next; next <= best.last.next; ++next) {
    const bool is_paired = best.nexts >> (next - best.first.next) & 1;
    parallel.settings +=
        is_paired && (nexts[next].is_value() || nexts[next].kind == Term::kDirection);
  }
  if (parallel.tail.empty()) parallel.rest = slice(fragment, last_next.places.end);
  return parallel;
}

const Gist& read_in_place(Reader& reader, const Parallel& parallel, const Words& fragment) {
  const Gist* best = &reader.read(parallel.head + parallel.filled + parallel.tail);
  for (const Words& less : {fragment + parallel.tail, fragment}) {
    if (best->faults < 1) break;
    const Gist& shorter = reader.read(parallel.head + less);
    if (shorter.faults + kLeeway < best->faults) best = &shorter;
  }
  return *best;
}

}  // namespace pyslu
