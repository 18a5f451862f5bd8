#include "engine/model.h"

#include "learners/neural/neural_learner.h"
#include "learners/no_learner.h"
#include "learners/successive/decision_lists.h"

namespace pyslu {
namespace {

// Uses the members that come before the learner.
std::unique_ptr<const Learner> load_learner(const Model& model) {
  const ModelFile& file = *model.file;
  const Grammar& grammar = model.parser.grammar();
  switch (file.scalar(tensor::model::learner)) {
    case LearnerKind::kSuccessive:
      return std::make_unique<DecisionLists>(file, grammar, model.schema);
    case LearnerKind::kNeural:
      return std::make_unique<NeuralLearner>(file, model.schema, grammar.visible_count(),
                                             model.priors, model.kernels);
    case LearnerKind::kNone: return std::make_unique<NoLearner>();
  }
  invalid_model("kind of learner");
}

}  // namespace

Model::Model(std::shared_ptr<const ModelFile> source)
    : file(std::move(source)),
      kernels(choose_kernels()),
      parser(file),
      schema(*file, parser.grammar().visible_count()),
      templates(*file, parser.grammar(), schema),
      cues(*file, tensor::cues::guard),
      seam_cues(*file, tensor::cues::seams),
      usage(*file),
      priors(*file),
      topic(*file, parser.grammar(), schema.class_count()),
      intent(*file, tensor::intent::mix.section, schema),
      learner(load_learner(*this)),
      learns(file->scalar(tensor::model::learner) != LearnerKind::kNone),
      all_intents(schema.intents().size(), 1) {
  if (!file->has(tensor::cascade::gate)) return;
  require(learner->tag_width() > 0, "cascade");  // its tag scores are added to a network's
  cascade.emplace(*file, schema, kernels);
}

}  // namespace pyslu
