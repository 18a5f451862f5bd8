#include "frame/command.h"

#include <algorithm>

namespace pyslu {
namespace {

auto first_ending_after(std::vector<Filling>& fillings, int at) {
  return std::ranges::upper_bound(fillings, at, {},
                                  [](const Filling& one) { return one.span.end; });
}

}  // namespace

Filling* Command::filling_at(int at) const {
  const auto filling = first_ending_after(fillings, at);
  return filling != fillings.end() && filling->span.begin <= at ? &*filling : nullptr;
}

bool Command::is_filled(int slot) const {
  return std::ranges::find(fillings, slot, &Filling::slot) != fillings.end();
}

bool Command::is_matched(const Filling& filling) const {
  const auto matches = [&](int32_t symbol) { return analysis.chart.find(symbol, filling.span); };
  return std::ranges::any_of(binding(filling).concepts, matches);
}

void Command::put(Filling filling) const {
  const auto first = first_ending_after(fillings, filling.span.begin);
  const auto is_after = [&](const Filling& other) { return other.span.begin >= filling.span.end; };
  fillings.insert(fillings.erase(first, std::find_if(first, fillings.end(), is_after)), filling);
}

Key Command::stem(int at) const {
  constexpr size_t kLettersInStem = 4;
  const std::u32string_view word = analysis.utterance.word(at);
  const bool has_more = word.size() > kLettersInStem && token(at).kind == CharClass::kLetter;
  return has_more ? key_of(word.substr(0, kLettersInStem)) : key(at);
}

}  // namespace pyslu
