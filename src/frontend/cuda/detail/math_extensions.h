// The math functions that nvcc adds to the standard ones.
#pragma once

#include "standard_library.h"

// The C library may have the host's version already, so it is declared as a C library would declare it.
#define __CW_EXTENSION(SIGNATURE, NAME)          \
  extern "C" SIGNATURE(double, NAME) noexcept;   \
  extern "C" SIGNATURE(float, NAME##f) noexcept; \
  __CW_DEVICE_EXTENSION(SIGNATURE, NAME)         \
  __host__ __device__ SIGNATURE(float, NAME);
#define __CW_DEVICE_EXTENSION(SIGNATURE, NAME) \
  __device__ SIGNATURE(double, NAME);          \
  __device__ SIGNATURE(float, NAME##f);

#define __CW_QUATERNARY(T, NAME) T NAME(T, T, T, T)
#define __CW_SINCOS(T, NAME) void NAME(T, T*, T*)
#define __CW_BESSEL(T, NAME) T NAME(int, T)
#define __CW_NORM(T, NAME) T NAME(int, const T*)

__CW_EXTENSION(__CW_UNARY, cospi)
__CW_EXTENSION(__CW_UNARY, erfcinv)
__CW_EXTENSION(__CW_UNARY, erfcx)
__CW_EXTENSION(__CW_UNARY, erfinv)
__CW_EXTENSION(__CW_UNARY, exp10)
__CW_EXTENSION(__CW_UNARY, j0)
__CW_EXTENSION(__CW_UNARY, j1)
__CW_EXTENSION(__CW_UNARY, normcdf)
__CW_EXTENSION(__CW_UNARY, normcdfinv)
__CW_EXTENSION(__CW_UNARY, rcbrt)
__CW_EXTENSION(__CW_UNARY, rsqrt)
__CW_EXTENSION(__CW_UNARY, sinpi)
__CW_EXTENSION(__CW_UNARY, y0)
__CW_EXTENSION(__CW_UNARY, y1)
__CW_EXTENSION(__CW_SINCOS, sincos)
__CW_EXTENSION(__CW_SINCOS, sincospi)
__CW_EXTENSION(__CW_BESSEL, jn)
__CW_EXTENSION(__CW_BESSEL, yn)

__CW_DEVICE_EXTENSION(__CW_UNARY, cyl_bessel_i0)
__CW_DEVICE_EXTENSION(__CW_UNARY, cyl_bessel_i1)
__CW_DEVICE_EXTENSION(__CW_BINARY, fdivide)
__CW_DEVICE_EXTENSION(__CW_BINARY, rhypot)
__CW_DEVICE_EXTENSION(__CW_TERNARY, norm3d)
__CW_DEVICE_EXTENSION(__CW_TERNARY, rnorm3d)
__CW_DEVICE_EXTENSION(__CW_QUATERNARY, norm4d)
__CW_DEVICE_EXTENSION(__CW_QUATERNARY, rnorm4d)
__CW_DEVICE_EXTENSION(__CW_NORM, norm)
__CW_DEVICE_EXTENSION(__CW_NORM, rnorm)
__device__ float cyl_bessel_i0(float);
__device__ float cyl_bessel_i1(float);

__CW_DEVICE_EXTENSION(__CW_TO_INT, __finite)
__CW_DEVICE_EXTENSION(__CW_TO_INT, __isinf)
__CW_DEVICE_EXTENSION(__CW_TO_INT, __isnan)
__CW_DEVICE_EXTENSION(__CW_TO_INT, __signbit)

#define __CW_MIXED(NAME, NARROW, WIDE)             \
  __host__ __device__ NARROW NAME(NARROW, NARROW); \
  __host__ __device__ WIDE NAME(WIDE, WIDE);       \
  __host__ __device__ WIDE NAME(NARROW, WIDE);     \
  __host__ __device__ WIDE NAME(WIDE, NARROW);
#define __CW_EXTREMUM(NAME)                                     \
  __CW_MIXED(NAME, int, unsigned)                               \
  __CW_MIXED(NAME, long, unsigned long)                         \
  __CW_MIXED(NAME, long long, unsigned long long)               \
  __CW_MIXED(NAME, float, double)                               \
  __host__ __device__ unsigned u##NAME(unsigned, unsigned);     \
  __host__ __device__ long long ll##NAME(long long, long long); \
  __host__ __device__ unsigned long long ull##NAME(unsigned long long, unsigned long long);

__CW_EXTREMUM(min)
__CW_EXTREMUM(max)
