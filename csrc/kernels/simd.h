// All that differs between instruction sets. Only kernels.cc includes this, once per set.
//
// Everything has internal linkage and nothing comes from the C++ library: the linker must never be
// able to hand code compiled for one instruction set to another.
#pragma once

#include <cstdint>

#if defined(PYSLU_ISA_avx2)
#include <immintrin.h>
#elif defined(PYSLU_ISA_neon) || defined(PYSLU_ISA_dotprod)
#include <arm_neon.h>
#define PYSLU_ARM
#endif

namespace pyslu {
namespace {

#if defined(PYSLU_ISA_avx2)
constexpr int kLanes = 8;
#else
constexpr int kLanes = 4;
#endif

typedef float Floats __attribute__((vector_size(4 * kLanes)));
typedef int32_t Ints __attribute__((vector_size(4 * kLanes)));
typedef int16_t Shorts __attribute__((vector_size(4 * kLanes)));
typedef int16_t HalfShorts __attribute__((vector_size(2 * kLanes)));

template <class Vector>
inline Vector load(const void* from) {
  Vector vector;
  __builtin_memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Vector>
inline void store(void* to, Vector vector) {
  __builtin_memcpy(to, &vector, sizeof vector);
}

inline Floats splat(float x) { return x - Floats{}; }
inline Floats to_floats(Ints x) { return __builtin_convertvector(x, Floats); }

#if defined(PYSLU_ISA_avx2)

constexpr int32_t kZeroPoint = 128;  // the multiply-add wants one side unsigned

inline Floats fma(Floats a, Floats b, Floats c) { return _mm256_fmadd_ps(a, b, c); }
inline Floats max(Floats a, Floats b) { return _mm256_max_ps(a, b); }
inline Floats min(Floats a, Floats b) { return _mm256_min_ps(a, b); }
inline Ints round(Floats x) { return (Ints)_mm256_cvtps_epi32(x); }
inline unsigned at_least(Floats a, Floats b) { return _mm256_movemask_ps((Floats)(a >= b)); }
inline Shorts add_saturating(Shorts a, Shorts b) {
  return (Shorts)_mm256_adds_epi16((__m256i)a, (__m256i)b);
}
inline Ints load_shorts(const int16_t* from) {
  return (Ints)_mm256_cvtepi16_epi32(load<__m128i>(from));
}
inline HalfShorts narrow(Ints x) {
  return (HalfShorts)_mm_packs_epi32(_mm256_castsi256_si128((__m256i)x),
                                     _mm256_extracti128_si256((__m256i)x, 1));
}
inline void store_bytes(uint8_t* to, Ints x) {
  const __m128i shorts = (__m128i)narrow(x);
  store(to, _mm_cvtsi128_si64(_mm_packs_epi16(shorts, shorts)) ^ 0x8080808080808080);
}
// Adds to each lane two products of four input bytes and four weights. The limit on the weights
// lets both share one widening to 32 bits, which saves a quarter of the multiplications.
inline Ints dot(Ints sums, Ints a, Ints a_weights, Ints b, Ints b_weights) {
  const __m256i pairs = _mm256_add_epi16(_mm256_maddubs_epi16((__m256i)a, (__m256i)a_weights),
                                         _mm256_maddubs_epi16((__m256i)b, (__m256i)b_weights));
  return sums + (Ints)_mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
}

#elif defined(PYSLU_ARM)

constexpr int32_t kZeroPoint = 0;

inline Floats fma(Floats a, Floats b, Floats c) { return vfmaq_f32(c, a, b); }
inline Floats max(Floats a, Floats b) { return vmaxq_f32(a, b); }
inline Floats min(Floats a, Floats b) { return vminq_f32(a, b); }
inline Ints round(Floats x) { return vcvtnq_s32_f32(x); }
inline unsigned at_least(Floats a, Floats b) { return vaddvq_s32((a >= b) & Ints{1, 2, 4, 8}); }
inline Shorts add_saturating(Shorts a, Shorts b) { return vqaddq_s16(a, b); }
inline Ints load_shorts(const int16_t* from) { return vmovl_s16(vld1_s16(from)); }
inline HalfShorts narrow(Ints x) { return vqmovn_s32(x); }
inline void store_bytes(uint8_t* to, Ints x) {
  const int8x8_t bytes = vqmovn_s16(vcombine_s16(narrow(x), narrow(x)));
  store(to, vget_lane_s32(vreinterpret_s32_s8(bytes), 0));
}
inline Ints dot(Ints sums, Ints a, Ints a_weights, Ints b, Ints b_weights) {
  const int8x16_t x = (int8x16_t)a, v = (int8x16_t)a_weights, y = (int8x16_t)b,
                  w = (int8x16_t)b_weights;
#if defined(PYSLU_ISA_dotprod)
  return vdotq_s32(vdotq_s32(sums, x, v), y, w);
#else
  const int16x8_t low =
      vmlal_s8(vmull_s8(vget_low_s8(x), vget_low_s8(v)), vget_low_s8(y), vget_low_s8(w));
  return vpadalq_s16(sums, vpaddq_s16(low, vmlal_high_s8(vmull_high_s8(x, v), y, w)));
#endif
}

#else

constexpr int32_t kZeroPoint = 0;
typedef int8_t QuarterBytes __attribute__((vector_size(kLanes)));
typedef uint16_t UnsignedShorts __attribute__((vector_size(4 * kLanes)));
typedef uint32_t UnsignedInts __attribute__((vector_size(4 * kLanes)));

inline Floats fma(Floats a, Floats b, Floats c) { return a * b + c; }
inline Floats max(Floats a, Floats b) { return a > b ? a : b; }
inline Floats min(Floats a, Floats b) { return a < b ? a : b; }
// To nearest even, for magnitudes below 2^22.
inline Ints round(Floats x) { return (Ints)(x + 0x1.8p23f) - (Ints)splat(0x1.8p23f); }
inline unsigned at_least(Floats a, Floats b) {
  const Ints bits = (a >= b) & Ints{1, 2, 4, 8};
  return bits[0] | bits[1] | bits[2] | bits[3];
}
inline Shorts add_saturating(Shorts a, Shorts b) {
  const Shorts sum = (Shorts)((UnsignedShorts)a + (UnsignedShorts)b);
  return ((a ^ sum) & (b ^ sum)) < 0 ? (a >> 15) ^ 0x7FFF : sum;
}
inline Ints load_shorts(const int16_t* from) {
  return __builtin_convertvector(load<HalfShorts>(from), Ints);
}
inline HalfShorts narrow(Ints x) { return __builtin_convertvector(x, HalfShorts); }
inline void store_bytes(uint8_t* to, Ints x) {
  store(to, __builtin_convertvector(x, QuarterBytes));
}
inline Ints dot(Ints sums, Ints a, Ints a_weights, Ints b, Ints b_weights) {
  const auto even = [](Ints bytes) { return (Shorts)((UnsignedShorts)bytes << 8) >> 8; };
  const auto odd = [](Ints bytes) { return (Shorts)bytes >> 8; };
  const Ints pairs = (Ints)(even(a) * even(a_weights) + odd(a) * odd(a_weights) +
                            even(b) * even(b_weights) + odd(b) * odd(b_weights));
  return sums + (pairs >> 16) + ((Ints)((UnsignedInts)pairs << 16) >> 16);
}

#endif

inline Floats clamp(Floats x, float limit) { return min(max(x, splat(-limit)), splat(limit)); }

inline float sum_of(Floats x) {
  for (int half = kLanes / 2; half > 0; half /= 2) {
    for (int i = 0; i < half; ++i) x[i] += x[i + half];
  }
  return x[0];
}

inline float max_of(Floats x) {
  for (int half = kLanes / 2; half > 0; half /= 2) {
    for (int i = 0; i < half; ++i) x[i] = x[i] > x[i + half] ? x[i] : x[i + half];
  }
  return x[0];
}

}  // namespace
}  // namespace pyslu
