// An utterance, read as a command of one intent. The stages after the learner all work on this:
// they ask what accounts for each word, and mend the fillings.
#pragma once

#include <bit>
#include <functional>
#include <vector>

#include "chart/chart.h"
#include "chart/grammar.h"
#include "schema/schema.h"
#include "words/cues.h"
#include "words/usage.h"

namespace pyslu {

struct Command {
  const Schema& schema;
  const Grammar& grammar;
  const Usage& usage;
  const Analysis& analysis;
  const Cues& cues;
  int intent;                      // the null class, in a model without intents
  std::vector<Filling>& fillings;  // in reading order; none overlaps another; each has a binding

  int size() const { return analysis.size(); }
  const Token& token(int at) const { return analysis.utterance.tokens[at]; }
  // kEdge outside the utterance.
  Key key(int at) const { return at >= 0 && at < size() ? token(at).key : kEdge; }
  uint8_t flags(int at) const { return grammar.flags(analysis.chart.words[at]); }
  bool has_role(int at, Roles roles) const { return cues.roles_at(at) & roles; }
  // The cue that begins with this token, or null.
  const Cue* cue_from(int at) const {
    const Cue* cue = cues.at(at);
    return cue && cue->span.begin == at ? cue : nullptr;
  }
  // The edge that stands for the token and may fill a slot, or null.
  const Edge* cover(int at) const {
    const int32_t edge = analysis.chart.cover[at];
    return edge < 0 ? nullptr : &analysis.chart.edges[edge];
  }

  // The same, but for a yes, a no or a plain word, which also keep their usual meaning.
  const Edge* value(int at) const {
    const Edge* edge = cover(at);
    if (!edge || grammar.about(edge->symbol).kind == ValueKind::kBoolean) return nullptr;
    return edge->span.size() == 1 && is_plain_word(at) ? nullptr : edge;
  }
  // "Off" may be a value in "is the lamp off", and is still no name in "turn off the lamp".
  bool is_plain_word(int at) const {
    return has_role(at, roles_of(CueRole::kVerb, CueRole::kDirection)) &&
           shows(Fact::kPlainWord, 0, key(at));
  }

  const Binding& binding(const Filling& filling) const {
    return *schema.binding(intent, filling.slot);
  }
  // One for numbers or times.
  bool takes_builtin(const Binding& binding) const {
    const ValueKind kind = grammar.about(binding.concepts[0]).kind;
    return kind != ValueKind::kText && kind != ValueKind::kBoolean;
  }
  // The filling that holds this token, or null.
  Filling* filling_at(int at) const;
  bool is_filled(int slot) const;
  // Whether one of the slot's concepts matches exactly its words.
  bool is_matched(const Filling& filling) const;
  // Puts the filling in its place, and drops those that it overlaps.
  void put(Filling filling) const;

  // A word that carries no meaning of its own: a function word, noise or a courtesy.
  bool is_slight(int at) const {
    return flags(at) & (WordFlag::kCommon | WordFlag::kNoise) ||
           has_role(at, kCourtesies | roles_of(CueRole::kRequest, CueRole::kParticle));
  }
  // Whether the intent's examples have the word, or one with its stem, outside their slots.
  bool is_own(int at) const {
    return shows(Fact::kWord, intent, key(at)) || shows(Fact::kWord, intent, stem(at));
  }
  // The word's key; or its slot's, if it fills one.
  Key unit(int at) const {
    const Filling* filling = filling_at(at);
    return filling ? slot_unit(filling->slot) : key(at);
  }
  // The key of the word's first letters; or its own key, if it has no more than those.
  Key stem(int at) const;

  template <class Test>
  bool any_token(Test test) const {
    for (int at = 0; at < size(); ++at) {
      if (test(at)) return true;
    }
    return false;
  }
  template <class Test>
  bool all_tokens(Test test) const {
    return !any_token(std::not_fn(test));
  }

  // False only if no token outside the fillings passes the test. Most utterances need no mending,
  // and this finds that out without a branch on each word. The test should have none either.
  template <class Test>
  bool may_have_loose(Test test) const {
    if (size() >= 64) return true;
    uint64_t loose = (uint64_t{1} << size()) - 1;
    for (const Filling& filling : fillings)
      loose &= ~((uint64_t{1} << filling.span.end) - (uint64_t{1} << filling.span.begin));
    bool passes = false;
    for (; loose; loose &= loose - 1) passes |= test(std::countr_zero(loose));
    return passes;
  }

  bool shows(Fact fact, int owner, Key first, Key second = 0) const {
    return usage.shows(fact_key(fact, owner, first, second));
  }
};

// The fact that some example opens as the words from this token on do.
inline Key opening_key(const Command& command, int at) {
  return fact_key(Fact::kFirst, 0, command.key(at),
                  command.is_slight(at) ? command.key(at + 1) : 0);
}

// The fact that, in one of the intent's examples, two units meet as they do at this token.
inline Key meeting_key(const Command& command, int at, Key before, Key after) {
  const bool has_pause = command.token(at).gap == Gap::kPause;
  return fact_key(Fact::kInside, command.intent, before, combine(after, has_pause));
}
inline Key meeting_key(const Command& command, int at) {
  return meeting_key(command, at, command.unit(at - 1), command.unit(at));
}

}  // namespace pyslu
