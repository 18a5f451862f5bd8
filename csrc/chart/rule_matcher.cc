#include "chart/rule_matcher.h"

namespace pyslu {

void RuleMatcher::complete(const Accept& accept, int end, Path path) {
  const uint32_t skipped = path.skipped;
  if (static_cast<size_t>(accept.symbol) >= grammar_.concept_count()) return;
  if (!builder_.is_wanted(accept.symbol, end, skipped)) return;
  const std::span<const Child> children = children_of(path);
  uint32_t own_skipped = skipped;  // the children's skips have been judged already
  for (const Child& child : children)
    own_skipped &= ~window_.skip_bits(child.span.begin, child.span.size());
  if (!skips_.allows(accept.symbol, end, own_skipped)) return;
  // A rule may not replace an edge, since that edge could be its own descendant.
  if (builder_.find(accept.symbol, end)) return;

  const uint32_t first = chart_.children.size(), count = children.size();
  chart_.children.insert(chart_.children.end(), children.begin(), children.end());
  builder_.add(accept.symbol, end, RuleParts{first, count}, skipped);
}

}  // namespace pyslu
