// The depth-first walk of a LetterAutomaton over an utterance.
//
// A break of the automaton needs the edge of a token. The reverse does not hold, since speech
// recognisers split words as they please: "aus schalten" matches "ausschalten", at a small cost.
#pragma once

#include <utility>

#include "letters/automaton.h"
#include "text/tokenizer.h"

namespace pyslu {

// Just before one letter of the folded text, or at its end.
struct Letter {
  uint16_t at = 0;
  uint16_t token = 0;  // that holds it; at the end, one past the last

  bool operator==(const Letter&) const = default;
};

inline Letter start_of(const Utterance& utterance, size_t token) {
  const bool is_end = token == utterance.tokens.size();
  const size_t at = is_end ? utterance.folded.size() : utterance.tokens[token].folded_begin;
  return {static_cast<uint16_t>(at), static_cast<uint16_t>(token)};
}

inline bool is_edge(const Utterance& utterance, Letter letter) {
  return letter == start_of(utterance, letter.token);
}

// Not at the end.
inline Letter after(const Utterance& utterance, Letter letter) {
  ++letter.at;
  letter.token += letter.at == utterance.tokens[letter.token].folded_end;
  return letter;
}

// `Path` has `number`, `cost` and `follows_break`. `Matcher` derives from this, and supplies:
//   complete(letter, path)          what to do at the end of a match
//   read_mark(step, letter, path)   walks on from the step's target, wherever the mark can end
//   is_new(state, letter, path)     false to leave out a path that another has beaten
//   skip(letter, path)              moves both past words that may be left out, if any
template <class Matcher, class Path>
class LetterWalk {
 public:
  // Whether it ran out of steps, so that it may have missed a match.
  bool gave_up() const { return steps_left_ < 0; }

 protected:
  LetterWalk(const LetterAutomaton& automaton, const Utterance& utterance, int steps)
      : automaton_(automaton), utterance_(utterance), steps_left_(steps) {}

  void walk(uint32_t state, Letter letter, Path path) {
    constexpr int kDeepest = 2000;
    if (depth_ == kDeepest) steps_left_ = 0;
    if (!spend_step()) return;
    const bool at_edge = is_edge(utterance_, letter);
    if (at_edge && !matcher().is_new(state, letter, path)) return;
    ++depth_;
    take_steps(state, letter, path, at_edge);
    if (at_edge && matcher().skip(letter, path)) walk(state, letter, path);
    --depth_;
  }

  // Reads the letters of a tail, and walks on from its target.
  void follow(const uint32_t* tail, uint32_t target, Letter letter, Path path) {
    for (; *tail; ++tail) {
      const bool at_edge = is_edge(utterance_, letter);
      if (*tail == StepCode::kBreak) {
        if (!at_edge) return;
        path.follows_break = true;
        continue;
      }
      if (at_edge && !skip_to(tail, target, letter, path)) return;
      if (is_end(letter) || utterance_.folded[letter.at] != *tail) return;
      if (!read_letter(at_edge, letter, path)) return;
      letter = after(utterance_, letter);
    }
    walk(target, letter, path);
  }

  bool spend_step() { return steps_left_ >= 0 && --steps_left_ >= 0; }
  bool is_end(Letter letter) const { return letter.token == utterance_.tokens.size(); }

  const LetterAutomaton& automaton_;
  const Utterance& utterance_;

 private:
  Matcher& matcher() { return static_cast<Matcher&>(*this); }

  static Path past(const Step& step, Path path) {
    path.number += step.offset;
    return path;
  }

  void take_steps(uint32_t state, Letter letter, Path path, bool at_edge) {
    const std::span<const Step> steps = automaton_.steps(state);
    for (const Step& step : steps) {
      if (step.symbol > StepCode::kBreak) break;
      if (step.symbol == StepCode::kEnd) {
        matcher().complete(letter, past(step, path));
      } else if (at_edge) {
        Path broken = past(step, path);
        broken.follows_break = true;
        follow(automaton_.tail(step), step.target, letter, broken);
      }
    }
    if (const Step* step = is_end(letter) ? nullptr : letter_step(state, letter)) {
      Path longer = past(*step, path);
      if (read_letter(at_edge, letter, longer))
        follow(automaton_.tail(*step), step->target, after(utterance_, letter), longer);
    }
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
      if (step->symbol < StepCode::kFirstMark) break;
      matcher().read_mark(*step, letter, past(*step, path));
    }
  }

  const Step* letter_step(uint32_t state, Letter letter) const {
    return automaton_.find(state, utterance_.folded[letter.at]);
  }

  // False where the letter cannot go on with the word before it: "1 0" is not "10".
  bool read_letter(bool at_edge, Letter letter, Path& path) const {
    if (std::exchange(path.follows_break, false) || !at_edge || letter.token == 0) return true;
    const Token &left = utterance_.tokens[letter.token - 1],
                &right = utterance_.tokens[letter.token];
    if (left.kind == CharClass::kDigit && right.kind == CharClass::kDigit) return false;
    if (left.kind != CharClass::kLetter || right.kind != CharClass::kLetter) return true;
    path.cost += right.gap == Gap::kSpace;
    return right.gap != Gap::kPause;
  }

  // Passes over words that may be left out. One that starts with the wanted letter may also stay.
  bool skip_to(const uint32_t* tail, uint32_t target, Letter& letter, Path& path) {
    while (!is_end(letter) && utterance_.folded[letter.at] != *tail) {
      if (!matcher().skip(letter, path)) return false;
    }
    Letter later = letter;
    Path skipping = path;
    if (matcher().skip(later, skipping) && spend_step()) follow(tail, target, later, skipping);
    return true;
  }

  int steps_left_, depth_ = 0;
};

}  // namespace pyslu
