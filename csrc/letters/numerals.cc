#include "letters/numerals.h"

#include <algorithm>

namespace pyslu {
namespace {

uint32_t mark_of(const Step& step) { return step.symbol - StepCode::kFirstMark; }

// Whether the number is so long that its words are nothing else, as those of "veinte cinco" may be.
bool is_long(const SpokenNumber& number) {
  const int least_tokens = number.kind == NumeralKind::kCardinal ? 3 : 4;
  return number.kind != NumeralKind::kReal && number.value > 100 &&
         number.end.token - number.begin.token >= least_tokens;
}

}  // namespace

// Works bottom-up, as the chart parser does: each number that is found may open a longer one.
class Numerals::Reader {
 public:
  Reader(const Numerals& numerals, const Utterance& utterance)
      : numerals_(numerals), automaton_(numerals.automaton_), utterance_(utterance) {}

  // Appends the numbers that start at the letter.
  void read(Letter begin, std::vector<SpokenNumber>& out) {
    // What is known of earlier letters is no longer needed, and that of later ones rarely is.
    if (found_count_ > kMostFound / 2 || start_count_ > kMostStarts / 2 || steps_left_ < 0)
      found_count_ = start_count_ = 0;
    steps_left_ = kSteps;
    const int first = numbers_from(begin);
    if (steps_left_ < 0) return;  // the longest may be missing, and its start is another number
    for (int i = first; i != kNone; i = found_[i].next) {
      const Found& one = found_[i];
      if (is_known(one.kind)) out.push_back({begin, {one.at, one.token}, one.kind, one.value});
    }
  }

 private:
  static constexpr int kNone = -1, kMostFound = 512, kMostStarts = 96, kDeepest = 400;
  static constexpr int kSteps = 20'000;

  // These two have no initialisers, so that a word that is no number costs no clearing.
  struct Found {
    uint16_t at, token;  // its end
    int16_t next;        // of those with the same start
    NumeralKind kind;
    double value;
  };
  struct Start {
    uint16_t at;
    int16_t first;  // in `found_`
  };

  enum class Crossing : uint8_t { kNone, kSpace, kPause };  // the widest gap that may come next
  struct Path {
    Letter letter;
    Letter begin;
    int16_t start;  // in `starts_`
    Crossing crossing = Crossing::kSpace;
    uint32_t kind = 0;
    double value = 0;
  };

  int numbers_from(Letter begin) {
    for (int i = 0; i < start_count_; ++i) {
      if (starts_[i].at == begin.at) return starts_[i].first;
    }
    if (start_count_ == kMostStarts) return steps_left_ = kNone;
    const int16_t start = start_count_++;
    starts_[start] = {begin.at, kNone};
    walk(0, {begin, begin, start});
    return starts_[start].first;
  }

  void walk(uint32_t state, const Path& path) {
    if (--steps_left_ < 0 || depth_ == kDeepest) {
      steps_left_ = kNone;
      return;
    }
    ++depth_;
    const std::span<const Step> steps = automaton_.steps(state);
    auto step = steps.begin();
    for (; step != steps.end() && step->symbol <= kNumeralComma; ++step) {
      if (step->symbol == StepCode::kEnd) {
        complete(path, path.kind + step->offset);
      } else if (!is_end(path.letter) || !*automaton_.tail(*step)) {
        follow(*step, path);
      }
    }
    if (step != steps.end() && step->symbol < StepCode::kFirstMark && !is_end(path.letter)) {
      const char32_t letter = utterance_.folded[path.letter.at];
      if (const Step* next = letter > kNumeralComma ? automaton_.find(state, letter) : nullptr)
        follow(*next, path);
    }
    if (step != steps.end() && steps.back().symbol >= StepCode::kFirstMark) {
      step = std::ranges::lower_bound(step, steps.end(), StepCode::kFirstMark, {}, &Step::symbol);
      for (; step != steps.end() && mark_of(*step) < kFirstPartMark; ++step)
        add_amount(*step, path);
      const bool has_room = path.letter != path.begin && !is_end(path.letter);
      if (step != steps.end() && has_room) read_parts({step, steps.end()}, path);
    }
    --depth_;
  }

  bool is_end(Letter letter) const { return letter.token == utterance_.tokens.size(); }

  // A space may stand only where the rules have one or a soft hyphen, and is never needed.
  bool may_go_on(const Path& path) const {
    if (is_end(path.letter)) return false;
    const Token& token = utterance_.tokens[path.letter.token];
    if (token.folded_begin != path.letter.at || path.letter == path.begin) return true;
    if (token.gap == Gap::kNone) return true;
    if (token.gap == Gap::kPause) return path.crossing == Crossing::kPause;
    if (token.gap == Gap::kSpace && token.kind == CharClass::kSolo) return true;
    return path.crossing != Crossing::kNone && token.gap != Gap::kDash;
  }

  bool read_symbol(uint32_t symbol, Path& path) const {
    if (symbol == StepCode::kBreak || symbol == kNumeralComma) {
      path.crossing =
          std::max(path.crossing, symbol == kNumeralComma ? Crossing::kPause : Crossing::kSpace);
      return true;
    }
    if (!may_go_on(path) || utterance_.folded[path.letter.at] != symbol) return false;
    path.letter = after(utterance_, path.letter);
    path.crossing = Crossing::kNone;
    return true;
  }

  void follow(const Step& step, Path path) {
    if (!read_symbol(step.symbol, path)) return;
    for (const uint32_t* tail = automaton_.tail(step); *tail; ++tail) {
      if (!read_symbol(*tail, path)) return;
    }
    path.kind += step.offset;
    walk(step.target, path);
  }

  void add_amount(const Step& step, Path path) {
    if (mark_of(step) >= numerals_.amounts_.size()) return;
    path.value += numerals_.amounts_[mark_of(step)];
    path.kind += step.offset;
    walk(step.target, path);
  }

  void read_parts(std::span<const Step> steps, const Path& path) {
    // A private rule set may have the space inside it.
    const bool may_cross = may_go_on(path);
    for (int i = numbers_from(path.letter); i != kNone; i = found_[i].next) {
      if (!may_cross && is_known(found_[i].kind)) continue;
      for (const Step& step : steps) {
        if (step.symbol >= StepCode::kFirstMark + kFirstPartMark)
          read_part(step, numerals_.parts_[mark_of(step) - kFirstPartMark], found_[i], path);
      }
    }
  }

  [[gnu::always_inline]] void read_part(const Step& step, const NumeralPart& part,
                                        const Found& inner, const Path& path) {
    const bool fits = (part.kind == static_cast<int>(inner.kind)) & (inner.value >= part.least) &
                      (inner.value <= part.most);
    if (!fits) return;
    Path longer = path;
    longer.letter = {inner.at, inner.token};
    longer.crossing = is_known(inner.kind) ? Crossing::kNone : Crossing::kSpace;
    longer.kind += step.offset;
    longer.value += part.scale * inner.value;
    walk(step.target, longer);
  }

  void open_rules(const Found& first, const Path& done) {
    const auto kind_of = [](const Opening& one) { return one.part->kind; };
    const double kind = static_cast<int>(first.kind);
    const std::vector<Opening>& openings = numerals_.openings_;
    for (auto one = std::ranges::lower_bound(openings, kind, {}, kind_of);
         one != openings.end() && kind_of(*one) == kind; ++one) {
      read_part(*one->step, *one->part, first,
                {done.begin, done.begin, done.start, Crossing::kSpace, one->kind});
    }
  }

  void complete(const Path& path, uint32_t kind_number) {
    const auto kind = static_cast<NumeralKind>(kind_number);
    if (path.letter == path.begin) return;
    int16_t& first = starts_[path.start].first;
    for (int i = first; i != kNone; i = found_[i].next) {
      const Found& other = found_[i];
      if (other.at == path.letter.at && other.kind == kind && other.value == path.value) return;
    }
    if (found_count_ == kMostFound) {
      steps_left_ = kNone;
      return;
    }
    found_[found_count_] = {path.letter.at, path.letter.token, first, kind, path.value};
    first = found_count_++;
    open_rules(found_[first], path);
  }

  const Numerals& numerals_;
  const LetterAutomaton& automaton_;
  const Utterance& utterance_;
  int steps_left_ = kSteps, depth_ = 0;
  int start_count_ = 0, found_count_ = 0;
  Start starts_[kMostStarts];
  Found found_[kMostFound];
};

[[gnu::cold]] Numerals::Numerals(const ModelFile& file)
    : amounts_(file.array(tensor::numerals::amounts)),
      parts_(file.array(tensor::numerals::parts)),
      automaton_(file, tensor::numerals::automaton, kFirstPartMark + parts_.size()) {
  const auto is_valid = [](const NumeralPart& part) { return part.kind >= 0; };
  require(std::ranges::all_of(parts_, is_valid), "numerals");
  find_openings();
}

// The automaton opens with a break, and a rule's first number comes right after it.
[[gnu::cold]] void Numerals::find_openings() {
  const auto first = automaton_.steps(0);
  if (first.empty() || *automaton_.tail(first.back())) return;
  for (const Step& step : automaton_.steps(first.back().target)) {
    if (step.symbol >= StepCode::kFirstMark + kFirstPartMark)
      openings_.push_back({&step, &parts_[mark_of(step) - kFirstPartMark], first.back().offset});
  }
  std::ranges::stable_sort(openings_, {}, [](const Opening& one) { return one.part->kind; });
}

void Numerals::read(const Utterance& utterance, Letter start,
                    std::vector<SpokenNumber>& out) const {
  out.clear();
  Reader(*this, utterance).read(start, out);
}

void Numerals::read_all(const Utterance& utterance, std::vector<SpokenNumber>& out) const {
  Reader reader(*this, utterance);
  const size_t size = utterance.tokens.size();
  // Appends them, the longest first, and tells whether there were any.
  const auto read_from = [&](size_t token) {
    const size_t first = out.size();
    if (token < size) reader.read(start_of(utterance, token), out);
    if (out.size() == first) return false;
    const auto ends_in_word = [&](const SpokenNumber& one) { return !is_edge(utterance, one.end); };
    out.erase(std::remove_if(out.begin() + first, out.end(), ends_in_word), out.end());
    std::sort(out.begin() + first, out.end(),
              [](const SpokenNumber& a, const SpokenNumber& b) { return a.end.at > b.end.at; });
    return out.size() > first;
  };
  out.clear();
  for (size_t token = 0; token < size; ++token) {
    const size_t first = out.size();
    if (!read_from(token) || !is_long(out[first])) continue;
    // Another number after it may take some of its words: "duemila duecento quinti".
    const size_t count = out.size();
    const Letter end = out[first].end;
    const bool is_followed = read_from(end.token);
    out.resize(count);
    if (is_followed) continue;
    while (out.back().end != end) out.pop_back();
    token = end.token;
  }
}

}  // namespace pyslu
