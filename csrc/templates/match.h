// How an utterance fills the blanks of a template, or of a form.
#pragma once

#include <vector>

#include "chart/chart.h"
#include "letters/walk.h"
#include "lexicon/lexicon.h"

namespace pyslu {

// The words in one blank.
struct Capture {
  enum class Kind : uint8_t {
    kEdge,    // an edge of the chart, which resolves as any other does
    kWords,   // any words
    kListed,  // one certain spelling, which has a context or is part of a word
    kNumber   // a number of a range, which is part of a word
  };

  Kind kind;
  bool is_corrected = false;
  Letter begin, end;  // equal for a value that is understood without words
  int32_t symbol, slot;
  std::optional<ListValue> listed = {};  // also for an edge of a list
  double number = 0;
  uint64_t echoes = 0;  // for a value that is named in part: a bit for each token that its name has

  // The tokens that it touches.
  Span tokens(const Utterance& utterance) const {
    return span_of(begin.token, end.token + !is_edge(utterance, end));
  }
};

struct Match {
  int32_t intent = -1;  // -1 if nothing matches
  int32_t row = -1;     // the template's
  int32_t provisions = 0;
  std::vector<Capture> captures;  // in reading order

  int32_t rival = -1;  // another intent with a template that matches just as well
  // A capture whose words spell other values just as well, and those values.
  int32_t doubted = -1;
  std::vector<ListValue> namesakes;
  bool gave_up = false;  // there were too many ways to read the utterance

  // For captures that are as good as its own. True if they give one of its blanks another value.
  bool note_namesake(const Lexicon& lexicon, std::span<const Capture> others) {
    if (others.size() != captures.size()) return false;
    const auto text = [&](ListValue value) {
      return lexicon.lists()[value.list].canonical_text(value.spelling);
    };
    for (int i = 0; i < std::ssize(others); ++i) {
      const Capture &other = others[i], &own = captures[i];
      if (!other.listed || !own.listed || other.begin != own.begin || other.end != own.end)
        continue;
      if (other.symbol != own.symbol || text(*other.listed) == text(*own.listed)) continue;
      if (doubted < 0) doubted = i;
      if (doubted == i && namesakes.size() < kMaxNamesakes) namesakes.push_back(*other.listed);
      return true;
    }
    return false;
  }

  void clear() {
    intent = row = rival = doubted = -1;
    gave_up = false;
    captures.clear();
    namesakes.clear();
  }
};

}  // namespace pyslu
