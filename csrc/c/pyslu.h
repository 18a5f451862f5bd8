/* libpyslu: intents and slots from text, with no Python.
 *
 * Strings are UTF-8. A function that can fail returns a pyslu_status, leaves its results null, and
 * keeps a message for pyslu_last_error. No exception crosses this interface.
 *
 * An engine is immutable, and any number of threads may share one. A parser holds the working
 * memory and the latest result, and belongs to one thread at a time.
 *
 * Later versions may add fields at the end of the structs that pyslu_sizes lists. A compiled
 * program goes on working with them, because this header tells the library the sizes that it knows.
 */
#ifndef PYSLU_H
#define PYSLU_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PYSLU_API __attribute__((visibility("default")))

typedef struct pyslu_engine pyslu_engine;
typedef struct pyslu_parser pyslu_parser;

typedef enum pyslu_status {
  PYSLU_OK = 0,
  PYSLU_MODEL_ERROR = 1, /* the model is missing, damaged or of a newer format */
  PYSLU_INPUT_ERROR = 2, /* the text, an option or a value is not acceptable */
  PYSLU_SYSTEM_ERROR = 3 /* out of memory, for instance */
} pyslu_status;

/* Why the last call on this thread failed. Valid until the next failure on this thread. */
PYSLU_API const char* pyslu_last_error(void);
PYSLU_API const char* pyslu_version(void);

/* Engines */

/* Both copy the model, so the file or the memory may change afterwards. */
PYSLU_API pyslu_status pyslu_engine_load(const char* path, pyslu_engine** engine);
PYSLU_API pyslu_status pyslu_engine_load_memory(const void* data, size_t size,
                                                pyslu_engine** engine);

/* Accepts NULL. Parsers and engines made from this one go on working. */
PYSLU_API void pyslu_engine_free(pyslu_engine* engine);

/* One entry of a context, such as "area" and "Kitchen". */
typedef struct pyslu_fact {
  const char* key;
  const char* value;
} pyslu_fact;

typedef struct pyslu_list_value {
  const char* concept_name;     /* a concept, or a slot that takes one */
  const char* const* spellings; /* the canonical form, then any synonyms */
  size_t spelling_count;
  const pyslu_fact* context; /* what templates may require of the value */
  size_t context_count;
} pyslu_list_value;

/* A new engine whose lists have these values too or, if `replace` is not 0, only these.
 * If any value is refused, none is added. */
PYSLU_API pyslu_status pyslu_engine_with_values(const pyslu_engine* engine,
                                                const pyslu_list_value* values, size_t count,
                                                int replace, pyslu_engine** extended);

/* The bytes of a model file, with any added values. Release them with free(). */
PYSLU_API pyslu_status pyslu_engine_serialize(const pyslu_engine* engine, void** data,
                                              size_t* size);

/* What a frame's `template_number` counts in, as JSON: see docs/c.md. The bytes belong to the
 * engine, and do not end in a NUL. A model of format version 1 has none. */
PYSLU_API pyslu_status pyslu_engine_templates(const pyslu_engine* engine, const char** json,
                                              size_t* size);

/* Options. Set the whole struct to zero for the defaults, or pass NULL. */

typedef struct pyslu_user_info {
  const char* key;
  const char* text; /* a place name or a period; with `is_distance`, a phrase; else NULL */
  double latitude;  /* used if `text` is NULL */
  double longitude;
  int is_distance; /* one entry for each phrase */
  double distance; /* from 0, the same, to 1, unrelated */
} pyslu_user_info;

typedef struct pyslu_options {
  int has_now;
  int64_t now; /* seconds from the Unix epoch; by default, the present */
  int has_utc_offset;
  int32_t utc_offset; /* seconds east of UTC; by default, the host's zone with its clock changes */
  int has_threshold;
  double threshold;           /* by default, the model's own */
  const char* const* intents; /* the only intents allowed, or NULL for all */
  size_t intent_count;
  const char* expect; /* the slot that a bare answer fills, or NULL */
  const pyslu_user_info* user;
  size_t user_count;
  /* The frame of the turn before, to answer or amend; or else its JSON; or neither. Either may be
   * the parser's own latest result. */
  const struct pyslu_frame* previous;
  const char* previous_json;
  const pyslu_fact* context; /* what templates may require, and take a slot from */
  size_t context_count;
} pyslu_options;

/* Results */

typedef enum pyslu_value_kind {
  PYSLU_TEXT = 0,     /* text */
  PYSLU_NUMBER = 1,   /* number */
  PYSLU_TIME = 2,     /* the hour, minute and second of start */
  PYSLU_DATE = 3,     /* the year, month and day of start */
  PYSLU_DATETIME = 4, /* start */
  PYSLU_DURATION = 5, /* number, in seconds */
  PYSLU_INTERVAL = 6, /* from start up to end; either may be unset */
  PYSLU_QUANTITY = 7, /* number, with its unit in text */
  PYSLU_BOOLEAN = 8   /* number: 1 for yes, 0 for no */
} pyslu_value_kind;

typedef struct pyslu_time {
  int is_set;
  int year, month, day, hour, minute, second; /* on the caller's wall clock; January is 1 */
  int32_t utc_offset;                         /* for PYSLU_DATETIME and PYSLU_INTERVAL */
} pyslu_time;

typedef struct pyslu_value {
  pyslu_value_kind kind;
  const char* text;
  double number;
  pyslu_time start, end;
} pyslu_value;

typedef struct pyslu_slot {
  const char* name;
  const char* group;        /* or NULL */
  const char* concept_name; /* or NULL */
  size_t start, end;        /* bytes [start, end) of the utterance; none if it has no words */
  double confidence;
  int resolved; /* 0 if the concept does not know these words, and the value is just the text */
  int clash;    /* -1, or a number shared by slots that compete for one place */
  pyslu_value value;
  const char* const* candidates; /* listed values that unresolved words may mean */
  size_t candidate_count;
  int corrected; /* 1 if the value is a near match */
} pyslu_slot;

typedef struct pyslu_span {
  size_t start, end; /* bytes [start, end) of the utterance */
} pyslu_span;

typedef struct pyslu_ranked {
  const char* intent;
  double confidence;
} pyslu_ranked;

typedef struct pyslu_frame {
  const char* intent; /* NULL for "none of these" */
  double confidence;
  const pyslu_slot* slots;
  size_t slot_count;
  const pyslu_ranked* ranking; /* best first */
  size_t ranking_count;
  const char* reason;         /* why there is no intent, such as "negated"; or NULL */
  const char* source;         /* "template" or "learned" */
  const pyslu_slot* excluded; /* named as exceptions, where the domain allows that */
  size_t excluded_count;
  const pyslu_span* unused; /* words that matter and that the frame does not account for */
  size_t unused_count;
  const char* text; /* a copy of the whole utterance */
  size_t text_size;
  size_t start, end;          /* bytes [start, end) of it are this command */
  const char* const* missing; /* required slots that are not filled */
  size_t missing_count;
  ptrdiff_t template_number; /* of the template that it matched or whose form it has; or -1 */
} pyslu_frame;

/* Parsers */

PYSLU_API pyslu_status pyslu_parser_new(const pyslu_engine* engine, pyslu_parser** parser);
PYSLU_API void pyslu_parser_free(pyslu_parser* parser); /* accepts NULL */

/* The first command in `text`, which has `size` bytes and need not end in NUL. The result, and all
 * that it points to, belongs to the parser and is valid until its next parse. */
PYSLU_API pyslu_status pyslu_parse(pyslu_parser* parser, const char* text, size_t size,
                                   const pyslu_options* options, const pyslu_frame** frame);

/* An array with a frame for each command, in order. There is always at least one. */
PYSLU_API pyslu_status pyslu_parse_all(pyslu_parser* parser, const char* text, size_t size,
                                       const pyslu_options* options, const pyslu_frame** frames,
                                       size_t* count);

/* The same two, as the JSON that the command line writes. Its offsets count code points. */
PYSLU_API pyslu_status pyslu_parse_json(pyslu_parser* parser, const char* text, size_t size,
                                        const pyslu_options* options, const char** json);
PYSLU_API pyslu_status pyslu_parse_all_json(pyslu_parser* parser, const char* text, size_t size,
                                            const pyslu_options* options, const char** json);

/* Struct sizes. Only bindings from other languages need to know about these. */

/* The library reads and writes only this much of each struct, and spaces arrays by it. An option
 * that the caller's struct lacks has its default. Sizes of a newer header are PYSLU_INPUT_ERROR. */
typedef struct pyslu_sizes {
  size_t sizes; /* of this struct */
  size_t list_value, options, user_info, frame, slot, ranked;
} pyslu_sizes;

PYSLU_API pyslu_status pyslu_engine_with_values_sized(const pyslu_engine* engine,
                                                      const pyslu_list_value* values, size_t count,
                                                      int replace, pyslu_engine** extended,
                                                      const pyslu_sizes* sizes);
PYSLU_API pyslu_status pyslu_parser_new_sized(const pyslu_engine* engine, pyslu_parser** parser,
                                              const pyslu_sizes* sizes);

static inline const pyslu_sizes* pyslu_header_sizes(void) {
  static const pyslu_sizes sizes = {
      sizeof(pyslu_sizes), sizeof(pyslu_list_value), sizeof(pyslu_options), sizeof(pyslu_user_info),
      sizeof(pyslu_frame), sizeof(pyslu_slot),       sizeof(pyslu_ranked)};
  return &sizes;
}

/* Called without these macros, the two functions take the structs of version 0.1.0. */
#define pyslu_engine_with_values(...) \
  pyslu_engine_with_values_sized(__VA_ARGS__, pyslu_header_sizes())
#define pyslu_parser_new(...) pyslu_parser_new_sized(__VA_ARGS__, pyslu_header_sizes())

#ifdef __cplusplus
}
#endif

#endif /* PYSLU_H */
