// Many utterances at once: in groups that share the network's weight loads, over several threads.
#include <algorithm>
#include <atomic>
#include <future>
#include <utility>

#include "engine/engine.h"

namespace pyslu {

void Engine::parse_batch(std::span<const std::string_view> texts, std::span<const Options> options,
                         int threads, Scratch& scratch, std::span<Frame> out,
                         const std::function<void(size_t, size_t)>& deliver) const {
  // A group's activations should stay in cache beside the weights.
  constexpr size_t kGroupBytes = 512, kGroupSize = 8;
  constexpr size_t kShare = 16;      // utterances that a thread claims at a time
  constexpr size_t kDelivery = 256;  // few deliveries, since Python has to take its lock for each
  static_assert(kGroupSize <= Lstm::kMaxSequences);
  if (threads < 1) throw InputError("threads must be at least 1");

  const size_t group_size = model_->network ? kGroupSize : 1;
  std::vector<std::atomic<bool>> finished((texts.size() + kShare - 1) / kShare);
  std::atomic<size_t> next = 0;
  const auto parse_share = [&](Scratch& memory) {
    const size_t share = next++, end = std::min(texts.size(), (share + 1) * kShare);
    if (share >= finished.size()) return false;
    for (size_t at = share * kShare, count; at < end; at += count) {
      size_t bytes = texts[at].size();
      for (count = 1; count < group_size && at + count < end; ++count) {
        if ((bytes += texts[at + count].size()) > kGroupBytes) break;
      }
      parse_group(texts.subspan(at, count),
                  options.size() > 1 ? options.subspan(at, count) : options, memory, &out[at]);
    }
    finished[share].store(true, std::memory_order_release);
    return true;
  };

  static const size_t cores = std::max(2u, std::thread::hardware_concurrency());
  std::vector<std::future<void>> helpers;  // each waits for its thread as it is destroyed
  size_t ready = 0, delivered = 0;
  try {
    while (helpers.size() + 1 <
           std::min({static_cast<size_t>(threads), cores, finished.size() / 2})) {
      helpers.push_back(std::async(std::launch::async, [&] {
        for (const auto memory = std::make_unique<Scratch>(); parse_share(*memory);) {
        }
      }));
    }
    while (parse_share(scratch)) {
      while (ready < texts.size() && finished[ready / kShare].load(std::memory_order_acquire)) {
        ready = std::min(texts.size(), ready + kShare);
      }
      if (ready - delivered >= kDelivery) deliver(std::exchange(delivered, ready), ready);
    }
  } catch (...) {
    next = finished.size();
    throw;
  }
  for (std::future<void>& helper : helpers) helper.get();
  if (delivered < texts.size()) deliver(delivered, texts.size());
}

}  // namespace pyslu
