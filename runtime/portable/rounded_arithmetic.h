// __fadd_rd and its kin.
#pragma once

#include "numeric/exact.h"

#define CW_DIRECTED(MODE, REAL, NAME, PARAMETERS, OPERATION, ...)                          \
  CW_DEVICE_API REAL NAME##_##MODE PARAMETERS {                                            \
    return crosswarp::numeric::OPERATION<crosswarp::numeric::Rounding::MODE>(__VA_ARGS__); \
  }
#define CW_ROUNDED(REAL, NAME, PARAMETERS, NEAREST, ...)      \
  CW_DEVICE_API REAL NAME##_rn PARAMETERS { return NEAREST; } \
  CW_EACH_DIRECTION(CW_DIRECTED, REAL, NAME, PARAMETERS, __VA_ARGS__)
#define CW_ROUNDED_ARITHMETIC(REAL, PREFIX)                                                   \
  CW_ROUNDED(REAL, PREFIX##add, (REAL a, REAL b), cw::add_unfused(a, b), add, a, b)           \
  CW_ROUNDED(REAL, PREFIX##sub, (REAL a, REAL b), cw::add_unfused(a, -b), add, a, -b)         \
  CW_ROUNDED(REAL, PREFIX##mul, (REAL a, REAL b), cw::multiply_unfused(a, b), multiply, a, b) \
  CW_ROUNDED(REAL, PREFIX##div, (REAL a, REAL b), a / b, divide, a, b)                        \
  CW_ROUNDED(REAL, PREFIX##rcp, (REAL x), 1 / x, divide, REAL(1), x)                          \
  CW_ROUNDED(REAL, PREFIX##sqrt, (REAL x), sqrt(x), square_root, x)
#define CW_ROUNDED_FMA(REAL, NAME) \
  CW_ROUNDED(REAL, NAME, (REAL a, REAL b, REAL c), fma(a, b, c), multiply_add, a, b, c)

CW_ROUNDED_ARITHMETIC(float, __f)
CW_ROUNDED_ARITHMETIC(double, __d)
CW_ROUNDED_FMA(float, __fmaf)
CW_ROUNDED_FMA(float, __fmaf_ieee)
CW_ROUNDED_FMA(double, __fma)

CW_DEVICE_API float __frsqrt_rn(float x) { return 1 / sqrt(double(x)); }

#undef CW_DIRECTED
#undef CW_ROUNDED
#undef CW_ROUNDED_ARITHMETIC
#undef CW_ROUNDED_FMA
