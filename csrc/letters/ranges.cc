#include "letters/ranges.h"

#include <cmath>

namespace pyslu {
namespace {

struct NumberPath {
  double value = 0;
  uint32_t number = 0;
  int cost = 0;
  bool follows_break = true;
};

class NumberReader : public LetterWalk<NumberReader, NumberPath> {
 public:
  NumberReader(const LetterAutomaton& numerals, std::span<const double> amounts,
               const Utterance& utterance, std::vector<SpokenNumber>& out)
      : LetterWalk(numerals, utterance, kSteps), amounts_(amounts), out_(out) {}

  // Every path opens with a break, which a number inside a word does without.
  void read(Letter start) {
    for (const Step& step : automaton_.steps(0)) {
      if (step.symbol == StepCode::kBreak) follow(automaton_.tail(step), step.target, start, {});
    }
  }

  void complete(Letter end, const NumberPath& path) {
    const auto is_same = [&](const SpokenNumber& one) {
      return one.end == end && one.value == path.value;
    };
    if (std::ranges::none_of(out_, is_same)) out_.push_back({end, path.value});
  }

  void read_mark(const Step& step, Letter letter, NumberPath path) {
    path.value += amounts_[step.symbol - StepCode::kFirstMark];
    walk(step.target, letter, path);
  }

 private:
  static constexpr int kSteps = 5000;

  const std::span<const double> amounts_;
  std::vector<SpokenNumber>& out_;
};

}  // namespace

Ranges::Ranges(const ModelFile& file, size_t concept_count)
    : rows_(file.array(tensor::ranges::rows)),
      amounts_(file.array(tensor::ranges::amounts)),
      numerals_(file, tensor::ranges::numerals, amounts_.size()),
      by_symbol_(concept_count) {
  for (const NumberRange& range : rows_) {
    require(range.symbol >= 0 && range.symbol < concept_count && range.flags >= 0 &&
                range.flags <= (RangeFlag::kInDigits | RangeFlag::kInWords) && range.step > 0,
            "range");
    by_symbol_[static_cast<size_t>(range.symbol)] = &range;
  }
}

void Ranges::read_words(const Utterance& utterance, Letter start,
                        std::vector<SpokenNumber>& out) const {
  NumberReader(numerals_, amounts_, utterance, out).read(start);
}

std::optional<double> value_in(const NumberRange& range, double said, bool is_in_words) {
  const int form = is_in_words ? RangeFlag::kInWords : RangeFlag::kInDigits;
  if (!(static_cast<int>(range.flags) & form) || said < range.least || said > range.most)
    return std::nullopt;
  const auto is_whole = [](double number) { return std::abs(number - std::round(number)) < 1e-9; };
  const double on_a_step = range.parts > 1 ? std::floor(said) : said;
  if (!is_whole((on_a_step - range.least) / range.step) ||
      !is_whole((said - on_a_step) * range.parts))
    return std::nullopt;
  return said * range.multiplier + 0.0;  // never minus zero
}

}  // namespace pyslu
