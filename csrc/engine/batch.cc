// Many utterances at once: in groups that share the network's weight loads, over several threads.
#include <algorithm>
#include <atomic>
#include <future>
#include <utility>

#include "engine/engine.h"

namespace pyslu {
namespace {

// How many of the first texts to score together. Their activations should stay in cache beside the
// weights.
size_t group_length(std::span<const std::string_view> texts, size_t most) {
  constexpr size_t kGroupBytes = 512;
  size_t count = 1, bytes = texts[0].size();
  for (; count < std::min(most, texts.size()); ++count) {
    bytes += texts[count].size();
    if (bytes > kGroupBytes) break;
  }
  return count;
}

}  // namespace

// Engine::parse, with one run of the learner, and of the encoder, for all the texts.
void Engine::parse_group(std::span<const std::string_view> texts, std::span<const Options> options,
                         Scratch& scratch, Frame* out) const {
  const std::span group(scratch.work.data(), texts.size());
  for (size_t i = 0; i < group.size(); ++i)
    find_concepts(texts[i], options[options.size() > 1 ? i : 0], group[i], scratch);
  run_learner(group, scratch);
  for (size_t i = 0; i < group.size(); ++i) choose_intent(group[i], scratch, out[i]);
  if (model_->cascade) ask_encoder(group, scratch, out);
  for (size_t i = 0; i < group.size(); ++i) build_frame(group[i], scratch, out[i]);
  for (size_t i = 0; i < group.size(); ++i) {
    if (needs_second_look(group[i], scratch, out[i])) read_turn(group[i], scratch, out[i]);
  }
}

void Engine::parse_batch(std::span<const std::string_view> texts, std::span<const Options> options,
                         int threads, Scratch& scratch, std::span<Frame> out,
                         const std::function<void(size_t, size_t)>& deliver) const {
  constexpr size_t kShare = 16;      // utterances that a thread claims at a time
  constexpr size_t kDelivery = 256;  // few deliveries, since Python has to take its lock for each
  if (threads < 1) throw InputError("threads must be at least 1");

  const size_t group_size = model_->learner->group_size();
  std::vector<std::atomic<bool>> finished((texts.size() + kShare - 1) / kShare);
  std::atomic<size_t> next = 0;
  const auto parse_share = [&](Scratch& memory) {
    const size_t share = next++, end = std::min(texts.size(), (share + 1) * kShare);
    if (share >= finished.size()) return false;
    for (size_t at = share * kShare, count; at < end; at += count) {
      count = group_length(texts.subspan(at, end - at), group_size);
      const auto own_options = options.size() > 1 ? options.subspan(at, count) : options;
      parse_group(texts.subspan(at, count), own_options, memory, &out[at]);
    }
    finished[share].store(true, std::memory_order_release);
    return true;
  };

  static const size_t cores = std::max(2u, std::thread::hardware_concurrency());
  const size_t thread_count = std::min({static_cast<size_t>(threads), cores, finished.size() / 2});
  std::vector<std::future<void>> helpers;  // each waits for its thread as it is destroyed
  size_t ready = 0, delivered = 0;
  try {
    while (helpers.size() + 1 < thread_count) {
      helpers.push_back(std::async(std::launch::async, [&] {
        const auto memory = std::make_unique<Scratch>();
        while (parse_share(*memory)) continue;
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
