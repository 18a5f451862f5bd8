// The frame of the turn before, which the caller hands back: the engine keeps no state.
#pragma once

#include <string>
#include <vector>

#include "chart/grammar.h"
#include "frame/frame.h"
#include "schema/schema.h"

namespace pyslu {

struct Previous {
  // The intent that a reply goes on with: the frame's own, or that of a frame which was refused
  // with candidates to ask about. Otherwise there is none, and nothing to reply to.
  std::optional<int> intent;
  float confidence = 0;
  int template_number = -1;
  std::string words;  // of the command; and the values that it had from a turn before that
  std::vector<Slot> slots, excluded;  // without locations
  std::vector<std::string> slot_words;

  // The slots that a reply is taken to be about, the most pressing first: those that clash, offer
  // candidates, are missing, or could not be resolved.
  std::vector<int> open_slots(const Schema& schema) const;
};

// Makes a Previous from a frame's fields, whatever form the caller has them in. Each step throws
// InputError for what no frame of the model could hold.
class PreviousBuilder {
 public:
  PreviousBuilder(const Schema& schema, const Grammar& grammar)
      : schema_(schema), grammar_(grammar) {}

  // First of all. `intent` is the likeliest if the frame was refused, and empty if there is none.
  void start(std::string_view words, std::string_view intent, bool is_refused, double confidence);
  void set_template(double number);  // negative for none
  // `slot` has its value, candidates, confidence and flags. The names may be empty.
  void add(Slot slot, std::string_view name, std::string_view group, std::string_view concept_name,
           std::string_view words, bool is_excluded);
  Previous finish();

 private:
  const Schema& schema_;
  const Grammar& grammar_;
  Previous previous_;
  bool is_refused_ = false;
};

// From the JSON of a frame.
Previous read_previous(const Schema& schema, const Grammar& grammar, std::string_view json);

}  // namespace pyslu
