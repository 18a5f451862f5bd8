#include "letters/numerals.h"

namespace pyslu {

// Works bottom-up, as the chart parser does: each number that is found may open a longer one.
class Numerals::Reader {
 public:
  Reader(const Numerals& numerals, const Utterance& utterance)
      : numerals_(numerals), automaton_(numerals.automaton_), utterance_(utterance) {}

  void read(Letter begin, std::vector<SpokenNumber>& out) {
    const int first = numbers_from(begin);
    if (steps_left_ < 0) return;  // the longest may be missing, and its start is another number
    for (int i = first; i != kNone; i = found_[i].next) {
      const Found& one = found_[i];
      if (is_known(one.kind)) out.push_back({{one.at, one.token}, one.kind, one.value});
    }
  }

 private:
  static constexpr int kNone = -1, kMostFound = 512, kMostStarts = 96, kDeepest = 400;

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
    int16_t start;    // in `starts_`
    int16_t opening;  // the number that the match has to open with, or kNone for a letter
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
    walk(0, {begin, begin, start, kNone});
    return starts_[start].first;
  }

  void walk(uint32_t state, const Path& path) {
    if (--steps_left_ < 0 || depth_ == kDeepest) {
      steps_left_ = kNone;
      return;
    }
    ++depth_;
    const std::span<const Step> steps = automaton_.steps(state);
    for (const Step& step : steps) {
      if (step.symbol > kNumeralComma) break;
      step.symbol == StepCode::kEnd ? complete(path, path.kind + step.offset) : follow(step, path);
    }
    const bool is_at_begin = path.letter == path.begin;
    if (!is_end(path.letter) && !(is_at_begin && path.opening != kNone)) {
      const char32_t letter = utterance_.folded[path.letter.at];
      if (const Step* step = letter > kNumeralComma ? automaton_.find(state, letter) : nullptr)
        follow(*step, path);
    }
    auto step = std::ranges::lower_bound(steps, StepCode::kFirstMark, {}, &Step::symbol);
    for (; step != steps.end() && mark_of(*step) < kFirstPartMark; ++step) add_amount(*step, path);
    if (step != steps.end()) read_parts({step, steps.end()}, path);
    --depth_;
  }

  static uint32_t mark_of(const Step& step) { return step.symbol - StepCode::kFirstMark; }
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
    if (path.letter == path.begin) {
      if (path.opening != kNone) read_part(steps, path, found_[path.opening]);
    } else if (!is_end(path.letter)) {
      for (int i = numbers_from(path.letter); i != kNone; i = found_[i].next)
        read_part(steps, path, found_[i]);
    }
  }

  void read_part(std::span<const Step> steps, const Path& path, const Found& inner) {
    for (const Step& step : steps) {
      if (step.symbol < StepCode::kFirstMark + kFirstPartMark) continue;
      const NumeralPart& part = numerals_.parts_[mark_of(step) - kFirstPartMark];
      if (part.kind != static_cast<int>(inner.kind)) continue;
      if (inner.value < part.least || inner.value > part.most) continue;
      // A private rule set may have the space inside it.
      if (is_known(inner.kind) && !may_go_on(path)) continue;
      Path longer = path;
      longer.letter = {inner.at, inner.token};
      longer.crossing = is_known(inner.kind) ? Crossing::kNone : Crossing::kSpace;
      longer.kind += step.offset;
      longer.value += part.scale * inner.value;
      walk(step.target, longer);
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
    walk(0, {path.begin, path.begin, path.start, first});
  }

  const Numerals& numerals_;
  const LetterAutomaton& automaton_;
  const Utterance& utterance_;
  int steps_left_ = 20'000, depth_ = 0;
  int start_count_ = 0, found_count_ = 0;
  Start starts_[kMostStarts];
  Found found_[kMostFound];
};

[[gnu::cold]] Numerals::Numerals(const ModelFile& file)
    : amounts_(file.array(tensor::numerals::amounts)),
      parts_(file.array(tensor::numerals::parts)),
      automaton_(file, tensor::numerals::automaton, kFirstPartMark + parts_.size()) {}

void Numerals::read(const Utterance& utterance, Letter start,
                    std::vector<SpokenNumber>& out) const {
  out.clear();
  Reader(*this, utterance).read(start, out);
}

}  // namespace pyslu
