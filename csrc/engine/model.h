// Everything in a model file, loaded and checked, except the list values.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "cascade/cascade.h"
#include "chart/parser.h"
#include "intent/decision.h"
#include "intent/topic.h"
#include "kernels/kernels.h"
#include "learners/learner.h"
#include "templates/templates.h"
#include "words/cues.h"
#include "words/usage.h"

namespace pyslu {

struct Model {
  explicit Model(std::shared_ptr<const ModelFile> source);
  Model(const Model&) = delete;

  // The confidence below which there is no intent, unless a caller says otherwise.
  float threshold() const { return (cascade ? cascade->decision : intent).threshold(); }

  std::shared_ptr<const ModelFile> file;
  const Kernels& kernels;
  ChartParser parser;
  Schema schema;
  Templates templates;
  CueTable cues, seam_cues;
  Usage usage;
  Priors priors;
  TopicClassifier topic;
  IntentDecision intent;
  std::unique_ptr<const Learner> learner;
  bool learns;  // otherwise it has templates alone
  std::optional<Cascade> cascade;
  std::vector<uint8_t> all_intents;  // as Options::intents, with each one allowed
};

}  // namespace pyslu
