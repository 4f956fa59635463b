// The functions of the C library that device code can call and that are no intrinsic of the IR.
#pragma once

#include "../primitives.h"

#define CW_STANDARD_MATH(T, SUFFIX)                                                 \
  CW_DEVICE T nearbyint##SUFFIX(T x) { return rint(x); }                            \
  CW_DEVICE long lrint##SUFFIX(T x) { return rint(x); }                             \
  CW_DEVICE long lround##SUFFIX(T x) { return round(x); }                           \
  CW_DEVICE long long llrint##SUFFIX(T x) { return rint(x); }                       \
  CW_DEVICE long long llround##SUFFIX(T x) { return round(x); }                     \
  CW_DEVICE T scalbn##SUFFIX(T x, int exponent) { return ldexp(x, exponent); }      \
  CW_DEVICE T scalbln##SUFFIX(T x, long exponent) {                                 \
    return ldexp(x, int(cw::max(cw::min(exponent, long(INT_MAX)), long(INT_MIN)))); \
  }
#define CW_STANDARD_OVERLOADS(T)                                        \
  CW_STANDARD_MATH(T, )                                                 \
  CW_DEVICE T abs(T x) { return fabs(x); }                              \
  CW_DEVICE bool isgreater(T a, T b) { return a > b; }                  \
  CW_DEVICE bool isgreaterequal(T a, T b) { return a >= b; }            \
  CW_DEVICE bool isless(T a, T b) { return a < b; }                     \
  CW_DEVICE bool islessequal(T a, T b) { return a <= b; }               \
  CW_DEVICE bool islessgreater(T a, T b) { return a < b || a > b; }     \
  CW_DEVICE bool isunordered(T a, T b) { return isnan(a) || isnan(b); } \
  CW_DEVICE int fpclassify(T x) {                                       \
    if (!isfinite(x)) return isnan(x) ? FP_NAN : FP_INFINITE;           \
    if (x == 0) return FP_ZERO;                                         \
    return isnormal(x) ? FP_NORMAL : FP_SUBNORMAL;                      \
  }

CW_STANDARD_MATH(float, f)
CW_STANDARD_OVERLOADS(float)
CW_STANDARD_OVERLOADS(double)

#undef CW_STANDARD_MATH
#undef CW_STANDARD_OVERLOADS

CW_DEVICE int abs(int x) { return cw::abs(x); }
CW_DEVICE long abs(long x) { return cw::abs(x); }
CW_DEVICE long long abs(long long x) { return cw::abs(x); }
CW_DEVICE long labs(long x) { return cw::abs(x); }
CW_DEVICE long long llabs(long long x) { return cw::abs(x); }

// C leaves the meaning of the tag to the implementation.
CW_DEVICE double nan(const char*) { return __builtin_nan(""); }
CW_DEVICE float nanf(const char*) { return __builtin_nanf(""); }
