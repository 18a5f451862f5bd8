#include "c/pyslu.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "c/sizes.h"
#include "engine/engine.h"
#include "frame/json.h"
#include "values/calendar.h"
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
  std::vector<pyslu_slot> slots, excluded;
  std::vector<const char*> candidates;  // of all the slots
  std::vector<pyslu_span> unused;
  std::vector<pyslu_ranked> ranking;
  pyslu_frame view{};
  std::string json;
};

namespace {

// Fixed, so that reporting a lack of memory needs none.
thread_local char last_error[1024];

pyslu_status fail(pyslu_status status, const std::exception& error) {
  std::snprintf(last_error, sizeof last_error, "%s", error.what());
  return status;
}

template <class T>
T* given(T* pointer, const char* name) {
  if (!pointer) throw InputError(std::string(name) + " is NULL");
  return pointer;
}

template <class T>
std::span<const T> items(const T* first, size_t count, const char* name) {
  return count ? std::span(given(first, name), count) : std::span<const T>();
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

Options options_of(const Engine& engine, const pyslu_options& source, const pyslu_sizes& sizes,
                   const Clock& clock) {
  const Priors& priors = engine.model().priors;
  const Tokenizer& tokenizer = engine.model().parser.tokenizer();
  Options options;
  options.now = clock.wall;
  if (source.has_threshold) Engine::set_threshold(options, source.threshold);
  if (source.expect) engine.expect_slot(options, source.expect);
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
                       const pyslu_options* source) {
  const std::string_view utterance(size ? given(text, "the text") : "", size);
  const Engine& engine = given(parser, "the parser")->engine;
  const pyslu_options options =
      source ? read_sized(source, parser->sizes.options) : pyslu_options{};
  const Clock clock = clock_of(options);
  engine.parse(utterance, options_of(engine, options, parser->sizes, clock), parser->scratch,
               parser->frame);
  parser->frame.attach_zone(clock);
  return utterance;
}

pyslu_time time_of(const std::optional<Moment>& moment) {
  if (!moment) return {};
  const CivilDate date = civil_from_days(floor_div(moment->wall, kDaySeconds));
  const int seconds = floor_mod(moment->wall, kDaySeconds);
  return {1,
          date.year,
          date.month,
          date.day,
          seconds / 3600,
          seconds / 60 % 60,
          seconds % 60,
          moment->utc_offset.value_or(0)};
}

using pyslu::name_of;
const char* name_of(const Strings& names, int32_t index) {
  return index < 0 ? nullptr : names[index].data();
}

static_assert(PYSLU_QUANTITY == static_cast<int>(ValueKind::kQuantity),
              "the kinds share their order");

// Appends the slot's candidates to `candidates`, which must have room for them.
pyslu_slot slot_of(const Model& model, const Slot& slot, std::vector<const char*>& candidates) {
  const char* const* first_candidate = candidates.data() + candidates.size();
  for (const std::string& candidate : slot.candidates) candidates.push_back(candidate.c_str());
  const std::string_view group = model.schema.group(slot.slot);
  const Value& value = slot.value;
  return {.name = name_of(model.schema.slots(), slot.slot),
          .group = group.empty() ? nullptr : group.data(),
          .concept_name = name_of(model.parser.grammar().names(), slot.symbol),
          .start = slot.location.byte_start,
          .end = slot.location.byte_end,
          .confidence = reported(slot.confidence),
          .resolved = slot.resolved,
          .clash = slot.clash,
          .value = {.kind = static_cast<pyslu_value_kind>(value.kind),
                    .text = value.text.c_str(),
                    .number = value.number,
                    .start = time_of(value.start),
                    .end = time_of(value.end)},
          .candidates = first_candidate,
          .candidate_count = slot.candidates.size(),
          .corrected = slot.corrected};
}

const pyslu_slot* slots_of(pyslu_parser& parser, std::span<const Slot> slots,
                           std::vector<pyslu_slot>& out) {
  out.clear();
  for (const Slot& slot : slots)
    out.push_back(slot_of(parser.engine.model(), slot, parser.candidates));
  return pack_sized(out, parser.sizes.slot);
}

// The parser's latest frame, as the caller's structs.
const pyslu_frame* view_of(pyslu_parser& parser) {
  const Strings& intents = parser.engine.model().schema.intents();
  const Frame& frame = parser.frame;
  parser.candidates.clear();
  parser.candidates.reserve(kMaxCandidates * (frame.slots.size() + frame.excluded.size()));
  parser.unused.clear();
  for (Location run : frame.unused) parser.unused.push_back({run.byte_start, run.byte_end});
  parser.ranking.clear();
  for (const Ranked& entry : frame.ranking.entries()) {
    parser.ranking.push_back({name_of(intents, entry.intent), reported(entry.confidence)});
  }
  parser.view = {.intent = name_of(intents, frame.intent),
                 .confidence = reported(frame.confidence),
                 .slots = slots_of(parser, frame.slots, parser.slots),
                 .slot_count = frame.slots.size(),
                 .ranking = pack_sized(parser.ranking, parser.sizes.ranked),
                 .ranking_count = parser.ranking.size(),
                 .reason = name_of(frame.reason),
                 .source = name_of(frame.source),
                 .excluded = slots_of(parser, frame.excluded, parser.excluded),
                 .excluded_count = frame.excluded.size(),
                 .unused = parser.unused.data(),
                 .unused_count = parser.unused.size()};
  return &parser.view;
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
                         const pyslu_options* options, const pyslu_frame** result) {
  return guarded(result, [&] {
    parse(parser, text, size, options);
    return view_of(*parser);
  });
}

pyslu_status pyslu_parse_json(pyslu_parser* parser, const char* text, size_t size,
                              const pyslu_options* options, const char** json) {
  return guarded(json, [&] {
    const std::string_view utterance = parse(parser, text, size, options);
    parser->json.clear();
    const Model& model = parser->engine.model();
    append_json(model.schema, model.parser.grammar(), utterance, parser->frame, parser->json);
    return parser->json.c_str();
  });
}
