// The native half of pyslu.Engine.
#include <pybind11/stl.h>

#include <utility>

#include "engine/engine.h"
#include "frame/json.h"
#include "python/bindings.h"
#include "python/frames.h"
#include "python/previous.h"
#include "python/tensors.h"
#include "python/values.h"

namespace pyslu::python {
namespace {

// Converting a result can run Python code that parses again, so results never live in here.
Scratch& thread_scratch() {
  thread_local Scratch scratch;
  return scratch;
}

// New frames hold no garbage, yet making many would set off one collection after another.
class CollectorPause {
 public:
  ~CollectorPause() {
    if (was_enabled_) PyGC_Enable();
  }

 private:
  const bool was_enabled_ = PyGC_Disable();
};

// The options of a parse, in the order of pyslu.Engine.parse. None stands for the default.
enum Option { kUser, kNow, kIntents, kExpect, kThreshold, kPrevious, kContext };
using Given = std::array<py::handle, 7>;

class BoundEngine {
 public:
  explicit BoundEngine(Engine engine) : engine_(std::move(engine)), factory_(engine_.model()) {}
  BoundEngine(Engine engine, FrameFactory factory)
      : engine_(std::move(engine)), factory_(std::move(factory)) {}

  const Engine& engine() const { return engine_; }
  const FrameFactory& factory() const { return factory_; }

  py::object parse(py::handle text, const Given& given) const {
    const Now now(given[kNow]);
    // The frame's memory is only borrowed, since converting it can run code that parses again.
    thread_local std::vector<Slot> spare;
    Frame frame;
    frame.slots.swap(spare);
    engine_.parse(text_of(text), options(given, now), thread_scratch(), frame);
    py::object made = factory_.frame(text, frame, now);
    frame.slots.swap(spare);
    return made;
  }

  py::list parse_all(py::handle text, const Given& given) const {
    const Now now(given[kNow]);
    Options settings = options(given, now);
    settings.wants_all = true;
    Frame first;
    engine_.parse(text_of(text), settings, thread_scratch(), first);
    py::list frames;
    frames.append(factory_.frame(text, first, now));
    for (Frame& frame : first.later) frames.append(factory_.frame(text, frame, now));
    return frames;
  }

  py::list parse_batch(py::handle texts, const Given& given, int threads) const {
    const py::tuple items = items_of(texts, "texts");
    const Now now(given[kNow]);
    py::list out(items.size());
    for_each_frame(
        items, given, now, threads, false, [&](size_t i, std::string_view, Frame& frame) {
          PyList_SET_ITEM(out.ptr(), i, factory_.frame(items[i], frame, now).release().ptr());
        });
    return out;
  }

  py::bytes parse_to_json(py::handle texts, const Given& given, int threads, bool wants_all) const {
    const auto append = wants_all ? append_json_of_all : append_json;
    const Now now(given[kNow]);
    const Model& model = engine_.model();
    std::string lines;
    for_each_frame(items_of(texts, "texts"), given, now, threads, wants_all,
                   [&](size_t, std::string_view text, Frame& frame) {
                     frame.attach_zone(now.clock);
                     append(model.schema, model.parser.grammar(), text, frame, lines);
                     lines += '\n';
                   });
    return lines;
  }

  py::object parse_scored(py::handle text, const Given& given, const std::vector<float>& classes,
                          const std::vector<float>& tags) const {
    const Now now(given[kNow]);
    Frame frame;
    engine_.parse_scored(text_of(text), verbatim(given, now), classes, tags, thread_scratch(),
                         frame);
    return factory_.frame(text, frame, now);
  }

  py::object parse_verbatim(py::handle text, const Given& given) const {
    const Now now(given[kNow]);
    Frame frame;
    engine_.parse(text_of(text), verbatim(given, now), thread_scratch(), frame);
    return factory_.frame(text, frame, now);
  }

  py::tuple scores(py::handle text, py::handle user) const {
    Frame frame;
    engine_.parse(
        text_of(text),
        verbatim({user, Py_None, Py_None, Py_None, Py_None, Py_None, Py_None}, Now(py::none())),
        thread_scratch(), frame);
    const Work& work = thread_scratch().work[0];
    const ClassScores& scores = work.scores;
    std::vector<float> network(scores.topic.size());
    if (scores.learner) std::copy_n(scores.learner, network.size(), network.begin());
    const size_t tag_count = work.analysis.size() * engine_.model().learner->tag_width();
    const std::vector tags(work.tag_scores, work.tag_scores + tag_count);
    const py::bytes signals = bytes_of(std::vector{work.choice.signals});
    return py::make_tuple(work.choice.label, signals, network, scores.topic, tags);
  }

  // The class that a cascade would choose on these scores, and the signals of its confidence.
  py::tuple decide(const std::vector<float>& cosines, const std::vector<float>& network,
                   const std::vector<float>& topic) const {
    const Model& model = engine_.model();
    const size_t classes = model.schema.class_count();
    if (!model.cascade || cosines.size() != classes || network.size() != classes ||
        topic.size() != classes)
      throw InputError("the scores do not fit the model");
    ClassScores scores;
    scores.learner = network.data(), scores.encoder = cosines.data(), scores.topic = topic;
    Ranking ranking;
    const IntentChoice choice =
        model.cascade->decision.choose(scores, model.all_intents, -1, ranking);
    return py::make_tuple(choice.label, bytes_of(std::vector{choice.signals}));
  }

  // With `is_forced`, for all the words. Otherwise as in any parse, and None if that has none.
  std::optional<std::vector<float>> cosines(py::handle text, bool is_forced) const {
    Options options;
    if (is_forced) options.asks_encoder = options.verbatim = true;
    Frame frame;
    engine_.parse(text_of(text), options, thread_scratch(), frame);
    const Work& work = thread_scratch().work[0];
    return work.is_encoded ? std::optional(work.cosines) : std::nullopt;
  }

  py::list concepts(py::handle text, py::handle time) const {
    const Now now(time);
    auto found = engine_.concepts(text_of(text), now.clock.wall, thread_scratch());
    return factory_.concepts(text, found, now);
  }

  py::tuple explain(py::handle text, const Given& given) const {
    const Now now(given[kNow]);
    Explanation why = engine_.explain(text_of(text), options(given, now), thread_scratch());
    py::list features;
    for (const auto& [feature, weight] : why.topic_features)
      features.append(py::make_tuple(feature, weight));
    py::list nearest;
    for (const auto& [example, intent, cosine] : why.nearest)
      nearest.append(
          py::make_tuple(example, engine_.model().schema.intents()[intent], reported(cosine)));
    return py::make_tuple(factory_.frame(text, why.frame, now),
                          factory_.concepts(text, why.concepts, now), features, why.rules,
                          kStageNames[static_cast<int>(why.stage)], nearest);
  }

  BoundEngine with_values(const py::dict& values, bool replace) const {
    std::vector<ValueList> lists;
    py::list alive;
    for (const auto& [name, entries] : values) lists.push_back(value_list_of(name, entries, alive));
    Engine extended = [&] {
      const py::gil_scoped_release release;
      return engine_.with_values(lists, replace);
    }();
    return {std::move(extended), factory_};
  }

 private:
  User user(py::handle information) const {
    return user_of(engine_.model().priors, engine_.model().parser.tokenizer(), information);
  }

  Options options(const Given& given, const Now& now) const {
    Options out;
    out.now = now.clock.wall;
    if (!given[kUser].is_none()) out.user = user(given[kUser]);
    if (const py::handle intents = given[kIntents]; !intents.is_none()) {
      const py::tuple items = items_of(intents, "intents");
      std::vector<std::string_view> names;
      for (py::handle name : items) names.push_back(text_of(name, "an intent"));
      engine_.allow_intents(out, names);
    }
    if (const py::handle expect = given[kExpect]; !expect.is_none()) {
      engine_.expect_slot(out, text_of(expect, "expect"));
    }
    if (const py::handle threshold = given[kThreshold]; !threshold.is_none()) {
      Engine::set_threshold(out, real_of(threshold));
    }
    if (!given[kContext].is_none()) out.context = context_of(given[kContext]);
    if (const py::handle previous = given[kPrevious]; PyUnicode_Check(previous.ptr())) {
      engine_.set_previous(out, text_of(previous, "previous"));
    } else if (!previous.is_none()) {
      out.previous = std::make_shared<Previous>(previous_of(engine_.model(), previous));
    }
    return out;
  }

  Options verbatim(const Given& given, const Now& now) const {
    Options out = options(given, now);
    out.verbatim = true;
    out.asks_encoder = false;
    return out;
  }

  // Works through the texts a block at a time, so that native frames never pile up.
  template <class Visit>
  void for_each_frame(const py::tuple& items, Given given, const Now& now, int threads,
                      bool wants_all, Visit visit) const {
    const size_t block = threads > 1 ? 4096 : 256;
    const bool user_each = PyList_Check(given[kUser].ptr()) || PyTuple_Check(given[kUser].ptr());
    const py::tuple users =
        user_each ? items_of(std::exchange(given[kUser], Py_None), "user") : py::tuple();
    if (user_each && users.size() != items.size())
      throw InputError("user must have one entry for each text");
    std::vector<Options> settings{options(given, now)};
    settings[0].wants_all = wants_all;
    std::vector<std::string_view> texts;
    std::vector<Frame> frames(std::min(block, items.size()));

    for (size_t first = 0; first < items.size(); first += block) {
      const size_t count = std::min(block, items.size() - first);
      texts.clear();
      for (size_t i = 0; i < count; ++i) texts.push_back(text_of(items[first + i]));
      if (user_each) {
        settings.resize(count, settings[0]);
        for (size_t i = 0; i < count; ++i) {
          settings[i].user = user(users[first + i]);
        }
      }
      std::optional<py::gil_scoped_release> release(std::in_place);
      const auto deliver = [&](size_t begin, size_t end) {
        release.reset();
        if (PyErr_CheckSignals() != 0) throw py::error_already_set();
        for (const CollectorPause pause; begin < end; ++begin)
          visit(first + begin, texts[begin], frames[begin]);
        if (end < count) release.emplace();
      };
      engine_.parse_batch(texts, settings, threads, thread_scratch(), frames, deliver);
    }
  }

  Engine engine_;
  FrameFactory factory_;
};

// `parse` as a plain function, which spares each call pybind11's search for the type of `self`.
py::cpp_function parser_of(const BoundEngine& engine) {
  return
      [engine](py::handle text, py::handle user, py::handle now, py::handle intents,
               py::handle expect, py::handle threshold, py::handle previous, py::handle context) {
        return engine.parse(text, {user, now, intents, expect, threshold, previous, context});
      };
}

}  // namespace

void bind_engine(py::module_& module) {
  module.attr("REASONS") = std::to_array(kReasonNames);
  module.attr("SOURCES") = std::to_array(kSourceNames);
  py::class_<BoundEngine>(module, "Engine")
      .def_static(
          "open",
          [](const std::string& path) { return BoundEngine(Engine(ModelFile::open(path))); })
      .def_static(
          "from_bytes",
          [](std::string_view bytes) { return BoundEngine(Engine(ModelFile::from_bytes(bytes))); })
      .def("parser", &parser_of)
      .def("parse_all", &BoundEngine::parse_all)
      .def("parse_batch", &BoundEngine::parse_batch)
      .def("parse_to_json", &BoundEngine::parse_to_json)
      .def("parse_scored", &BoundEngine::parse_scored)
      .def("parse_verbatim", &BoundEngine::parse_verbatim)
      .def("scores", &BoundEngine::scores)
      .def("decide", &BoundEngine::decide)
      .def("cosines", &BoundEngine::cosines)
      .def("concepts", &BoundEngine::concepts)
      .def("explain", &BoundEngine::explain)
      .def("with_values", &BoundEngine::with_values)
      .def("to_bytes", [](const BoundEngine& self) { return py::bytes(self.engine().serialize()); })
      .def("intents", [](const BoundEngine& self) { return self.factory().intents(); })
      .def("slots", [](const BoundEngine& self) { return self.factory().slots(); })
      .def("threshold", [](const BoundEngine& self) { return self.engine().model().threshold(); })
      .def("instruction_set",
           [](const BoundEngine& self) { return self.engine().model().kernels.name; })
      .def("format_version",
           [](const BoundEngine& self) { return self.engine().model().file->written_version(); })
      .def("info",
           [](const BoundEngine& self) {
             const auto text = self.engine().model().file->array(tensor::model::info);
             return py::bytes(reinterpret_cast<const char*>(text.data()), text.size());
           })
      .def("templates",
           [](const BoundEngine& self) {
             const auto text = self.engine().model().file->array(tensor::model::templates);
             return py::bytes(reinterpret_cast<const char*>(text.data()), text.size());
           })
      .def("words", [](const BoundEngine& self, py::handle text) {
        Utterance utterance;
        self.engine().model().parser.tokenizer().tokenize(text_of(text), utterance);
        return words_of(utterance);
      });
}

}  // namespace pyslu::python
