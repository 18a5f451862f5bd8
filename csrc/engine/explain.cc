// Looking into a parse: what the chart found, why a frame came out as it did, and what other scores
// would have made of it.
#include <bit>
#include <numeric>

#include "chart/cover.h"
#include "engine/engine.h"
#include "frame/leftovers.h"

namespace pyslu {

std::vector<FoundConcept> Engine::concepts_of(const Work& work, int64_t now) const {
  const Grammar& grammar = model_->parser.grammar();
  const Analysis& analysis = work.analysis;
  const Resolver resolver{grammar, lexicon_, analysis, {now, false}};
  const Utterance& utterance = analysis.utterance;
  std::vector<FoundConcept> found;
  for (const Edge& edge : distinct_edges(analysis.chart)) {
    if (edge.from<BuiltinValue>() && is_fragment(grammar, analysis, work.cues, edge)) continue;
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
  Work& work = scratch.work[0];
  model_->parser.analyze(text, lexicon_, work.analysis);
  model_->cues.find(work.analysis.utterance, work.cues);
  return concepts_of(work, now);
}

// Among the examples of the likeliest intents, which are encoded here and now.
std::vector<NearExample> Engine::nearest_examples(const Work& work, const Ranking& ranking,
                                                  Scratch& scratch) const {
  constexpr size_t kIntents = 3, kShown = 5;
  const Cascade& cascade = *model_->cascade;
  const auto encode = [&](const Utterance& utterance) {
    Sentence& sentence = scratch.cascade.sentences[0];
    cascade.read(utterance, scratch.cascade, sentence);
    const float* states = cascade.encoder.run({&sentence, 1}, scratch.cascade.encoder);
    return cascade.heads.pool(sentence, states, scratch.cascade.heads);
  };
  const auto likeliest = ranking.entries().first(std::min(kIntents, ranking.entries().size()));
  const float* said = encode(work.analysis.utterance);
  const std::vector<float> vector(said, said + cascade.encoder.width());

  std::vector<NearExample> nearest;
  Utterance utterance;
  for (size_t i = 0; i < cascade.examples.size(); ++i) {
    const int intent = cascade.examples.intent(i);
    if (!std::ranges::count(likeliest, intent, &Ranked::intent)) continue;
    model_->parser.tokenizer().tokenize(cascade.examples.text(i), utterance);
    const float cosine = std::inner_product(vector.begin(), vector.end(), encode(utterance), 0.0f);
    if (std::isfinite(cosine)) nearest.push_back({cascade.examples.text(i), intent, cosine});
  }
  std::ranges::stable_sort(nearest, std::greater(), &NearExample::cosine);
  nearest.resize(std::min(nearest.size(), kShown));
  return nearest;
}

Explanation Engine::explain(std::string_view text, const Options& options, Scratch& scratch) const {
  Explanation out;
  scratch.first_wording.clear();
  parse(text, options, scratch, out.frame);
  Work& work = scratch.work[0];
  out.concepts = concepts_of(work, options.now);
  // The traces have to be those of the first command alone.
  const std::string wording = scratch.first_wording;
  Frame alone = out.frame;
  if (!wording.empty()) parse_command(wording, options, work, scratch, alone);

  out.stage = work.is_encoded ? Stage::kEncoder : Stage::kLearner;
  if (work.match.intent >= 0) out.stage = Stage::kTemplate;
  if (model_->cascade) out.nearest = nearest_examples(work, out.frame.ranking, scratch);
  out.topic_features = model_->topic.explain(work.analysis, work.choice.label);
  auto filling = work.fillings.begin();
  for (const Slot& slot : out.frame.slots) {
    const bool has_filling = filling != work.fillings.end() && filling->slot == slot.slot;
    if (is_provided(slot)) {
      out.rules.push_back("the template's provisions");
    } else if (work.is_fitted && !out.frame.is_reply) {
      out.rules.push_back("a form of the intent");
    } else if (slot.location.end == 0 || !has_filling) {
      out.rules.push_back("the previous frame");
    } else {
      out.rules.push_back(rule_of(work, *filling, alone, scratch));
    }
    filling += has_filling;
  }
  return out;
}

std::string Engine::rule_of(const Work& work, const Filling& filling, const Frame& frame,
                            Scratch& scratch) const {
  if (frame.is_reply) return "the expected answer";
  if (work.match.intent >= 0) return "a template";
  if (filling.source < 0) return "the words around it";
  return model_->learner->explain(work, filling, scratch.learner);
}

void Engine::parse_scored(std::string_view text, const Options& options,
                          std::span<const float> classes, std::span<const float> tags,
                          Scratch& scratch, Frame& out) const {
  Work& work = scratch.work[0];
  find_concepts(text, options, work, scratch);
  if (std::ssize(classes) != model_->schema.class_count() ||
      tags.size() != work.analysis.size() * model_->learner->tag_width()) {
    throw InputError("the scores do not fit the model and the text");
  }
  work.class_scores = classes.data();
  work.tag_scores = tags.data();
  choose_intent(work, scratch, out);
  build_frame(work, scratch, out);
}

}  // namespace pyslu
