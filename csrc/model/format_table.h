// The model format: every tensor, record, enumeration and packing, defined here and nowhere else.
//
// format.h reads this table to declare them for the core. python/format.cc reads it to export them,
// and Python packs its tensors by that. A change needs a step in upgrade.cc.
//
//   PYSLU_CONSTANT(type, name, value)
//   PYSLU_ENUM(name, type, enumerators)    an enum class, numbered from 0
//   PYSLU_CODES(name, type, enumerators)   plain numbers or bits, each with its value
//   PYSLU_RECORD(name, element, fields)    a row of a tensor of `element`
//   PYSLU_TENSOR(section, member, type)    the tensor "section.member"
//   PYSLU_GROUP(section, member, parts)    the tensors of the section `parts`, under that name
//
// A tensor of `Key` is a hash table (table.h) unless its comment says otherwise. The keys of
// learned features are part of the format too: see hash.h.
// clang-format off

// ---- Parts of groups

PYSLU_TENSOR(strings, bytes, uint8_t)  // UTF-8, with a NUL after each string
PYSLU_TENSOR(strings, offsets, uint32_t)

PYSLU_TENSOR(linear, weights, int8_t)  // in the blocks of kernels.h
PYSLU_TENSOR(linear, columns, uint16_t)
PYSLU_TENSOR(linear, scales, float)
PYSLU_TENSOR(linear, bias, float)

PYSLU_TENSOR(affine, gain, float)
PYSLU_TENSOR(affine, bias, float)

PYSLU_GROUP(nibbles, balance, affine)  // of the inputs, so that all need the same precision
PYSLU_TENSOR(nibbles, weights, uint8_t)  // as a NibbleMatrix of kernels.h
PYSLU_TENSOR(nibbles, scales, float)
PYSLU_TENSOR(nibbles, bias, float)
PYSLU_RECORD(WeightPlace, uint16_t, uint16_t output, input;)
PYSLU_TENSOR(nibbles, outlier_places, WeightPlace)
PYSLU_TENSOR(nibbles, outliers, float)  // the few weights that are too large for four bits

// An automaton over the letters of folded text, without cycles. State 0 is its start.
PYSLU_CODES(StepCode, uint32_t, kEnd = 0, kBreak = 32, kFirstMark = 2097152)
PYSLU_RECORD(Step, uint32_t,
  uint32_t symbol;  // kEnd; kBreak, for the edge of a token; a letter; or kFirstMark + a number
  uint32_t tail;    // where the letters and breaks that follow it start in `tails`
  uint32_t target;
  uint32_t offset;)  // those along a path add up to the number of what it matches
PYSLU_TENSOR(letters, steps, Step)  // of each state, by ascending symbol
PYSLU_TENSOR(letters, offsets, uint32_t)
PYSLU_TENSOR(letters, tails, uint32_t)  // each ends in 0; the first is empty

// ---- The model as a whole

PYSLU_ENUM(LearnerKind, int32_t, kSuccessive, kNeural, kNone)
PYSLU_TENSOR(model, learner, LearnerKind)
PYSLU_TENSOR(model, info, uint8_t)  // JSON, which never affects a parse
PYSLU_TENSOR(model, templates, uint8_t)  // nor does this: each template's text, place and response

// ---- The tokenizer

PYSLU_ENUM(CharClass, uint8_t,
  kSpace,      // also punctuation, emoji and controls: they only separate
  kInvisible,  // joiners, soft hyphens, variation selectors: as if absent
  kLetter,     // runs form a token
  kDigit,      // runs form a token
  kMark,       // belongs to the letter before it
  kSolo,       // a letter of a script without spaces: one token each
  kSymbol,     // $ % + and the like: one token each
  kSeparator,  // . , : / - : a token inside a numeral, else a space
  kApostrophe)
PYSLU_RECORD(CharProperties, uint8_t,
  CharClass kind;
  uint8_t combining;  // Unicode's canonical combining class
  uint8_t folds;)
PYSLU_CONSTANT(char32_t, kFirstHan, 0x4E00)

PYSLU_TENSOR(text, range_starts, uint32_t)
PYSLU_TENSOR(text, range_properties, CharProperties)
PYSLU_TENSOR(text, fold_from, uint32_t)
PYSLU_TENSOR(text, fold_to, uint32_t)
PYSLU_TENSOR(text, fold_offsets, uint32_t)
PYSLU_TENSOR(text, syllables, uint16_t)  // of each character from kFirstHan on, or 0

// Other ways to type a word, such as "tuer" for "tür". A model may lack this section.
PYSLU_TENSOR(respellings, typed, Key)  // the place of the word in the next
PYSLU_GROUP(respellings, words, strings)  // folded

// ---- Compound words: see compounds.h. A model may lack this section.

PYSLU_CODES(PartFlag, uint32_t,
  kOfValue = 1,   // a unit or a date word
  kOfCommand = 2,  // the examples have it outside their slots, and it is no function word
  kFirst = 4, kLast = 8)  // they have it at that end of a compound, beside a slot
PYSLU_TENSOR(compounds, words, Key)  // each word that is known whole: its PartFlags
PYSLU_TENSOR(compounds, links, Key)  // letters that may follow a name, as the "n" of "Küchenlicht"
PYSLU_TENSOR(compounds, openers, int32_t)  // concepts with which the examples open a compound

// ---- How names sound, and which are real

// Four strings make a rule: what comes before, letters, what comes after, and their sound.
// A context is sets of characters with a space between them, where "#" is the edge of the word.
PYSLU_GROUP(sounds, rules, strings)
PYSLU_RECORD(HanReading, uint16_t, uint16_t syllable, tone;)
PYSLU_CONSTANT(int, kMaxHanWord, 4)
PYSLU_TENSOR(sounds, tones, uint8_t)  // beside text.syllables, or none
PYSLU_TENSOR(sounds, words, Key)  // in which a character is not read as usual: the first reading
PYSLU_TENSOR(sounds, readings, HanReading)
PYSLU_TENSOR(sounds, blurred, uint16_t)  // for each syllable, one that stands for all alike to it
PYSLU_TENSOR(sounds, real_words, uint8_t)  // a Bloom filter: see real_words.h

// ---- Cues: phrases that the language file gives a role. docs/language-files.md explains each role.

PYSLU_ENUM(CueRole, int32_t,
  kNeutral, kOpener, kCloser, kPadding, kRequest, kParticle,
  kKept,  // a courtesy that the examples give a meaning
  kProhibition, kDenial, kAbsence, kHalt, kEnding,
  kContrast, kExclusion, kExclusionAfter, kBut, kUniversal, kConjunction, kBreak,
  kAskState, kAskFact, kAskWhy, kAskHow, kAskIf, kAnywhere, kAtEnd, kInquiry,
  kAmount, kCalendar, kRecurrence, kModifier, kRangeLink, kDateLink, kQuote,
  kJoiner, kSequel, kRepair, kRetraction, kCancel, kRestating, kInstead, kAssent,
  kScope, kCondition, kPair, kRemark, kAdjunct, kOnset, kVerb, kRelaying, kDirection, kPronoun,
  kDeterminer, kAlso, kSpeaker)

PYSLU_RECORD(CueNode, uint64_t,
  uint64_t roles;       // of the phrase that ends here: a bit for each
  uint64_t followers;)  // bit `key % 64` is set for each word that can come next

PYSLU_TENSOR(trie, phrases, Key)  // the node of each prefix
PYSLU_TENSOR(trie, nodes, CueNode)  // the first is empty, for any other words

PYSLU_GROUP(cues, guard, trie)
PYSLU_GROUP(cues, seams, trie)  // those too, and the ones that join, correct or answer commands
PYSLU_TENSOR(cues, incomplete, uint8_t)  // the language has words for values that are no cues

PYSLU_TENSOR(usage, facts, Key)  // what the examples show: see usage.h. None in an upgraded file.

// ---- The arithmetic of built-in rules. docs/language-files.md says what each field means.

PYSLU_ENUM(Field, int32_t,
  kN, kDigits,
  kYears, kMonths, kDays, kSeconds,
  kYear, kMonth, kDay, kWeekday, kNth, kEaster,
  kToday, kWeekShift, kMonthShift, kYearShift, kDirection,
  kHour, kMinute, kSecond, kPm, kPartStart, kPartEnd,
  kGrain, kStart, kEnd, kUnit,
  kPast, kThenWeekday)
PYSLU_ENUM(Operation, int32_t,
  kConstant, kLoad, kHas, kRefer, kMerge, kRequire, kStore,
  kAdd, kSubtract, kMultiply, kDivide, kModulo, kPower, kLess, kAtMost, kEqual, kAnd, kOr)
PYSLU_RECORD(Instruction, int32_t,
  Operation operation;
  int32_t operand;  // a constant or a register
  Field field;)
PYSLU_CONSTANT(int, kRegisters, 8)

PYSLU_TENSOR(actions, code, Instruction)
PYSLU_TENSOR(actions, offsets, uint32_t)
PYSLU_TENSOR(actions, constants, double)

// ---- The grammar. Symbols are the concepts that users see, the built-ins' helpers, then words.

PYSLU_ENUM(ValueKind, int32_t,
  kText, kNumber, kTime, kDate, kDatetime, kDuration, kInterval, kQuantity, kBoolean)
PYSLU_CODES(Root, int32_t, kBuiltins = 0, kRules = 1)  // the first states
PYSLU_CODES(WordFlag, uint8_t, kFiller = 1, kNoise = 2, kNegator = 4, kCommon = 8,
  kBindsNext = 16)
PYSLU_RECORD(Concept, int32_t,
  ValueKind kind;
  int32_t fills_slots;  // some slot takes this concept
  int32_t loose;)       // a helper with readings that need a slot to vouch for them, or -1
PYSLU_RECORD(Landmarks, int32_t,  // concepts that the parser itself has to know
  int32_t visible_count, digits, text;
  int32_t number, ordinal;)  // -1 where the language lacks them
PYSLU_RECORD(Arc, int32_t,
  int32_t symbol, target;
  int32_t label;)  // a register in a built-in, or -1
PYSLU_RECORD(Accept, int32_t,
  int32_t symbol;
  int32_t action;  // -1 outside the built-ins
  int32_t cue;)    // a word that must stand just before the match, or one of these:
PYSLU_CODES(AcceptCue, int32_t, kAny = -1, kUnbound = -2)  // kUnbound: no word with kBindsNext

PYSLU_CONSTANT(int, kNumeralKinds, 3)
PYSLU_RECORD(Primitives, int32_t,  // concepts that the parser makes, or -1 where no rule reads them
  int32_t spelt[kNumeralKinds];  // by NumeralKind
  int32_t dotted, joined;)  // digits with a dot after them; with letters written onto them

PYSLU_GROUP(grammar, names, strings)
PYSLU_GROUP(grammar, units, strings)
PYSLU_TENSOR(grammar, concepts, Concept)
PYSLU_TENSOR(grammar, landmarks, Landmarks)
PYSLU_TENSOR(grammar, primitives, Primitives)
PYSLU_TENSOR(grammar, first_weekday, int32_t)  // Monday is 1
PYSLU_TENSOR(grammar, words, Key)  // "~", "·" and "_" stand for the gap before a token: see walk.h
PYSLU_TENSOR(grammar, word_flags, uint8_t)
PYSLU_TENSOR(grammar, arcs, Arc)
PYSLU_TENSOR(grammar, arc_offsets, uint32_t)
PYSLU_TENSOR(grammar, accepts, Accept)
PYSLU_TENSOR(grammar, accept_offsets, uint32_t)

// ---- Numbers that are spelt out: see numerals.h

PYSLU_ENUM(NumeralKind, int32_t, kCardinal, kOrdinal,
  kReal)  // with a sign or a decimal
PYSLU_RECORD(NumeralPart, double,  // a number inside another, which adds `scale` times itself
  double kind;  // a NumeralKind; or a later number, for words that are only ever a part
  double least, most, scale;)
PYSLU_CONSTANT(uint32_t, kFirstPartMark, 65536)  // marks below it are amounts to add
PYSLU_CONSTANT(uint32_t, kNumeralComma, 44)  // as a step, a break at which even a pause may stand

PYSLU_GROUP(numerals, automaton, letters)  // a match's number is its kind
PYSLU_TENSOR(numerals, amounts, double)
PYSLU_TENSOR(numerals, parts, NumeralPart)

// ---- Concepts that are ranges of numbers

PYSLU_CODES(RangeFlag, int32_t, kInDigits = 1, kInWords = 2)
PYSLU_RECORD(NumberRange, double,
  double symbol, flags;
  double least, most, step;
  double parts;  // into which the 1 after each step is divided: 2 for halves
  double multiplier;)
PYSLU_TENSOR(ranges, rows, NumberRange)

// ---- Templates

PYSLU_RECORD(Blank, int32_t,  // what a mark of the automaton stands for
  int32_t symbol;  // a concept; or, in an upgraded file, a word of the grammar
  int32_t slot;    // or -1
  int32_t is_preferred;)
PYSLU_CONSTANT(int, kMaxPriority, 100)
PYSLU_RECORD(TemplateRow, int32_t,
  int32_t intent, provisions, priority;
  int32_t breaks_ties;)  // between two such rows, the earlier intent wins a tie
PYSLU_ENUM(ProvisionKind, int32_t, kRequired, kExcluded, kFixed, kFromContext, kIgnored)
PYSLU_RECORD(Provision, int32_t,  // what a template asks of the context, or adds to the frame
  ProvisionKind kind;
  int32_t key;           // in `texts`; any for kFixed
  int32_t first, count;  // its values in `texts`. A required key with none may have any.
  int32_t slot;          // for kFixed and kFromContext
  ValueKind value_kind;)
PYSLU_RECORD(Form, int32_t,  // one way in which a strict intent's slots go together
  int32_t intent, provisions;
  int32_t source;  // a template that has it, or -1
  int32_t first, count;)  // in `form_blanks`

PYSLU_GROUP(templates, automaton, letters)
PYSLU_TENSOR(templates, blanks, Blank)
PYSLU_TENSOR(templates, rows, TemplateRow)
PYSLU_TENSOR(templates, numbered, uint8_t)  // 0 in an upgraded file, whose rows are whole intents
PYSLU_TENSOR(templates, provisions, Provision)
PYSLU_TENSOR(templates, provision_offsets, uint32_t)
PYSLU_GROUP(templates, texts, strings)
PYSLU_TENSOR(templates, forms, Form)  // by intent
PYSLU_TENSOR(templates, form_blanks, uint32_t)

// ---- Patterns, as "patterns.0" and on

PYSLU_TENSOR(patterns, symbol, int32_t)
PYSLU_TENSOR(patterns, range_starts, uint32_t)
PYSLU_TENSOR(patterns, range_classes, uint16_t)
PYSLU_TENSOR(patterns, transitions, int16_t)
PYSLU_TENSOR(patterns, accepting, uint8_t)

// ---- Word lists, as "lists.0" and on. Only the core writes them; word_list.h has their packing.

PYSLU_CODES(SpellingFlag, uint16_t,
  kDeclared = 1,  // written in a list, not merely seen in an example: near matches may use it
  kUnspoken = 2,  // the canonical form is only reported, and never matched
  kNumber = 4, kBoolean = 8,  // which is what that form holds
  kSeveral = 16)              // it is several values
PYSLU_CONSTANT(char, kFieldSeparator, 31)  // between those, and between a context's keys and values
PYSLU_RECORD(Spelling, uint32_t,  // one way to say a value
  uint32_t canonical;  // the spelling that is reported
  uint16_t symbol;
  uint16_t flags;)

PYSLU_GROUP(lists, texts, strings)
PYSLU_TENSOR(lists, spellings, Spelling)
PYSLU_GROUP(lists, contexts, strings)  // beside the texts, or none
PYSLU_TENSOR(lists, postings, uint32_t)
PYSLU_TENSOR(lists, trie, Key)
PYSLU_TENSOR(lists, near_entries, uint32_t)
PYSLU_TENSOR(lists, near_offsets, uint32_t)
PYSLU_TENSOR(lists, replaces, uint16_t)

// ---- The skip tree

PYSLU_CODES(SkipKind, Key, kOnlyFillers = 1, kOnlyNoise = 2)  // its other features are hashes
PYSLU_CODES(SkipLeaf, int32_t, kKeep = -1, kPrune = -2)
PYSLU_RECORD(Branches, int32_t, int32_t absent, present;)  // each a later node, or a leaf

PYSLU_TENSOR(skips, features, Key)  // not a table: one for each node
PYSLU_TENSOR(skips, branches, Branches)

// ---- Intents and slots

PYSLU_CONSTANT(size_t, kMaxIntents, 5000)
PYSLU_CONSTANT(size_t, kMaxSlots, 1000)
PYSLU_CODES(BindingFlag, int32_t,  // see schema.h
  kClosed = 1, kPast = 2, kInferred = 4, kUsual = 8, kEarly = 16, kExcludes = 32,
  kFree = 64, kText = 128, kMessage = 256, kHasLeast = 512, kHasMost = 1024,
  kExpected = 2048)
PYSLU_CONSTANT(size_t, kMaxSlotConcepts, 7)
PYSLU_RECORD(PackedBinding, int32_t,
  int32_t flags;
  int32_t symbols[kMaxSlotConcepts];)  // in order of preference; unused entries are -1

PYSLU_RECORD(Limits, double, double least, most;)
PYSLU_RECORD(Requirement, uint16_t, uint16_t intent, slot;)

PYSLU_GROUP(schema, intents, strings)
PYSLU_GROUP(schema, slots, strings)
PYSLU_GROUP(schema, groups, strings)
PYSLU_TENSOR(schema, repeats, uint8_t)
PYSLU_TENSOR(schema, bindings, PackedBinding)
PYSLU_TENSOR(schema, limits, Limits)  // for each binding
PYSLU_TENSOR(schema, pairs, int16_t)  // [intent, slot]: a binding, or -1
PYSLU_TENSOR(schema, required, Requirement)  // by intent, and then in the order of declaration

// ---- User information

PYSLU_CONSTANT(size_t, kMaxUserKeys, 8)
PYSLU_ENUM(UserKind, int32_t, kPlace, kPeriod, kDistance)
PYSLU_RECORD(UserKey, int32_t,
  UserKind kind;
  int32_t group;)  // keys over the same slots share one

PYSLU_GROUP(user, keys, strings)
PYSLU_TENSOR(user, about, UserKey)

PYSLU_CONSTANT(int, kStepsPerDegree, 180)
PYSLU_CONSTANT(int, kLastNamesake, 0x4000)
PYSLU_CONSTANT(int, kNoArea, 0x3FFF)
PYSLU_RECORD(Place, int16_t,
  int16_t latitude, longitude;  // in steps
  int16_t region;
  int16_t country;)  // with the bit kLastNamesake in the last place of a name

PYSLU_TENSOR(places, rows, Place)
PYSLU_TENSOR(places, names, Key)
PYSLU_TENSOR(places, areas, Key)  // holds (name of a state or country, its number)

// ---- The SVM

PYSLU_ENUM(TopicLabels, int32_t,
  kNone,
  kAdded,      // beside the words
  kReplacing,  // in place of the words that they cover
  kBoth)       // added, and replacing in pairs
PYSLU_RECORD(TopicSettings, int32_t,
  TopicLabels labels;
  int32_t pairs;     // also use word pairs and stems
  int32_t openers;   // and this many of the first content words, which often name the request
  int32_t ending;)   // and the last word paired with the end, as the first is with the start
PYSLU_RECORD(TopicScales, float,
  float weight, rarity;
  float unknown;)  // the rarity of a feature that training never saw
PYSLU_RECORD(TopicWeight, int16_t, int16_t label, value;)

PYSLU_TENSOR(topic, settings, TopicSettings)
PYSLU_TENSOR(topic, scales, TopicScales)
PYSLU_TENSOR(topic, bias, float)
PYSLU_TENSOR(topic, weights, TopicWeight)
PYSLU_TENSOR(topic, offsets, uint32_t)
PYSLU_TENSOR(topic, rarities, uint8_t)  // each feature's value, before the vector gets length 1
PYSLU_TENSOR(topic, rows, Key)

// ---- The intent decision

PYSLU_RECORD(ScoreMix, float, float learner, topic;)
PYSLU_RECORD(Refusal, float,
  float has_null;          // training had examples with no intent
  float has_negated_null;  // version 1 made up negated ones: null competes only with a negator
  float threshold;)
PYSLU_RECORD(Signals, float,  // what confidence is computed from; or a weight for each
  float lead;         // the log odds against the other allowed classes
  float familiarity;  // the log odds against the background
  float topic;        // the SVM's score
  float novelty;      // the share of unknown words
  float bias;)        // as a signal, 1

PYSLU_TENSOR(intent, mix, ScoreMix)
PYSLU_TENSOR(intent, refusal, Refusal)
PYSLU_TENSOR(intent, right, Signals)     // that the choice is right, if the utterance is in scope
PYSLU_TENSOR(intent, in_scope, Signals)  // that it is in scope

// ---- The successive learner

// A rule is its confidence, where kCertainRule is 1, above kRuleSlotBits bits of 1 + its slot.
PYSLU_CONSTANT(int, kRuleSlotBits, 11)
PYSLU_CONSTANT(int, kCertainRule, 8190)
PYSLU_TENSOR(decisions, rules, Key)

PYSLU_RECORD(SpanWeights, int8_t, int8_t begin, inside;)  // relative to "outside"
PYSLU_RECORD(SpanBias, int32_t, int32_t begin, inside;)
PYSLU_TENSOR(unlisted, weights, SpanWeights)  // a power of two; none where no slot is open
PYSLU_TENSOR(unlisted, bias, SpanBias)

// ---- The neural learner

PYSLU_ENUM(UserInput, int32_t, kIgnored, kMarks, kConcatenated, kProgressive)
PYSLU_RECORD(NetworkShape, int32_t,
  int32_t pretrained;  // width of the frozen word-piece vectors, or 0
  int32_t learned;     // width of the word and affix vectors
  int32_t marks;       // width of the chart's features, or 0
  int32_t state;       // width of each LSTM
  int32_t attention;   // width of the attention network, or 0 for no attention and no slot LSTM
  UserInput user;)
PYSLU_RECORD(InputScales, float, float piece, word, affix, mark;)

PYSLU_TENSOR(input, scales, InputScales)
PYSLU_TENSOR(input, pieces, Key)
PYSLU_TENSOR(input, piece_vectors, uint8_t)  // as Kernels::add_nibbles reads them
PYSLU_TENSOR(input, words, Key)  // numbered from 1, most frequent first; 0 is any unknown word
PYSLU_GROUP(input, frequent, strings)  // the first of them, to table at loading; or "" for any one
PYSLU_TENSOR(input, word_vectors, int8_t)
PYSLU_TENSOR(input, affix_vectors, int8_t)
PYSLU_TENSOR(input, mark_vectors, int8_t)
PYSLU_GROUP(input, word_projection, linear)
PYSLU_GROUP(input, mark_projection, linear)

PYSLU_TENSOR(network, shape, NetworkShape)
PYSLU_GROUP(network, forward, linear)
PYSLU_GROUP(network, backward, linear)
PYSLU_GROUP(network, tagger, linear)
PYSLU_GROUP(network, classifier, linear)

PYSLU_GROUP(attention, projection, linear)
PYSLU_TENSOR(attention, score_weights, int16_t)
PYSLU_TENSOR(attention, score_scale, float)
PYSLU_GROUP(attention, user_tagger, linear)
PYSLU_TENSOR(attention, beta, float)
PYSLU_GROUP(attention, slot_input, linear)
PYSLU_GROUP(attention, slot_lstm, linear)
PYSLU_TENSOR(attention, label_rows, int16_t)  // only where tags are fed back

PYSLU_TENSOR(crf, transitions, float)
PYSLU_TENSOR(crf, intent_bias, float)

// ---- The sentence encoder's word pieces. Only a cascade has this and the sections below.

PYSLU_ENUM(PieceModel, int32_t, kWordPiece, kUnigram)
PYSLU_ENUM(PieceChar, uint8_t, kPlain, kSpace, kAlone, kDropped)  // kAlone: a word by itself
PYSLU_CONSTANT(int, kMaxSentencePieces, 128)  // of a sentence, with its two ends; the rest is not read
PYSLU_CONSTANT(int, kMaxPieceLength, 32)
PYSLU_CODES(SpecialPiece, int32_t, kStart = 0, kEnd = 1, kUnknown = 2)
PYSLU_RECORD(PieceSettings, int32_t,
  PieceModel model;
  int32_t count;
  int32_t longest_word;)  // WordPiece takes a longer one for unknown

PYSLU_TENSOR(pieces, settings, PieceSettings)
PYSLU_TENSOR(pieces, numbers, Key)  // by their text, with any "##" or "▁" in front
PYSLU_TENSOR(pieces, scores, float)  // Unigram's log probabilities
PYSLU_TENSOR(pieces, range_starts, uint32_t)
PYSLU_TENSOR(pieces, range_kinds, PieceChar)
PYSLU_TENSOR(pieces, replaced, Key)  // a character's place in the next
PYSLU_GROUP(pieces, replacements, strings)
PYSLU_TENSOR(pieces, composed, Key)  // the one character that two make

// ---- The sentence encoder, and its layers as "layers.0" and on

PYSLU_RECORD(EncoderShape, int32_t,
  int32_t width;  // zeros pad every vector to whole panels
  int32_t heads, head_width, layers;)
PYSLU_TENSOR(encoder, shape, EncoderShape)
PYSLU_TENSOR(encoder, epsilon, float)
PYSLU_TENSOR(encoder, piece_vectors, uint8_t)  // as Kernels::add_nibbles reads them
PYSLU_TENSOR(encoder, piece_scales, float)
PYSLU_TENSOR(encoder, end_vectors, float)  // of kStart and kEnd, which four bits would spoil
PYSLU_TENSOR(encoder, position_vectors, int8_t)
PYSLU_TENSOR(encoder, position_scales, float)
PYSLU_TENSOR(encoder, distance_biases, float)  // as AttentionHeads has them; zero but for MPNet
PYSLU_GROUP(encoder, norm, affine)

PYSLU_GROUP(layers, attend, nibbles)
PYSLU_GROUP(layers, merge, nibbles)
PYSLU_GROUP(layers, first_norm, affine)
PYSLU_GROUP(layers, expand, nibbles)
PYSLU_GROUP(layers, contract, nibbles)
PYSLU_GROUP(layers, second_norm, affine)

// ---- The cascade: when the encoder is asked, and what is made of its states

PYSLU_RECORD(Gate, float,  // what the first learner's frame needs, to stand
  float intent;        // the least confidence
  float text_intent;   // the same with free text, whose words would mislead the encoder
  float slot_lead;     // the least log odds of its slots against any others
  float knows_names;)  // a slot may have words that no concept matches
PYSLU_RECORD(CascadeWeights, float,
  float intent;  // of the cosines, beside the ScoreMix
  float bank;    // of the likeness to the bank, as the background's cosine
  float tags;    // of the encoder's tag scores, beside the network's
  float matched_slot;    // added to the familiarity if a concept matches some slot
  float unlisted_slot;)  // and if the words of some slot are not on its declared list
PYSLU_CONSTANT(int, kBankNeighbours, 3)  // the likeness is the mean cosine of the nearest
PYSLU_CODES(Leaning, uint32_t, kFor = 0, kAgainst = 1)

PYSLU_TENSOR(cascade, gate, Gate)
PYSLU_TENSOR(cascade, weights, CascadeWeights)
PYSLU_TENSOR(cascade, mix, ScoreMix)  // these four are as in "intent"
PYSLU_TENSOR(cascade, refusal, Refusal)
PYSLU_TENSOR(cascade, right, Signals)
PYSLU_TENSOR(cascade, in_scope, Signals)
PYSLU_GROUP(cascade, prototypes, linear)  // a unit vector for each intent, and for null
PYSLU_GROUP(cascade, bank, nibbles)  // unit vectors of sentences from outside the domain
PYSLU_GROUP(cascade, tagger, linear)  // for a token that starts a piece; only if there are slots
PYSLU_GROUP(cascade, inner_tagger, linear)  // for one inside a piece
PYSLU_TENSOR(cascade, leanings, Key)  // (a phrase of one or two tokens, an intent): its Leaning
PYSLU_TENSOR(cascade, special_verbs, Key)  // each such phrase; and (it, an intent that may have it)

PYSLU_GROUP(examples, texts, strings)  // some of each intent's, which only `explain` reads
PYSLU_TENSOR(examples, intents, uint16_t)

// clang-format on

#undef PYSLU_CONSTANT
#undef PYSLU_ENUM
#undef PYSLU_CODES
#undef PYSLU_RECORD
#undef PYSLU_TENSOR
#undef PYSLU_GROUP
