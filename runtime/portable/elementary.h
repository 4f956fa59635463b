// The elementary functions that nvcc adds to the standard ones.
#pragma once

#include "primitives.h"

namespace cw {

template <class Real>
CW_HOST_DEVICE Real rcbrt(Real x) {
  return 1 / cbrt(x);
}

template <class Real>
CW_HOST_DEVICE void sincos(Real x, Real* sine, Real* cosine) {
  *sine = sin(x);
  *cosine = cos(x);
}

template <class Real>
CW_HOST_DEVICE void sincospi(Real x, Real* sine, Real* cosine) {
  *sine = sinpi(x);
  *cosine = cospi(x);
}

}  // namespace cw

// Defines NAME for double and float, and NAMEf, from NAMESPACE::NAME. Parsed as CUDA, the host has the C
// library's.
#define CW_MATH_FUNCTION(NAMESPACE, NAME)                                      \
  CW_OVER_LIBC CW_DEVICE double NAME(double x) { return NAMESPACE::NAME(x); }  \
  CW_OVER_LIBC CW_DEVICE float NAME##f(float x) { return NAMESPACE::NAME(x); } \
  CW_HOST_DEVICE_API float NAME(float x) { return NAMESPACE::NAME(x); }
#define CW_SINE_AND_COSINE(NAME)                                             \
  CW_OVER_LIBC CW_DEVICE void NAME(double x, double* sine, double* cosine) { \
    return cw::NAME(x, sine, cosine);                                        \
  }                                                                          \
  CW_OVER_LIBC CW_DEVICE void NAME##f(float x, float* sine, float* cosine) { \
    return cw::NAME(x, sine, cosine);                                        \
  }                                                                          \
  CW_HOST_DEVICE_API void NAME(float x, float* sine, float* cosine) { return cw::NAME(x, sine, cosine); }

CW_MATH_FUNCTION(cw, rsqrt)
CW_MATH_FUNCTION(cw, rcbrt)
CW_MATH_FUNCTION(cw, exp10)
CW_MATH_FUNCTION(cw, sinpi)
CW_MATH_FUNCTION(cw, cospi)
CW_SINE_AND_COSINE(sincos)
CW_SINE_AND_COSINE(sincospi)

#undef CW_SINE_AND_COSINE

CW_DEVICE_API double fdivide(double a, double b) { return a / b; }
CW_DEVICE_API float fdividef(float a, float b) { return a / b; }

#define CW_CLASSIFICATION(NAME, FUNCTION)                           \
  CW_OVER_LIBC CW_DEVICE int NAME(double x) { return FUNCTION(x); } \
  CW_OVER_LIBC CW_DEVICE int NAME##f(float x) { return FUNCTION(x); }
CW_CLASSIFICATION(__finite, isfinite)
CW_CLASSIFICATION(__isinf, isinf)
CW_CLASSIFICATION(__isnan, isnan)
CW_CLASSIFICATION(__signbit, signbit)
#undef CW_CLASSIFICATION
