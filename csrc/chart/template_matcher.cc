#include "chart/template_matcher.h"

#include "chart/walk.h"

namespace pyslu {
namespace {

class TemplateMatcher : AutomatonWalk<TemplateMatcher> {
 public:
  TemplateMatcher(const Grammar& grammar, Analysis& analysis, Window& window,
                  std::span<const uint8_t> allowed, TemplateMatch& best)
      : AutomatonWalk(grammar, analysis.utterance, analysis.chart, window),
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
  static constexpr int kAnyWordCost = 2 * kSkipCost;

  bool may_skip(int at) const { return is_filler(at); }

  // A slot that has no values takes any words.
  void read_other(int32_t state, int at, Path path) {
    for (const Arc& arc : grammar_.arcs(state, grammar_.landmarks().anything)) {
      Path longer = path;
      for (int end = at + 1; end <= std::min(window_.limit, at + kMaxSpan); ++end) {
        longer.cost += kAnyWordCost;
        walk_past({span_of(at, end), -1, arc.label}, arc.target, longer);
      }
    }
  }

  void complete(const Accept& accept, int end, Path path) {
    for (int at = end; at < window_.limit; ++at) {
      if (!is_filler(at)) return;
      path.cost += kSkipCost;
    }
    const int32_t intent = accept.symbol;
    if (static_cast<size_t>(intent) >= allowed_.size() || !allowed_[intent]) return;
    if (best_.intent >= 0 && path.cost >= best_cost_) return;
    const std::span<const Child> children = children_of(path);
    best_.intent = intent;
    best_.children.assign(children.begin(), children.end());
    best_cost_ = path.cost;
  }

  const std::span<const uint8_t> allowed_;
  TemplateMatch& best_;
  int best_cost_ = 0;
};

}  // namespace

void match_template(const Grammar& grammar, Analysis& analysis, std::span<const uint8_t> allowed,
                    TemplateMatch& out) {
  constexpr int kMaxTokens = 128, kMaxSteps = 200'000;
  const int size = analysis.size();
  out.intent = -1;
  if (!grammar.has_rules(Root::kTemplates) || size > kMaxTokens) return;
  Window whole{0, size, kMaxSteps};
  TemplateMatcher(grammar, analysis, whole, allowed, out).match();
}

}  // namespace pyslu
