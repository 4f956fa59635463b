// __fadd_rd and its kin. HIP has only the _rn forms, which it may fuse, and its __fsqrt_rn is approximate.
#pragma once

#ifdef __HIPCC__
#include "config.h"
#include "numeric/exact.h"

#define CW_ROUNDED(MODE, REAL, NAME, PARAMETERS, OPERATION, ...)                           \
  __device__ __forceinline__ REAL NAME##_##MODE PARAMETERS CW_PREFER {                     \
    return crosswarp::numeric::OPERATION<crosswarp::numeric::Rounding::MODE>(__VA_ARGS__); \
  }
#define CW_ROUNDED_ARITHMETIC(REAL, PREFIX)                                         \
  CW_EACH_ROUNDING(CW_ROUNDED, REAL, PREFIX##add, (REAL a, REAL b), add, a, b)      \
  CW_EACH_ROUNDING(CW_ROUNDED, REAL, PREFIX##sub, (REAL a, REAL b), add, a, -b)     \
  CW_EACH_ROUNDING(CW_ROUNDED, REAL, PREFIX##mul, (REAL a, REAL b), multiply, a, b) \
  CW_EACH_ROUNDING(CW_ROUNDED, REAL, PREFIX##div, (REAL a, REAL b), divide, a, b)   \
  CW_EACH_ROUNDING(CW_ROUNDED, REAL, PREFIX##rcp, (REAL x), divide, REAL(1), x)     \
  CW_EACH_ROUNDING(CW_ROUNDED, REAL, PREFIX##sqrt, (REAL x), square_root, x)
#define CW_ROUNDED_FMA(REAL, NAME) \
  CW_EACH_ROUNDING(CW_ROUNDED, REAL, NAME, (REAL a, REAL b, REAL c), multiply_add, a, b, c)

CW_ROUNDED_ARITHMETIC(float, __f)
CW_ROUNDED_ARITHMETIC(double, __d)
CW_ROUNDED_FMA(float, __fmaf)
CW_ROUNDED_FMA(float, __fmaf_ieee)
CW_ROUNDED_FMA(double, __fma)

__device__ __forceinline__ float __frsqrt_rn(float x) CW_PREFER { return 1 / sqrt(double(x)); }

#undef CW_ROUNDED
#undef CW_ROUNDED_ARITHMETIC
#undef CW_ROUNDED_FMA
#endif
