#include "c/pyslu.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "c/arguments.h"
#include "c/frames.h"
#include "c/sizes.h"
#include "engine/engine.h"
#include "frame/json.h"
#include "lexicon/fields.h"
#include "values/zone.h"

using namespace pyslu;

struct pyslu_engine {
  Engine engine;
};

struct pyslu_parser {
  pyslu_parser(const Engine& source, pyslu_sizes caller) : engine(source), sizes(caller) {}

  Engine engine;
  pyslu_sizes sizes;
  Scratch scratch;
  Frame frame;
  FrameViews views;
  std::string json;
};

namespace {

// Fixed, so that reporting a lack of memory needs none.
thread_local char last_error[1024];

pyslu_status fail(pyslu_status status, const std::exception& error) {
  std::snprintf(last_error, sizeof last_error, "%s", error.what());
  return status;
}

// Stores what `make` returns in `*result`.
template <class T, class Make>
pyslu_status guarded(T** result, Make make) noexcept {
  try {
    *given(result, "the pointer for the result") = nullptr;
    *result = make();
    return PYSLU_OK;
  } catch (const ModelError& error) {
    return fail(PYSLU_MODEL_ERROR, error);
  } catch (const InputError& error) {
    return fail(PYSLU_INPUT_ERROR, error);
  } catch (const std::exception& error) {
    return fail(PYSLU_SYSTEM_ERROR, error);
  }
}

Clock clock_of(const pyslu_options& options) {
  constexpr int64_t kFarthest = 250'000'000'000;  // about the year 9900
  const int64_t now = options.has_now ? options.now : std::time(nullptr);
  if (now > kFarthest || now < -kFarthest / 5)
    throw InputError("now is out of range; it counts seconds");
  if (!options.has_utc_offset) return Clock::local(now);
  if (options.utc_offset <= -kDaySeconds || options.utc_offset >= kDaySeconds) {
    throw InputError("utc_offset must be less than a day, in seconds");
  }
  return Clock::fixed(now, options.utc_offset);
}

std::string context_of(const pyslu_fact* facts, size_t count) {
  std::string fields;
  for (const pyslu_fact& fact : items(facts, count, "a context")) {
    append_field(given(fact.key, "a key of a context"), fields);
    append_field(given(fact.value, "a value of a context"), fields);
  }
  return fields;
}

Options options_of(const Engine& engine, const pyslu_options& source, const pyslu_sizes& sizes,
                   const Clock& clock) {
  const Priors& priors = engine.model().priors;
  const Tokenizer& tokenizer = engine.model().parser.tokenizer();
  Options options;
  options.now = clock.wall;
  if (source.has_threshold) Engine::set_threshold(options, source.threshold);
  options.context = context_of(source.context, source.context_count);
  if (source.expect) engine.expect_slot(options, source.expect);
  if (source.previous) {
    options.previous =
        std::make_shared<Previous>(previous_of(engine.model(), sizes, source.previous));
  } else if (source.previous_json) {
    engine.set_previous(options, source.previous_json);
  }
  if (source.intents || source.intent_count) {
    std::vector<std::string_view> names;
    for (const char* name : items(source.intents, source.intent_count, "intents")) {
      names.push_back(given(name, "an intent"));
    }
    engine.allow_intents(options, names);
  }
  for (size_t i = 0; i < source.user_count; ++i) {
    const pyslu_user_info info = read_sized(given(source.user, "user"), sizes.user_info, i);
    const char* key = given(info.key, "a key of user");
    if (info.is_distance) {
      priors.add_distance(options.user, key, given(info.text, "a phrase"), info.distance,
                          tokenizer);
    } else if (info.text) {
      priors.set_text(options.user, key, info.text, tokenizer);
    } else {
      priors.set_coordinates(options.user, key, info.latitude, info.longitude);
    }
  }
  return options;
}

std::string_view parse(pyslu_parser* parser, const char* text, size_t size,
                       const pyslu_options* source, bool wants_all) {
  const std::string_view utterance(size ? given(text, "the text") : "", size);
  const Engine& engine = given(parser, "the parser")->engine;
  const pyslu_options options =
      source ? read_sized(source, parser->sizes.options) : pyslu_options{};
  const Clock clock = clock_of(options);
  Options settings = options_of(engine, options, parser->sizes, clock);
  settings.wants_all = wants_all;
  engine.parse(utterance, settings, parser->scratch, parser->frame);
  parser->frame.attach_zone(clock);
  return utterance;
}

const pyslu_frame* parse_to_structs(pyslu_parser* parser, const char* text, size_t size,
                                    const pyslu_options* options, bool wants_all) {
  const std::string_view utterance = parse(parser, text, size, options, wants_all);
  return parser->views.show(parser->engine.model(), parser->sizes, utterance, parser->frame);
}

const char* parse_to_json(pyslu_parser* parser, const char* text, size_t size,
                          const pyslu_options* options, bool wants_all) {
  const std::string_view utterance = parse(parser, text, size, options, wants_all);
  const Model& model = parser->engine.model();
  const auto append = wants_all ? append_json_of_all : append_json;
  parser->json.clear();
  append(model.schema, model.parser.grammar(), utterance, parser->frame, parser->json);
  return parser->json.c_str();
}

}  // namespace

const char* pyslu_last_error(void) { return last_error; }

const char* pyslu_version(void) { return PYSLU_VERSION; }

pyslu_status pyslu_engine_load(const char* path, pyslu_engine** engine) {
  return guarded(
      engine, [&] { return new pyslu_engine{Engine(ModelFile::open(given(path, "the path")))}; });
}

pyslu_status pyslu_engine_load_memory(const void* data, size_t size, pyslu_engine** engine) {
  return guarded(engine, [&] {
    const std::string_view bytes(static_cast<const char*>(given(data, "the data")), size);
    return new pyslu_engine{Engine(ModelFile::from_bytes(bytes))};
  });
}

void pyslu_engine_free(pyslu_engine* engine) { delete engine; }

// The brackets around this name and pyslu_parser_new keep the header's macros out.
pyslu_status(pyslu_engine_with_values)(const pyslu_engine* engine, const pyslu_list_value* values,
                                       size_t count, int replace, pyslu_engine** extended) {
  return pyslu_engine_with_values_sized(engine, values, count, replace, extended, &kFirstSizes);
}

pyslu_status pyslu_engine_with_values_sized(const pyslu_engine* engine,
                                            const pyslu_list_value* values, size_t count,
                                            int replace, pyslu_engine** extended,
                                            const pyslu_sizes* sizes) {
  return guarded(extended, [&] {
    const size_t size = checked_sizes(given(sizes, "sizes")).list_value;
    std::vector<ValueList> lists;
    for (size_t i = 0; i < count; ++i) {
      const pyslu_list_value value = read_sized(given(values, "values"), size, i);
      const std::string_view name = given(value.concept_name, "a concept's name");
      if (lists.empty() || lists.back().concept_name != name) lists.push_back({name, {}, {}});
      for (const char* spelling : items(value.spellings, value.spelling_count, "spellings")) {
        lists.back().spellings.push_back(given(spelling, "a spelling"));
      }
      lists.back().sizes.push_back(value.spelling_count);
      lists.back().contexts.push_back(context_of(value.context, value.context_count));
    }
    return new pyslu_engine{given(engine, "the engine")->engine.with_values(lists, replace)};
  });
}

pyslu_status pyslu_engine_serialize(const pyslu_engine* engine, void** data, size_t* size) {
  return guarded(data, [&] {
    const std::string bytes = given(engine, "the engine")->engine.serialize();
    *given(size, "the pointer for the size") = bytes.size();
    void* copy = std::malloc(bytes.size());
    if (!copy) throw std::bad_alloc();
    return std::memcpy(copy, bytes.data(), bytes.size());
  });
}

pyslu_status pyslu_engine_templates(const pyslu_engine* engine, const char** json, size_t* size) {
  return guarded(json, [&] {
    const auto text =
        given(engine, "the engine")->engine.model().file->array(tensor::model::templates);
    *given(size, "the pointer for the size") = text.size();
    return reinterpret_cast<const char*>(text.data());
  });
}

pyslu_status(pyslu_parser_new)(const pyslu_engine* engine, pyslu_parser** parser) {
  return pyslu_parser_new_sized(engine, parser, &kFirstSizes);
}

pyslu_status pyslu_parser_new_sized(const pyslu_engine* engine, pyslu_parser** parser,
                                    const pyslu_sizes* sizes) {
  return guarded(parser, [&] {
    return new pyslu_parser(given(engine, "the engine")->engine,
                            checked_sizes(given(sizes, "sizes")));
  });
}

void pyslu_parser_free(pyslu_parser* parser) { delete parser; }

pyslu_status pyslu_parse(pyslu_parser* parser, const char* text, size_t size,
                         const pyslu_options* options, const pyslu_frame** frame) {
  return guarded(frame, [&] { return parse_to_structs(parser, text, size, options, false); });
}

pyslu_status pyslu_parse_all(pyslu_parser* parser, const char* text, size_t size,
                             const pyslu_options* options, const pyslu_frame** frames,
                             size_t* count) {
  return guarded(frames, [&] {
    *given(count, "the pointer for the count") = 0;
    const pyslu_frame* views = parse_to_structs(parser, text, size, options, true);
    *count = 1 + parser->frame.later.size();
    return views;
  });
}

pyslu_status pyslu_parse_json(pyslu_parser* parser, const char* text, size_t size,
                              const pyslu_options* options, const char** json) {
  return guarded(json, [&] { return parse_to_json(parser, text, size, options, false); });
}

pyslu_status pyslu_parse_all_json(pyslu_parser* parser, const char* text, size_t size,
                                  const pyslu_options* options, const char** json) {
  return guarded(json, [&] { return parse_to_json(parser, text, size, options, true); });
}
