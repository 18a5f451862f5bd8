#include "chart/parser.h"

#include "chart/builtin_matcher.h"
#include "chart/cover.h"
#include "chart/list_matcher.h"
#include "chart/pattern_matcher.h"
#include "chart/range_matcher.h"
#include "chart/rule_matcher.h"

namespace pyslu {
namespace {

// Takes the numbers that start at this token off the end.
std::span<const SpokenNumber> take_last(std::span<const SpokenNumber>& numbers, int start) {
  size_t count = numbers.size();
  while (count > 0 && numbers[count - 1].begin.token == start) --count;
  return std::exchange(numbers, numbers.first(count)).subspan(count);
}

}  // namespace

ChartParser::ChartParser(const std::shared_ptr<const ModelFile>& file)
    : file_(file),
      tokenizer_(*file),
      sounds_(*file),
      real_words_(*file),
      grammar_(*file),
      numerals_(*file),
      compounds_(*file),
      ranges_(*file, grammar_.visible_count()),
      patterns_(load_patterns(*file, grammar_.visible_count())),
      skip_tree_(*file) {}

void ChartParser::parse(const Lexicon& lexicon, Analysis& analysis,
                        const ParserProbe& probe) const {
  ChartBuilder builder(grammar_, analysis);
  const SkipJudge skips(skip_tree_, builder, probe.cases);
  ListMatcher lists(builder, lexicon, skips, probe.unlisted);
  PatternMatcher patterns(builder, patterns_);
  BuiltinMatcher builtins(builder);
  RuleMatcher rules(builder, skips);
  const bool has_rules = grammar_.has_rules(Root::kRules);
  const bool has_ranges = !ranges_.all().empty();
  if (!numerals_.is_empty()) numerals_.read_all(analysis.utterance, analysis.chart.spoken);
  std::span<const SpokenNumber> earlier = analysis.chart.spoken;
  const std::vector<Edge>& edges = analysis.chart.edges;

  for (int start = builder.size - 1; start >= 0; --start) {
    builder.open(start);
    builtins.match_digits();
    const std::span<const SpokenNumber> spelt = take_last(earlier, start);
    if (!spelt.empty()) builtins.match_spelt(spelt);
    patterns.match();
    lists.match_word();
    builtins.match_word();
    if (has_rules) rules.match_word();
    // Each new edge may be the left corner of a longer match, which is a new edge in turn.
    size_t next = builder.first_edge();
    for (; next < edges.size(); ++next) {
      builtins.match_edge(next);
      if (has_rules) rules.match_edge(next);
      lists.match_number(edges[next]);
    }
    if (has_ranges) match_ranges(builder, ranges_, spelt);
    for (; has_rules && next < edges.size(); ++next) rules.match_edge(next);
    builder.close();
  }
  choose_cover(grammar_, analysis.size(), analysis.chart);
}

}  // namespace pyslu
