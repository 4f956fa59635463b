// CUDA's min and max. HIP has only the int overloads on the host, and mixes types in double on the device.
#pragma once

#ifdef __HIPCC__
#include <hip/hip_runtime.h>

#include <type_traits>

#include "config.h"

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

namespace crosswarp {

// The common type of two different integers, if either is one that C++ promotes to int.
template <class First, class Second>
using PromotedInteger = std::enable_if_t<std::is_integral<First>::value && std::is_integral<Second>::value &&
                                             !std::is_same<First, Second>::value &&
                                             (sizeof(First) < sizeof(int) || sizeof(Second) < sizeof(int)),
                                         decltype(First() + Second())>;

}  // namespace crosswarp

#define CW_CHOICE(RESULT, NAME, FIRST, SECOND, VALUE)                                     \
  __host__ __device__ __forceinline__ RESULT NAME(FIRST first, SECOND second) CW_PREFER { \
    const RESULT a = first, b = second;                                                   \
    return VALUE;                                                                         \
  }
#define CW_MIXED(NAME, NARROW, WIDE, VALUE)  \
  CW_CHOICE(WIDE, NAME, NARROW, WIDE, VALUE) \
  CW_CHOICE(WIDE, NAME, WIDE, NARROW, VALUE)
#define CW_INTEGERS(NAME, SIGNED, VALUE)                                    \
  CW_CHOICE(unsigned SIGNED, NAME, unsigned SIGNED, unsigned SIGNED, VALUE) \
  CW_MIXED(NAME, SIGNED, unsigned SIGNED, VALUE)
// HIP's __half converts to float and to double equally well, so the unmixed overloads are preferred twice.
#define CW_REAL(NAME, REAL, VALUE) CW_PREFER CW_CHOICE(REAL, NAME, REAL, REAL, VALUE)
#define CW_EXTREMUM(NAME, VALUE)                                                                 \
  CW_REAL(NAME, float, __builtin_f##NAME##f(a, b))                                               \
  CW_REAL(NAME, double, __builtin_f##NAME(a, b))                                                 \
  CW_MIXED(NAME, float, double, __builtin_f##NAME(a, b))                                         \
  CW_INTEGERS(NAME, int, VALUE)                                                                  \
  CW_INTEGERS(NAME, long, VALUE)                                                                 \
  CW_INTEGERS(NAME, long long, VALUE)                                                            \
  CW_CHOICE(long, NAME, long, long, VALUE)                                                       \
  CW_CHOICE(long long, NAME, long long, long long, VALUE)                                        \
  CW_CHOICE(unsigned, u##NAME, unsigned, unsigned, VALUE)                                        \
  CW_CHOICE(long long, ll##NAME, long long, long long, VALUE)                                    \
  CW_CHOICE(unsigned long long, ull##NAME, unsigned long long, unsigned long long, VALUE)        \
  template <class First, class Second, class Common = crosswarp::PromotedInteger<First, Second>> \
  CW_CHOICE(Common, NAME, First, Second, VALUE)

CW_EXTREMUM(min, a < b ? a : b)
CW_EXTREMUM(max, a > b ? a : b)

#undef CW_CHOICE
#undef CW_MIXED
#undef CW_INTEGERS
#undef CW_REAL
#undef CW_EXTREMUM
#pragma pop_macro("min")
#pragma pop_macro("max")
#endif
