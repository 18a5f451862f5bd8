// Finds the seams of an utterance that has been read as one command. This runs on every utterance,
// and so reads nothing again: it only tells whether that is worth doing. turn/ does it.
#pragma once

#include <vector>

#include "frame/command.h"
#include "frame/frame.h"
#include "intent/topic.h"
#include "seams/seam.h"

namespace pyslu {

// The utterance as one command, and what came of that.
struct WholeReading {
  const Command& command;
  const Frame& frame;
  std::span<const Span> unused;
};

// In reading order, and never before the first word. There are none unless one of them is likely.
void find_seams(WholeReading whole, const TopicClassifier& topic, TopicClassifier::Scratch& scratch,
                std::vector<Seam>& out);

// How many slots fill a place that holds one value and is already filled, if only with the same.
// A slot that the intent's examples have twice is not counted.
int count_surplus(const Command& command, const Frame& frame);

}  // namespace pyslu
