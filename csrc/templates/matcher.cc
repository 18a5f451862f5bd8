#include "templates/matcher.h"

#include <bit>

namespace pyslu {
namespace {

// Each outweighs all that the ones after it can add up to.
constexpr int64_t kPriorityGain = int64_t{1} << 56, kPreferredGain = int64_t{1} << 47;
constexpr int64_t kFreeBlankCost = int64_t{1} << 42;
constexpr int64_t kLetterCost = int64_t{1} << 27, kFreeLetterCost = int64_t{1} << 13;
constexpr int64_t kBlankCost = 4, kSkipCost = 16;

struct MatchPath {
  int64_t cost = 0;
  uint32_t number = 0;
  uint32_t values =
      0;  // a hash of the listed values so far, where the provisions may depend on them
  uint16_t captures = 0;
  uint16_t skipped = 0;  // tokens
  bool follows_break = true;
};

class TemplateMatcher : public LetterWalk<TemplateMatcher, MatchPath> {
 public:
  TemplateMatcher(const MatchRequest& request, MatcherScratch& scratch, int steps, Match& best)
      : LetterWalk(request.judge.templates.automaton(), request.analysis.utterance, steps),
        request_(request),
        templates_(request.judge.templates),
        lexicon_(request.judge.lexicon),
        grammar_(request.parser.grammar()),
        chart_(request.analysis.chart),
        scratch_(scratch),
        best_(best) {}

  void match() {
    constexpr size_t kVisitsOfAToken = 32;
    const size_t visits = std::bit_ceil(kVisitsOfAToken * (utterance_.tokens.size() + 1));
    if (scratch_.visits.size() < visits) scratch_.visits.resize(visits);
    visit_mask_ = visits - 1;
    ++scratch_.round;
    find_skips();
    walk(0, {}, {});
  }

  // A state is expanded once at a token, unless it is reached more cheaply. A collision in the
  // table only repeats work.
  bool is_new(uint32_t state, Letter letter, const MatchPath& path) {
    const Key key = combine(Key{scratch_.round} << 32 | state,
                            (Key{path.values} << 32) + (Key{path.number} << 12) + letter.token);
    MatcherScratch::Visit& visit = scratch_.visits[key & visit_mask_];
    if (visit.key == key && visit.cost <= path.cost) return false;
    visit = {key, path.cost};
    return true;
  }

  // Leaving out a courtesy costs more than taking it into a message. A filler costs less.
  bool skip(Letter& letter, MatchPath& path) const {
    const int end = has_skips_ ? scratch_.skips[letter.token] : 0;
    if (end == 0) return false;
    const Letter past = start_of(utterance_, end);
    if (!is_filler(letter.token) || end > letter.token + 1)
      path.cost += (kLetterCost + kFreeLetterCost) * (past.at - letter.at);
    path.cost += kSkipCost;
    path.skipped += end - letter.token;
    path.follows_break = true;
    letter = past;
    return true;
  }

  void read_mark(const Step& step, Letter letter, const MatchPath& path) {
    if (is_end(letter)) return;
    const Blank& blank = templates_.blank(step.symbol - StepCode::kFirstMark);
    const bool at_edge = is_edge(utterance_, letter);
    if (static_cast<size_t>(blank.symbol) >= grammar_.concept_count()) {
      if (at_edge) read_word(blank.symbol, step.target, letter, path);
      return;
    }
    const Opening opening{blank, step.target, letter, path};
    if (grammar_.is_free_text(blank.symbol)) return read_any_words(opening);
    if (at_edge) read_edges(opening);
    if (at_edge && !may_go_on_in_word(step.target)) return;
    if (const NumberRange* range = request_.parser.ranges().of(blank.symbol)) {
      read_joined_numbers(opening, *range);
    } else if (lexicon_.may_list(blank.symbol)) {
      read_joined_values(opening);
    }
  }

  void complete(Letter letter, const MatchPath& path) {
    if (!is_end(letter) || path.skipped == letter.token) return;
    if (path.number >= templates_.rows().size()) return;
    const TemplateRow& row = templates_.rows()[path.number];
    const int64_t cost = path.cost - kPriorityGain * row.priority;
    if (!request_.allowed[row.intent] || (best_.intent >= 0 && cost > best_cost_)) return;
    const std::span<const Capture> captures(scratch_.captures.data(), path.captures);
    if (!request_.judge.hold(row.provisions, captures)) return;

    if (best_.intent >= 0 && cost == best_cost_) {
      const int32_t number = path.number;
      if (row.intent != best_.intent &&
          !(row.breaks_ties && templates_.rows()[best_.row].breaks_ties)) {
        best_.rival = row.intent;
        return;
      }
      if (number == best_.row) best_.note_namesake(lexicon_, captures);
      if (std::pair(row.intent, number) >= std::pair(best_.intent, best_.row)) return;
    } else {
      best_.rival = -1;
    }
    best_.intent = row.intent;
    best_.row = path.number;
    best_.provisions = row.provisions;
    best_.captures.assign(captures.begin(), captures.end());
    best_.doubted = -1;
    best_.namesakes.clear();
    best_cost_ = cost;
  }

 private:
  // A blank, and where its words begin.
  struct Opening {
    const Blank& blank;
    uint32_t target;
    Letter begin;
    const MatchPath& path;

    Capture to(Letter end, Capture::Kind kind) const {
      return {.kind = kind, .begin = begin, .end = end, .symbol = blank.symbol, .slot = blank.slot};
    }
  };

  bool is_filler(int token) const {
    return grammar_.flags(chart_.words[token]) & WordFlag::kFiller;
  }

  void find_skips() {
    const int size = utterance_.tokens.size();
    has_skips_ = !request_.courtesies.empty();
    for (int token = 0; token < size; ++token) has_skips_ |= is_filler(token);
    if (!has_skips_) return;
    scratch_.skips.assign(size + 1, 0);
    for (int token = 0; token < size; ++token)
      scratch_.skips[token] = is_filler(token) * (token + 1);
    for (Span courtesy : request_.courtesies) scratch_.skips[courtesy.begin] = courtesy.end;
  }

  bool may_go_on_in_word(uint32_t state) const {
    const std::span<const Step> steps = automaton_.steps(state);
    return !steps.empty() && steps.back().symbol > StepCode::kBreak;
  }

  bool may_cut_at(Letter letter) const {
    if (is_edge(utterance_, letter)) return true;
    const Token& token = utterance_.tokens[letter.token];
    return token.kind != CharClass::kDigit &&
           request_.parser.tokenizer().unfold(utterance_, token, letter.at);
  }

  void walk_past(const Opening& opening, const Capture& capture, int64_t extra_cost = 0) {
    MatchPath path = opening.path;
    if (scratch_.captures.size() <= path.captures) scratch_.captures.resize(path.captures + 1);
    scratch_.captures[path.captures++] = capture;
    const int letters = capture.end.at - capture.begin.at;
    path.cost += kBlankCost + extra_cost + kLetterCost * letters;
    if (opening.blank.is_preferred) path.cost -= kPreferredGain * std::min(letters, kMostPreferred);
    if (capture.listed && (capture.kind == Capture::Kind::kListed || lexicon_.has_contexts()))
      path.values = combine(path.values, std::bit_cast<uint32_t>(*capture.listed));
    path.follows_break = true;
    walk(opening.target, capture.end, path);
  }

  void read_word(int32_t word, uint32_t target, Letter letter, const MatchPath& path) {
    const Token& token = utterance_.tokens[letter.token];
    if (chart_.words[letter.token] == word)
      walk(target, start_of(utterance_, letter.token + 1), path);
    if (token.joined_count && grammar_.word(token.joined) == word)
      walk(target, start_of(utterance_, letter.token + token.joined_count), path);
  }

  // Inside a word they end only where letters of the template go on.
  void read_any_words(const Opening& opening) {
    if (!may_cut_at(opening.begin)) return;
    const bool may_end_in_word = may_go_on_in_word(opening.target);
    for (Letter end = opening.begin; !is_end(end) && !gave_up();) {
      end = may_end_in_word ? after(utterance_, end) : start_of(utterance_, end.token + 1);
      if (is_edge(utterance_, end) ||
          (automaton_.find(opening.target, utterance_.folded[end.at]) && may_cut_at(end))) {
        walk_past(opening, opening.to(end, Capture::Kind::kWords),
                  kFreeBlankCost + kFreeLetterCost * (end.at - opening.begin.at));
      }
    }
  }

  // Namesakes that differ in more than their spelling are each a path of their own.
  void read_edges(const Opening& opening) {
    if (!(chart_.symbols[opening.begin.token] & Grammar::bit(opening.blank.symbol))) return;
    for (const Edge& edge : chart_.starting_at(opening.begin.token)) {
      if (edge.symbol != opening.blank.symbol) continue;
      Capture capture = opening.to(start_of(utterance_, edge.span.end), Capture::Kind::kEdge);
      const int64_t cost = skipping_cost(edge, opening.blank);
      const auto take = [&](ListValue value) {
        capture.listed = value;
        walk_past(opening, capture, cost);
      };
      const ListValue* listed = edge.from<ListValue>();
      if (!listed) {
        walk_past(opening, capture, cost);
      } else if (is_plain(*listed) && !lexicon_.has_contexts()) {
        take(*listed);
      } else {
        capture.kind = Capture::Kind::kListed;
        take(*listed);
        chart_.for_each_rival(edge, take);
      }
    }
  }

  bool is_plain(ListValue value) const {
    return lexicon_.lists()[value.list].is_plain(value.spelling);
  }

  // Words that a value skips make it no longer.
  int64_t skipping_cost(const Edge& edge, const Blank& blank) const {
    int64_t cost = 0;
    for (uint32_t rest = edge.skipped; rest; rest &= rest - 1) {
      const size_t letters = utterance_.word(edge.span.begin + std::countr_zero(rest)).size();
      cost += kSkipCost + (blank.is_preferred ? kPreferredGain * letters : 0);
    }
    return cost;
  }

  // The chart has those that begin and end at the edges of tokens.
  bool is_joined(Letter begin, Letter end) const {
    return !(is_edge(utterance_, begin) && is_edge(utterance_, end)) && may_cut_at(begin) &&
           may_cut_at(end);
  }

  void read_joined_numbers(const Opening& opening, const NumberRange& range) {
    std::vector<SpokenNumber> numbers;
    request_.parser.numerals().read(utterance_, opening.begin, numbers);
    for (const SpokenNumber& spoken : numbers) {
      const std::optional<double> value = value_in(range, spoken.value, true);
      if (!value || spoken.kind == NumeralKind::kOrdinal) continue;
      if (!is_joined(opening.begin, spoken.end)) continue;
      Capture capture = opening.to(spoken.end, Capture::Kind::kNumber);
      capture.number = *value;
      walk_past(opening, capture);
    }
  }

  void read_joined_values(const Opening& opening) {
    const std::vector<WordList>& lists = lexicon_.lists();
    for (uint32_t list = 0; list < lists.size(); ++list) {
      if (lexicon_.is_live(list, opening.blank.symbol) && lists[list].holds(opening.blank.symbol))
        read_joined_values(opening, list);
    }
  }

  // Follows the list's trie, with every beginning of a token as its last word.
  void read_joined_values(const Opening& opening, uint32_t number) {
    const WordList& list = lexicon_.lists()[number];
    Key prefix = 0;
    Hasher word;
    for (Letter end = opening.begin; !is_end(end);) {
      word.add(utterance_.folded[end.at]);
      end = after(utterance_, end);
      const Key key = combine(prefix, word.key());
      const uint32_t node = list.node(key);
      const bool is_known = node != Table::kAbsent;
      if (is_known) {
        list.for_each_spelling(node, [&](uint32_t spelling) {
          if (list.spelling(spelling).symbol != opening.blank.symbol) return;
          if (!is_joined(opening.begin, end)) return;
          Capture capture = opening.to(end, Capture::Kind::kListed);
          capture.listed = ListValue{spelling, number};
          walk_past(opening, capture);
        });
      }
      if (!is_edge(utterance_, end)) continue;
      const bool goes_on = is_known && WordList::continues(node);
      if (!goes_on && utterance_.continues_word(end.token)) continue;
      if (!goes_on) return;
      prefix = key;
      word = {};
    }
  }

  static constexpr int kMostPreferred = 200;  // letters that count

  const MatchRequest& request_;
  const Templates& templates_;
  const Lexicon& lexicon_;
  const Grammar& grammar_;
  const Chart& chart_;
  MatcherScratch& scratch_;
  Match& best_;
  int64_t best_cost_ = 0;
  size_t visit_mask_ = 0;
  bool has_skips_ = false;
};

}  // namespace

void match_template(const MatchRequest& request, MatcherScratch& scratch, Match& out) {
  constexpr int kLeastSteps = 200'000, kStepsPerToken = 2'000;
  out.clear();
  const int steps = kLeastSteps + kStepsPerToken * request.analysis.size();
  TemplateMatcher matcher(request, scratch, steps, out);
  matcher.match();
  if (!matcher.gave_up()) return;
  out.clear();
  out.gave_up = true;
}

}  // namespace pyslu
