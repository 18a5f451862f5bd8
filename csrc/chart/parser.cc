#include "chart/parser.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include "chart/cover.h"

namespace pyslu {
namespace {

constexpr int kMaxSpan = 32;  // tokens in one concept; Edge::skipped has a bit for each
constexpr int kMaxTemplateTokens = 128;
constexpr size_t kMaxEdgesPerToken = 128;
constexpr int kStepsPerToken = 2000, kStepsPerTemplateMatch = 200'000;
constexpr int kMaxGap = 3, kMaxListGap = 2, kMaxSkipped = 4;
constexpr int kMaxChildren = 32;
constexpr size_t kMaxPatternCharacters = 128;
constexpr size_t kVisitSlots = 1024;

Span span_of(int begin, int end) {
  return {static_cast<uint16_t>(begin), static_cast<uint16_t>(end)};
}

uint32_t bits(int first, int count) { return ((uint64_t{1} << count) - 1) << first; }

}  // namespace

Key digits_key(double number) {
  if (!(number >= 0 && number < 1e15) || number != std::floor(number)) return 0;
  char digits[20];
  const char* end = std::to_chars(digits, std::end(digits), static_cast<int64_t>(number)).ptr;
  Hasher hasher;
  for (const char* digit = digits; digit != end; ++digit) hasher.add(*digit);
  return hasher.key();
}

// The state of one pass over one utterance.
class ChartParser::Run {
 public:
  Run(const ChartParser& parser, Analysis& analysis)
      : parser_(parser),
        grammar_(parser.grammar_),
        utterance_(analysis.utterance),
        tokens_(analysis.utterance.tokens),
        size_(tokens_.size()),
        chart_(analysis.chart) {}

  void fill(const Lexicon& lexicon, const ParserProbe& probe) {
    lexicon_ = &lexicon;
    probe_ = probe;
    chart_.edges.clear();
    chart_.records.clear();
    chart_.children.clear();
    chart_.bounds.assign(size_ + 2, 0);
    chart_.words.resize(size_);
    chart_.symbols.assign(size_, 0);
    for (int i = 0; i < size_; ++i) {
      chart_.words[i] = grammar_.word(tokens_[i].key);
      // Nearly every token is looked up alone, and many with the next.
      const Key alone = combine(0, tokens_[i].key);
      for (const Layer& layer : lexicon.layers()) {
        layer.prefetch(alone);
        if (i + 1 < size_) layer.prefetch(combine(alone, tokens_[i + 1].key));
      }
    }
    for (start_ = size_ - 1; start_ >= 0; --start_) {
      fill_start();
      chart_.bounds[start_] = chart_.edges.size();
    }
  }

  bool match_template(std::span<const uint8_t> allowed, TemplateMatch& out) {
    allowed_ = allowed;
    match_ = &out;
    out.intent = -1;
    root_ = Grammar::kTemplates;
    start_ = 0;
    limit_ = size_;
    steps_ = kStepsPerTemplateMatch;
    ++chart_.visit_round;
    walk(Grammar::kTemplates, 0, {});
    return out.intent >= 0;
  }

 private:
  // How a rule got to where it is.
  struct Path {
    uint32_t skipped = 0;    // by this rule; for templates only `cost` counts
    uint32_t inherited = 0;  // by its children
    int16_t cost = 0;
    int16_t children = 0;
  };

  void fill_start() {
    const size_t first = chart_.edges.size();
    limit_ = std::min(size_, start_ + kMaxSpan);
    steps_ = kStepsPerToken;
    ++chart_.visit_round;

    if (tokens_[start_].kind == CharClass::kDigit) add_digits();
    for (const Pattern& pattern : parser_.patterns_) match_pattern(pattern);
    for (size_t layer = 0; layer < lexicon_->layers().size(); ++layer) {
      step_list(layer, 0, start_, 0);
    }
    const int32_t last_root =
        grammar_.is_final(Grammar::kRules) ? Grammar::kBuiltins : Grammar::kRules;
    for (root_ = Grammar::kBuiltins; root_ <= last_root; ++root_) step_word(root_, start_, {});

    // Each new edge may be the left corner of further rules, and a number may open a list value.
    for (size_t i = first; i < chart_.edges.size(); ++i) {
      for (root_ = Grammar::kBuiltins; root_ <= last_root; ++root_) step_edge(root_, i, {});
      if (const Key digits = spoken_number(chart_.edges[i])) {
        for (size_t layer = 0; layer < lexicon_->layers().size(); ++layer) {
          walk_list(layer, combine(0, digits), chart_.edges[i].span.end, 0);
        }
      }
    }
  }

  bool may_start(int at, int32_t symbol) const { return chart_.symbols[at] & Grammar::bit(symbol); }

  // Whether a new edge would be accepted. The first reading stays, unless a later one skips less.
  bool is_wanted(int32_t symbol, int end, uint32_t skipped) const {
    const size_t first = chart_.bounds[start_ + 1];
    if (chart_.edges.size() - first >= kMaxEdgesPerToken) return false;
    if (static_cast<size_t>(symbol) < grammar_.visible_count() &&
        (tokens_[start_].in_numeral || (end < size_ && tokens_[end].in_numeral))) {
      return false;
    }
    if (!may_start(start_, symbol)) return true;
    return std::none_of(chart_.edges.begin() + first, chart_.edges.end(), [&](const Edge& edge) {
      return edge.symbol == symbol && edge.span.end == end &&
             count_bits(edge.skipped) <= count_bits(skipped);
    });
  }

  void add(int32_t symbol, int end, Edge::Source source, int extra, uint32_t payload,
           uint32_t skipped) {
    const Edge edge{span_of(start_, end),
                    static_cast<uint16_t>(symbol),
                    source,
                    static_cast<uint8_t>(extra),
                    payload,
                    skipped};
    const size_t first =
        may_start(start_, symbol) ? chart_.bounds[start_ + 1] : chart_.edges.size();
    chart_.symbols[start_] |= Grammar::bit(symbol);
    for (size_t i = first; i < chart_.edges.size(); ++i) {
      Edge& worse = chart_.edges[i];
      // A rule may not replace an edge, since that edge could be its own descendant.
      if (worse.symbol == symbol && worse.span == edge.span) {
        if (source != Edge::kRule) worse = edge;
        return;
      }
    }
    chart_.edges.push_back(edge);
  }

  void add_digits() {
    constexpr size_t kMaxDigits = 15;  // what a double holds exactly
    const std::u32string_view digits = utterance_.word(start_);
    if (digits.size() > kMaxDigits) return;
    double number = 0;
    for (char32_t digit : digits) number = number * 10 + (digit - U'0');
    Record& record = chart_.records.emplace_back();
    record.set(kN, number);
    record.set(kDigits, digits.size());
    add(grammar_.landmarks().digits, start_ + 1, Edge::kBuiltin, 0, chart_.records.size() - 1, 0);
  }

  // A match may take in the punctuation that touches its first and last token, as in "(555) 0100".
  void match_pattern(const Pattern& pattern) {
    const std::u32string& text = utterance_.characters;
    const size_t begin = tokens_[start_].begin;
    const size_t gap = start_ ? tokens_[start_ - 1].end : 0;
    const bool opens = begin > gap && text[begin - 1] > U' ';
    for (size_t from = begin - opens; from <= begin; ++from) {
      const size_t stop = std::min(text.size(), from + kMaxPatternCharacters);
      int state = 0, next = start_;  // `next` is the first token that is not yet consumed
      for (size_t at = from; at < stop && next <= limit_;) {
        state = pattern.step(state, text[at++]);
        if (state == Pattern::kDead) break;
        if (next < size_ && at == tokens_[next].end) ++next;
        if (!pattern.accepts(state) || next == start_ || next > limit_) continue;
        const size_t past = at - tokens_[next - 1].end;
        const bool closes = past == 1 && (next == size_ || at <= tokens_[next].begin) &&
                            (text[at - 1] == U')' || text[at - 1] == U']');
        if ((past == 0 || closes) && is_wanted(pattern.symbol(), next, 0)) {
          add(pattern.symbol(), next, Edge::kPattern, 0, from << 16 | at, 0);
        }
      }
    }
  }

  // Lets "valve three" match the value "valve 3".
  Key spoken_number(const Edge& edge) const {
    if (edge.symbol != grammar_.landmarks().number || edge.source != Edge::kBuiltin) return 0;
    if (tokens_[edge.span.begin].kind == CharClass::kDigit && edge.span.size() == 1) return 0;
    return digits_key(chart_.records[edge.payload][kN]);
  }

  void step_list(size_t layer, Key prefix, int at, uint32_t skipped) {
    const Token& token = tokens_[at];
    walk_list(layer, combine(prefix, token.key), at + 1, skipped);
    if (token.joined_count) {
      walk_list(layer, combine(prefix, token.joined), at + token.joined_count, skipped);
    }
    if (at == start_ || !may_start(at, grammar_.landmarks().number)) return;
    for (size_t i = chart_.bounds[at + 1]; i < chart_.bounds[at]; ++i) {
      if (const Key digits = spoken_number(chart_.edges[i])) {
        walk_list(layer, combine(prefix, digits), chart_.edges[i].span.end, skipped);
      }
    }
  }

  // Most lookups fail, so only the others pay for a call.
  void walk_list(size_t layer, Key prefix, int at, uint32_t skipped) {
    const uint32_t node = lexicon_->layers()[layer].node(prefix);
    if (node != Table::kAbsent) visit_node(layer, prefix, node, at, skipped);
  }

  [[gnu::noinline]] void visit_node(size_t layer, Key prefix, uint32_t node, int at,
                                    uint32_t skipped) {
    const Layer& values = lexicon_->layers()[layer];
    if (at > limit_ || --steps_ < 0) return;

    if (skipped || !std::ranges::count(probe_.unlisted, span_of(start_, at))) {
      values.for_each_spelling(node, [&](uint32_t spelling) {
        const int32_t symbol = values.spelling(spelling).symbol;
        if (lexicon_->is_live(layer, symbol) && is_wanted(symbol, at, skipped) &&
            (!skipped || keeps_skips(symbol, at, skipped))) {
          add(symbol, at, Edge::kList, layer, spelling, skipped);
        }
      });
    }
    if (!Layer::continues(node)) return;
    const int most = std::min(kMaxListGap, kMaxSkipped - count_bits(skipped));
    for (int gap = 0; gap <= most && at + gap < limit_; ++gap) {
      step_list(layer, prefix, at + gap, skipped | bits(at - start_, gap));
    }
  }

  void step_word(int32_t state, int at, Path path) {
    const auto follow = [&](int32_t word, int end) {
      if (word < 0) return;
      for (const Grammar::Arc& arc : grammar_.arcs(state, word)) walk(arc.target, end, path);
    };
    follow(chart_.words[at], at + 1);
    const Token& token = tokens_[at];
    if (token.joined_count) follow(grammar_.word(token.joined), at + token.joined_count);
  }

  void step_edge(int32_t state, size_t index, Path path) {
    const auto arcs = grammar_.arcs(state, chart_.edges[index].symbol);
    if (arcs.empty() || path.children == kMaxChildren) return;
    const Edge edge = chart_.edges[index];
    if (edge.span.end > limit_) return;
    if (root_ != Grammar::kTemplates) path.inherited |= edge.skipped << (edge.span.begin - start_);
    // In a template, "attic fan" as one slot beats "attic" and "fan" as two.
    path.cost += kSkipCost * count_bits(edge.skipped) + 1;
    const int slot = path.children++;
    for (const Grammar::Arc& arc : arcs) {
      children_[slot] = {edge.span, static_cast<int32_t>(index), arc.label};
      walk(arc.target, edge.span.end, path);
    }
  }

  void step_anything(int32_t state, int at, Path path) {
    if (path.children == kMaxChildren) return;
    const int slot = path.children++;
    for (const Grammar::Arc& arc : grammar_.arcs(state, grammar_.landmarks().anything)) {
      Path longer = path;
      for (int end = at + 1; end <= std::min(size_, at + kMaxSpan); ++end) {
        longer.cost += 2 * kSkipCost;
        children_[slot] = {span_of(at, end), -1, arc.label};
        walk(arc.target, end, longer);
      }
    }
  }

  // Users' rules can be very ambiguous, so each state is expanded once per token unless reached
  // more cheaply. A collision only repeats work.
  bool is_new(int32_t state, int at, int cost) {
    chart_.visits.resize(kVisitSlots);
    const uint64_t key = combine(uint64_t{chart_.visit_round} << 32 | state, at);
    Chart::Visit& visit = chart_.visits[key % kVisitSlots];
    if (visit.key == key && visit.cost <= cost) return false;
    visit = {key, cost};
    return true;
  }

  void walk(int32_t state, int at, Path path) {
    if (at > limit_ || --steps_ < 0) return;
    if (root_ != Grammar::kBuiltins && !is_new(state, at, path.cost)) return;
    for (const Grammar::Accept& accept : grammar_.accepts(state)) complete(accept, at, path);
    if (grammar_.is_final(state)) return;

    for (int gap = 0; at < limit_; ++gap, ++at) {
      step_word(state, at, path);
      if (grammar_.may_read(state, chart_.symbols[at])) {
        for (size_t i = chart_.bounds[at + 1]; i < chart_.bounds[at]; ++i)
          step_edge(state, i, path);
      }
      if (root_ == Grammar::kTemplates) step_anything(state, at, path);

      // Only users' rules have the tree to watch over them, so only they skip ordinary words.
      if (gap == kMaxGap || count_bits(path.skipped) == kMaxSkipped) return;
      if (root_ != Grammar::kRules && !(grammar_.flags(chart_.words[at]) & Grammar::kFiller))
        return;
      if (root_ != Grammar::kTemplates) path.skipped |= bits(at - start_, 1);
      path.cost += kSkipCost;
    }
  }

  void complete(const Grammar::Accept& accept, int end, Path path) {
    if (root_ == Grammar::kTemplates) return complete_template(accept.symbol, end, path);
    const uint32_t skipped = path.skipped | path.inherited;
    if (static_cast<size_t>(accept.symbol) >= grammar_.concept_count()) return;
    if (accept.cue >= 0 && (start_ == 0 || chart_.words[start_ - 1] != accept.cue)) return;
    if (!is_wanted(accept.symbol, end, skipped)) return;
    const std::span children(children_, path.children);

    if (accept.action < 0) {
      if (path.skipped && !keeps_skips(accept.symbol, end, path.skipped)) return;
      add(accept.symbol, end, Edge::kRule, children.size(), chart_.children.size(), skipped);
      chart_.children.insert(chart_.children.end(), children.begin(), children.end());
      return;
    }
    Registers registers;
    registers.fill(-1);
    for (const Child& child : children) {
      const Edge& edge = chart_.edges[child.edge];
      if (child.label >= 0 && child.label < kRegisters && edge.source == Edge::kBuiltin) {
        registers[child.label] = edge.payload;
      }
    }
    if (const int32_t same = grammar_.actions().passed_on(accept.action, registers); same >= 0) {
      return add(accept.symbol, end, Edge::kBuiltin, 0, same, skipped);
    }
    Record& record = chart_.records.emplace_back();
    if (grammar_.actions().run(accept.action, registers, chart_.records, record)) {
      add(accept.symbol, end, Edge::kBuiltin, 0, chart_.records.size() - 1, skipped);
    } else {
      chart_.records.pop_back();
    }
  }

  void complete_template(int32_t intent, int end, Path path) {
    for (; end < size_; ++end, path.cost += kSkipCost) {
      if (!(grammar_.flags(chart_.words[end]) & Grammar::kFiller)) return;
    }
    if (static_cast<size_t>(intent) >= allowed_.size() || !allowed_[intent]) return;
    if (match_->intent >= 0 && path.cost >= match_cost_) return;
    match_cost_ = path.cost;
    match_->intent = intent;
    match_->children.assign(children_, children_ + path.children);
  }

  bool keeps_skips(int32_t symbol, int end, uint32_t skipped) {
    enum : Key {
      kConcept = 10,
      kCount,
      kKept,
      kWord,
      kConceptWord,
      kBefore,
      kAfter,
      kLeft,
      kRight
    };
    const auto key_at = [&](int i) { return i >= 0 && i < size_ ? tokens_[i].key : 0; };
    Key features[6 + 4 * kMaxSkipped];
    Key* next = features;
    const int count = count_bits(skipped);
    *next++ = combine(kConcept, symbol);
    *next++ = combine(kCount, count);
    *next++ = combine(kKept, std::min(end - start_ - count, 5));
    *next++ = combine(kBefore, key_at(start_ - 1));
    *next++ = combine(kAfter, key_at(end));
    uint8_t shared = Grammar::kFiller | Grammar::kNoise;
    for (uint32_t rest = skipped; rest; rest &= rest - 1) {
      const int i = start_ + std::countr_zero(rest);
      const bool stutter = tokens_[i].kind != CharClass::kDigit &&
                           (key_at(i) == key_at(i - 1) || key_at(i) == key_at(i + 1));
      shared &= stutter ? uint8_t{Grammar::kNoise} : grammar_.flags(chart_.words[i]);
      *next++ = combine(kWord, key_at(i));
      *next++ = combine(combine(kConceptWord, symbol), key_at(i));
      *next++ = combine(kLeft, key_at(i - 1));
      *next++ = combine(kRight, key_at(i + 1));
    }
    if (shared) *next++ = shared & Grammar::kFiller ? SkipTree::kOnlyFillers : SkipTree::kOnlyNoise;
    if (!probe_.cases) return parser_.skip_tree_.keeps({features, next});
    probe_.cases->push_back(
        {span_of(start_, end), static_cast<uint16_t>(symbol), {features, next}});
    return true;
  }

  static constexpr int kSkipCost = 4;

  const ChartParser& parser_;
  const Grammar& grammar_;
  const Utterance& utterance_;
  const std::vector<Token>& tokens_;
  const int size_;
  Chart& chart_;
  const Lexicon* lexicon_ = nullptr;
  ParserProbe probe_;

  int32_t root_ = 0;
  int start_ = 0, limit_ = 0, steps_ = 0;
  Child children_[kMaxChildren];

  std::span<const uint8_t> allowed_;
  TemplateMatch* match_ = nullptr;
  int match_cost_ = 0;
};

ChartParser::ChartParser(const std::shared_ptr<const ModelFile>& file)
    : file_(file),
      tokenizer_(*file),
      grammar_(*file),
      patterns_(load_patterns(*file, grammar_.visible_count())),
      skip_tree_(*file) {}

void ChartParser::parse(const Lexicon& lexicon, Analysis& analysis,
                        const ParserProbe& probe) const {
  Run(*this, analysis).fill(lexicon, probe);
  choose_cover(grammar_, analysis.size(), analysis.chart);
}

bool ChartParser::match_template(Analysis& analysis, std::span<const uint8_t> allowed,
                                 TemplateMatch& out) const {
  if (grammar_.is_final(Grammar::kTemplates) || analysis.size() > kMaxTemplateTokens) return false;
  return Run(*this, analysis).match_template(allowed, out);
}

}  // namespace pyslu
