// What the examples teach the guard, read by the guard's own code.
#include "guard/lessons.h"

#include "chart/parser.h"
#include "frame/free_text.h"
#include "python/bindings.h"
#include "python/convert.h"
#include "python/tensors.h"
#include "templates/form_wording.h"
#include "templates/matcher.h"
#include "words/courtesies.h"

namespace pyslu::python {
namespace {

// The stages of a model that need no learner.
class Lessons {
 public:
  using Fill = std::tuple<int, int, int>;  // a slot, and the begin and end of its tokens

  explicit Lessons(const RawTensors& raw)
      : file_(file_of(raw)),
        parser_(file_),
        lexicon_(Lexicon::load(file_, parser_.grammar().visible_count())),
        schema_(*file_, parser_.grammar().visible_count()),
        templates_(*file_, parser_.grammar(), schema_),
        table_(*file_, tensor::cues::guard),
        seam_table_(*file_, tensor::cues::seams),
        usage_(*file_) {}

  std::vector<Key> wording(py::handle text, int intent, const std::vector<Fill>& fills) {
    std::vector<Key> facts;
    const Command command = read(text, intent, fills);
    note_wording(command, facts);
    seam_table_.find(analysis_.utterance, cues_);
    note_seams(command, facts);
    return facts;
  }

  std::vector<Key> form_words(py::handle text, int intent, const std::vector<Fill>& fills,
                              int form) {
    std::vector<Key> facts;
    const Command command = read(text, intent, fills);
    seam_table_.find(analysis_.utterance, cues_);
    note_form_words(command, form, facts);
    return facts;
  }

  // The reason and licence of each objection, and whether the example asks to be told something.
  py::tuple forms(py::handle text, int intent, const std::vector<Fill>& fills) {
    const Command command = read(text, intent, fills);
    py::list objections;
    for (const Objection& one : note_forms(command, courtesies_.asking))
      objections.append(py::make_tuple(name_of(one.reason), one.licence));
    const auto inquires = [&](const Cue& cue) {
      return cue.is(CueRole::kInquiry) && !command.filling_at(cue.span.begin);
    };
    return py::make_tuple(objections, std::ranges::any_of(cues_.found(), inquires));
  }

  // The slots that there are once the intent's free text has been found among these.
  std::vector<Fill> with_free_text(py::handle text, int intent, const std::vector<Fill>& fills) {
    complete_free_text(read(text, intent, fills));
    std::vector<Fill> completed;
    for (const Filling& one : fillings_)
      completed.emplace_back(one.slot, one.span.begin, one.span.end);
    return completed;
  }

  // Two intents whose templates match the text equally well, if there are such.
  std::optional<std::pair<int, int>> tie(py::handle text) {
    read(text, schema_.null_class(), {});
    const std::vector<uint8_t> all(schema_.intents().size(), 1);
    const ProvisionJudge judge{templates_, schema_, lexicon_, {}};
    Match match;
    match_template({parser_, judge, analysis_, courtesies_.phrases, all}, matcher_, match);
    if (match.rival < 0) return std::nullopt;
    return std::minmax(match.intent, match.rival);
  }

 private:
  Command read(py::handle text, int intent, const std::vector<Fill>& fills) {
    if (intent < 0 || intent > schema_.null_class()) throw py::index_error("intent");
    parser_.analyze(text_of(text), lexicon_, analysis_);
    table_.find(analysis_.utterance, cues_);
    find_courtesies(analysis_, cues_, courtesies_);
    fillings_.clear();
    for (const auto& [slot, begin, end] : fills) {
      const bool fits = slot >= 0 && slot < std::ssize(schema_.slots()) && begin >= 0 &&
                        begin < end && end <= static_cast<int>(analysis_.size());
      if (!fits) throw py::index_error("slot");
      if (schema_.binding(intent, slot)) fillings_.push_back({span_of(begin, end), slot, 1});
    }
    return {schema_, parser_.grammar(), usage_, analysis_, cues_, intent, fillings_};
  }

  const std::shared_ptr<const ModelFile> file_;
  const ChartParser parser_;
  const Lexicon lexicon_;
  const Schema schema_;
  const Templates templates_;
  const CueTable table_, seam_table_;
  const Usage usage_;
  Analysis analysis_;
  Cues cues_;
  Courtesies courtesies_;
  MatcherScratch matcher_;
  std::vector<Filling> fillings_;
};

}  // namespace

void bind_lessons(py::module_& module) {
  module.def("question_licences", &question_licences);
  module.def("form_word", [](int form, Key word) { return fact_key(Fact::kFormWord, form, word); });
  module.def("opposed_word",
             [](int form, Key word) { return fact_key(Fact::kOpposedWord, form, word); });
  module.def("sibling_word",
             [](int intent, Key word) { return fact_key(Fact::kSiblingWord, intent, word); });
  py::class_<Lessons>(module, "Lessons")
      .def(py::init<const RawTensors&>())
      .def("wording", &Lessons::wording)
      .def("form_words", &Lessons::form_words)
      .def("forms", &Lessons::forms)
      .def("with_free_text", &Lessons::with_free_text)
      .def("tie", &Lessons::tie);
}

}  // namespace pyslu::python
