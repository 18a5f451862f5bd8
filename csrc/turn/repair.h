// What follows words such as "no" or "sorry", and whether they correct anything: they may as well
// be part of a title, a message or a list.
#pragma once

#include "turn/junction.h"
#include "turn/parallel.h"

namespace pyslu {

class Repair {
 public:
  explicit Repair(const Junction& junction);

  // Nothing follows that could take the place of anything.
  bool is_empty() const;
  // For one that is empty.
  bool takes_it_back() const;
  // For one that is not.
  bool is_meant() const;

  // The seam is inside a message or other free text.
  bool is_in_text() const;
  // All that matters in the fragment was said before.
  bool has_nothing_new() const;

  const Junction& junction;
  const Gist& before;
  const Words said;
  const Words fragment;  // what was said, without words such as "make it"
  const Parallel parallel;

 private:
  Parallel find_place() const;
  bool is_old(int at) const;
  bool repeats_words() const;
  bool is_firm() const;
  bool opens_text() const;
  bool is_asked_for() const;
  bool is_meant_before_text() const;
  bool is_meant_in_text() const;
  bool is_meant_after_name() const;
  bool is_hinted() const;
  bool settles_a_value() const;
};

}  // namespace pyslu
