// The two ways in which the core refuses work. Neither leaves an object half built.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace pyslu {

// A model file is unreadable, damaged or past a limit.
struct ModelError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// An utterance or an option is not acceptable.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

[[noreturn, gnu::noinline]] inline void invalid_model(std::string_view part) {
  throw ModelError("the model is damaged: invalid " + std::string(part));
}

// Loaders state each invariant that parsing relies on with one of these.
inline void require(bool valid, std::string_view part) {
  if (!valid) invalid_model(part);
}

[[gnu::noinline]] inline std::string quote(std::string_view text) {
  return '"' + std::string(text) + '"';
}

}  // namespace pyslu
