#include <array>
#include <cstdlib>
#include <string>

#include "kernels/kernels.h"
#include "model/error.h"

#if defined(PYSLU_HAS_DOTPROD) && defined(__linux__)
#include <asm/hwcap.h>
#include <sys/auxv.h>
#endif

namespace pyslu {

extern const Kernels kKernels_baseline, kKernels_avx2, kKernels_neon, kKernels_dotprod;

const Kernels* const* available_kernels() {
  static const auto list = [] {
    std::array<const Kernels*, 4> found{};
    auto next = found.begin();
#ifdef PYSLU_HAS_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) *next++ = &kKernels_avx2;
#endif
#if defined(PYSLU_HAS_DOTPROD) && defined(__linux__)
    if (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) *next++ = &kKernels_dotprod;
#elif defined(PYSLU_HAS_DOTPROD) && defined(__ARM_FEATURE_DOTPROD)
    *next++ = &kKernels_dotprod;
#endif
#ifdef PYSLU_HAS_NEON
    *next++ = &kKernels_neon;
#endif
    *next = &kKernels_baseline;
    return found;
  }();
  return list.data();
}

const Kernels& choose_kernels() {
  const char* wanted = std::getenv("PYSLU_ISA");
  std::string names;
  for (const Kernels* const* kernels = available_kernels(); *kernels; ++kernels) {
    if (!wanted || !*wanted || std::string_view(wanted) == (*kernels)->name) return **kernels;
    names.append(names.empty() ? "" : ", ").append((*kernels)->name);
  }
  throw InputError("PYSLU_ISA names no instruction set that this CPU can run; it has " + names);
}

}  // namespace pyslu
