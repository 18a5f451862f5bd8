// The core's frames as the structs of pyslu.h, and back.
#pragma once

#include <string>
#include <vector>

#include "c/pyslu.h"
#include "dialogue/previous.h"
#include "engine/model.h"

namespace pyslu {

// Holds the structs of one parse. They also point into the frames, and into the model.
class FrameViews {
 public:
  // An array of the frame and its later ones, spaced as the caller's header has them.
  const pyslu_frame* show(const Model& model, const pyslu_sizes& sizes, std::string_view text,
                          const Frame& first);

 private:
  // What one frame's struct points to.
  struct Parts {
    std::vector<pyslu_slot> slots, excluded;
    std::vector<const char*> candidates, missing;
    std::vector<pyslu_span> unused;
    std::vector<pyslu_ranked> ranking;
  };
  pyslu_frame view_of(const Model& model, const pyslu_sizes& sizes, const Frame& frame,
                      Parts& parts) const;

  std::string text_;
  std::vector<Parts> parts_;
  std::vector<pyslu_frame> views_;
};

// Throws InputError if it is no frame of the model.
Previous previous_of(const Model& model, const pyslu_sizes& sizes, const pyslu_frame* frame);

}  // namespace pyslu
