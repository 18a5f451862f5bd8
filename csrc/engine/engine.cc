// Loading and the pipeline. The engine's other jobs each have a file beside this one.
#include "engine/engine.h"

#include <algorithm>

#include "engine/merger.h"
#include "engine/slot_builder.h"

namespace pyslu {

Model::Model(std::shared_ptr<const ModelFile> source)
    : file(std::move(source)),
      kernels(choose_kernels()),
      parser(file),
      schema(*file, parser.grammar().visible_count()),
      priors(*file),
      topic(*file, parser.grammar(), schema.class_count()),
      intent(*file, schema),
      all_intents(schema.intents().size(), 1) {
  if (file->has("network.shape")) {
    network.emplace(*file, schema, parser.grammar().visible_count(), priors, kernels);
    crf.emplace(*file, schema, kernels);
  } else {
    decisions.emplace(*file, parser.grammar(), schema);
  }
}

Engine::Engine(const std::shared_ptr<const ModelFile>& file)
    : model_(std::make_shared<Model>(file)),
      lexicon_(Lexicon::load(file, model_->parser.grammar().visible_count())) {}

void Engine::parse_group(std::span<const std::string_view> texts, std::span<const Options> options,
                         Scratch& scratch, Frame* out) const {
  const size_t count = texts.size();
  const auto options_of = [&](size_t i) -> const Options& {
    return options[options.size() > 1 ? i : 0];
  };
  if (scratch.work.size() < count) scratch.work.resize(count);

  const Analysis* analyses[Lstm::kMaxSequences];
  const User* users[Lstm::kMaxSequences];
  for (size_t i = 0; i < count; ++i) {
    model_->parser.analyze(texts[i], lexicon_, scratch.work[i].analysis);
    analyses[i] = &scratch.work[i].analysis;
    users[i] = &options_of(i).user;
  }

  Network::Scores scores[Lstm::kMaxSequences];
  if (model_->network)
    model_->network->score({analyses, count}, {users, count}, scratch.network, scores);

  for (size_t i = 0; i < count; ++i) {
    scratch.work[i].scores.network = scores[i].classes;
    scratch.work[i].tag_scores = scores[i].tags;
    decode(scratch.work[i], options_of(i), scratch, out[i]);
  }
}

void Engine::decode(Work& work, const Options& options, Scratch& scratch, Frame& frame) const {
  const Model& model = *model_;
  frame.intent = -1;
  frame.confidence = 0;
  frame.ranked_count = 0;
  frame.slots.clear();
  frame.clash_count = 0;
  work.fillings.clear();
  work.choice = {model.schema.null_class(), {}};
  if (work.analysis.size() == 0) return;

  // What a template matches is not open to the learners.
  const std::span allowed = options.intents.empty() ? model.all_intents : options.intents;
  const bool written = model.parser.match_template(work.analysis, allowed, scratch.match);
  work.source = written ? Work::kTemplate : Work::kLearner;

  if (!allowed.empty()) {
    work.scores.novelty = model.topic.score(work.analysis, scratch.topic, work.scores.topic);
    work.scores.negated = std::ranges::any_of(work.analysis.chart.words, [&](int32_t word) {
      return model.parser.grammar().flags(word) & Grammar::kNegator;
    });
    work.choice = model.intent.choose(work.scores, allowed, written ? scratch.match.intent : -1,
                                      scratch.mixed, frame);
    const bool sure = frame.confidence >= options.threshold.value_or(model.intent.threshold());
    if (sure && work.choice.label != model.schema.null_class()) frame.intent = work.choice.label;
  }
  // A model without intents has nothing to refuse.
  if (frame.intent >= 0 || allowed.empty()) {
    fill_slots(work, work.choice.label, scratch);
    build_slots(work, work.choice.label, options, scratch, frame);
  }
  if (options.expect >= 0) read_as_answer(work, options, scratch, frame);
}

void Engine::fill_slots(Work& work, int intent, Scratch& scratch) const {
  const Model& model = *model_;
  std::vector<Filling>& fillings = work.fillings;
  if (work.source == Work::kTemplate) {
    for (const Child& child : scratch.match.children) {
      if (child.label < 0 || child.label >= std::ssize(model.schema.slots())) continue;
      fillings.push_back({child.span, child.label, 1});
    }
    return;
  }
  const Analysis& analysis = work.analysis;
  if (model.crf) {
    model.crf->fill(work.tag_scores, analysis.size(), intent, scratch.crf, fillings);
  } else {
    model.decisions->fill(analysis, intent, scratch.decisions, fillings);
  }
  join_parts(analysis.chart, fillings, [&](const Edge& edge, int slot) {
    const Binding* binding = model.schema.binding(intent, slot);
    return binding && edge.source == Edge::kList &&
           std::ranges::count(binding->concepts(), edge.symbol) &&
           lexicon_.layers()[edge.extra].spelling(edge.payload).declared;
  });
  settle_clashes(model.schema, analysis.utterance, fillings, [&](size_t i) {
    return model.crf ? model.crf->reclassify(work.tag_scores, intent, fillings, i)
                     : model.decisions->reclassify(intent, fillings, i, scratch.decisions);
  });
}

// Leaves the fillings that became slots, in step with the frame's.
void Engine::build_slots(Work& work, int intent, const Options& options, Scratch& scratch,
                         Frame& frame) const {
  const SlotBuilder builder{model_->parser, lexicon_, work.analysis, options.now, scratch.near};
  frame.slots.clear();
  frame.slots.reserve(work.fillings.size());
  for (const Filling& filling : work.fillings) {
    const Binding* binding = model_->schema.binding(intent, filling.slot);
    Slot& slot = frame.slots.emplace_back();
    if (binding && builder.build(filling, *binding, slot)) {
      work.fillings[frame.slots.size() - 1] = filling;
    } else {
      frame.slots.pop_back();
    }
  }
  work.fillings.resize(frame.slots.size());
  mark_clashes(model_->schema, frame);
}

void Engine::parse_scored(std::string_view text, const Options& options,
                          std::span<const float> classes, std::span<const float> tags,
                          Scratch& scratch, Frame& out) const {
  if (scratch.work.empty()) scratch.work.resize(1);
  Work& work = scratch.work[0];
  model_->parser.analyze(text, lexicon_, work.analysis);
  if (!model_->crf || std::ssize(classes) != model_->schema.class_count() ||
      tags.size() != work.analysis.size() * model_->crf->width()) {
    throw InputError("the scores do not fit the model and the text");
  }
  work.scores.network = classes.data();
  work.tag_scores = tags.data();
  decode(work, options, scratch, out);
}

}  // namespace pyslu
