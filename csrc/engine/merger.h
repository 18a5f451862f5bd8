// The slot-value merger (Wu et al. 2006, section 2.4), for both learners.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/frame.h"
#include "schema/schema.h"

namespace pyslu {

// "Attic fan" is one device, not a room and a device, where a declared list has the whole of it.
// `fits(edge, slot)` says whether an edge is a declared value that the slot takes.
template <class Fits>
void join_parts(const Chart& chart, std::vector<Filling>& fillings, Fits fits) {
  for (auto first = fillings.begin(); fillings.end() - first > 1; ++first) {
    const int32_t covering = chart.cover[first->span.begin];
    if (covering < 0 || chart.edges[covering].span.begin != first->span.begin) continue;
    const Edge& edge = chart.edges[covering];
    auto last = first + 1;
    while (last != fillings.end() && last->span.begin == last[-1].span.end &&
           last->span.end <= edge.span.end)
      ++last;
    if (last == first + 1 || last[-1].span.end != edge.span.end) continue;
    const auto whole =
        std::find_if(first, last, [&](const Filling& part) { return fits(edge, part.slot); });
    if (whole == last) continue;
    *first = *whole;
    first->span = edge.span;
    fillings.erase(first + 1, last);
  }
}

// Where different words claim a slot that holds one value, the most confident is anchored and
// `reclassify(index)` may move each of the others.
template <class Reclassify>
void settle_clashes(const Schema& schema, const Utterance& utterance, std::span<Filling> fillings,
                    Reclassify reclassify) {
  const auto words = [&](const Filling& filling) {
    return utterance.phrase_key(filling.span.begin, filling.span.end);
  };
  for (size_t i = 0; i < fillings.size(); ++i) {
    if (schema.repeats(fillings[i].slot)) continue;
    size_t anchor = i;
    for (size_t k = 0; k < fillings.size(); ++k) {
      if (fillings[k].slot != fillings[i].slot) continue;
      const float lead = fillings[k].confidence - fillings[anchor].confidence;
      if (lead > 0 || (lead == 0 && k < anchor)) anchor = k;
    }
    if (anchor != i && words(fillings[anchor]) != words(fillings[i])) {
      fillings[i].reclassified = reclassify(i);
    }
  }
}

// Numbers the groups of slots that still hold different values for one place.
inline void mark_clashes(const Schema& schema, Frame& frame) {
  frame.clash_count = 0;
  for (auto first = frame.slots.begin(); first != frame.slots.end(); ++first) {
    if (first->clash >= 0 || schema.repeats(first->slot)) continue;
    bool differs = false;
    for (auto other = first + 1; other != frame.slots.end(); ++other) {
      differs |= other->slot == first->slot && !other->value.means_the_same(first->value);
    }
    if (!differs) continue;
    for (auto other = first; other != frame.slots.end(); ++other) {
      if (other->slot == first->slot) other->clash = frame.clash_count;
    }
    ++frame.clash_count;
  }
}

}  // namespace pyslu
