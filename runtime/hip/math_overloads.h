// The float overloads and the host versions of elementary functions that nvcc has and HIP lacks.
#pragma once

#ifdef __HIPCC__
#include <hip/hip_runtime.h>
#include <math.h>

#include "config.h"

// As C++ specifies, this is a double. HIP's is a float.
__device__ __forceinline__ double pow(float base, int exponent) CW_PREFER {
  const double wide = base;
  return __builtin_constant_p(exponent) && exponent == 2 ? wide * wide : pow(wide, exponent);
}

// Preferred twice, so that an exponent that converts to either type, such as a half, is not made an int.
__device__ __forceinline__ float pow(float base, float exponent) CW_PREFER CW_PREFER {
  return powf(base, exponent);
}

namespace std {
using ::pow;
}

__host__ inline double rsqrt(double x) CW_PREFER { return 1 / sqrt(x); }
__host__ inline double rcbrt(double x) CW_PREFER { return 1 / cbrt(x); }

__host__ inline double sinpi(double x) CW_PREFER {
  double turn = remainder(x, 2.0);
  if (fabs(turn) > 0.5) turn = copysign(1.0, turn) - turn;
  return turn == 0 ? copysign(0.0, x) : sin(M_PI * turn);
}

__host__ inline double cospi(double x) CW_PREFER { return sin(M_PI * (0.5 - fabs(remainder(x, 2.0)))); }

__host__ inline void sincospi(double x, double* sine, double* cosine) CW_PREFER {
  *sine = sinpi(x);
  *cosine = cospi(x);
}

__host__ inline void sincospif(float x, float* sine, float* cosine) CW_PREFER {
  *sine = sinpi(double(x));
  *cosine = cospi(double(x));
}

// Defines NAME(float) from NAMEf.
#define CW_FLOAT_OVERLOAD(NAME) \
  __host__ __device__ __forceinline__ float NAME(float x) CW_PREFER { return NAME##f(x); }
// Defines the host's NAMEf from its NAME(double), and NAME(float) from that.
#define CW_FLOAT_VERSIONS(NAME)                                                \
  __host__ inline float NAME##f(float x) CW_PREFER { return NAME(double(x)); } \
  CW_FLOAT_OVERLOAD(NAME)

CW_FLOAT_VERSIONS(rsqrt)
CW_FLOAT_VERSIONS(rcbrt)
CW_FLOAT_VERSIONS(sinpi)
CW_FLOAT_VERSIONS(cospi)
CW_FLOAT_OVERLOAD(exp10)

__host__ __device__ __forceinline__ void sincos(float x, float* sine, float* cosine) CW_PREFER {
  sincosf(x, sine, cosine);
}

__host__ __device__ __forceinline__ void sincospi(float x, float* sine, float* cosine) CW_PREFER {
  sincospif(x, sine, cosine);
}

__device__ __forceinline__ double fdivide(double a, double b) CW_PREFER { return a / b; }
#endif
