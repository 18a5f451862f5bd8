// The words that could fill a blank of a form, in an utterance that no template matches.
#pragma once

#include <map>

#include "frame/command.h"
#include "names/near.h"
#include "templates/provisions.h"

namespace pyslu {

inline constexpr int kMaxFittedTokens = 64;  // in a command that gets a form without a template

// How loosely a value of a preferred concept may be named. Each is tried only if the one before it
// gives no frame.
enum class Naming {
  kWhole,    // by its words, or a near match of them
  kPartial,  // by some of its words: "the curtain" for "Smart Curtain"
  kImplied   // not at all, where it is the only one that the command could be about
};

class FormOptions {
 public:
  // The command has the learner's fillings.
  FormOptions(const Command& command, const ChartParser& parser, const ProvisionJudge& judge,
              NearMatcher& near)
      : command_(command), parser_(parser), judge_(judge), near_(near) {}

  const std::vector<Capture>& for_blank(uint32_t index, Naming naming);

 private:
  Capture capture(const Blank& blank, Span words, Capture::Kind kind) const;
  bool is_part_of_a_number(Span words) const;
  void add_learned(const Blank& blank, std::vector<Capture>& out) const;
  void add_edges(const Blank& blank, std::vector<Capture>& out) const;
  bool goes_with(const Blank& blank, int32_t symbol) const;
  uint64_t echoes_of(const Utterance& name) const;
  void add_partly_named(const Blank& blank, std::vector<Capture>& out) const;
  void add_implied(const Blank& blank, std::vector<Capture>& out) const;

  const Command& command_;
  const ChartParser& parser_;
  const ProvisionJudge& judge_;
  NearMatcher& near_;
  std::map<uint32_t, std::vector<Capture>> known_;
};

}  // namespace pyslu
