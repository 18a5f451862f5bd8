#include "letters/ranges.h"

#include <cmath>

namespace pyslu {

Ranges::Ranges(const ModelFile& file, size_t concept_count)
    : rows_(file.array(tensor::ranges::rows)), by_symbol_(concept_count) {
  for (const NumberRange& range : rows_) {
    require(range.symbol >= 0 && range.symbol < concept_count && range.flags >= 0 &&
                range.flags <= (RangeFlag::kInDigits | RangeFlag::kInWords) && range.step > 0,
            "range");
    by_symbol_[static_cast<size_t>(range.symbol)] = &range;
  }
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
