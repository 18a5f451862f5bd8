// The provisions of a template: what it asks of the context, and the slots that it adds without
// words.
//
// A context is the caller's, or that of a listed value which was said. All are fields, of keys and
// values by turns.
#pragma once

#include "frame/frame.h"
#include "lexicon/lexicon.h"
#include "templates/match.h"
#include "templates/templates.h"

namespace pyslu {

// Whether the slot is one that provisions gave.
inline bool is_provided(const Slot& slot) { return slot.resolved && slot.symbol < 0; }

struct ProvisionJudge {
  const Templates& templates;
  const Schema& schema;
  const Lexicon& lexicon;
  std::string_view context;  // the caller's

  bool hold(int provisions, std::span<const Capture> captures) const {
    return (templates.provisions(provisions).empty() || are_met(provisions, captures)) &&
           (!lexicon.has_contexts() || agree(provisions, captures));
  }
  // False if the value's own context is against them.
  bool may_allow(int provisions, const Capture& capture) const;

  // The fixed slots and those from the context, where the captures do not fill them.
  void add_slots(int provisions, std::span<const Capture> captures, std::vector<Slot>& out) const;

  std::string_view context_of(const Capture& capture) const {
    if (!capture.listed) return {};
    return lexicon.lists()[capture.listed->list].context(capture.listed->spelling);
  }
  bool lists(const Provision& provision, std::string_view value) const;

 private:
  bool are_met(int provisions, std::span<const Capture> captures) const;
  // A value with the context "area: hall" does not go with a slot "area" that is anything else,
  // unless the provisions ignore that key.
  bool agree(int provisions, std::span<const Capture> captures) const;
  std::optional<std::string_view> value_for(const Provision& provision,
                                            std::span<const Capture> captures) const;
};

}  // namespace pyslu
