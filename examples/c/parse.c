/* parse MODEL TEXT   prints the frame of one utterance.
 * parse MODEL        prints a line of JSON for each line of standard input. */
#define _POSIX_C_SOURCE 200809L

#include <pyslu.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int report(void) {
  fprintf(stderr, "%s\n", pyslu_last_error());
  return 1;
}

static int show(pyslu_parser* parser, const char* text) {
  const pyslu_frame* frame;
  if (pyslu_parse(parser, text, strlen(text), NULL, &frame) != PYSLU_OK) return report();
  printf("%s %.2f\n", frame->intent ? frame->intent : "no intent", frame->confidence);
  for (size_t i = 0; i < frame->slot_count; ++i) {
    const pyslu_slot* slot = &frame->slots[i];
    printf("  %s: %.*s\n", slot->name, (int)(slot->end - slot->start), text + slot->start);
  }
  return 0;
}

static int stream(pyslu_parser* parser) {
  int status = 0;
  char* line = NULL;
  size_t room = 0;
  for (ssize_t size; (size = getline(&line, &room, stdin)) > 0;) {
    const char* json;
    if (line[size - 1] == '\n') --size;
    if (pyslu_parse_json(parser, line, (size_t)size, NULL, &json) == PYSLU_OK) {
      puts(json);
    } else {
      status = report();
    }
  }
  free(line);
  return status;
}

int main(int argc, char** argv) {
  if (argc < 2 || argc > 3) {
    fprintf(stderr, "usage: %s MODEL [TEXT]\n", argv[0]);
    return 2;
  }
  pyslu_engine* engine = NULL;
  pyslu_parser* parser = NULL;
  int status;
  if (pyslu_engine_load(argv[1], &engine) != PYSLU_OK ||
      pyslu_parser_new(engine, &parser) != PYSLU_OK) {
    status = report();
  } else {
    status = argc == 3 ? show(parser, argv[2]) : stream(parser);
  }
  pyslu_parser_free(parser);
  pyslu_engine_free(engine);
  return status;
}
