// The sizes of a network. The three neural models are presets of these.
#pragma once

#include <cstdint>

namespace pyslu {

struct NetworkShape {
  using Element = int32_t;
  enum UserInput : int32_t { kIgnored, kMarks, kConcatenated, kProgressive };

  int32_t pretrained;  // width of the frozen word-piece vectors, or 0
  int32_t learned;     // width of the word and affix vectors
  int32_t marks;       // width of the chart's features, or 0
  int32_t state;       // width of each LSTM
  int32_t attention;   // width of the attention network, or 0 for no attention and no slot LSTM
  UserInput user;
};

}  // namespace pyslu
