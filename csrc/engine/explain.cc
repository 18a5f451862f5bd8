// What the chart found, and why a frame came out as it did.
#include <bit>

#include "chart/cover.h"
#include "engine/engine.h"
#include "engine/slot_builder.h"

namespace pyslu {

std::vector<FoundConcept> Engine::concepts_of(const Analysis& analysis, int64_t now) const {
  const Resolver resolver{model_->parser.grammar(), lexicon_, analysis, {now, false}};
  const Utterance& utterance = analysis.utterance;
  std::vector<FoundConcept> found;
  for (const Edge& edge : distinct_edges(analysis.chart)) {
    FoundConcept item{edge.symbol, locate(utterance, resolver.characters(edge)), {}, {}};
    if (!resolver.resolve(edge, item.value)) continue;
    for (uint32_t rest = edge.skipped; rest; rest &= rest - 1) {
      const Token& token = utterance.tokens[edge.span.begin + std::countr_zero(rest)];
      item.skipped.push_back(locate(utterance, {token.begin, token.end}));
    }
    found.push_back(std::move(item));
  }
  return found;
}

std::vector<FoundConcept> Engine::concepts(std::string_view text, int64_t now,
                                           Scratch& scratch) const {
  if (scratch.work.empty()) scratch.work.resize(1);
  model_->parser.analyze(text, lexicon_, scratch.work[0].analysis);
  return concepts_of(scratch.work[0].analysis, now);
}

Explanation Engine::explain(std::string_view text, const Options& options, Scratch& scratch) const {
  Explanation out;
  parse(text, options, scratch, out.frame);
  const Work& work = scratch.work[0];
  out.concepts = concepts_of(work.analysis, options.now);
  out.topic_features = model_->topic.explain(work.analysis, work.choice.label);
  for (const Filling& filling : work.fillings) {
    if (work.source != Work::kLearner) {
      out.rules.push_back(work.source == Work::kTemplate ? "a template" : "the expected answer");
    } else if (model_->decisions) {
      out.rules.push_back(model_->decisions->explain(work.analysis, filling, scratch.decisions));
    } else {
      out.rules.push_back(filling.reclassified ? "the network's second choice, after a clash"
                                               : "the network");
    }
  }
  return out;
}

}  // namespace pyslu
