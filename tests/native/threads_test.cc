// Threads that share one engine: parsing, in batches too, and adding values. For ThreadSanitizer.
#include <thread>

#include "check.h"
#include "engine/engine.h"
#include "frame/json.h"

int main(int argc, char** argv) {
  using namespace pyslu;
  CHECK(argc == 2);
  const Engine engine(ModelFile::open(argv[1]));
  constexpr std::string_view kText = "flights between Bostn and Denver tomorrow at 8 pm";
  const auto json = [&](const Frame& frame) {
    std::string text;
    append_json(engine.model().schema, engine.model().parser.grammar(), kText, frame, text);
    return text;
  };
  const auto answer = [&](const Engine& with, Scratch& scratch) {
    Options options;
    with.model().priors.set_text(options.user, "location", "Boulder, CO",
                                 with.model().parser.tokenizer());
    Frame alone;
    with.parse(kText, options, scratch, alone);
    std::vector<Frame> frames(330);
    size_t delivered = 0;
    with.parse_batch(std::vector(frames.size(), kText), {&options, 1}, 2, scratch, frames,
                     [&](size_t begin, size_t end) {
                       CHECK(begin == delivered);
                       while (delivered < end) CHECK(json(frames[delivered++]) == json(alone));
                     });
    CHECK(delivered == frames.size());
    return json(alone);
  };
  Scratch own;
  const std::string expected = answer(engine, own);

  std::vector<std::thread> threads;
  for (int i = 0; i < 3; ++i) {
    threads.emplace_back([&] {
      Scratch scratch;
      Engine extended = engine;
      const ValueList list{"city", {"Ouagadougou"}, {1}};
      for (int round = 0; round < 8; ++round) extended = extended.with_values({&list, 1}, false);
      CHECK(answer(engine, scratch) == expected && answer(extended, scratch) == expected);
    });
  }
  for (std::thread& thread : threads) thread.join();
}
