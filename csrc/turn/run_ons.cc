#include "turn/run_ons.h"

#include <algorithm>
#include <cmath>

namespace pyslu {
namespace {

constexpr int kMostSeamsInCommand = 7;  // which keeps the time linear
constexpr float kCutFault = 0.6f, kHopelessFaults = 3;

// Appends those of the bare seams, which lie in `words`, that are worth a cut.
void cut(Reader& reader, std::span<const Seam> bare, Span words, std::vector<Seam>& out) {
  const int count = bare.size();
  const auto token_of = [&](int bound) -> int {
    if (bound == 0) return words.begin;
    return bound > count ? words.end : bare[bound - 1].words.begin;
  };
  // For the words up to each bound: their least faults, and where their last command then begins.
  std::vector<float> faults(count + 2, HUGE_VALF);
  std::vector<int> starts(count + 2, 0);
  faults[0] = -kCutFault;
  for (int end = 1; end <= count + 1; ++end) {
    // Words that already make a poor command seldom make a better one with more in front.
    bool is_hopeless = false;
    for (int begin = end - 1; begin >= 0; --begin) {
      const bool is_all = begin == 0 && end == count + 1;
      is_hopeless |= end - begin > kMostSeamsInCommand;
      if ((is_hopeless && !is_all) || faults[begin] + kCutFault > faults[end] ||
          std::isinf(faults[begin]))
        continue;
      const Gist& gist = reader.read(words_in(token_of(begin), token_of(end)), Effort::kQuick);
      is_hopeless |= gist.is_command() && gist.faults > kHopelessFaults;
      const float total = faults[begin] + kCutFault + gist.faults;
      if ((!gist.is_command() && !is_all) || total > faults[end]) continue;
      faults[end] = total;
      starts[end] = begin;
    }
  }
  const size_t first = out.size();
  for (int bound = starts.back(); bound > 0; bound = starts[bound])
    out.insert(out.begin() + first, bare[bound - 1]);
}

}  // namespace

std::vector<Seam> settle_run_ons(Reader& reader, std::span<const Seam> seams, Span turn) {
  std::vector<Seam> kept;
  int begin = turn.begin;
  while (!seams.empty()) {
    const size_t count = std::ranges::find_if_not(seams, &Seam::is_bare) - seams.begin();
    const bool is_last = count == seams.size();
    const int end = is_last ? turn.end : seams[count].words.begin;
    if (count > 0) cut(reader, seams.first(count), span_of(begin, end), kept);
    if (is_last) break;
    kept.push_back(seams[count]);
    begin = seams[count].words.end;
    seams = seams.subspan(count + 1);
  }
  return kept;
}

}  // namespace pyslu
