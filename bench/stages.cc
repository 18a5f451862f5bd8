// With a model and a file of utterances, times each stage of a parse.
// With no arguments, sets the kernels beside the limits of the CPU.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>

#include "engine/engine.h"
#include "learners/neural/lstm.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace pyslu {
namespace {

// The best of several runs, in nanoseconds.
template <class Work>
double best_time(Work work) {
  double best = 1e30;
  for (int run = 0; run < 30; ++run) {
    const auto start = std::chrono::steady_clock::now();
    work();
    best = std::min(
        best,
        std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
  }
  return best;
}

// Each stage is timed with all those before it, so that it finds the caches as a parse would.
void time_stages(const std::string& path, const std::vector<std::string>& texts) {
  const auto file = ModelFile::open(path);
  const Engine engine(file);
  const Model& model = engine.model();
  const Lexicon lexicon = Lexicon::load(file, model.parser.grammar().visible_count());
  const Options options;
  Scratch scratch;
  Frame frame;
  Reading reading{.analysis = {}, .user = &options.user};
  Reading* const group[] = {&reading};
  Analysis& analysis = reading.analysis;
  std::vector<float> topic_scores;

  const char* names[] = {"tokenizer", "chart parser", "SVM", "network", "intent, slots and values"};
  double before = 0;
  for (int stage = 0; stage < 5; ++stage) {
    const double total = best_time([&] {
      for (const std::string& text : texts) {
        if (stage == 4) {
          engine.parse(text, options, scratch, frame);
          continue;
        }
        model.parser.tokenizer().tokenize(text, analysis.utterance);
        if (stage >= 1) model.parser.parse(lexicon, analysis);
        if (stage >= 2) model.topic.score(analysis, scratch.topic, topic_scores);
        if (stage >= 3) model.learner->score(group, scratch.learner);
      }
    });
    std::printf("%s, microseconds\t%.2f\n", names[stage], (total - before) / texts.size() / 1000);
    before = total;
  }
}

// Counts only the weights that pruning has left.
void time_kernel(int inputs, int kept, int outputs, int count) {
  constexpr int kCalls = 200;
  Buffer<int8_t> weights;
  std::fill_n(weights.take(kept * outputs), kept * outputs, 1);
  std::vector<uint16_t> columns(kept / kBlock * outputs / kPanel);
  for (size_t i = 0; i < columns.size(); ++i) columns[i] = i * 5 * kBlock % inputs;
  const std::vector<int32_t> offsets(outputs);
  const std::vector<uint8_t> row(inputs);
  const std::vector rows(count, row.data());
  const std::vector<float> zeros(outputs);
  std::vector<int16_t> out(count * outputs);
  const Matrix matrix{weights.data(), columns.data(), zeros.data(), zeros.data(),
                      offsets.data(), kept / kBlock,  outputs};
  const Kernels& kernels = choose_kernels();
  const double time = best_time([&] {
    for (int i = 0; i < kCalls; ++i)
      kernels.multiply_fixed(matrix, rows.data(), nullptr, count, out.data());
  });
  std::printf("%d rows by %d of %d x %d, multiply-adds a nanosecond\t%.1f\n", count, kept, inputs,
              outputs, 1.0 * kCalls * count * kept * outputs / time);
}

#ifdef __x86_64__
// The kernel's own mix of instructions, with no loads; then loads alone.
__attribute__((target("avx2"))) void multiply_in_registers(int steps) {
  __m256i sums[4] = {}, a = _mm256_set1_epi8(1), b = a;
  for (int i = 0; i < steps; ++i) {
#pragma GCC unroll 4
    for (__m256i& sum : sums) {
      asm volatile("" : "+x"(a), "+x"(b), "+x"(sum));
      const __m256i pairs =
          _mm256_add_epi16(_mm256_maddubs_epi16(a, b), _mm256_maddubs_epi16(b, a));
      sum = _mm256_add_epi32(sum, _mm256_madd_epi16(pairs, a));
    }
  }
}

__attribute__((target("avx2"))) void read_all(const int8_t* bytes, size_t size) {
#pragma GCC unroll 8
  for (size_t at = 0; at < size; at += 32) {
    asm volatile("" ::"x"(_mm256_load_si256(reinterpret_cast<const __m256i*>(bytes + at))));
  }
}

void time_limits() {
  constexpr int kSteps = 100'000, kPasses = 200;
  if (!__builtin_cpu_supports("avx2")) return;
  std::printf("peak, multiply-adds a nanosecond\t%.1f\n",
              256.0 * kSteps / best_time([] { multiply_in_registers(kSteps); }));
  for (size_t kilobytes : {16, 256, 4096}) {
    Buffer<int8_t> bytes;
    const size_t size = kilobytes << 10;
    std::fill_n(bytes.take(size), size, 1);
    const double time = best_time([&] {
      for (int pass = 0; pass < kPasses; ++pass) read_all(bytes.data(), size);
    });
    std::printf("reading %zu KiB, bytes a nanosecond\t%.1f\n", kilobytes, kPasses * size / time);
  }
}
#else
void time_limits() {}
#endif

}  // namespace
}  // namespace pyslu

int main(int argc, char** argv) {
  if (argc == 3) {
    std::vector<std::string> texts;
    std::ifstream lines(argv[2]);
    for (std::string line; std::getline(lines, line);) texts.push_back(line);
    pyslu::time_stages(argv[1], texts);
  } else {
    pyslu::time_kernel(96, 32, 384, 1);
    pyslu::time_kernel(96, 32, 384, 8);
    pyslu::time_kernel(192, 192, 160, 11);
    pyslu::time_limits();
  }
}
