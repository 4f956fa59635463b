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

// Defines NAME for double and float, and NAMEf, from cw::NAME. Parsed as CUDA, the host has the C library's.
#define CW_MATH_FUNCTION(NAME)                                 \
  CW_DEVICE_API double NAME(double x) { return cw::NAME(x); }  \
  CW_DEVICE_API float NAME##f(float x) { return cw::NAME(x); } \
  CW_HOST_DEVICE_API float NAME(float x) { return cw::NAME(x); }
#define CW_SINE_AND_COSINE(NAME)                                                                        \
  CW_DEVICE_API void NAME(double x, double* sine, double* cosine) { return cw::NAME(x, sine, cosine); } \
  CW_DEVICE_API void NAME##f(float x, float* sine, float* cosine) { return cw::NAME(x, sine, cosine); } \
  CW_HOST_DEVICE_API void NAME(float x, float* sine, float* cosine) { return cw::NAME(x, sine, cosine); }

CW_MATH_FUNCTION(rsqrt)
CW_MATH_FUNCTION(rcbrt)
CW_MATH_FUNCTION(exp10)
CW_MATH_FUNCTION(sinpi)
CW_MATH_FUNCTION(cospi)
CW_SINE_AND_COSINE(sincos)
CW_SINE_AND_COSINE(sincospi)

#undef CW_SINE_AND_COSINE

CW_DEVICE_API double fdivide(double a, double b) { return a / b; }
CW_DEVICE_API float fdividef(float a, float b) { return a / b; }
