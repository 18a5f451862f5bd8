// Many utterances at once: in groups that share the network's weight loads, over several threads.
#include <algorithm>
#include <atomic>
#include <exception>
#include <future>

#include "engine/engine.h"

namespace pyslu {

void Engine::parse_batch(std::span<const std::string_view> texts, std::span<const Options> options,
                         int threads, Scratch& scratch, std::span<Frame> out) const {
  // A group's activations should stay in cache beside the weights.
  constexpr size_t kGroupBytes = 512, kGroupSize = 8;
  constexpr size_t kShare = 32;  // utterances that a thread claims at a time
  static_assert(kGroupSize <= Lstm::kMaxSequences);
  if (threads < 1) throw InputError("threads must be at least 1");

  const size_t group_size = model_->network ? kGroupSize : 1;
  std::atomic<size_t> next = 0;
  const auto work = [&](Scratch& memory) {
    for (size_t at; (at = next.fetch_add(kShare)) < texts.size();) {
      const size_t end = std::min(texts.size(), at + kShare);
      while (at < end) {
        size_t count = 1, bytes = texts[at].size();
        while (count < group_size && at + count < end &&
               (bytes += texts[at + count].size()) <= kGroupBytes) {
          ++count;
        }
        parse_group(texts.subspan(at, count),
                    options.size() > 1 ? options.subspan(at, count) : options, memory, &out[at]);
        at += count;
      }
    }
  };

  // Each future waits for its thread as it is destroyed, also when an exception passes.
  const size_t most =
      std::min<size_t>(texts.size() / kShare, std::max(2u, std::thread::hardware_concurrency()));
  std::vector<std::future<void>> helpers;
  for (size_t i = 1; i < std::min<size_t>(threads, most); ++i) {
    helpers.push_back(std::async(std::launch::async, [&] { work(*std::make_unique<Scratch>()); }));
  }
  work(scratch);
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace pyslu
