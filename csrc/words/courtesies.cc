#include "words/courtesies.h"

#include <algorithm>

namespace pyslu {
namespace {

using enum CueRole;

bool is_in_a_value(const Chart& chart, Span span) {
  const auto is_listed = [&](int32_t edge) {
    return edge >= 0 && !chart.edges[edge].from<BuiltinValue>();
  };
  return std::ranges::any_of(std::span(chart.cover).subspan(span.begin, span.size()), is_listed);
}

// Whether the words before this token can be set apart from it: "don't" is one word.
bool is_word_edge(const Analysis& analysis, size_t at) {
  if (at == 0 || at == analysis.size()) return true;
  const Token& token = analysis.utterance.tokens[at];
  return token.gap != Gap::kMark && token.gap != Gap::kHyphen;
}

bool stands_alone(const Analysis& analysis, const Cue& cue) {
  return is_word_edge(analysis, cue.span.begin) && is_word_edge(analysis, cue.span.end) &&
         !is_in_a_value(analysis.chart, cue.span);
}

void take_openers(const Analysis& analysis, const Cues& cues, Courtesies& out) {
  bool is_kept = false;
  for (const Cue& cue : cues.found()) {
    const bool opens = cue.span.begin == out.core.begin && cue.roles & roles_of(kOpener, kPadding);
    if (!opens || cue.span.end == out.core.end || !stands_alone(analysis, cue)) return;
    out.core.begin = cue.span.end;
    out.asking.at_start |= cue.is(kRequest);
    is_kept |= cue.is(kKept);
    if (!is_kept) out.for_learner.begin = cue.span.end;
  }
}

// After a request, a question's particle is only polite.
void take_closers(const Analysis& analysis, const Cues& cues, Courtesies& out) {
  const Roles closing =
      roles_of(kCloser, kPadding) | (out.asking.anywhere ? roles_of(kParticle) : 0);
  bool is_kept = false;
  for (auto cue = cues.found().rbegin(); cue != cues.found().rend(); ++cue) {
    const bool closes = cue->span.end == out.core.end && cue->roles & closing;
    if (!closes || cue->span.begin <= out.core.begin || !stands_alone(analysis, *cue)) return;
    out.core.end = cue->span.begin;
    is_kept |= cue->is(kKept);
    if (!is_kept) out.for_learner.end = cue->span.begin;
  }
}

}  // namespace

void find_courtesies(const Analysis& analysis, const Cues& cues, Courtesies& out) {
  out.phrases.clear();
  out.core = out.for_learner = span_of(0, analysis.size());
  out.asking = {.anywhere = cues.has(roles_of(kRequest))};
  out.closing = {};
  if (!cues.has(kCourtesies) && !out.asking.anywhere) return;

  take_openers(analysis, cues, out);
  take_closers(analysis, cues, out);
  if (const Cue* first = cues.at(out.core.end); first && !out.asking.at_start) {
    const std::vector<Token>& tokens = analysis.utterance.tokens;
    out.closing = {tokens[out.core.end - 1].end, tokens.back().end,
                   first->is(kPadding) || tokens[out.core.end].gap == Gap::kPause};
  }
  for (const Cue& cue : cues.found()) {
    const bool is_padding = cue.is(kPadding) && stands_alone(analysis, cue);
    if (is_padding || !out.core.contains(cue.span)) out.phrases.push_back(cue.span);
  }
}

Roles take_lead_in(const Analysis& analysis, const Cues& cues, Courtesies& out) {
  constexpr Roles kLeading = kCorrecting | kJoining | roles_of(kRestating);
  Roles roles = 0;
  int end = 0;
  for (const Cue& cue : cues.found()) {
    const bool leads = cue.roles & (kLeading | roles_of(kOpener)) && cue.span.begin == end;
    if (!leads || cue.span.end >= out.core.end || !stands_alone(analysis, cue)) break;
    // The "不" of "不开灯" is no "no".
    const bool is_set_off = analysis.utterance.tokens[cue.span.end].gap == Gap::kPause;
    if (cue.roles & roles_of(kDenial, kContrast, kProhibition) && !is_set_off) break;
    roles |= cue.roles & kLeading;
    end = cue.span.end;
  }
  if (!roles) return 0;
  std::erase_if(out.phrases, [&](Span phrase) { return phrase.begin < end; });
  out.phrases.insert(out.phrases.begin(), span_of(0, end));
  out.core.begin = std::max<int>(out.core.begin, end);
  out.for_learner.begin = std::max<int>(out.for_learner.begin, end);
  return roles;
}

}  // namespace pyslu
