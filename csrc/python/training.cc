// What training borrows from the core, so that no feature is computed by two pieces of code.
#include <pybind11/stl.h>

#include "chart/layer_builder.h"
#include "python/convert.h"

namespace pyslu::python {
namespace {

// Tensors cross the boundary as {name: (dtype, shape, bytes)}.
using RawTensors = std::map<std::string, std::tuple<std::string, std::vector<size_t>, py::bytes>>;
using Pair = std::pair<uint16_t, uint16_t>;

Tensors from_raw(const RawTensors& raw) {
  Tensors tensors;
  for (const auto& [name, fields] : raw) {
    tensors[name] = {std::get<0>(fields), std::get<1>(fields), std::get<2>(fields)};
  }
  return tensors;
}

RawTensors to_raw(const Tensors& tensors) {
  RawTensors raw;
  for (const auto& [name, tensor] : tensors) raw[name] = {tensor.dtype, tensor.shape, tensor.bytes};
  return raw;
}

std::shared_ptr<const ModelFile> file_of(const RawTensors& raw) {
  return ModelFile::from_bytes(write_model(from_raw(raw)));
}

template <class T>
py::bytes bytes_of(const std::vector<T>& items) {
  return tensor_of(items).bytes;
}

struct BoundTokenizer {
  explicit BoundTokenizer(const RawTensors& raw) : file(file_of(raw)), tokenizer(*file) {}

  std::shared_ptr<const ModelFile> file;
  Tokenizer tokenizer;
  Utterance utterance;

  const Utterance& read(py::handle text) {
    tokenizer.tokenize(text_of(text), utterance);
    return utterance;
  }
};

// The stages before the learners, holding the one utterance that was read last.
class Preprocessor {
 public:
  explicit Preprocessor(const RawTensors& raw)
      : file_(file_of(raw)),
        parser_(file_),
        lexicon_(Lexicon::load(file_, concept_count())),
        priors_(*file_) {
    parser_.analyze("", lexicon_, analysis_);
  }

  size_t concept_count() const { return parser_.grammar().visible_count(); }

  RawTensors build_lists(
      const std::vector<std::tuple<uint16_t, std::vector<std::string>, bool>>& values) const {
    LayerBuilder builder(parser_);
    for (const auto& [symbol, spellings, declared] : values) {
      builder.add(symbol, std::vector<std::string_view>(spellings.begin(), spellings.end()),
                  declared);
    }
    return to_raw(builder.tensors(Lexicon::prefix(0)));
  }

  size_t read(py::handle text, const std::vector<Pair>& unlisted, std::vector<SkipCase>* cases) {
    std::vector<Span> spans;
    for (const auto& [begin, end] : unlisted) spans.push_back({begin, end});
    text_ = text_of(text);
    parser_.tokenizer().tokenize(text_, analysis_.utterance);
    parser_.parse(lexicon_, analysis_, {spans, cases});
    return analysis_.size();
  }

  py::list skip_cases(py::handle text, const std::vector<Pair>& unlisted) {
    std::vector<SkipCase> cases;
    read(text, unlisted, &cases);
    py::list out;
    for (const SkipCase& item : cases)
      out.append(py::make_tuple(item.span.begin, item.span.end, item.symbol, item.features));
    return out;
  }

  py::list edges() const {
    py::list out;
    for (const Edge& edge : analysis_.chart.edges)
      out.append(py::make_tuple(edge.span.begin, edge.span.end, edge.symbol));
    return out;
  }

  py::bytes word_keys() const {
    std::vector<Key> keys;
    for (const Token& token : analysis_.utterance.tokens) keys.push_back(token.key);
    return bytes_of(keys);
  }

  std::vector<Key> topic(int labels, bool pairs, int openers) const {
    std::vector<TopicFeature> features;
    topic_features(analysis_, parser_.grammar(),
                   {static_cast<TopicSettings::Labels>(labels), pairs, openers}, features);
    std::vector<Key> keys;
    for (const TopicFeature& feature : features) keys.push_back(feature.key);
    return keys;
  }

  py::list candidates() const {
    std::vector<Candidate> found;
    listed_candidates(analysis_.chart, parser_.grammar(), found);
    py::list out;
    for (const Candidate& item : found)
      out.append(py::make_tuple(item.span.begin, item.span.end, item.symbol));
    return out;
  }

  py::bytes context(Pair span, uint16_t symbol) const {
    const Context context(analysis_, parser_.grammar(), {checked(span), symbol, 0});
    return bytes_of(std::vector<Key>(context.features().begin(), context.features().end()));
  }

  // Rows of a token and its features.
  py::bytes tokens(int intent) const {
    std::vector<TokenFeatures> features;
    token_features(analysis_, parser_.grammar(), intent, features);
    std::vector<uint32_t> flat;
    for (const TokenFeatures& row : features) {
      flat.push_back(row.token);
      flat.insert(flat.end(), row.hashes.begin(), row.hashes.end());
    }
    return bytes_of(flat);
  }

  // Pairs of (token, feature).
  py::bytes marks(py::handle user) {
    marks_.mark(analysis_, concept_count(), priors_, user_of(priors_, parser_.tokenizer(), user));
    std::vector<int32_t> pairs;
    for (size_t token = 0; token < analysis_.size(); ++token) {
      for (int32_t mark : marks_.of(token))
        pairs.insert(pairs.end(), {static_cast<int32_t>(token), mark});
    }
    return bytes_of(pairs);
  }

  // A row of tokens for each key.
  py::bytes closeness(py::handle user, const std::vector<int32_t>& tags) const {
    if (tags.size() != analysis_.size()) throw py::value_error("one tag for each token");
    const User known = user_of(priors_, parser_.tokenizer(), user);
    std::vector<float> rows(priors_.size() * tags.size());
    for (size_t key = 0; key < priors_.size(); ++key) {
      span_closeness(priors_, known, key, analysis_, tags, rows.data() + key * tags.size());
    }
    return bytes_of(rows);
  }

  std::vector<float> raw_user(py::handle user) const {
    const User known = user_of(priors_, parser_.tokenizer(), user);
    std::vector<float> values;
    for (size_t key = 0; key < priors_.size(); ++key) {
      const Position& position = known.facts[key].position;
      values.insert(values.end(), {position.x, position.y, position.z});
    }
    return values;
  }

  std::optional<std::array<float, 3>> position(Pair span) const {
    const std::optional<Position> found = priors_.locate(analysis_.utterance, checked(span));
    if (!found) return std::nullopt;
    return std::array{found->x, found->y, found->z};
  }

  std::vector<int64_t> times(Pair span) const {
    const Readings readings = Priors::time_of(analysis_.chart, checked(span));
    return {readings.seconds, readings.seconds + readings.count};
  }

 private:
  Span checked(Pair span) const {
    if (span.first >= span.second || span.second > analysis_.size()) throw py::index_error("span");
    return {span.first, span.second};
  }

  std::shared_ptr<const ModelFile> file_;
  ChartParser parser_;
  Lexicon lexicon_;
  Priors priors_;
  std::string text_;
  Analysis analysis_;
  TokenMarks marks_;
};

struct Pieces {
  explicit Pieces(const RawTensors& raw)
      : file(file_of(raw)), table(*file, "input.pieces", Table::kAbsent) {}

  std::shared_ptr<const ModelFile> file;
  Table table;
};

}  // namespace

void bind_training(py::module_& module) {
  module.attr("FIELDS") = kFieldNames;
  module.attr("OPERATIONS") = Actions::kOpNames;
  module.attr("MAX_VALUE_TOKENS") = kMaxValueTokens;
  module.attr("TOKEN_FEATURES") = TokenFeatures().hashes.size();
  module.attr("SLOT_WINDOW") = kSlotWindow;
  module.def("write_model",
             [](const RawTensors& raw) { return py::bytes(write_model(from_raw(raw))); });
  module.def("seal", [](std::string bytes) {
    seal(bytes);
    return py::bytes(bytes);
  });
  module.def("build_table",
             [](const std::vector<Key>& keys, const std::vector<uint32_t>& payloads) {
               TableBuilder table(keys.size());
               for (size_t i = 0; i < keys.size(); ++i) table.add(keys[i], payloads.at(i));
               return py::bytes(table.tensor().bytes);
             });
  module.def("word_key", [](const std::u32string& word) { return key_of(word); });
  module.def("affixes", [](const std::u32string& word) { return affixes_of(word); });
  module.def("piece_key", &piece_key);
  module.def("combine", &combine);
  module.def("slot_context_feature", &slot_context_feature);
  module.def("rule_key", &DecisionLists::key_in_intent);
  module.def("mark_count", &TokenMarks::feature_count);

  py::class_<BoundTokenizer>(module, "Tokenizer")
      .def(py::init<const RawTensors&>())
      .def("words", [](BoundTokenizer& self, py::handle text) { return words_of(self.read(text)); })
      .def("phrase_key", [](BoundTokenizer& self, py::handle text) {
        const Utterance& utterance = self.read(text);
        return utterance.phrase_key(0, utterance.tokens.size());
      });

  py::class_<Pieces>(module, "Pieces")
      .def(py::init<const RawTensors&>())
      .def("split", [](const Pieces& self, const std::u32string& word) {
        std::vector<uint32_t> pieces(kMaxPieces);
        pieces.resize(split_into_pieces(word, self.table, pieces.data()));
        return pieces;
      });

  py::class_<Preprocessor>(module, "Preprocessor")
      .def(py::init<const RawTensors&>())
      .def("build_lists", &Preprocessor::build_lists)
      .def("read",
           [](Preprocessor& self, py::handle text, const std::vector<Pair>& unlisted) {
             return self.read(text, unlisted, nullptr);
           })
      .def("skip_cases", &Preprocessor::skip_cases)
      .def("edges", &Preprocessor::edges)
      .def("word_keys", &Preprocessor::word_keys)
      .def("topic_features", &Preprocessor::topic)
      .def("candidates", &Preprocessor::candidates)
      .def("context_features", &Preprocessor::context)
      .def("token_features", &Preprocessor::tokens)
      .def("marks", &Preprocessor::marks)
      .def("closeness", &Preprocessor::closeness)
      .def("raw_user", &Preprocessor::raw_user)
      .def("position", &Preprocessor::position)
      .def("times", &Preprocessor::times);
}

}  // namespace pyslu::python
