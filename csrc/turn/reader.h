// Reading some of a turn's words as one command, and judging how well that went.
#pragma once

#include <functional>
#include <list>

#include "turn/speech.h"

namespace pyslu {

// A quick reading asks no sentence encoder and refuses nothing for want of confidence.
enum class Effort { kQuick, kFull };

// The pipeline for one command.
using ParseCommand = std::function<void(std::string_view text, Effort effort, Frame& out)>;

// Faults, by which a reading that holds more of what was said may be worse and still be chosen.
inline constexpr float kLeeway = 0.5f;

inline constexpr float kFairFaults = 2;
inline constexpr float kSureConfidence = 0.9f;

// What came of one reading.
struct Gist {
  // What became of one of the words.
  struct Use {
    const Slot* slot = nullptr;
    const Binding* binding = nullptr;  // of that slot
    bool is_unused = false;
  };

  Words words;
  Effort effort = Effort::kFull;
  Frame frame;
  int intent = 0;  // the likeliest, even if the frame is refused
  std::vector<Use> uses;
  bool has_own_word = false;  // outside its slots, one that the intent's examples have
  bool is_named = false;      // that, or anything else, says what is to be done
  float faults = 0;           // roughly, how many words it gets wrong or leaves out

  bool is_accepted() const { return frame.reason == Reason::kNone; }
  // It is one of the domain's commands, though perhaps not one to carry out.
  bool is_command() const;
  bool is_sure() const { return is_accepted() && frame.confidence > kSureConfidence; }
  bool is_clean() const { return is_accepted() && is_named && faults < 1; }
  bool is_fair() const { return faults < kFairFaults; }
  // It is accepted, with no clash and no value that a declared concept does not know.
  bool is_sound() const;
  bool has_unused(int begin, int end) const;  // among these tokens of the speech
  const Use& use_of(int token) const;         // an empty one, if it is not among the words
  bool is_filled(int slot) const;
  // Both are accepted, with one intent, and this has each of the other's values.
  bool says_all_of(const Gist& other) const;
  // The slot that would also take any words that came after these; or null.
  const Binding* open_end() const;
};

// Reads each sequence of words once. References to its gists last as long as it does.
class Reader {
 public:
  Reader(const Speech& speech, ParseCommand parse);

  const Speech& speech() const { return speech_; }
  const Gist& read(const Words& words, Effort effort = Effort::kFull);
  // Starts a pass over the turn, in which every reading takes at least and at most so much.
  void start_pass(Effort least, Effort most);
  // Spares it a reading that was already made.
  const Gist& take(const Words& words, const Frame& frame);
  // A pass may read each of its words only so often, which keeps its time linear. Past that, all
  // readings are refused.
  bool is_exhausted() const { return budget_ < 0; }

 private:
  // `places_in` gives the words that lie in a location of the frame.
  void judge(Gist& gist, const std::function<Span(Location)>& places_in) const;

  const Speech& speech_;
  const ParseCommand parse_;
  std::list<Gist> gists_;
  Effort least_ = Effort::kQuick, most_ = Effort::kFull;
  int budget_ = 0;  // tokens
};

}  // namespace pyslu
