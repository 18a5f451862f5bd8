// The robust local chart parser (Wu et al. 2006, section 2.1): the preprocessor of every model.
//
// It works bottom-up, from the last token to the first, so that a rule only ever reads edges that
// are already complete. Lists, patterns, built-ins and rules have a matcher each. Lists and rules
// may skip noise words, which the skip tree judges. The edges and the work at each token are
// capped, so time and memory are linear in the length of the utterance whatever the grammar.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "chart/chart.h"
#include "chart/compounds.h"
#include "chart/grammar.h"
#include "chart/patterns.h"
#include "chart/skips.h"
#include "letters/ranges.h"
#include "lexicon/lexicon.h"
#include "text/real_words.h"
#include "text/sounds.h"

namespace pyslu {

// What training asks of the parser.
struct ParserProbe {
  std::span<const Span> unlisted;          // as if no list held the words of these spans
  std::vector<SkipCase>* cases = nullptr;  // keep every skipping match, and record it here
};

class ChartParser {
 public:
  explicit ChartParser(const std::shared_ptr<const ModelFile>& file);

  const Tokenizer& tokenizer() const { return tokenizer_; }
  const Sounds& sounds() const { return sounds_; }
  const RealWords& real_words() const { return real_words_; }
  const Grammar& grammar() const { return grammar_; }
  const Numerals& numerals() const { return numerals_; }
  const Ranges& ranges() const { return ranges_; }

  void analyze(std::string_view text, const Lexicon& lexicon, Analysis& out) const {
    tokenizer_.tokenize(text, out.utterance);
    if (!compounds_.is_empty()) compounds_.split(tokenizer_, numerals_, lexicon, out.utterance);
    parse(lexicon, out);
  }

  // Fills the chart for an utterance that is already tokenized.
  void parse(const Lexicon& lexicon, Analysis& analysis, const ParserProbe& probe = {}) const;

 private:
  std::shared_ptr<const ModelFile> file_;
  Tokenizer tokenizer_;
  Sounds sounds_;
  RealWords real_words_;
  Grammar grammar_;
  Numerals numerals_;
  Compounds compounds_;
  Ranges ranges_;
  std::vector<Pattern> patterns_;
  SkipTree skip_tree_;
};

}  // namespace pyslu
