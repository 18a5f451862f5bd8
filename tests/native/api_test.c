/* The C API as a C program uses it, with the demo model. */
#include <pyslu.h>
#include <string.h>

#include "check.h"

static int same(const char* a, const char* b) { return a && strcmp(a, b) == 0; }

static const pyslu_frame* parse(pyslu_parser* parser, const char* text,
                                const pyslu_options* options) {
  const pyslu_frame* frame;
  CHECK(pyslu_parse(parser, text, strlen(text), options, &frame) == PYSLU_OK);
  return frame;
}

static void test_frames(pyslu_parser* parser) {
  pyslu_options options = {0};
  options.has_now = options.has_utc_offset = 1;
  options.now = 1804649400; /* 2027-03-09T22:30-05:00 */
  options.utc_offset = -5 * 3600;
  const char* text = "🎉 flights from Zu\u0308rich to Denver tomorrow at 7 am";
  const pyslu_frame* frame = parse(parser, text, &options);
  CHECK(same(frame->intent, "find_flight") && same(frame->ranking[0].intent, "find_flight"));
  CHECK(frame->slot_count == 3 && frame->confidence > 0.5);
  CHECK(same(frame->slots[0].name, "origin") && frame->slots[0].start == 18 &&
        frame->slots[0].end == 26);
  CHECK(same(frame->slots[0].value.text, "Zürich") && same(frame->slots[0].concept_name, "city"));
  const pyslu_time when = frame->slots[2].value.start;
  CHECK(frame->slots[2].value.kind == PYSLU_DATETIME && when.year == 2027 && when.month == 3);
  CHECK(when.day == 10 && when.hour == 7 && when.utc_offset == -5 * 3600);

  const char* json;
  CHECK(pyslu_parse_json(parser, text, strlen(text), &options, &json) == PYSLU_OK);
  CHECK(strstr(json, "\"start\":15,\"end\":22") && strstr(json, "2027-03-10T07:00:00-05:00"));
}

static void test_refusals(pyslu_parser* parser) {
  const pyslu_frame* frame = parse(parser, "don't cancel my flight", NULL);
  CHECK(!frame->intent && same(frame->reason, "negated") && same(frame->source, "learned"));
  CHECK(frame->slot_count == 0 && frame->excluded_count == 0);

  frame = parse(parser, "é flights from Bostn to Lublin", NULL);
  CHECK(frame->intent && !frame->reason && frame->slot_count == 2);
  CHECK(frame->unused_count == 1 && frame->unused[0].start == 0 && frame->unused[0].end == 2);
  CHECK(frame->slots[0].corrected && frame->slots[0].candidate_count == 0);
  CHECK(!frame->slots[1].resolved && frame->slots[1].candidate_count == 1);
  CHECK(same(frame->slots[1].candidates[0], "Dublin"));
}

static void test_options(pyslu_parser* parser) {
  pyslu_options options = {0};
  options.expect = "origin";
  CHECK(same(parse(parser, "Boston", &options)->slots[0].name, "origin"));

  const char* allowed[] = {"baggage"};
  options = (pyslu_options){.has_threshold = 1, .intents = allowed, .intent_count = 1};
  CHECK(same(parse(parser, "flights to Denver", &options)->intent, "baggage"));

  pyslu_user_info user = {.key = "location", .text = "Brooklyn, NY"};
  options = (pyslu_options){.user = &user, .user_count = 1};
  const char* text = "flights between miami and new york";
  CHECK(same(parse(parser, text, &options)->slots[0].name, "destination"));
  user = (pyslu_user_info){.key = "location", .latitude = 25.8, .longitude = -80.2};
  CHECK(same(parse(parser, text, &options)->slots[0].name, "origin"));
}

static void test_several_commands(pyslu_parser* parser) {
  const char* text = "é cancel my flight and show me flights to Rome, no, Paris";
  const pyslu_frame* frames;
  size_t count;
  CHECK(pyslu_parse_all(parser, text, strlen(text), NULL, &frames, &count) == PYSLU_OK &&
        count == 2);
  CHECK(same(frames[0].intent, "cancel_flight") && frames[0].end == 19 && frames[1].start == 24);
  CHECK(frames[1].slot_count == 1 && same(frames[1].slots[0].value.text, "Paris"));
  CHECK(same(frames[1].text + frames[1].slots[0].start, "Paris"));

  const char* json;
  CHECK(pyslu_parse_all_json(parser, text, strlen(text), NULL, &json) == PYSLU_OK);
  CHECK(json[0] == '[' && strstr(json, "},{\"text\":\"é cancel"));
  const pyslu_frame* first = parse(parser, text, NULL);
  CHECK(first->unused[first->unused_count - 1].end == strlen(text));
}

static void test_dialogue(pyslu_parser* parser) {
  pyslu_options options = {
      .has_now = 1, .now = 1804649400, .has_utc_offset = 1, .utc_offset = 3600};
  const char* request = "book a flight to Denver on Friday at 7 am";
  options.previous = parse(parser, request, &options);
  CHECK(options.previous->missing_count == 1 && same(options.previous->missing[0], "origin"));
  const pyslu_frame* frame = parse(parser, "Boston", &options);
  CHECK(same(frame->intent, "book_flight") && frame->missing_count == 0 && frame->slot_count == 3);
  CHECK(same(frame->slots[0].value.text, "Denver") && frame->slots[0].start == frame->slots[0].end);
  const pyslu_time when = frame->slots[1].value.start;
  CHECK(when.day == 12 && when.hour == 7 && when.utc_offset == 3600);
  CHECK(same(frame->slots[2].name, "origin") && frame->slots[2].end == 6);

  pyslu_frame damaged = *frame;
  damaged.end = 7;
  options.previous = &damaged;
  CHECK(pyslu_parse(parser, "Rome", 4, &options, &frame) == PYSLU_INPUT_ERROR);

  options.previous = NULL;
  CHECK(pyslu_parse_json(parser, request, strlen(request), NULL, &options.previous_json) ==
        PYSLU_OK);
  CHECK(parse(parser, "Boston", &options)->slot_count == 3);
  options.previous_json = "[]";
  CHECK(pyslu_parse(parser, "Rome", 4, &options, &frame) == PYSLU_INPUT_ERROR);
}

static void test_errors(pyslu_parser* parser) {
  const pyslu_frame* frame;
  CHECK(pyslu_parse(parser, "to \xff", 4, NULL, &frame) == PYSLU_INPUT_ERROR && !frame);
  CHECK(strstr(pyslu_last_error(), "UTF-8"));
  CHECK(pyslu_parse(parser, "\xed\xa0\x80", 3, NULL, &frame) == PYSLU_INPUT_ERROR);
  CHECK(pyslu_parse(parser, NULL, 3, NULL, &frame) == PYSLU_INPUT_ERROR);
  CHECK(pyslu_parse(NULL, "to", 2, NULL, &frame) == PYSLU_INPUT_ERROR);
  CHECK(pyslu_parse(parser, "to", 2, NULL, NULL) == PYSLU_INPUT_ERROR);
  CHECK(pyslu_parse(parser, "to", 2, &(pyslu_options){.expect = "nothing"}, &frame) ==
        PYSLU_INPUT_ERROR);
  CHECK(pyslu_parse(parser, "to", 2, &(pyslu_options){.has_now = 1, .now = INT64_MIN}, &frame) ==
        PYSLU_INPUT_ERROR);
  CHECK(pyslu_parse(parser, NULL, 0, NULL, &frame) == PYSLU_OK && !frame->intent);

  pyslu_engine* engine;
  CHECK(pyslu_engine_load("no such file", &engine) == PYSLU_MODEL_ERROR && !engine);
  CHECK(pyslu_engine_load_memory("not a model at all", 18, &engine) == PYSLU_MODEL_ERROR);
}

static void test_values(const pyslu_engine* engine) {
  const char* spellings[] = {"Ouagadougou", "Ouaga"};
  const pyslu_list_value value = {"city", spellings, 2, NULL, 0};
  pyslu_engine *extended, *reloaded;
  CHECK(pyslu_engine_with_values(engine, &value, 1, 0, &extended) == PYSLU_OK);
  void* bytes;
  size_t size;
  CHECK(pyslu_engine_serialize(extended, &bytes, &size) == PYSLU_OK);
  CHECK(pyslu_engine_load_memory(bytes, size, &reloaded) == PYSLU_OK);
  free(bytes);
  pyslu_parser* parser;
  CHECK(pyslu_parser_new(reloaded, &parser) == PYSLU_OK);
  pyslu_engine_free(extended);
  pyslu_engine_free(reloaded);
  CHECK(same(parse(parser, "flights to ouaga", NULL)->slots[0].value.text, "Ouagadougou"));
  pyslu_parser_free(parser);
}

/* A program of an older version, whose structs end sooner, and one of a newer. */
static void test_struct_sizes(const pyslu_engine* engine) {
  typedef struct {
    const char *name, *group, *concept_name;
    size_t start, end;
  } short_slot;
  pyslu_sizes sizes = *pyslu_header_sizes();
  sizes.options = offsetof(pyslu_options, expect);
  sizes.slot = sizeof(short_slot);
  sizes.ranked = offsetof(pyslu_ranked, confidence);
  pyslu_parser* parser;
  CHECK(pyslu_parser_new_sized(engine, &parser, &sizes) == PYSLU_OK);
  pyslu_options options = {0};
  options.expect = "past the end of the caller's struct";
  const pyslu_frame* frame = parse(parser, "flights from Boston to Denver", &options);
  short_slot slots[2];
  const char* ranking[2];
  CHECK(frame->slot_count == 2 && frame->ranking_count >= 2);
  memcpy(slots, frame->slots, sizeof slots);
  memcpy(ranking, frame->ranking, sizeof ranking);
  CHECK(same(slots[1].name, "destination") && slots[1].start == 23 && slots[1].end == 29);
  CHECK(same(ranking[0], "find_flight") && ranking[1][0] >= 'a' && !same(ranking[1], ranking[0]));
  pyslu_parser_free(parser);

  sizes.slot = sizeof(pyslu_slot) + 8;
  CHECK(pyslu_parser_new_sized(engine, &parser, &sizes) == PYSLU_INPUT_ERROR && !parser);
  CHECK(strstr(pyslu_last_error(), "newer"));

  /* What a program compiled with version 0.1.0 calls. */
  const char* spelling = "Ouagadougou";
  const struct {
    const char* concept_name;
    const char* const* spellings;
    size_t spelling_count;
  } first_values[] = {{"city", &spelling, 1}, {"city", &spelling, 1}};
  const pyslu_list_value* values = (const void*)first_values;
  pyslu_engine* extended;
  CHECK((pyslu_engine_with_values)(engine, values, 2, 0, &extended) == PYSLU_OK);
  CHECK((pyslu_parser_new)(extended, &parser) == PYSLU_OK);
  const size_t first_slot_size = offsetof(pyslu_slot, value) + sizeof(pyslu_value);
  frame = parse(parser, "from Rome to ouagadougou", NULL);
  pyslu_slot second;
  CHECK(frame->slot_count == 2);
  memcpy(&second, (const char*)frame->slots + first_slot_size, first_slot_size);
  CHECK(same(second.value.text, spelling));
  pyslu_parser_free(parser);
  pyslu_engine_free(extended);
}

/* With the model of tests/models/templates.yml. */
static void test_templates(const char* path) {
  pyslu_engine *engine, *extended;
  pyslu_parser* parser;
  CHECK(pyslu_engine_load(path, &engine) == PYSLU_OK);
  const char* gate = "Gate";
  const pyslu_fact lock = {"domain", "lock"}, area = {"area", "Hall"};
  const pyslu_list_value value = {"name", &gate, 1, &lock, 1};
  CHECK(pyslu_engine_with_values(engine, &value, 1, 0, &extended) == PYSLU_OK);
  CHECK(pyslu_parser_new(extended, &parser) == PYSLU_OK);
  CHECK(parse(parser, "lock the gate", NULL)->template_number == 2);
  CHECK(parse(parser, "turn on the gate", NULL)->template_number == -1);
  CHECK(!parse(parser, "turn on the lights", NULL)->intent);

  pyslu_options options = {0};
  options.context = &area;
  options.context_count = 1;
  const pyslu_frame* frame = parse(parser, "turn on the lights", &options);
  CHECK(frame->slot_count == 2 && same(frame->slots[1].value.text, "Hall"));
  CHECK(frame->slots[1].start == frame->slots[1].end);
  const char* json;
  size_t size;
  CHECK(pyslu_engine_templates(extended, &json, &size) == PYSLU_OK && json[size - 1] == '}');
  pyslu_parser_free(parser);
  pyslu_engine_free(extended);
  pyslu_engine_free(engine);
}

int main(int argc, char** argv) {
  pyslu_engine* engine;
  pyslu_parser* parser;
  CHECK(argc >= 2 && pyslu_engine_load(argv[1], &engine) == PYSLU_OK);
  CHECK(pyslu_parser_new(engine, &parser) == PYSLU_OK);
  test_frames(parser);
  test_refusals(parser);
  test_options(parser);
  test_several_commands(parser);
  test_dialogue(parser);
  test_errors(parser);
  test_values(engine);
  test_struct_sizes(engine);
  if (argc > 2) test_templates(argv[2]);
  pyslu_parser_free(parser);
  pyslu_engine_free(engine);
  return 0;
}
