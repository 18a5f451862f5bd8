#include "chart/template_matcher.h"

#include "chart/walk.h"

namespace pyslu {
namespace {

class TemplateMatcher : AutomatonWalk<TemplateMatcher> {
 public:
  TemplateMatcher(const Grammar& grammar, Analysis& analysis, Window& window,
                  std::span<const Span> courtesies, std::span<const uint8_t> allowed,
                  TemplateMatch& best)
      : AutomatonWalk(grammar, analysis.utterance, analysis.chart, window),
        courtesies_(courtesies),
        allowed_(allowed),
        best_(best) {}

  void match() {
    ++chart_.visit_round;
    walk(Root::kTemplates, 0, {});
  }

 private:
  friend AutomatonWalk;
  static constexpr bool kAmbiguous = true;
  static constexpr bool kMarksSkips = false;  // a template is longer than the bits reach
  static constexpr bool kReadsGaps = false;
  static constexpr int kAnyWordCost = 2 * kSkipCost;
  static constexpr int kCourtesyCost = kAnyWordCost + 1;  // so that a message keeps its "please"

  bool may_skip(int at) const { return is_filler(at); }

  // Where the courtesy ends that starts at this token; or `at` itself, if none does.
  int past_courtesy(int at) const {
    const auto found = std::ranges::lower_bound(courtesies_, at, {}, &Span::begin);
    return found != courtesies_.end() && found->begin == at ? found->end : at;
  }

  void read_other(int32_t state, int at, Path path) {
    for (const Arc& arc : grammar_.arcs(state, grammar_.landmarks().text))
      read_any_words(arc, at, path);
    if (const int end = past_courtesy(at); end > at) {
      path.cost += kCourtesyCost * (end - at);
      walk(state, end, path);
    }
  }

  // Where nothing follows in the template, nothing but fillers is worth leaving out.
  void read_any_words(const Arc& arc, int at, Path path) {
    int end = at + 1;
    if (grammar_.is_final(arc.target)) {
      for (end = window_.limit; end > at + 1 && is_filler(end - 1);) --end;
    }
    for (; end <= window_.limit; ++end) {
      Path longer = path;
      longer.cost += kAnyWordCost * (end - at);
      walk_past({span_of(at, end), -1, arc.label}, arc.target, longer);
    }
  }

  void complete(const Accept& accept, int end, Path path) {
    for (int at = end; at < window_.limit;) {
      const int next = is_filler(at) ? at + 1 : past_courtesy(at);
      if (next == at) return;
      path.cost += is_filler(at) ? kSkipCost : kCourtesyCost * (next - at);
      at = next;
    }
    const int32_t intent = accept.symbol;
    if (static_cast<size_t>(intent) >= allowed_.size() || !allowed_[intent]) return;
    if (best_.intent >= 0 && path.cost >= best_cost_) {
      if (path.cost == best_cost_ && intent != best_.intent) best_.rival = intent;
      return;
    }
    best_.rival = -1;
    const std::span<const Child> children = children_of(path);
    best_.intent = intent;
    best_.children.assign(children.begin(), children.end());
    best_cost_ = path.cost;
  }

  const std::span<const Span> courtesies_;
  const std::span<const uint8_t> allowed_;
  TemplateMatch& best_;
  int best_cost_ = 0;
};

}  // namespace

void match_template(const Grammar& grammar, Analysis& analysis, std::span<const Span> courtesies,
                    std::span<const uint8_t> allowed, TemplateMatch& out) {
  constexpr int kLeastSteps = 200'000, kStepsPerToken = 500;
  const int size = analysis.size();
  out.intent = out.rival = -1;
  Window whole{0, size, kLeastSteps + kStepsPerToken * size};
  TemplateMatcher(grammar, analysis, whole, courtesies, allowed, out).match();
}

}  // namespace pyslu
