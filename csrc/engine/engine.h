// The pipeline: text -> tokenizer -> chart parser -> learner -> frame.
//
// An Engine is immutable and cheap to copy. All working memory is in a Scratch that the caller
// owns, so threads share an engine without locks, and a warm parse allocates only its result.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "chart/near.h"
#include "chart/parser.h"
#include "engine/frame.h"
#include "engine/intent.h"
#include "neural/crf.h"
#include "neural/network.h"
#include "successive/decision_lists.h"
#include "successive/topic.h"
#include "user/priors.h"

namespace pyslu {

// Valid for the engine whose methods filled it in, and for engines made from it by with_values.
struct Options {
  int64_t now = 0;  // Clock::wall
  std::optional<float> threshold;
  std::vector<uint8_t> intents;  // which are allowed; empty for all
  int32_t expect = -1;
  User user;
};

// One utterance on its way through the pipeline.
struct Work {
  Analysis analysis;
  ClassScores scores;
  const float* tag_scores = nullptr;
  IntentChoice choice{};
  enum Source { kLearner, kTemplate, kExpectation } source = kLearner;
  std::vector<Filling> fillings;
};

// For one thread at a time, and for any engine.
struct Scratch {
  std::vector<Work> work;
  TopicClassifier::Scratch topic;
  DecisionLists::Scratch decisions;
  Network::Scratch network;
  Crf::Scratch crf;
  TemplateMatch match;
  NearMatcher near;
  std::vector<float> mixed;
  std::vector<uint8_t> allowed;
};

// Values for one concept. Each value is its spellings, the canonical one first.
struct ValueList {
  std::string_view concept_name;
  std::vector<std::string_view> spellings;
  std::vector<uint32_t> sizes;  // how many spellings each value has
};

struct Explanation {
  Frame frame;
  std::vector<FoundConcept> concepts;
  std::vector<TopicClassifier::Contribution> topic_features;
  std::vector<std::string> rules;  // one for each slot
};

// Everything in a model file except the list values.
struct Model {
  explicit Model(std::shared_ptr<const ModelFile> source);
  Model(const Model&) = delete;

  std::shared_ptr<const ModelFile> file;
  const Kernels& kernels;
  ChartParser parser;
  Schema schema;
  Priors priors;
  TopicClassifier topic;
  IntentDecision intent;
  std::optional<DecisionLists> decisions;  // the successive learner, or
  std::optional<Network> network;          // the neural one
  std::optional<Crf> crf;
  std::vector<uint8_t> all_intents;
};

class Engine {
 public:
  explicit Engine(const std::shared_ptr<const ModelFile>& file);

  const Model& model() const { return *model_; }

  // Each throws InputError for a name that the model lacks or a value out of range.
  void allow_intents(Options& options, std::span<const std::string_view> names) const;
  void expect_slot(Options& options, std::string_view name) const;
  static void set_threshold(Options& options, double threshold);

  // Throws InputError for text that is too long or is not UTF-8.
  void parse(std::string_view text, const Options& options, Scratch& scratch, Frame& out) const {
    parse_group({&text, 1}, {&options, 1}, scratch, &out);
  }

  // Equal to parse on each text. `options` has one entry, or one for each text.
  // The calling thread also runs `deliver(begin, end)` on each run of finished frames, in order,
  // while the other threads parse on.
  void parse_batch(std::span<const std::string_view> texts, std::span<const Options> options,
                   int threads, Scratch& scratch, std::span<Frame> out,
                   const std::function<void(size_t, size_t)>& deliver) const;

  // Decodes scores that another implementation of the network computed, to compare the two.
  void parse_scored(std::string_view text, const Options& options, std::span<const float> classes,
                    std::span<const float> tags, Scratch& scratch, Frame& out) const;

  std::vector<FoundConcept> concepts(std::string_view text, int64_t now, Scratch& scratch) const;
  Explanation explain(std::string_view text, const Options& options, Scratch& scratch) const;

  // A new engine with the values added to, or put in place of, those of each concept named.
  // Nothing is added if any value is refused.
  Engine with_values(std::span<const ValueList> lists, bool replace) const;

  // The bytes of a model file, with any added values.
  std::string serialize() const;

 private:
  void parse_group(std::span<const std::string_view> texts, std::span<const Options> options,
                   Scratch& scratch, Frame* out) const;
  void decode(Work& work, const Options& options, Scratch& scratch, Frame& frame) const;
  void fill_slots(Work& work, int intent, Scratch& scratch) const;
  void build_slots(Work& work, int intent, const Options& options, Scratch& scratch,
                   Frame& frame) const;
  void read_as_answer(Work& work, const Options& options, Scratch& scratch, Frame& frame) const;
  std::vector<FoundConcept> concepts_of(const Analysis& analysis, int64_t now) const;

  std::shared_ptr<const Model> model_;
  Lexicon lexicon_;
};

}  // namespace pyslu
