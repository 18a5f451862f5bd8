// Bare answers: after the dialogue has asked for a slot, "Boston" alone fills it.
#include <algorithm>

#include "engine/engine.h"
#include "engine/slot_builder.h"

namespace pyslu {

void Engine::read_as_answer(Work& work, const Options& options, Scratch& scratch,
                            Frame& frame) const {
  constexpr int kMaxUnlistedWords = 4;
  const Model& model = *model_;
  const Schema& schema = model.schema;
  const Chart& chart = work.analysis.chart;
  if (work.source == Work::kTemplate && work.fillings.size() != 1) return;

  // The answer belongs to the likeliest allowed intent that has the slot.
  int intent = schema.null_class();
  if (!model.all_intents.empty()) {
    const auto merit = [&](int i) {
      const Binding* binding = schema.binding(i, options.expect);
      const bool possible = binding && (options.intents.empty() || options.intents[i]);
      return std::tuple(possible, possible && binding->is(Binding::kUsual), scratch.mixed[i]);
    };
    intent = 0;
    for (int i = 1; i < schema.null_class(); ++i) intent = merit(i) > merit(intent) ? i : intent;
    if (!std::get<0>(merit(intent))) return;
  }
  const Binding* binding = schema.binding(intent, options.expect);
  if (!binding) return;

  Span core{0, static_cast<uint16_t>(work.analysis.size())};
  const auto is_noise = [&](size_t at) {
    return model.parser.grammar().flags(chart.words[at]) & Grammar::kNoise;
  };
  while (core.size() > 1 && is_noise(core.begin)) ++core.begin;
  while (core.size() > 1 && is_noise(core.end - 1)) --core.end;

  // The value may itself begin or end with a noise word, as "the Bund" does.
  const SlotBuilder builder{model.parser, lexicon_, work.analysis, options.now, scratch.near};
  constexpr int kSlack = 3;
  Filling answer{core, options.expect, 1};
  bool known = false;
  for (int begin = std::max(0, core.begin - kSlack); begin <= core.begin && !known; ++begin) {
    for (int end = std::min<int>(work.analysis.size(), core.end + kSlack);
         end >= core.end && !known; --end) {
      const Span span{static_cast<uint16_t>(begin), static_cast<uint16_t>(end)};
      if ((known = builder.exact_edge(*binding, span).first)) answer.span = span;
    }
  }
  if (!known) {
    Slot slot;
    if (!builder.build(answer, *binding, slot)) return;
    const bool is_text = slot.value.kind == ValueKind::kText;
    if (!slot.resolved || !is_text) {
      // Unlisted words answer only an open list, and only if they are not a request of their own.
      const bool one_name = work.fillings.size() == 1 && work.fillings[0].span.contains(core);
      const bool refused =
          frame.slots.empty() && (frame.confidence < model.intent.threshold() || frame.intent < 0);
      const bool by_character = work.analysis.utterance.tokens[core.begin].kind == CharClass::kSolo;
      const bool brief =
          core.size() <= kMaxUnlistedWords * (1 + by_character) || work.scores.novelty == 1;
      if (slot.symbol < 0 || is_noise(core.begin) || !(one_name || (refused && brief))) return;
      if (!is_text && !one_name) return;
      answer.confidence = 0.5f;
    }
  }

  work.source = Work::kExpectation;
  work.fillings.assign(1, answer);
  build_slots(work, intent, options, scratch, frame);
  if (model.all_intents.empty()) return;
  work.choice = model.intent.choose(work.scores,
                                    options.intents.empty() ? model.all_intents : options.intents,
                                    intent, scratch.mixed, frame);
  frame.intent = intent;
  frame.ranked[0].confidence = frame.confidence = answer.confidence;
}

}  // namespace pyslu
