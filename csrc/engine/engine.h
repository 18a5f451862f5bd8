// The engine: text in, a frame out. engine.cc is the pipeline.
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

#include "dialogue/previous.h"
#include "engine/model.h"
#include "frame/slot_builder.h"
#include "guard/guard.h"
#include "seams/seams.h"
#include "templates/matcher.h"
#include "words/courtesies.h"

namespace pyslu {

// Valid for the engine whose methods filled it in, and for engines made from it by with_values.
struct Options {
  int64_t now = 0;  // Clock::wall
  std::optional<float> threshold;
  std::vector<uint8_t> intents;  // which are allowed; empty for all
  int32_t expect = -1;
  std::shared_ptr<const Previous> previous;
  std::string context;  // fields, of keys and values by turns
  User user;
  bool wants_all = false;  // the caller reads Frame::later, so their words are not unused
  // For comparing scores: the learner reads courtesies too; and a cascade's encoder is asked, or
  // not, whatever its gate would say.
  bool verbatim = false;
  std::optional<bool> asks_encoder;

  bool is_in_dialogue() const { return expect >= 0 || previous; }
};

// One utterance on its way through the pipeline.
struct Work : Reading {
  const Options* options = nullptr;
  std::span<const uint8_t> allowed;  // for each intent
  Cues cues, seam_cues;
  Courtesies courtesies;
  bool keeps_whole = false;           // it may be a reply that needs its courtesies
  bool amends = false, adds = false;  // it is a reply that opens with "no", or with "and"
  int trimmed = 0;                    // tokens that were taken off its front
  Match match;
  bool is_fitted = false;  // the match is no template's, but that of a form
  bool needs_learner = false;
  ClassScores scores;
  IntentChoice choice;
  Reason doubt = Reason::kNone;                  // why the choice cannot stand
  bool is_encoded = false;                       // the sentence encoder has read it
  std::vector<float> cosines, joint_tag_scores;  // what `scores` and `tag_scores` then point at
  std::vector<Filling> fillings;
  bool is_filled = false;  // the fillings are already the learner's, for the choice
  Verdict verdict;
  std::vector<Span> unused;
  std::vector<Seam> seams;
  Location extent;  // of all its words
};

// For one thread at a time, and for any engine.
struct Scratch {
  std::array<Work, kMaxGroupSize> work;  // after a single parse, the first holds its traces
  Work whole, part;                      // of an utterance with seams
  std::string first_wording;             // its first command in full, or else empty
  Analysis old_words;                    // of a value that a reply amends
  MatcherScratch matcher;
  TopicClassifier::Scratch topic;
  LearnerMemory learner, spare_learner;
  Cascade::Scratch cascade;
  NearMatcher near;
};

// Values for one concept. Each value is its spellings, the canonical one first.
struct ValueList {
  std::string_view concept_name;
  std::vector<std::string_view> spellings;
  std::vector<uint32_t> sizes;  // how many spellings each value has
  // For each value, up to the last that needs one. Its context is as WordList::context.
  std::vector<uint16_t> flags = {};
  std::vector<std::string> contexts = {};
};

// What chose an utterance's intent.
enum class Stage : uint8_t { kTemplate, kLearner, kEncoder };
inline constexpr const char* kStageNames[] = {"template", "learner", "encoder"};

struct NearExample {
  std::string_view text;  // in the model
  int intent;
  float cosine;
};

struct Explanation {
  Frame frame;
  Stage stage;
  std::vector<NearExample> nearest;  // the nearest first; none without an encoder
  std::vector<FoundConcept> concepts;
  std::vector<TopicClassifier::Contribution> topic_features;
  std::vector<std::string> rules;  // one for each slot
};

class Engine {
 public:
  explicit Engine(const std::shared_ptr<const ModelFile>& file);

  const Model& model() const { return *model_; }

  // Each throws InputError for a name that the model lacks or a value out of range.
  void allow_intents(Options& options, std::span<const std::string_view> names) const;
  void expect_slot(Options& options, std::string_view name) const;
  void set_previous(Options& options, std::string_view json) const;
  static void set_threshold(Options& options, double threshold);

  // Throws InputError for text that is too long or is not UTF-8.
  void parse(std::string_view text, const Options& options, Scratch& scratch, Frame& frame) const;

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
  // The stages of the pipeline, in order. The files beside engine.cc have the later ones.
  void parse_command(std::string_view text, const Options& options, Work& work, Scratch& scratch,
                     Frame& frame) const;
  void find_concepts(std::string_view text, const Options& options, Work& work,
                     Scratch& scratch) const;
  void match_or_trim(Work& work, Scratch& scratch) const;
  void run_learner(std::span<Work> group, Scratch& scratch) const;
  void choose_intent(Work& work, Scratch& scratch, Frame& frame) const;
  void choose_by_templates(Work& work, Frame& frame) const;
  void decide(const IntentDecision& decision, Work& work, Frame& frame) const;
  void ask_encoder(std::span<Work> group, Scratch& scratch, Frame* frames) const;
  bool needs_encoder(Work& work, Scratch& scratch) const;
  void take_encoded(const Sentence& sentence, const float* states, Work& work, Scratch& scratch,
                    Frame& frame) const;
  void build_frame(Work& work, Scratch& scratch, Frame& frame) const;
  void consult_forms(Work& work, Scratch& scratch, Frame& frame) const;
  void take_template_slots(const Command& command, Work& work) const;
  void take_learned_slots(const Command& command, Work& work, Scratch& scratch) const;
  Reason guard(const Command& command, Work& work, Scratch& scratch, Frame& frame) const;
  Reason take_form(const Command& command, Work& work, Scratch& scratch) const;
  Reason explain_doubt(Reason doubt, Work& work, Scratch& scratch, const Frame& frame) const;
  void build_slots(const Command& command, Work& work, Scratch& scratch, Frame& frame) const;
  void conclude(Reason reason, Work& work, Frame& frame) const;
  class Replier;
  void prepare_reply(Work& work) const;
  std::optional<int> intent_replied_to(const Work& work) const;
  void read_as_reply(Work& work, Scratch& scratch, Frame& frame) const;
  void check_for_cancellation(Work& work, Frame& frame) const;
  bool needs_second_look(Work& work, Scratch& scratch, const Frame& frame) const;
  void read_turn(const Work& first, Scratch& scratch, Frame& frame) const;

  Command command_of(Work& work, int intent) const {
    const Model& model = *model_;
    return {model.schema, model.parser.grammar(), model.usage, work.analysis, work.cues,
            intent,       work.fillings};
  }
  // The same, with the cues that join, correct or answer commands.
  Command among_seams(Work& work, int intent) const {
    const Model& model = *model_;
    return {model.schema, model.parser.grammar(), model.usage, work.analysis, work.seam_cues,
            intent,       work.fillings};
  }
  ProvisionJudge judge_of(const Work& work) const {
    return {model_->templates, model_->schema, lexicon_, work.options->context};
  }
  SlotBuilder slot_builder(const Work& work, Scratch& scratch) const {
    return {model_->parser, lexicon_, work.analysis, work.cues, work.options->now, scratch.near};
  }
  void parse_group(std::span<const std::string_view> texts, std::span<const Options> options,
                   Scratch& scratch, Frame* out) const;
  std::vector<FoundConcept> concepts_of(const Work& work, int64_t now) const;
  std::string rule_of(const Work& work, const Filling& filling, const Frame& frame,
                      Scratch& scratch) const;
  std::vector<NearExample> nearest_examples(const Work& work, const Ranking& ranking,
                                            Scratch& scratch) const;

  std::shared_ptr<const Model> model_;
  Lexicon lexicon_;
};

}  // namespace pyslu
