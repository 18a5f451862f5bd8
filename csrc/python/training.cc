// What training borrows from the core, so that no feature is computed by two pieces of code.
#include "intent/topic.h"
#include "learners/neural/attention.h"
#include "learners/neural/features.h"
#include "learners/successive/decision_lists.h"
#include "names/list_builder.h"
#include "python/bindings.h"
#include "python/convert.h"
#include "python/tensors.h"

namespace pyslu::python {
namespace {

using Pair = std::pair<uint16_t, uint16_t>;

class BoundTokenizer {
 public:
  explicit BoundTokenizer(const RawTensors& raw) : file_(file_of(raw)), tokenizer_(*file_) {}

  py::list words(py::handle text) {
    tokenizer_.tokenize(text_of(text), utterance_);
    return words_of(utterance_);
  }

  Key phrase_key(py::handle text) {
    tokenizer_.tokenize(text_of(text), utterance_);
    return utterance_.phrase_key(0, utterance_.tokens.size());
  }

  py::bytes real_words(const std::vector<std::string>& words,
                       const std::vector<std::string>& family_names) {
    RealWordsBuilder builder;
    for (const std::string& word : words) {
      tokenizer_.tokenize(word, utterance_);
      builder.add(utterance_);
    }
    for (const std::string& name : family_names) {
      tokenizer_.tokenize(name, utterance_);
      builder.add_family_name(utterance_);
    }
    return bytes_of(builder.bits());
  }

 private:
  std::shared_ptr<const ModelFile> file_;
  Tokenizer tokenizer_;
  Utterance utterance_;
};

// Where a parse cuts the compounds that hold no listed name.
class Cutter {
 public:
  explicit Cutter(const RawTensors& raw)
      : file_(file_of(raw)), tokenizer_(*file_), numerals_(*file_), compounds_(*file_) {}

  std::vector<size_t> cuts(py::handle text) const {
    Utterance utterance;
    tokenizer_.tokenize(text_of(text), utterance);
    compounds_.split(tokenizer_, numerals_, {}, utterance);
    std::vector<size_t> code_points;
    for (size_t i = 1; i < utterance.tokens.size(); ++i) {
      if (utterance.continues_word(i)) code_points.push_back(utterance.tokens[i].begin);
    }
    return code_points;
  }

 private:
  std::shared_ptr<const ModelFile> file_;
  Tokenizer tokenizer_;
  Numerals numerals_;
  Compounds compounds_;
};

class Pieces {
 public:
  explicit Pieces(const RawTensors& raw)
      : file_(file_of(raw)), table_(*file_, tensor::input::pieces, Table::kAbsent) {}

  std::vector<uint32_t> split(const std::u32string& word) const {
    std::vector<uint32_t> pieces(kMaxPieces);
    pieces.resize(split_into_pieces(word, table_, pieces.data()));
    return pieces;
  }

 private:
  std::shared_ptr<const ModelFile> file_;
  Table table_;
};

// The stages before the learners. Immutable.
struct Analyzer {
  // A concept, and the fields of NewValue.
  using Value = std::tuple<uint16_t, std::vector<std::string>, uint16_t, std::string>;

  explicit Analyzer(const RawTensors& raw)
      : file(file_of(raw)),
        parser(file),
        lexicon(Lexicon::load(file, parser.grammar().visible_count())),
        priors(*file) {}

  void analyze(std::string_view text, const std::vector<Pair>& unlisted,
               std::vector<SkipCase>* cases, Analysis& out) const {
    std::vector<Span> spans;
    for (const auto& [begin, end] : unlisted) spans.push_back({begin, end});
    parser.tokenizer().tokenize(text, out.utterance);
    parser.parse(lexicon, out, {spans, cases});
  }

  py::list skip_cases(py::handle text, const std::vector<Pair>& unlisted) const {
    std::vector<SkipCase> cases;
    Analysis analysis;
    analyze(text_of(text), unlisted, &cases, analysis);
    py::list out;
    for (const SkipCase& item : cases)
      out.append(py::make_tuple(item.span.begin, item.span.end, item.symbol, item.features));
    return out;
  }

  RawTensors build_lists(const std::vector<Value>& values) const {
    WordListBuilder builder(parser);
    for (const auto& [symbol, spellings, flags, context] : values) {
      const std::vector<std::string_view> views(spellings.begin(), spellings.end());
      builder.add(symbol, {views, flags, context});
    }
    return to_raw(builder.tensors());
  }

  User user(py::handle information) const {
    return user_of(priors, parser.tokenizer(), information);
  }

  std::vector<float> raw_user(py::handle information) const {
    std::vector<float> values(3 * priors.size());
    user(information).write_positions(priors.size(), values.data());
    return values;
  }

  const std::shared_ptr<const ModelFile> file;
  const ChartParser parser;
  const Lexicon lexicon;
  const Priors priors;
};

// One utterance with its chart, and the features that each learner takes from it. Immutable.
class BoundAnalysis {
 public:
  BoundAnalysis(std::shared_ptr<Analyzer> analyzer, py::handle text,
                const std::vector<Pair>& unlisted)
      : analyzer_(std::move(analyzer)),
        grammar_(analyzer_->parser.grammar()),
        text_(text_of(text)) {
    analyzer_->analyze(text_, unlisted, nullptr, analysis_);
  }
  BoundAnalysis(const BoundAnalysis&) = delete;  // the analysis has a view of the text

  size_t size() const { return analysis_.size(); }
  py::list words() const { return words_of(analysis_.utterance); }

  std::vector<Key> word_keys() const {
    std::vector<Key> keys;
    for (const Token& token : analysis_.utterance.tokens) keys.push_back(token.key);
    return keys;
  }

  py::list edges() const { return spans_and_symbols(analysis_.chart.edges); }

  py::list candidates() const {
    std::vector<Candidate> found;
    listed_candidates(analysis_.chart, grammar_, found);
    return spans_and_symbols(found);
  }

  std::vector<Key> topic(int labels, bool pairs, int openers, bool ending) const {
    std::vector<TopicFeature> features;
    topic_features(analysis_, grammar_, {static_cast<TopicLabels>(labels), pairs, openers, ending},
                   features);
    std::vector<Key> keys;
    for (const TopicFeature& feature : features) keys.push_back(feature.key);
    return keys;
  }

  std::vector<Key> context(Pair span, uint16_t symbol) const {
    const Context context(analysis_, grammar_, {checked(span), symbol, 0});
    return {context.features().begin(), context.features().end()};
  }

  // Rows of a token and its features.
  py::bytes tokens(int intent) const {
    std::vector<TokenFeatures> features;
    token_features(analysis_, grammar_, intent, features);
    std::vector<uint32_t> flat;
    for (const TokenFeatures& row : features) {
      flat.push_back(row.token);
      flat.insert(flat.end(), row.hashes.begin(), row.hashes.end());
    }
    return bytes_of(flat);
  }

  // Pairs of a token and a feature.
  py::bytes marks(py::handle user) const {
    TokenMarks marks;
    marks.mark(analysis_, grammar_.visible_count(), analyzer_->priors, analyzer_->user(user));
    std::vector<int32_t> pairs;
    for (int32_t token = 0; token < static_cast<int32_t>(size()); ++token) {
      for (int32_t mark : marks.of(token)) pairs.insert(pairs.end(), {token, mark});
    }
    return bytes_of(pairs);
  }

  // A row of tokens for each key.
  py::bytes closeness(py::handle user, const std::vector<int32_t>& tags) const {
    if (tags.size() != size()) throw py::value_error("one tag for each token");
    const Priors& priors = analyzer_->priors;
    const User known = analyzer_->user(user);
    std::vector<float> rows(priors.size() * size());
    for (size_t key = 0; key < priors.size(); ++key) {
      span_closeness(priors, known, key, analysis_, tags, rows.data() + key * size());
    }
    return bytes_of(rows);
  }

  std::optional<std::array<float, 3>> position(Pair span) const {
    const std::optional<Position> found =
        analyzer_->priors.locate(analysis_.utterance, checked(span));
    if (!found) return std::nullopt;
    return std::array{found->x, found->y, found->z};
  }

  std::vector<int64_t> times(Pair span) const {
    const Readings readings = Priors::time_of(analysis_.chart, checked(span));
    return {readings.seconds, readings.seconds + readings.count};
  }

 private:
  template <class Item>
  static py::list spans_and_symbols(const std::vector<Item>& items) {
    py::list out;
    for (const Item& item : items)
      out.append(py::make_tuple(item.span.begin, item.span.end, item.symbol));
    return out;
  }

  Span checked(Pair span) const {
    if (span.first >= span.second || span.second > size()) throw py::index_error("span");
    return {span.first, span.second};
  }

  const std::shared_ptr<const Analyzer> analyzer_;
  const Grammar& grammar_;
  const std::string text_;
  Analysis analysis_;
};

}  // namespace

void bind_training(py::module_& module) {
  module.attr("MAX_VALUE_TOKENS") = kMaxValueTokens;
  module.attr("MAX_WIDTH") = kMaxWidth;
  module.attr("TOKEN_FEATURES") = TokenFeatures().hashes.size();
  module.attr("SLOT_WINDOW") = kSlotWindow;
  module.attr("PERIODS") = kPeriods;
  module.def("word_key", [](const std::u32string& word) { return key_of(word); });
  module.def("affixes", [](const std::u32string& word) { return affixes_of(word); });
  module.def("piece_key", &piece_key);
  module.def("combine", &combine);
  module.def("slot_context_feature", &slot_context_feature);
  module.def("rule_key", &DecisionLists::key_in_intent);
  module.def("mark_count", &TokenMarks::feature_count);

  py::class_<BoundTokenizer>(module, "Tokenizer")
      .def(py::init<const RawTensors&>())
      .def("words", &BoundTokenizer::words)
      .def("phrase_key", &BoundTokenizer::phrase_key)
      .def("real_words", &BoundTokenizer::real_words);
  py::class_<Cutter>(module, "Cutter")
      .def(py::init<const RawTensors&>())
      .def("cuts", &Cutter::cuts);

  py::class_<Pieces>(module, "Pieces")
      .def(py::init<const RawTensors&>())
      .def("split", &Pieces::split);

  py::class_<BoundAnalysis>(module, "Analysis")
      .def("__len__", &BoundAnalysis::size)
      .def("words", &BoundAnalysis::words)
      .def("word_keys", &BoundAnalysis::word_keys)
      .def("edges", &BoundAnalysis::edges)
      .def("candidates", &BoundAnalysis::candidates)
      .def("topic_features", &BoundAnalysis::topic, py::arg("labels"), py::arg("pairs"),
           py::arg("openers"), py::arg("ending"))
      .def("context_features", &BoundAnalysis::context)
      .def("token_features", &BoundAnalysis::tokens)
      .def("marks", &BoundAnalysis::marks)
      .def("closeness", &BoundAnalysis::closeness)
      .def("position", &BoundAnalysis::position)
      .def("times", &BoundAnalysis::times);

  const auto analyze = [](std::shared_ptr<Analyzer> self, py::handle text,
                          const std::vector<Pair>& unlisted) {
    return std::make_unique<BoundAnalysis>(std::move(self), text, unlisted);
  };
  py::class_<Analyzer, std::shared_ptr<Analyzer>>(module, "Analyzer")
      .def(py::init<const RawTensors&>())
      .def("analyze", analyze, py::arg("text"), py::arg("unlisted") = std::vector<Pair>())
      .def("skip_cases", &Analyzer::skip_cases)
      .def("build_lists", &Analyzer::build_lists)
      .def("raw_user", &Analyzer::raw_user);
}

}  // namespace pyslu::python
