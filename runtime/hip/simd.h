// CUDA's SIMD intrinsics, which work on the two halves or the four bytes of a word. HIP has none.
#pragma once

#ifdef __HIPCC__
#include "config.h"
#include "numeric/packed.h"

// Defines a function whose VALUE is in terms of the vectors a and b, and their wide forms x and y.
#define CW_SIMD(NAME, ELEMENT, VALUE)                                                   \
  __device__ __forceinline__ unsigned NAME(unsigned first, unsigned second) CW_PREFER { \
    using Word = crosswarp::numeric::Packed<ELEMENT>;                                   \
    const auto a = Word::unpack(first), b = Word::unpack(second);                       \
    __attribute__((unused)) const auto x = Word::widen(a), y = Word::widen(b);          \
    return crosswarp::numeric::pack(VALUE);                                             \
  }
#define CW_SIGNED(NAME, VALUE) CW_SIMD(NAME##2, short, VALUE) CW_SIMD(NAME##4, signed char, VALUE)
#define CW_UNSIGNED(NAME, VALUE)          \
  CW_SIMD(NAME##2, unsigned short, VALUE) \
  CW_SIMD(NAME##4, unsigned char, VALUE)
#define CW_EITHER_SIGN(NAME, SUFFIX, VALUE) \
  CW_SIGNED(NAME##s##SUFFIX, VALUE)         \
  CW_UNSIGNED(NAME##u##SUFFIX, VALUE)

CW_UNSIGNED(__vadd, a + b)
CW_UNSIGNED(__vsub, a - b)
CW_EITHER_SIGN(__vadd, s, __builtin_elementwise_add_sat(a, b))
CW_EITHER_SIGN(__vsub, s, __builtin_elementwise_sub_sat(a, b))
CW_EITHER_SIGN(__vmax, , __builtin_elementwise_max(a, b))
CW_EITHER_SIGN(__vmin, , __builtin_elementwise_min(a, b))
CW_EITHER_SIGN(__vabsdiff, , Word::narrow(__builtin_elementwise_abs(x - y)))
// Halves round away from zero; the comparison is -1 where it holds.
CW_EITHER_SIGN(__vavg, , Word::narrow((x + y - (x + y >= 0)) >> 1))
CW_UNSIGNED(__vhaddu, Word::narrow((x + y) >> 1))
CW_EITHER_SIGN(__vsad, , __builtin_reduce_add(__builtin_elementwise_abs(x - y)))

CW_UNSIGNED(__vcmpeq, a == b)
CW_UNSIGNED(__vcmpne, a != b)
CW_UNSIGNED(__vseteq, -(a == b))
CW_UNSIGNED(__vsetne, -(a != b))
#define CW_ORDERING(NAME, OPERATOR)            \
  CW_EITHER_SIGN(__vcmp##NAME, , a OPERATOR b) \
  CW_EITHER_SIGN(__vset##NAME, , -(a OPERATOR b))
CW_ORDERING(lt, <)
CW_ORDERING(le, <=)
CW_ORDERING(gt, >)
CW_ORDERING(ge, >=)

#define CW_SIGN_FUNCTIONS(COUNT)                                                                          \
  __device__ __forceinline__ unsigned __vneg##COUNT(unsigned a) CW_PREFER { return __vsub##COUNT(0, a); } \
  __device__ __forceinline__ unsigned __vnegss##COUNT(unsigned a) CW_PREFER {                             \
    return __vsubss##COUNT(0, a);                                                                         \
  }                                                                                                       \
  __device__ __forceinline__ unsigned __vabs##COUNT(unsigned a) CW_PREFER {                               \
    return __vabsdiffs##COUNT(a, 0);                                                                      \
  }                                                                                                       \
  __device__ __forceinline__ unsigned __vabsss##COUNT(unsigned a) CW_PREFER {                             \
    return __vmaxs##COUNT(a, __vnegss##COUNT(a));                                                         \
  }
CW_SIGN_FUNCTIONS(2)
CW_SIGN_FUNCTIONS(4)

#undef CW_SIMD
#undef CW_SIGNED
#undef CW_UNSIGNED
#undef CW_EITHER_SIGN
#undef CW_ORDERING
#undef CW_SIGN_FUNCTIONS
#endif
