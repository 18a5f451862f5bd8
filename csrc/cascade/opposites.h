// Words that turn a command around. To a sentence encoder "unlock the door" is nearly "lock the
// door", unless the examples have both.
#pragma once

#include "frame/command.h"

namespace pyslu {

class Opposites {
 public:
  explicit Opposites(const ModelFile& file)
      : leanings_(file, tensor::cascade::leanings, Leaning::kAgainst + 1) {}

  // Whether the words outside the slots have the opposite of one that marks the intent, and none of
  // those that mark it.
  bool oppose(const Command& command) const {
    bool is_opposed = false;
    for (int at = 0; at < command.size(); ++at) {
      if (command.filling_at(at)) continue;
      uint32_t leaning = leaning_of(command, at, at + 2);
      if (leaning != Table::kAbsent) {
        ++at;
      } else {
        leaning = leaning_of(command, at, at + 1);
      }
      if (leaning == Leaning::kFor) return false;
      is_opposed |= leaning == Leaning::kAgainst;
    }
    return is_opposed;
  }

 private:
  uint32_t leaning_of(const Command& command, int begin, int end) const {
    if (end > command.size()) return Table::kAbsent;
    const Key phrase = command.analysis.utterance.phrase_key(begin, end);
    return leanings_.find(combine(phrase, command.intent));
  }

  Table leanings_;
};

}  // namespace pyslu
