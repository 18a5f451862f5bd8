// Everything in a model file, loaded and checked, except the list values.
#pragma once

#include <memory>
#include <vector>

#include "chart/parser.h"
#include "intent/decision.h"
#include "intent/topic.h"
#include "kernels/kernels.h"
#include "learners/learner.h"
#include "words/cues.h"
#include "words/usage.h"

namespace pyslu {

struct Model {
  explicit Model(std::shared_ptr<const ModelFile> source);
  Model(const Model&) = delete;

  std::shared_ptr<const ModelFile> file;
  const Kernels& kernels;
  ChartParser parser;
  Schema schema;
  CueTable cues;
  Usage usage;
  Priors priors;
  TopicClassifier topic;
  IntentDecision intent;
  std::unique_ptr<const Learner> learner;
  std::vector<uint8_t> all_intents;  // as Options::intents, with each one allowed
};

}  // namespace pyslu
