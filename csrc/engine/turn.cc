// The stage at which an utterance with seams becomes its several commands.
#include <algorithm>

#include "engine/engine.h"
#include "frame/unused.h"
#include "turn/commands.h"
#include "turn/referents.h"

namespace pyslu {
namespace {

// The words of the previous command, for "it" to refer to, if there is room for them.
std::string earlier_words(const Work& first) {
  const Previous* previous = first.options->previous.get();
  const size_t room = kMaxCharacters - first.analysis.utterance.characters.size();
  if (!previous || !previous->intent || previous->words.size() >= room) return {};
  return previous->words + "\n";
}

std::vector<Seam> shifted(std::vector<Seam> seams, int shift) {
  for (Seam& seam : seams) seam.words = span_of(seam.words.begin + shift, seam.words.end + shift);
  return seams;
}

void append_content(const Speech& speech, Span words, std::vector<Location>& out) {
  std::vector<Span> runs;
  find_content(speech, runs);
  for (Span run : runs) {
    if (!run.overlaps(words)) continue;
    out.push_back(
        speech.location({std::max(run.begin, words.begin), std::min(run.end, words.end)}));
  }
}

Frame frame_of(Reader& reader, const Templates& templates, const Part& part,
               std::span<const Slot> earlier) {
  const Speech& speech = reader.speech();
  const Gist& gist = reader.read(part.words);
  Frame frame = gist.frame;
  if (!templates.is_strict(frame.intent)) inherit_names(speech, gist, earlier, frame);
  if (part.refusal != Reason::kNone) {
    frame.refuse(part.refusal);
    append_content(speech, part.said, frame.unused);
  } else {
    for (Span remark : part.remarks) append_content(speech, remark, frame.unused);
  }
  std::ranges::sort(frame.unused, {}, &Location::start);
  frame.location = speech.location(part.said);
  return frame;
}

}  // namespace

void Engine::read_turn(const Work& first, Scratch& scratch, Frame& frame) const {
  const Model& model = *model_;
  const Options& options = *first.options;
  const Utterance& own = first.analysis.utterance;
  const std::string text = earlier_words(first).append(own.text);
  scratch.first_wording = own.text;
  Work& whole = scratch.whole;
  model.parser.analyze(text, lexicon_, whole.analysis);
  model.seam_cues.find(whole.analysis.utterance, whole.seam_cues);
  const Utterance& all = whole.analysis.utterance;
  const Location earlier = locate(all, span_of(0, all.characters.size() - own.characters.size()));
  const int first_token =
      std::ranges::lower_bound(all.tokens, earlier.end, {}, &Token::begin) - all.tokens.begin();
  const Speech speech{among_seams(whole, model.schema.null_class()), earlier, first_token};

  // The caller's threshold says which frames are refused, and not where the commands are.
  Options usual = options;
  usual.threshold.reset();
  Options quick = options;
  quick.asks_encoder = false;
  quick.threshold = 0;
  const auto parser_with = [&](const Options& full) {
    return [&](std::string_view words, Effort effort, Frame& out) {
      parse_command(words, effort == Effort::kQuick ? quick : full, scratch.part, scratch, out);
    };
  };
  Reader reader(speech, parser_with(usual)), callers_own(speech, parser_with(options));
  Reader& last_reader = options.threshold ? callers_own : reader;
  const Span turn = span_of(speech.first, speech.size());
  last_reader.take(words_in(turn.begin, turn.end), frame);
  if (options.threshold && frame.intent >= 0) reader.take(words_in(turn.begin, turn.end), frame);

  const std::vector<Seam> seams = shifted(first.seams, speech.first + first.trimmed);
  // Only the encoder makes a full reading dear. Most seams are false, and need not wait for it.
  const auto corrects = [](const Seam& seam) { return seam.has(kCorrecting); };
  if (model.cascade && frame.intent >= 0 && !options.previous &&
      std::ranges::none_of(seams, corrects) && seems_one_command(reader, seams, turn))
    return;

  reader.start_pass(model.cascade ? Effort::kQuick : Effort::kFull, Effort::kFull);
  const std::vector<Part> parts = find_commands(reader, seams, turn);
  const Wording wording(speech, parts[0].words);
  if (wording.length() <= kMaxCharacters) scratch.first_wording = wording.text();
  last_reader.start_pass(Effort::kFull, Effort::kFull);
  frame = frame_of(last_reader, model.templates, parts[0],
                   options.previous ? options.previous->slots : std::span<const Slot>());
  for (const Part& part : std::span(parts).subspan(1)) {
    const Frame& before = frame.later.empty() ? frame : frame.later.back();
    frame.later.push_back(frame_of(last_reader, model.templates, part, before.slots));
    if (!options.wants_all) frame.unused.push_back(frame.later.back().location);
  }
}

}  // namespace pyslu
