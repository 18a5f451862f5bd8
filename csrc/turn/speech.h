// All that was said in one turn, and new sentences put together from its words.
#pragma once

#include <string>
#include <vector>

#include "frame/command.h"
#include "frame/frame.h"

namespace pyslu {

// Tokens of the speech, in the order in which they are to be read.
using Words = std::vector<int>;

Words words_in(int begin, int end);
// Those at places [begin, end); by default, to the last.
Words slice(const Words& words, size_t begin, size_t end = SIZE_MAX);
Words operator+(Words first, const Words& second);

// The speech may start with words of an earlier turn, for "it" to refer to. Frames are located in
// the turn's own text, where those words have no place.
struct Speech : Command {
  Location earlier;  // the text before the turn's own
  int first = 0;     // the turn's own first token

  Command as(int intent) const {
    return {schema, grammar, usage, analysis, cues, intent, fillings};
  }
  // Of tokens of the turn itself.
  Location location(Span tokens) const;
  // A word of a listed value has no class: "back" in "back door", or "play" in "Child's Play".
  bool is_in_class(int at, Roles roles) const;
  bool any_in_class(const Words& words, Roles roles) const;
  bool is_character(int at) const { return token(at).kind == CharClass::kSolo; }
};

// Words written out as a sentence, with the way back from it to the speech.
class Wording {
 public:
  Wording(const Speech& speech, const Words& words);

  const std::string& text() const { return text_; }
  size_t length() const { return length_; }  // in code points
  // The places, among the words, of those that lie in this part of the text.
  Span places_in(Location location) const;
  // Moves a frame of the text into the speech. A slot that is made of words from several places
  // gets the place of those that were said last.
  void relocate(Frame& frame) const;

 private:
  // Words that followed each other in the speech too.
  struct Run {
    int start, length;  // code points of the text
    int source;         // where it starts in the speech
  };
  void append(Span tokens, bool is_last);
  Location in_speech(const Run& run, Location location) const;
  void relocate(Slot& slot) const;

  const Speech& speech_;
  std::string text_;
  size_t length_ = 0;
  std::vector<Run> runs_;
  std::vector<int> starts_;  // of each word in the text
};

}  // namespace pyslu
