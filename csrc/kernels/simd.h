// All that differs between instruction sets. It is compiled once per set, in kernels.cc.
//
// Everything has internal linkage and nothing comes from the C++ library: the linker must never be
// able to hand code compiled for one instruction set to another.
#pragma once

#include <cstdint>

#if defined(PYSLU_ISA_avx2) || defined(PYSLU_ISA_avxvnni)
#define PYSLU_AVX
#elif defined(PYSLU_ISA_neon) || defined(PYSLU_ISA_dotprod)
#define PYSLU_ARM
#endif

#if defined(PYSLU_EMULATED)  // for tests on a CPU that lacks the instructions
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#ifndef _mm512_cvtps_epi32  // which older versions lack
#define _mm512_cvtps_epi32(x) __builtin_convertvector((Floats)_mm512_roundscale_ps(x, 0), Ints)
#endif
#elif defined(PYSLU_AVX) || defined(PYSLU_ISA_avx512vnni)
#include <immintrin.h>
#elif defined(PYSLU_ARM)
#include <arm_neon.h>
#endif

namespace pyslu {
namespace {

#if defined(PYSLU_ISA_avx512vnni)
constexpr int kLanes = 16, kVectorRegisters = 32;
#elif defined(PYSLU_AVX)
constexpr int kLanes = 8, kVectorRegisters = 16;
#elif defined(PYSLU_ARM)
constexpr int kLanes = 4, kVectorRegisters = 32;
#else
constexpr int kLanes = 4, kVectorRegisters = 16;
#endif

constexpr int kShortLanes = 2 * kLanes;
constexpr float kLowest = -1e30f;

typedef float Floats __attribute__((vector_size(4 * kLanes)));
typedef int32_t Ints __attribute__((vector_size(4 * kLanes)));
typedef int16_t Shorts __attribute__((vector_size(4 * kLanes)));
typedef int8_t Bytes __attribute__((vector_size(2 * kLanes)));
typedef uint32_t UnsignedInts __attribute__((vector_size(4 * kLanes)));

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
inline Shorts splat_short(int16_t x) { return x + Shorts{}; }
inline Floats to_floats(Ints x) { return __builtin_convertvector(x, Floats); }
// Of each lane, the sum of its two signed 16-bit halves.
inline Ints add_halves(Ints x) { return (x >> 16) + ((Ints)((UnsignedInts)x << 16) >> 16); }

// Besides the obvious, each instruction set has these, with equal results:
//   add(a, b)             a + b, saturating
//   scale(a, b)           a * b / 2^15, rounded; they are not both -2^15
//   distance_below(c, x)  c - |x|, or 0 if that is less
//   with_sign_of(x, y)    y times the sign of x
//   narrow(a, b)          both vectors of floats as one of shorts, rounded and saturating
//   store_bytes(to, x)    shorts that fit a byte, plus the zero point
//   dot(sums, ...)        adds to each lane two products of four input bytes and four weights
//   look_up(table, x)     for each byte of x, the one of 16 that its low half names
//   zip(a, b)             their lanes in turn: the first half of those in a, and the rest in b

#if defined(PYSLU_ISA_avx512vnni)

constexpr int32_t kZeroPoint = 128;  // the multiply-add wants one side unsigned

inline Floats fma(Floats a, Floats b, Floats c) { return _mm512_fmadd_ps(a, b, c); }
inline Floats max(Floats a, Floats b) { return _mm512_max_ps(a, b); }
inline Floats min(Floats a, Floats b) { return _mm512_min_ps(a, b); }
inline Ints round(Floats x) { return (Ints)_mm512_cvtps_epi32(x); }
inline unsigned at_least(Floats a, Floats b) { return _mm512_cmp_ps_mask(a, b, _CMP_GE_OQ); }
inline Shorts add(Shorts a, Shorts b) { return (Shorts)_mm512_adds_epi16((__m512i)a, (__m512i)b); }
inline Shorts scale(Shorts a, Shorts b) {
  return (Shorts)_mm512_mulhrs_epi16((__m512i)a, (__m512i)b);
}
inline Shorts distance_below(int16_t c, Shorts x) {
  return (Shorts)_mm512_subs_epu16(_mm512_set1_epi16(c), _mm512_abs_epi16((__m512i)x));
}
inline Shorts with_sign_of(Shorts x, Shorts y) { return x < 0 ? -y : y & (x != 0); }
inline Shorts narrow(Floats a, Floats b) {
  const __m512i mingled = _mm512_packs_epi32((__m512i)round(a), (__m512i)round(b));
  return (Shorts)_mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), mingled);
}
inline void store_bytes(uint8_t* to, Shorts x) {
  store(to, __builtin_convertvector(x, Bytes) ^ -128);
}
inline Ints dot(Ints sums, Ints a, Ints a_weights, Ints b, Ints b_weights) {
  const __m512i half = _mm512_dpbusd_epi32((__m512i)sums, (__m512i)a, (__m512i)a_weights);
  return (Ints)_mm512_dpbusd_epi32(half, (__m512i)b, (__m512i)b_weights);
}
inline Ints look_up(const int8_t* table, Ints x) {
  const __m512i tables = _mm512_broadcast_i32x4(load<__m128i>(table));
  return (Ints)_mm512_shuffle_epi8(tables, (__m512i)(x & 0x0F0F0F0F));
}
inline void zip(Floats& a, Floats& b) {
  const Ints order = {0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23};
  const Floats first = _mm512_permutex2var_ps(a, (__m512i)order, b);
  b = _mm512_permutex2var_ps(a, (__m512i)(order + 8), b);
  a = first;
}

#elif defined(PYSLU_AVX)

constexpr int32_t kZeroPoint = 128;  // the multiply-add wants one side unsigned

inline Floats fma(Floats a, Floats b, Floats c) { return _mm256_fmadd_ps(a, b, c); }
inline Floats max(Floats a, Floats b) { return _mm256_max_ps(a, b); }
inline Floats min(Floats a, Floats b) { return _mm256_min_ps(a, b); }
inline Ints round(Floats x) { return (Ints)_mm256_cvtps_epi32(x); }
inline unsigned at_least(Floats a, Floats b) { return _mm256_movemask_ps((Floats)(a >= b)); }
inline Shorts add(Shorts a, Shorts b) { return (Shorts)_mm256_adds_epi16((__m256i)a, (__m256i)b); }
inline Shorts scale(Shorts a, Shorts b) {
  return (Shorts)_mm256_mulhrs_epi16((__m256i)a, (__m256i)b);
}
inline Shorts distance_below(int16_t c, Shorts x) {
  return (Shorts)_mm256_subs_epu16(_mm256_set1_epi16(c), _mm256_abs_epi16((__m256i)x));
}
inline Shorts with_sign_of(Shorts x, Shorts y) {
  return (Shorts)_mm256_sign_epi16((__m256i)y, (__m256i)x);
}
inline Shorts narrow(Floats a, Floats b) {
  return (Shorts)_mm256_permute4x64_epi64(_mm256_packs_epi32((__m256i)round(a), (__m256i)round(b)),
                                          0xD8);
}
inline void store_bytes(uint8_t* to, Shorts x) {
  const __m128i bytes =
      _mm_packs_epi16(_mm256_castsi256_si128((__m256i)x), _mm256_extracti128_si256((__m256i)x, 1));
  store(to, bytes ^ _mm_set1_epi8(-128));
}
#if defined(PYSLU_ISA_avxvnni)
inline Ints dot(Ints sums, Ints a, Ints a_weights, Ints b, Ints b_weights) {
  const __m256i half = _mm256_dpbusd_epi32((__m256i)sums, (__m256i)a, (__m256i)a_weights);
  return (Ints)_mm256_dpbusd_epi32(half, (__m256i)b, (__m256i)b_weights);
}
#else
// The limit on the weights lets both products share one widening to 32 bits, which saves a quarter
// of the multiplications.
inline Ints dot(Ints sums, Ints a, Ints a_weights, Ints b, Ints b_weights) {
  const __m256i pairs = _mm256_add_epi16(_mm256_maddubs_epi16((__m256i)a, (__m256i)a_weights),
                                         _mm256_maddubs_epi16((__m256i)b, (__m256i)b_weights));
  return sums + (Ints)_mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
}
#endif
inline Ints look_up(const int8_t* table, Ints x) {
  const __m256i tables = _mm256_broadcastsi128_si256(load<__m128i>(table));
  return (Ints)_mm256_shuffle_epi8(tables, (__m256i)(x & 0x0F0F0F0F));
}
inline void zip(Floats& a, Floats& b) {
  const Floats low = _mm256_unpacklo_ps(a, b), high = _mm256_unpackhi_ps(a, b);
  a = _mm256_permute2f128_ps(low, high, 0x20);
  b = _mm256_permute2f128_ps(low, high, 0x31);
}

#elif defined(PYSLU_ARM)

constexpr int32_t kZeroPoint = 0;

inline Floats fma(Floats a, Floats b, Floats c) { return vfmaq_f32(c, a, b); }
inline Floats max(Floats a, Floats b) { return vmaxq_f32(a, b); }
inline Floats min(Floats a, Floats b) { return vminq_f32(a, b); }
inline Ints round(Floats x) { return vcvtnq_s32_f32(x); }
inline unsigned at_least(Floats a, Floats b) { return vaddvq_s32((a >= b) & Ints{1, 2, 4, 8}); }
inline Shorts add(Shorts a, Shorts b) { return vqaddq_s16(a, b); }
inline Shorts scale(Shorts a, Shorts b) { return vqrdmulhq_s16(a, b); }
inline Shorts distance_below(int16_t c, Shorts x) {
  return (Shorts)vqsubq_u16(vdupq_n_u16(c), (uint16x8_t)vabsq_s16(x));
}
inline Shorts with_sign_of(Shorts x, Shorts y) { return y * ((x < 0) - (x > 0)); }
inline Shorts narrow(Floats a, Floats b) { return vqmovn_high_s32(vqmovn_s32(round(a)), round(b)); }
inline void store_bytes(uint8_t* to, Shorts x) { store(to, vmovn_s16(x)); }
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
inline Ints look_up(const int8_t* table, Ints x) {
  return (Ints)vqtbl1q_s8(vld1q_s8(table), (uint8x16_t)(x & 0x0F0F0F0F));
}
inline void zip(Floats& a, Floats& b) {
  const float32x4x2_t zipped = vzipq_f32(a, b);
  a = zipped.val[0], b = zipped.val[1];
}

#else

constexpr int32_t kZeroPoint = 0;
typedef uint16_t UnsignedShorts __attribute__((vector_size(4 * kLanes)));

inline Floats fma(Floats a, Floats b, Floats c) { return a * b + c; }
inline Floats max(Floats a, Floats b) { return a > b ? a : b; }
inline Floats min(Floats a, Floats b) { return a < b ? a : b; }
// To nearest even, for magnitudes below 2^22.
inline Ints round(Floats x) { return (Ints)(x + 0x1.8p23f) - (Ints)splat(0x1.8p23f); }
inline unsigned at_least(Floats a, Floats b) {
  const Ints bits = (a >= b) & Ints{1, 2, 4, 8};
  return bits[0] | bits[1] | bits[2] | bits[3];
}
inline Shorts add(Shorts a, Shorts b) {
  const Shorts sum = (Shorts)((UnsignedShorts)a + (UnsignedShorts)b);
  return ((a ^ sum) & (b ^ sum)) < 0 ? (a >> 15) ^ 0x7FFF : sum;
}
// From the two halves of the product. A loop over arrays is the form in which compilers know the
// upper one.
inline Shorts scale(Shorts a, Shorts b) {
  int16_t left[2 * kLanes], right[2 * kLanes], high[2 * kLanes];
  store(left, a), store(right, b);
#pragma GCC unroll 1
  for (int i = 0; i < 2 * kLanes; ++i) high[i] = left[i] * right[i] >> 16;
  const UnsignedShorts low = (UnsignedShorts)a * (UnsignedShorts)b;
  return (Shorts)((load<UnsignedShorts>(high) << 1) + (((low >> 14) + 1) >> 1));
}
inline Shorts distance_below(int16_t c, Shorts x) {
  x = x < splat_short(-c) ? splat_short(-c) : x;
  x = x < -x ? -x : x;
  return c - (x < splat_short(c) ? x : splat_short(c));
}
inline Shorts with_sign_of(Shorts x, Shorts y) { return y * ((x < 0) - (x > 0)); }
inline Shorts narrow(Floats a, Floats b) {
  const auto level = [](Floats x) { return round(min(max(x, splat(-32768)), splat(32767))); };
  const Ints low = level(a), high = level(b);
  Shorts both{};
  for (int i = 0; i < kLanes; ++i) both[i] = low[i], both[kLanes + i] = high[i];
  return both;
}
inline void store_bytes(uint8_t* to, Shorts x) { store(to, __builtin_convertvector(x, Bytes)); }
inline Ints dot(Ints sums, Ints a, Ints a_weights, Ints b, Ints b_weights) {
  const auto even = [](Ints bytes) { return (Shorts)((UnsignedShorts)bytes << 8) >> 8; };
  const auto odd = [](Ints bytes) { return (Shorts)bytes >> 8; };
  const Ints pairs = (Ints)(even(a) * even(a_weights) + odd(a) * odd(a_weights) +
                            even(b) * even(b_weights) + odd(b) * odd(b_weights));
  return sums + add_halves(pairs);
}
inline Ints look_up(const int8_t* table, Ints x) {
  int8_t bytes[sizeof x];
  store(bytes, x);
  for (int8_t& byte : bytes) byte = table[byte & 15];
  return load<Ints>(bytes);
}
inline void zip(Floats& a, Floats& b) {
  const Floats first = {a[0], b[0], a[1], b[1]};
  b = Floats{a[2], b[2], a[3], b[3]};
  a = first;
}

#endif

inline Floats clamp(Floats x, float limit) { return min(max(x, splat(-limit)), splat(limit)); }

// For x <= 0. Maximum relative error 6e-5.
inline Floats exp(Floats x) {
  x = max(x * 1.442695f, splat(-100));
  const Ints power = round(x);
  const Floats f = x - to_floats(power);
  Floats sum = fma(f, splat(0.009618129f), splat(0.05550411f));
  sum = fma(fma(fma(sum, f, splat(0.2402265f)), f, splat(0.6931472f)), f, splat(1));
  return (Floats)((Ints)sum + power * (1 << 23));
}

// Folds the upper half of the lanes onto the lower, until one is left.
template <class Fold>
inline float fold_lanes(Floats x, Fold fold) {
#pragma GCC unroll 4
  for (int lanes = kLanes; lanes > 1; lanes /= 2) {
    Floats upper = x;
    zip(x, upper);
    x = fold(x, upper);
  }
  return x[0];
}

inline float sum_of(Floats x) {
  return fold_lanes(x, [](Floats a, Floats b) { return a + b; });
}
inline float max_of(Floats x) {
  return fold_lanes(x, [](Floats a, Floats b) { return max(a, b); });
}

}  // namespace
}  // namespace pyslu
