#include <array>
#include <cstdlib>
#include <string>

#include "kernels/kernels.h"
#include "model/error.h"

#if defined(PYSLU_HAS_DOTPROD) && defined(__linux__)
#include <asm/hwcap.h>
#include <sys/auxv.h>
#endif

#ifdef PYSLU_HAS_AVXVNNI
#include <cpuid.h>
#endif

namespace pyslu {

#ifdef PYSLU_HAS_AVXVNNI
// Not all compilers that know the instructions can ask for them by name.
static bool has_avx_vnni() {
  unsigned a, b, c, d;
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
         __get_cpuid_count(7, 1, &a, &b, &c, &d) && (a >> 4 & 1);
}
#endif

extern const Kernels kKernels_baseline, kKernels_avx2, kKernels_avxvnni, kKernels_avx512vnni,
    kKernels_neon, kKernels_dotprod;

const Kernels* const* available_kernels() {
  static const auto list = [] {
    std::array<const Kernels*, 5> found{};
    auto next = found.begin();
#ifdef PYSLU_HAS_AVX512VNNI
    if (__builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq"))
      *next++ = &kKernels_avx512vnni;
#endif
#ifdef PYSLU_HAS_AVXVNNI
    if (has_avx_vnni()) *next++ = &kKernels_avxvnni;
#endif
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
