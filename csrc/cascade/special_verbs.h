// Verbs that ask for one particular deed. To a sentence encoder "rename the hall light" is about
// lights, and so close to "turn on the hall light".
#pragma once

#include "frame/command.h"

namespace pyslu {

class SpecialVerbs {
 public:
  explicit SpecialVerbs(const ModelFile& file) : keys_(file, tensor::cascade::special_verbs, 1) {}

  // Whether the command's first verb is special, and no example of the intent asks for its deed.
  // The command's cues are those of seams.
  bool ask_for_another_deed(const Command& command) const {
    for (int at = 0; at < command.size(); ++at) {
      if (command.filling_at(at)) continue;
      for (int end = std::min(at + kLongest, command.size()); end > at; --end) {
        const Key verb = command.analysis.utterance.phrase_key(at, end);
        if (has(verb)) return !has(combine(verb, command.intent)) && !command.is_own(at);
      }
      if (command.has_role(at, roles_of(CueRole::kVerb))) return false;
    }
    return false;
  }

 private:
  static constexpr int kLongest = 2;  // tokens

  bool has(Key key) const { return keys_.find(key) != Table::kAbsent; }

  Table keys_;
};

}  // namespace pyslu
