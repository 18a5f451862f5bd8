#include "frame/clashes.h"

#include <algorithm>

namespace pyslu {
namespace {

// How many fillings, from the first on, make up exactly this span; 0 if they do not.
size_t count_parts(std::span<const Filling> fillings, Span whole) {
  int reached = whole.begin;
  size_t count = 0;
  while (count < fillings.size() && fillings[count].span.begin == reached && reached < whole.end) {
    reached = fillings[count++].span.end;
  }
  return reached == whole.end ? count : 0;
}

bool is_declared_value(const Lexicon& lexicon, const Edge& edge) {
  const ListValue* listed = edge.from<ListValue>();
  return listed && lexicon.lists()[listed->list].is_declared(listed->spelling);
}

// The most confident filling of a slot, and of equals the first.
const Filling& anchor_of(std::span<const Filling> fillings, const Filling& one) {
  const Filling* anchor = &one;
  for (const Filling& other : fillings) {
    if (other.slot != one.slot) continue;
    const float lead = other.confidence - anchor->confidence;
    if (lead > 0 || (lead == 0 && &other < anchor)) anchor = &other;
  }
  return *anchor;
}

}  // namespace

void join_parts(const Schema& schema, int intent, const Lexicon& lexicon, const Chart& chart,
                std::vector<Filling>& fillings) {
  for (auto first = fillings.begin(); fillings.end() - first > 1; ++first) {
    const int32_t covering = chart.cover[first->span.begin];
    if (covering < 0) continue;
    const Edge& whole = chart.edges[covering];
    const size_t parts = count_parts({first, fillings.end()}, whole.span);
    if (parts < 2 || !is_declared_value(lexicon, whole)) continue;

    const auto last = first + parts;
    const auto takes_whole = [&](const Filling& part) {
      const Binding* binding = schema.binding(intent, part.slot);
      return binding && binding->takes(whole.symbol);
    };
    const auto taker = std::find_if(first, last, takes_whole);
    if (taker == last) continue;
    *first = *taker;
    first->span = whole.span;
    fillings.erase(first + 1, last);
  }
}

void settle_clashes(const Schema& schema, int intent, const Learner& learner,
                    const Reading& reading, LearnerMemory& memory, std::span<Filling> fillings) {
  const auto words = [&](const Filling& filling) {
    return reading.analysis.utterance.phrase_key(filling.span.begin, filling.span.end);
  };
  for (size_t i = 0; i < fillings.size(); ++i) {
    Filling& filling = fillings[i];
    if (schema.repeats(filling.slot)) continue;
    const Filling& anchor = anchor_of(fillings, filling);
    if (&anchor == &filling || words(anchor) == words(filling)) continue;
    filling.reclassified = learner.reclassify(reading, intent, fillings, i, memory);
  }
}

void note_missing(const Schema& schema, int intent, Frame& frame) {
  for (Requirement required : schema.required(intent)) {
    const auto fills_it = [&](const Slot& slot) {
      return schema.slots()[slot.slot] == schema.slots()[required.slot];  // in any group
    };
    if (std::ranges::none_of(frame.slots, fills_it)) frame.missing.push_back(required.slot);
  }
}

int mark_clashes(const Schema& schema, std::span<Slot> slots) {
  int count = 0;
  for (auto first = slots.begin(); first != slots.end(); ++first) {
    if (first->clash >= 0 || schema.repeats(first->slot)) continue;
    const auto differs = [&](const Slot& other) {
      return other.slot == first->slot && !other.value.means_the_same(first->value);
    };
    if (std::none_of(first + 1, slots.end(), differs)) continue;
    for (auto other = first; other != slots.end(); ++other) {
      if (other->slot == first->slot) other->clash = count;
    }
    ++count;
  }
  return count;
}

}  // namespace pyslu
