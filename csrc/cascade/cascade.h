// The last stage of a cascade: a sentence encoder that reads what the first learner finds
// unfamiliar. engine/cascade.cc puts these parts to work.
#pragma once

#include "cascade/examples.h"
#include "cascade/heads.h"
#include "cascade/opposites.h"
#include "cascade/special_verbs.h"
#include "intent/decision.h"
#include "learners/learner.h"

namespace pyslu {

struct Cascade {
  struct Scratch {
    std::array<Sentence, kMaxGroupSize> sentences;
    PieceTokenizer::Scratch pieces;
    Encoder::Scratch encoder;
    Heads::Scratch heads;
  };

  Cascade(const ModelFile& file, const Schema& schema, const Kernels& kernels)
      : gate(file.scalar(tensor::cascade::gate)),
        weights(file.scalar(tensor::cascade::weights)),
        pieces(file),
        encoder(file, pieces.size(), kernels),
        heads(file, schema, encoder.width(), weights, kernels),
        decision(file, tensor::cascade::mix.section, schema, weights.intent),
        opposites(file),
        special_verbs(file),
        examples(file, schema.intents().size()) {
    require(schema.intents().size() > 0, "cascade");
  }

  void read(const Utterance& utterance, Scratch& scratch, Sentence& out) const {
    out.spell(utterance);
    pieces.split(out, scratch.pieces);
  }

  Gate gate;
  CascadeWeights weights;
  PieceTokenizer pieces;
  Encoder encoder;
  Heads heads;
  IntentDecision decision;
  Opposites opposites;
  SpecialVerbs special_verbs;
  Examples examples;
};

}  // namespace pyslu
