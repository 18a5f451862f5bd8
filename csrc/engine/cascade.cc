// The stage at which a cascade's sentence encoder reads what the first learner finds unfamiliar.
#include "cascade/evidence.h"
#include "engine/engine.h"

namespace pyslu {

void Engine::ask_encoder(std::span<Work> group, Scratch& scratch, Frame* frames) const {
  const Cascade& cascade = *model_->cascade;
  auto& sentences = scratch.cascade.sentences;
  size_t count = 0;
  for (Work& work : group) {
    work.is_encoded = needs_encoder(work, scratch);
    if (work.is_encoded) cascade.read(work.analysis.utterance, scratch.cascade, sentences[count++]);
  }
  if (count == 0) return;

  const float* states = cascade.encoder.run({sentences.data(), count}, scratch.cascade.encoder);
  const Sentence* sentence = sentences.data();
  for (size_t i = 0; i < group.size(); ++i) {
    if (!group[i].is_encoded) continue;
    take_encoded(*sentence, states, group[i], scratch, frames[i]);
    states += sentence++->pieces.size() * cascade.encoder.width();
  }
}

// The threshold plays no part, so that changing it changes only which frames are refused.
bool Engine::needs_encoder(Work& work, Scratch& scratch) const {
  const Gate gate = model_->cascade->gate;
  if (work.match.intent >= 0 || work.match.gave_up || work.analysis.size() == 0) return false;
  if (work.options->asks_encoder) return *work.options->asks_encoder;
  const bool is_intent = work.choice.label != model_->schema.null_class();
  if (!is_intent || work.choice.confidence < std::min(gate.intent, gate.text_intent)) return true;

  const Command command = command_of(work, work.choice.label);
  take_learned_slots(command, work, scratch);
  const float slot_lead = model_->learner->lead(scratch.learner);
  work.is_filled = is_familiar(command, work.choice.confidence, slot_lead, gate);
  return !work.is_filled;
}

// The intent is chosen anew. The network's tagger fills the slots, with the encoder's help.
void Engine::take_encoded(const Sentence& sentence, const float* states, Work& work,
                          Scratch& scratch, Frame& frame) const {
  const Cascade& cascade = *model_->cascade;
  Heads::Scratch& memory = scratch.cascade.heads;
  cascade.heads.score_classes(cascade.heads.pool(sentence, states, memory), memory, work.cosines);
  work.scores.encoder = work.cosines.data();
  work.scores.support = 0;
  decide(cascade.decision, work, frame);
  if (work.choice.label == model_->schema.null_class()) return;

  const size_t tag_count = work.analysis.size() * model_->learner->tag_width();
  work.joint_tag_scores.assign(work.tag_scores, work.tag_scores + tag_count);
  cascade.heads.add_tag_scores(sentence, states, memory, work.joint_tag_scores);
  work.tag_scores = work.joint_tag_scores.data();
  const Command command = command_of(work, work.choice.label);
  take_learned_slots(command, work, scratch);
  work.is_filled = true;

  work.scores.support = support_of_slots(command, cascade.weights);
  if (work.scores.support != 0) decide(cascade.decision, work, frame);
}

}  // namespace pyslu
